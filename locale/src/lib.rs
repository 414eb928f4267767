//! The words that a player reads. They come from the Fluent catalogue in `assets/locales`.
//!
//! ```
//! use gobsmack_locale::tr;
//!
//! assert_eq!(tr!("player-count", count = 1), "1 player");
//! assert_eq!(tr!("player-count", count = 3), "3 players");
//! ```

mod catalogue;
mod language;

pub use catalogue::{format, has_message, pseudolocalise};
pub use fluent_bundle::FluentArgs;
pub use language::Language;

/// Formats a message, or its attribute as in `"message.attribute"`, with named variables.
#[macro_export]
macro_rules! tr {
    ($id:literal) => {
        $crate::format($id, None)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::format($id, Some(&{
            let mut args = $crate::FluentArgs::new();
            $(args.set(stringify!($name), $value);)+
            args
        }))
    };
}

/// The id of a message that has no variables, for tables and constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(pub &'static str);

impl Message {
    pub fn text(self) -> String {
        format(self.0, None)
    }
}

/// The message that belongs to a piece of content: `{kind}-{key}`, such as `upgrade-ricochet`.
/// An underscore in a key is a hyphen in the id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ContentText(String);

impl ContentText {
    pub fn new(kind: &str, key: &str) -> ContentText {
        ContentText(format!("{kind}-{}", key.replace('_', "-")))
    }

    pub fn id(&self) -> &str {
        &self.0
    }

    /// Check this first for a key that came from a server, which may know more content.
    pub fn exists(&self) -> bool {
        has_message(&self.0)
    }

    /// The message's own value.
    pub fn name(&self) -> String {
        format(&self.0, None)
    }

    /// An attribute that has variables.
    pub fn attribute_with(&self, attribute: &str, args: &FluentArgs) -> String {
        format(&format!("{}.{attribute}", self.0), Some(args))
    }

    pub fn attribute(&self, attribute: &str) -> String {
        format(&format!("{}.{attribute}", self.0), None)
    }
}

/// A number with a separator between its thousands.
pub fn grouped(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => {
            format!("{}{}{:03}", grouped(number / 1000), tr!("thousands-separator"), number % 1000)
        }
    }
}

/// Puts quotation marks round what a user typed, and escapes whatever cannot be seen in it.
pub fn quoted(text: &str) -> String {
    format!("{text:?}")
}

/// Replaces control characters. A file's name can hold line breaks and a terminal's escape codes.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
