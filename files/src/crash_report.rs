//! Leaves a report of a panic in a file.

use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

/// Its name in a data folder.
pub const CRASH_REPORT: &str = "crash.txt";

/// The first panic replaces the file, and calls `written`. Later ones tend only to follow from it.
pub fn report_panics(file: PathBuf, written: impl Fn(&Path) + Send + Sync + 'static) {
    let print = panic::take_hook();
    let has_reported = AtomicBool::new(false);
    panic::set_hook(Box::new(move |panic| {
        print(panic);
        if has_reported.swap(true, Ordering::Relaxed) {
            return;
        }
        let report = format!(
            "Gobsmack {} on {OS} ({ARCH})\n\nThe thread {:?} {panic}\n\n{}",
            env!("CARGO_PKG_VERSION"),
            thread::current().name().unwrap_or_default(),
            Backtrace::force_capture(),
        );
        if crate::replace(&file, report.as_bytes()).is_ok() {
            written(&file);
        }
    }));
}
