//! Tells the player, in one line and once, of music that cannot be played.

use std::time::Duration;

use gobsmack_locale::tr;
use gobsmack_sound::SkippedFile;
use gobsmack_storage::short_path;
use gobsmack_ui::Toasts;

use crate::console;

/// Files that fail together are counted together.
const GATHER_FOR: Duration = Duration::from_millis(500);
const MAX_NAME: usize = 24;

#[derive(Default)]
pub struct SkippedMusic {
    count: usize,
    /// The first file and when its toast is due, until that has been shown.
    first: Option<(SkippedFile, Duration)>,
}

impl SkippedMusic {
    /// Call each frame. Every file is named on standard error.
    pub fn update(
        &mut self,
        new: impl Iterator<Item = SkippedFile>,
        now: Duration,
        toasts: &mut Toasts,
    ) {
        for skipped in new {
            console::warn(format_args!("Skipped {}: {}", short_path(&skipped.file), skipped.cause));
            self.count += 1;
            if self.count == 1 {
                self.first = Some((skipped, now + GATHER_FOR));
            }
        }
        let Some((SkippedFile { file, cause }, _)) = self.first.take_if(|(_, due)| now >= *due)
        else {
            return;
        };
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let cut = if name.chars().count() > MAX_NAME { "…" } else { "" };
        let file = format!("{name:.MAX_NAME$}{cut}");
        toasts.show_error(&tr!(
            "toast-skipped-music",
            count = self.count,
            file = file,
            reason = cause
        ));
    }
}
