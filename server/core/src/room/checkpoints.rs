//! Turns a run's checkpoints into saves.

use gobsmack_protocol::{Run, SaveChange, SavedRun, Season};
use gobsmack_sim::{Rules, Setup};

use super::RoomConfig;
use super::run_recorder::RunRecorder;

/// The keys that a room saves and records its runs under.
#[derive(Clone, Copy, Debug)]
pub struct RunKeys {
    /// Random. Each run's key counts on from it.
    pub first_key: i64,
    /// Of the run that the first continues.
    pub continued: Option<Continued>,
}

#[derive(Clone, Copy, Debug)]
pub struct Continued {
    pub run: Run,
    pub key: i64,
    pub seconds: u32,
    pub party: u8,
}

impl RunKeys {
    pub fn new(setup: &Setup) -> RunKeys {
        let continued = setup.saved.as_deref().map(|&SavedRun { key, seconds, party, .. }| {
            Continued { run: setup.first_run, key, seconds, party }
        });
        RunKeys { first_key: rand::random(), continued }
    }

    pub fn key(self, run: Run) -> i64 {
        let continued = self.continued.filter(|it| it.run == run);
        continued.map_or(self.first_key.wrapping_add(run.0.into()), |it| it.key)
    }
}

/// The run as it stands. Call just after a checkpoint.
pub fn save_run(
    rules: &dyn Rules,
    recorder: &RunRecorder,
    config: &RoomConfig,
) -> Option<SavedRun> {
    let settings = &config.room_settings;
    Some(SavedRun {
        key: config.run_keys?.key(rules.progress().run),
        season: Season::CURRENT,
        hosted: config.host.is_some(),
        ranked: config.setup.is_ranked(),
        mode: settings.mode,
        difficulty: settings.difficulty,
        challenge: settings.challenge,
        map: settings.map.clone(),
        seconds: recorder.seconds(),
        party: recorder.party_size(),
        ..rules.save()?
    })
}

/// For a game that a player runs on their own machine.
#[derive(Default)]
pub struct LocalSaver {
    /// The last one seen, and whether the run was over.
    last: ((u32, u32), bool),
}

impl LocalSaver {
    /// For rules that have replaced others. Their start is no checkpoint, and must not replace a save.
    pub fn start_at(&mut self, rules: &dyn Rules) {
        self.last = (rules.checkpoint(), false);
    }

    pub fn take_change(
        &mut self,
        rules: &dyn Rules,
        recorder: &RunRecorder,
        config: &RoomConfig,
    ) -> Option<SaveChange> {
        let progress = rules.progress();
        let (before, now) = (self.last, (rules.checkpoint(), progress.over));
        self.last = now;
        // A new run has nothing to save until its own first checkpoint.
        if before == now || before.1 || !config.setup.can_be_saved() {
            return None;
        }
        if progress.over {
            let key = config.run_keys?.key(progress.run);
            return Some(SaveChange::Discard(config.room_settings.mode, key));
        }
        let mut saved = save_run(rules, recorder, config)?;
        // Its players are known by other secrets each time that it is played.
        saved.heroes.iter_mut().for_each(|hero| hero.owner = None);
        Some(SaveChange::Keep(Box::new(saved)))
    }
}
