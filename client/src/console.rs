//! Messages for whoever started the game from a terminal.

use std::fmt::{Debug, Display};
use std::io::{self, Write};

use gobsmack_locale::printable;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::layer::Context;
use tracing_subscriber::prelude::*;

const SERVER: &str = "gobsmack_server";

/// `eprintln!` would panic once the terminal has closed, before the run had been saved.
pub fn warn(message: impl Display) {
    writeln!(io::stderr(), "gobsmack: {}", printable(&message.to_string())).ok();
}

/// Shows the client's warnings, and the local server's errors: it logs a run that it cannot save,
/// so that the run is not lost without a trace.
pub fn show_logs() {
    let client = Targets::new().with_target("gobsmack", Level::WARN);
    let warnings = PlainWarnings.with_filter(client.with_target(SERVER, LevelFilter::OFF));
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let errors =
        lines.with_target(false).with_filter(Targets::new().with_target(SERVER, Level::ERROR));
    tracing_subscriber::registry().with(warnings).with(errors).init();
}

struct PlainWarnings;

impl<S: Subscriber> Layer<S> for PlainWarnings {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, message: &dyn Debug| warn(format_args!("{message:?}")));
    }
}
