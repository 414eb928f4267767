//! Finds the invites in text that a chat, a mail or a browser has passed on.

use gobsmack_protocol::RoomCode;
use percent_encoding::percent_decode_str;

use super::AddressError;

const PREFIX: &str = "gobsmack://";
const FINGERPRINT_DIGITS: usize = 32;
/// Quotes, brackets and punctuation, none of which is ever inside an address.
const DELIMITERS: &str = "\"'`<>(){}|*,;!?«»‹›“”„‘’…「」『』（）【】、。，；！？";

/// Lower case, with no invisible characters, and without the escapes of a browser or of Markdown.
pub fn normalize(text: &str) -> String {
    let mut text = text.replace(|c| is_invisible(c) || c == '\\', "").to_lowercase();
    // A redirect escapes the whole link.
    if text.contains("gobsmack%3a") {
        text = percent_decode_str(&text).decode_utf8_lossy().to_lowercase();
    }
    let text = join_spaced_code(&text).unwrap_or(text);
    ["%2523", "%23", "#"].into_iter().fold(text, |text, mark| repair_fingerprints(&text, mark))
}

/// A code that was read aloud may be typed with spaces round its slash, or in place of it.
fn join_spaced_code(text: &str) -> Option<String> {
    let (host, rest) = text.trim().split_once(char::is_whitespace)?;
    let (has_slash, code) = match rest.trim_start().strip_prefix('/') {
        Some(code) => (true, code.trim_start()),
        None => (host.ends_with('/'), rest.trim_start()),
    };
    // Many a word of eight letters would pass for a code.
    let is_code = code.parse::<RoomCode>().is_ok()
        && !code.contains(['.', ':'])
        && (has_slash || !code.chars().all(char::is_alphabetic));
    let host = host.trim_end_matches('/');
    let is_host = host.contains(['.', ':']) && !host.contains('/');
    (is_host && (is_code || has_slash)).then(|| format!("{host}/{code}"))
}

/// Puts `#` for each mark that a fingerprint follows, and joins one that a mail has wrapped.
fn repair_fingerprints(text: &str, mark: &str) -> String {
    let mut parts = text.split(mark);
    let mut repaired = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let unwrapped = part.char_indices().filter(|(_, c)| !c.is_whitespace() && *c != '>');
        let digits: Vec<_> =
            unwrapped.take_while(|(_, c)| c.is_ascii_hexdigit()).take(FINGERPRINT_DIGITS).collect();
        match digits.get(FINGERPRINT_DIGITS - 1) {
            Some((last, _)) => {
                repaired.push('#');
                repaired.extend(digits.iter().map(|(_, digit)| digit));
                repaired += &part[last + 1..];
            }
            None => repaired.extend([mark, part]),
        }
    }
    repaired
}

/// The parts of normalized text that may be an address: its invites, or else the words that look
/// like one, or else the whole of it.
pub fn candidates(text: &str) -> Vec<Result<&str, AddressError>> {
    let invites: Vec<_> = text.split(PREFIX).skip(1).map(trim_after_invite).collect();
    if !invites.is_empty() {
        return invites;
    }
    let words = text.split(is_delimiter).flat_map(trim_after_invite);
    let likely: Vec<_> = words.filter(|word| looks_like_an_address(word)).map(Ok).collect();
    if !likely.is_empty() {
        return likely;
    }
    vec![Ok(without_full_stop(text.trim_matches(is_delimiter)))]
}

/// Cuts off what follows the invite with which the text starts.
fn trim_after_invite(text: &str) -> Result<&str, AddressError> {
    let mut word = text.split(is_delimiter).next().unwrap_or_default();
    if let Some((before, after)) = word.split_once('#') {
        let digits = after.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(after.len());
        return Ok(&word[..before.len() + 1 + digits]);
    }
    // What is left of a link that a chat has shortened may be another server's address.
    if word.contains("...") || text[word.len()..].starts_with('…') {
        return Err(AddressError::Shortened);
    }
    word = word.trim_end_matches(['_', '~']);
    if word.matches(']').count() > word.matches('[').count() {
        word = word.rsplit_once(']').map_or(word, |(inside, _)| inside);
    }
    Ok(without_full_stop(word.trim_end_matches(':')))
}

/// A dot that ends a host's name is part of the name, and any other ends a sentence.
fn without_full_stop(word: &str) -> &str {
    let trimmed = word.trim_end_matches('.');
    let is_name = !word.contains([':', '/']) && trimmed.ends_with(char::is_alphabetic);
    if is_name && word.len() == trimmed.len() + 1 { word } else { trimmed }
}

/// An invite whose scheme a chat has dropped, a host and a room's code, or a host and a port.
fn looks_like_an_address(word: &str) -> bool {
    word.split_once('/').is_some_and(|(host, code)| {
        host.contains('.') && code.contains('-') && code.parse::<RoomCode>().is_ok()
    }) || word.split_once('#').is_some_and(|(_, digits)| digits.len() == FINGERPRINT_DIGITS)
        || word.rsplit_once(':').is_some_and(|(host, port)| {
            host.contains('.') && !host.contains('/') && port.parse::<u16>().is_ok()
        })
}

fn is_delimiter(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(c)
}

/// Soft hyphens, spaces and joiners of no width, and marks of direction.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
