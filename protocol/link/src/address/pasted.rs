//! Finds the invites in text that a chat, a mail or a browser has passed on.

const PREFIX: &str = "gobsmack://";
const FINGERPRINT_DIGITS: usize = 32;
/// Quotes, brackets and punctuation, none of which is ever inside an address.
const DELIMITERS: &str = "\"'`<>(){}|*,;!?\\«»‹›“”„‘’…「」『』（）【】、。，；！？";

/// Lower case, with no invisible characters, and `#` where a browser has escaped it.
pub fn normalize(text: &str) -> String {
    text.replace(is_invisible, "")
        .to_lowercase()
        .replace("%23", "#")
        .replace("%5b", "[")
        .replace("%5d", "]")
}

/// The parts of normalized text that may be an address: its invites, or else the whole of it.
pub fn candidates(text: &str) -> impl Iterator<Item = &str> {
    let mut found: Vec<_> = text.split(PREFIX).skip(1).map(up_to_its_end).collect();
    if found.is_empty() {
        // A chat may drop a scheme that it does not know.
        let words = text.split(is_delimiter).map(up_to_its_end);
        found.extend(words.filter(|word| has_fingerprint(word)));
    }
    if found.is_empty() {
        found.push(without_full_stop(text.trim_matches(is_delimiter)));
    }
    found.into_iter()
}

/// Cuts off what follows the invite with which the text starts.
fn up_to_its_end(text: &str) -> &str {
    let mut word = text.split(is_delimiter).next().unwrap_or_default();
    if let Some((before, after)) = word.split_once('#') {
        let digits = after.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(after.len());
        return &word[..before.len() + 1 + digits];
    }
    word = word.trim_end_matches(['_', '~']);
    if word.matches(']').count() > word.matches('[').count() {
        word = word.rsplit_once(']').map_or(word, |(inside, _)| inside);
    }
    without_full_stop(word.trim_end_matches(':'))
}

/// A dot that ends a host's name is part of the name, and any other ends a sentence.
fn without_full_stop(word: &str) -> &str {
    let trimmed = word.trim_end_matches('.');
    let is_name = !word.contains([':', '/']) && trimmed.ends_with(char::is_alphabetic);
    if is_name && word.len() == trimmed.len() + 1 { word } else { trimmed }
}

fn has_fingerprint(word: &str) -> bool {
    word.split_once('#').is_some_and(|(_, digits)| digits.len() == FINGERPRINT_DIGITS)
}

fn is_delimiter(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(c)
}

/// Soft hyphens, spaces and joiners of no width, and marks of direction.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
