//! The log, on standard error.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use clap::{Args, ValueEnum};
use gobsmack_server_core::CHAT_LOG;
use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// If whatever reads the log stops, lines past these are dropped and play goes on.
const QUEUED_LINES: usize = 4096;

const FLUSH_TIMEOUT: Duration = Duration::from_millis(400);

#[derive(Args)]
pub struct LogOptions {
    /// How the log is written
    #[arg(
        long,
        env = "GOBSMACK_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "plain",
        ignore_case = true
    )]
    log_format: Format,
    /// off, error, warn or info
    #[arg(long, env = "GOBSMACK_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Plain,
    Json,
}

impl LogOptions {
    pub fn start(&self) -> Log {
        let queue = NonBlockingBuilder::default().buffered_lines_limit(QUEUED_LINES);
        let (writer, guard) = queue.finish(std::io::stderr());
        let lines = tracing_subscriber::fmt::layer().with_writer(writer).with_target(false);
        let lines = match self.log_format {
            Format::Plain => lines.boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        // The QUIC and TLS libraries warn of each odd packet, which would let strangers fill the
        // log.
        let ours = Targets::new()
            .with_target("gobsmack", self.log_level)
            .with_target(CHAT_LOG, LevelFilter::INFO);
        tracing_subscriber::registry().with(lines).with(ours).init();
        Log(Some(guard))
    }
}

/// Dropping it writes out what is queued, but does not wait long for a reader that has stalled.
pub struct Log(Option<WorkerGuard>);

impl Drop for Log {
    fn drop(&mut self) {
        let (done, written) = mpsc::channel::<()>();
        let guard = self.0.take();
        thread::spawn(move || {
            // Dropping the guard flushes the queue.
            drop(guard);
            done.send(()).ok();
        });
        written.recv_timeout(FLUSH_TIMEOUT).ok();
    }
}
