//! Text that one person chose and others will see.

use std::fmt;

use serde::{Deserialize, Serialize};

const MAX_CHARS: usize = 32;

/// A name that is safe in a log, a terminal and on a screen, however it was made or received.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// Keeps the first 32 characters of real text, with each run of white space as one space.
    pub fn new(text: &str) -> Name {
        let visible: String = text.chars().filter(|c| c.is_whitespace() || !steers(*c)).collect();
        let spaced = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        Name(spaced.chars().take(MAX_CHARS).collect::<String>().trim_end().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Whether a character commands a terminal or overrides the direction of the text around it.
fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl From<String> for Name {
    fn from(text: String) -> Name {
        Name::new(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_text_is_kept() {
        for text in ["Zoë", "小鬼 👩‍🚀", "مريم"] {
            assert_eq!(Name::new(text).as_str(), text);
        }
    }

    #[test]
    fn control_characters_do_not_survive_the_wire() {
        let sent = crate::encode(&" a\x1b[31m\r\nb\u{202e}c\0 ");
        assert_eq!(crate::decode::<Name>(&sent).unwrap().as_str(), "a[31m bc");
    }
}
