//! Text that one person chose and others will see.

use std::fmt;

use serde::{Deserialize, Serialize};

pub type Name = Text<32>;
/// A line of chat, or an announcement.
pub type ChatText = Text<160>;
/// Room for the longest host name, a private room and a key.
pub type InviteText = Text<400>;

/// A line that is safe in a log, a terminal and on a screen, however it was made or received.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Text<const MAX: usize>(String);

impl<const MAX: usize> Text<MAX> {
    pub const MAX_CHARS: usize = MAX;

    /// Keeps the first `MAX` characters of real text, with each run of white space as one space.
    pub fn new(text: &str) -> Self {
        let visible: String = text
            .chars()
            .filter(|c| c.is_whitespace() || !is_control_or_bidi_override(*c))
            .collect();
        let spaced = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        Text(spaced.chars().take(MAX).collect::<String>().trim_end().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn is_control_or_bidi_override(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl<const MAX: usize> From<String> for Text<MAX> {
    fn from(text: String) -> Self {
        Text::new(&text)
    }
}

impl<const MAX: usize> fmt::Display for Text<MAX> {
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
