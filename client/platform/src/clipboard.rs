//! The system's clipboard.

use gobsmack_input::Clipboard;
use sdl2::VideoSubsystem;

use crate::sdl_guards::clipboard_text;

pub struct SystemClipboard(pub VideoSubsystem);

impl Clipboard for SystemClipboard {
    fn text(&self) -> String {
        clipboard_text(&self.0)
    }

    fn set_text(&mut self, text: &str) -> Result<(), String> {
        self.0.clipboard().set_clipboard_text(text)
    }
}
