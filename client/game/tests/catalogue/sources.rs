//! Reads the workspace's Rust, less its tests, for messages that it uses and words that it holds.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const NOT_THE_PRODUCT: [&str; 5] = ["target", "tools", "tests", "tests.rs", "testing.rs"];
/// What these are given is for programmers.
const FOR_PROGRAMMERS: [&str; 5] = ["env", "expect", "assert", "panic", "unreachable"];

pub struct Use {
    pub id: String,
    pub variables: BTreeSet<String>,
    pub place: String,
}

#[derive(Default)]
pub struct Found {
    pub uses: Vec<Use>,
    /// String literals that read as English, or that format with `Debug`.
    pub words: Vec<String>,
}

pub fn scan(folder: &str) -> Found {
    let mut found = Found::default();
    found.scan_folder(&Path::new(WORKSPACE).join(folder));
    found
}

impl Found {
    fn scan_folder(&mut self, folder: &Path) {
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let name = entry.file_name().into_string().unwrap();
            let path = entry.path();
            if name.starts_with('.') || NOT_THE_PRODUCT.contains(&&*name) {
                continue;
            }
            if path.is_dir() {
                self.scan_folder(&path);
            } else if name.ends_with(".rs") {
                let place = path.strip_prefix(WORKSPACE).unwrap().display().to_string();
                self.scan_tokens(fs::read_to_string(&path).unwrap().parse().unwrap(), &place);
            }
        }
    }

    fn scan_tokens(&mut self, tokens: TokenStream, place: &str) {
        // The name, macro or `#` that the next group belongs to.
        let mut owner = String::new();
        for token in tokens {
            match &token {
                TokenTree::Punct(punct) if punct.as_char() == '!' => continue,
                TokenTree::Group(group) => match (&*owner, group.delimiter()) {
                    // An attribute's literals are not drawn, but `#[error]` can use a message.
                    ("#", Delimiter::Bracket) => {
                        let mut within = Found::default();
                        within.scan_tokens(group.stream(), place);
                        self.uses.extend(within.uses);
                    }
                    ("tests", Delimiter::Brace) => {}
                    (owner, _) if FOR_PROGRAMMERS.contains(&owner) => {}
                    ("tr" | "Message", Delimiter::Parenthesis) => {
                        self.uses.extend(message_use(group.stream(), place));
                        self.scan_tokens(group.stream(), place);
                    }
                    _ => self.scan_tokens(group.stream(), place),
                },
                TokenTree::Literal(literal) if is_words(&literal.to_string()) => {
                    self.words.push(format!("{place}: {literal}"))
                }
                _ => {}
            }
            owner = if matches!(token, TokenTree::Group(_)) {
                String::new()
            } else {
                token.to_string()
            };
        }
    }
}

/// Reads `"id", name = value, ...`.
fn message_use(arguments: TokenStream, place: &str) -> Option<Use> {
    let tokens: Vec<_> = arguments.into_iter().map(|token| token.to_string()).collect();
    let id = tokens.first()?.strip_prefix('"')?.strip_suffix('"')?.to_owned();
    let named = tokens.windows(3).filter(|three| three[0] == "," && three[2] == "=");
    Some(Use { id, variables: named.map(|three| three[1].clone()).collect(), place: place.into() })
}

/// The names of art and of messages are in lower case, and have no spaces.
fn is_words(literal: &str) -> bool {
    let Some(text) = literal.strip_prefix('"') else { return false };
    let outside_braces: String = text.split(['{', '}']).step_by(2).collect();
    let has_letters = outside_braces.contains(|c: char| c.is_ascii_alphabetic());
    let is_prose = outside_braces.contains(|c: char| c == ' ' || c.is_ascii_uppercase());
    has_letters && is_prose || text.contains("?}")
}
