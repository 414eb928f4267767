//! Text that one person chose and others will see.

use std::fmt;

use serde::{Deserialize, Serialize};

pub type Name = Text<32>;
/// A line of chat, or an announcement.
pub type ChatText = Text<160>;

/// A line that is safe in a log, a terminal and on a screen, however it was made or received.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Text<const MOST: usize>(String);

impl<const MOST: usize> Text<MOST> {
    pub const MOST_CHARS: usize = MOST;

    /// Keeps the first `MOST` characters of real text, with each run of white space as one space.
    pub fn new(text: &str) -> Self {
        let visible: String = text.chars().filter(|c| c.is_whitespace() || !steers(*c)).collect();
        let spaced = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        Text(spaced.chars().take(MOST).collect::<String>().trim_end().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Whether a character commands a terminal or overrides the direction of the text around it.
fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl<const MOST: usize> From<String> for Text<MOST> {
    fn from(text: String) -> Self {
        Text::new(&text)
    }
}

impl<const MOST: usize> fmt::Display for Text<MOST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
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
