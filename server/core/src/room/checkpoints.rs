//! Turns a run's checkpoints into saves, for a game that a player runs on their own machine.

use gobsmack_protocol::{Run, SaveChange, SavedRun, Season};
use gobsmack_sim::Rules;

use super::RoomConfig;
use super::run_recorder::RunRecorder;

/// How a room saves its runs.
#[derive(Clone, Copy, Debug)]
pub struct Saving {
    /// Random. Each run's key counts on from it.
    pub first_key: i64,
    /// Of the run that the first continues.
    pub continued: Option<Continued>,
}

#[derive(Clone, Copy, Debug)]
pub struct Continued {
    pub key: i64,
    pub seconds: u32,
    pub party: u8,
}

impl Saving {
    pub fn new(continued: Option<&SavedRun>) -> Saving {
        let continued = continued.map(|&SavedRun { key, seconds, party, .. }| Continued {
            key,
            seconds,
            party,
        });
        Saving { first_key: rand::random(), continued }
    }

    pub fn key(self, run: Run) -> i64 {
        let continued = self.continued.filter(|_| run == Run(0));
        continued.map_or(self.first_key.wrapping_add(run.0.into()), |it| it.key)
    }
}

#[derive(Default)]
pub struct Checkpoints {
    /// The last one seen, and whether the run was over.
    last: (u32, bool),
}

impl Checkpoints {
    pub fn take_change(
        &mut self,
        rules: &dyn Rules,
        recorder: &RunRecorder,
        config: &RoomConfig,
    ) -> Option<SaveChange> {
        let saving = config.saving?;
        let progress = rules.progress();
        let (before, now) = (self.last, (rules.checkpoint(), progress.over));
        self.last = now;
        // A new run has nothing to save until its own first checkpoint.
        if before == now || before.1 || !config.setup.can_be_saved() {
            return None;
        }
        let key = saving.key(progress.run);
        let settings = &config.room_settings;
        if progress.over {
            return Some(SaveChange::Discard(settings.mode, key));
        }
        let saved = rules.save()?;
        Some(SaveChange::Keep(Box::new(SavedRun {
            key,
            season: Season::CURRENT,
            hosted: config.host.is_some(),
            ranked: config.setup.is_ranked(),
            mode: settings.mode,
            difficulty: settings.difficulty,
            challenge: settings.challenge,
            map: settings.map.clone(),
            seconds: recorder.seconds(),
            party: recorder.party_size(),
            ..saved
        })))
    }
}
