//! The clipboard, as text fields and screens see it.

pub trait Clipboard {
    fn text(&self) -> String;

    /// An error says why it cannot be used.
    fn set_text(&mut self, text: &str) -> Result<(), String>;
}

/// One that no other program shares, for a game with no window.
impl Clipboard for String {
    fn text(&self) -> String {
        self.clone()
    }

    fn set_text(&mut self, text: &str) -> Result<(), String> {
        text.clone_into(self);
        Ok(())
    }
}
