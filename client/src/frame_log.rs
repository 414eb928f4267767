//! Writes down what each frame cost and what was in it, for `--frame-log`.

use std::fs::File;
use std::io::{LineWriter, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use gobsmack_game::scene::FrameCounts;
use gobsmack_render::FrameWork;

const HEADING: &str = "at_ms,work_ms,present_ms,goblins,dying,bomb,breeds,stand_ins,loaded,baked";

pub struct FrameLog(LineWriter<File>);

impl FrameLog {
    pub fn create(path: &Path) -> Result<FrameLog> {
        let begin = || {
            let mut file = LineWriter::new(File::create(path)?);
            writeln!(file, "{HEADING}").map(|()| FrameLog(file))
        };
        begin().with_context(|| format!("cannot write the frame log {}", path.display()))
    }

    /// Takes the times at which the frame began, was drawn and was shown.
    pub fn write(
        &mut self,
        times: [Duration; 3],
        counts: FrameCounts,
        stand_ins: usize,
        frame_work: &FrameWork,
    ) -> Result<()> {
        let [began, drawn, shown] = times.map(|time| time.as_secs_f64() * 1e3);
        let work = shown - began;
        let present = shown - drawn;
        let FrameCounts { goblins, dying, breeds, .. } = counts;
        let bomb = u8::from(counts.bomb);
        let (loaded, baked) = (frame_work.loaded, frame_work.baked.len());
        writeln!(
            self.0,
            "{began:.0},{work:.2},{present:.2},{goblins},{dying},{bomb},{breeds},{stand_ins},{loaded},{baked}"
        )
        .context("cannot write the frame log")
    }
}
