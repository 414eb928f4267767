//! Messages for whoever started the game from a terminal.

use std::fmt::Display;
use std::io::{self, Write};

use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// `eprintln!` would panic once the terminal has closed, before the run had been saved.
pub fn warn(message: impl Display) {
    writeln!(io::stderr(), "gobsmack: {}", printable(&message.to_string())).ok();
}

/// Replaces control characters. A file's name can hold line breaks and a terminal's escape codes.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// The local server logs a run that it cannot save, so that it is not lost without a trace.
pub fn show_server_errors() {
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let errors = Targets::new().with_target("gobsmack_server", tracing::Level::ERROR);
    tracing_subscriber::registry().with(lines.with_target(false)).with(errors).init();
}
