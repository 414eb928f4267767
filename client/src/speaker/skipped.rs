//! Tells the player, in one line and once, of music that cannot be played.

use std::time::Duration;

use gobsmack_sound::Skipped;

use crate::console;
use crate::notes::{Notes, short};

/// Files that fail together are counted together.
const GATHER_FOR: Duration = Duration::from_millis(500);
const LONGEST_NAME: usize = 24;

#[derive(Default)]
pub struct SkippedMusic {
    count: usize,
    /// The first, until it has been told of, and when that is due.
    first: Option<(Skipped, Duration)>,
}

impl SkippedMusic {
    /// Call each frame. Every file is named on standard error.
    pub fn update(&mut self, new: impl Iterator<Item = Skipped>, now: Duration, notes: &mut Notes) {
        for skipped in new {
            console::warn(format_args!("Skipped {}: {}", short(&skipped.file), skipped.cause));
            self.count += 1;
            if self.count == 1 {
                self.first = Some((skipped, now + GATHER_FOR));
            }
        }
        let Some((Skipped { file, cause }, _)) = self.first.take_if(|(_, due)| now >= *due) else {
            return;
        };
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let cut = if name.chars().count() > LONGEST_NAME { "…" } else { "" };
        let among = match self.count {
            1 => String::new(),
            count => format!("{count} files, such as "),
        };
        notes.summarize(&format!("Skipped {among}{name:.LONGEST_NAME$}{cut}: {cause}"));
    }
}
