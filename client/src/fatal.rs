//! Tells the player why the game has ended, whether or not it was started from a terminal.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use gobsmack_files::{CRASH_REPORT, report_panics};
use gobsmack_locale::{printable, tr};
use gobsmack_storage::Folders;

use crate::console;

static REPORT: OnceLock<PathBuf> = OnceLock::new();

/// Call first. A thread that panics may not end the game, so its report is named at once.
pub fn keep_reports() {
    let folder = Folders::of_user().data.unwrap_or_else(std::env::temp_dir);
    report_panics(folder.join(CRASH_REPORT), |file| {
        REPORT.get_or_init(|| file.to_owned());
        console::warn(report_notice(file));
    });
}

/// Runs the game. An error or a panic is printed and shown in a message box, and ends the program.
pub fn guard(game: impl FnOnce() -> Result<()>) {
    let cause = match panic::catch_unwind(AssertUnwindSafe(game)) {
        Ok(Ok(())) => return,
        Ok(Err(error)) => printable(&format!("{error:#}")),
        Err(_) => tr!("fatal-panic"),
    };
    console::warn(&cause);
    let mut lines = vec![tr!("fatal-heading"), cause];
    lines.extend(REPORT.get().map(|file| report_notice(file)));
    gobsmack_platform::show_error(&tr!("window-title"), &lines.join("\n\n"));
    std::process::exit(1);
}

/// Names the report of a panic that the game has survived, such as a room's. It does so once.
pub fn take_report_notice() -> Option<String> {
    static IS_TOLD: AtomicBool = AtomicBool::new(false);
    let file = REPORT.get()?;
    (!IS_TOLD.swap(true, Ordering::Relaxed)).then(|| report_notice(file))
}

fn report_notice(file: &Path) -> String {
    tr!("fatal-report", file = file.display().to_string())
}
