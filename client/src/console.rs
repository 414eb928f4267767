//! Messages for whoever started the game from a terminal.

use std::fmt::Display;
use std::io::{self, Write};

/// `eprintln!` would panic once the terminal has closed, before the run had been saved.
pub fn warn(message: impl Display) {
    // A file's name can hold a terminal's escape codes.
    let line = message.to_string().replace(char::is_control, "\u{fffd}");
    writeln!(io::stderr(), "gobsmack: {line}").ok();
}
