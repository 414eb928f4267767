//! Decides when a room on a server is saved, and with what.

use gobsmack_gameplay::seconds;
use gobsmack_protocol::{Run, SavedRun};

use super::checkpoints::save_run;
use super::{Member, Room};
use crate::{RoomChange, SavedClient, SavedRoom};

/// Between checkpoints, the score to record if nobody comes back is saved this often.
const SCORE_INTERVAL: u32 = seconds(15);

pub struct RoomSaver {
    /// The run being played and its last checkpoint, if there is one.
    checkpoint: Option<(Run, (u32, u32))>,
    run: Option<SavedRun>,
    /// At the last save.
    score: u32,
    age: u32,
    is_due: bool,
}

impl RoomSaver {
    /// A run that is `continued` stays saved as it was until it goes on.
    pub fn new(continued: Option<SavedRun>) -> RoomSaver {
        let is_due = continued.is_some();
        RoomSaver { checkpoint: None, run: continued, score: 0, age: 0, is_due }
    }

    pub fn mark_changed(&mut self) {
        self.is_due = true;
    }
}

impl Room {
    /// Call after each tick and message. It gives something when the room's save is out of date.
    pub fn take_room_change(&mut self) -> Option<RoomChange> {
        let progress = self.recorder.progress();
        let is_playing = self.ready_check.is_none() && !progress.over;
        let checkpoint = is_playing.then(|| (progress.run, self.rules.checkpoint()));
        let saver = &mut self.saver;
        if std::mem::replace(&mut saver.checkpoint, checkpoint) != checkpoint {
            saver.run =
                checkpoint.and_then(|_| save_run(&*self.rules, &self.recorder, &self.config));
            saver.is_due = true;
        }
        let is_score_due = saver.score == 0 || self.age >= saver.age + SCORE_INTERVAL;
        if !std::mem::take(&mut saver.is_due) && (progress.score == saver.score || !is_score_due) {
            return None;
        }
        (saver.score, saver.age) = (progress.score, self.age);
        let saved = self.save();
        // While someone still watches, the run is not yet recorded, so its last save must stand.
        (saved.is_some() || self.is_empty()).then(|| (self.config.name.clone(), saved))
    }

    /// A room with no players is not opened again.
    fn save(&self) -> Option<SavedRoom> {
        let saved = |member: &Member| SavedClient {
            id: member.client_id(),
            seats: member.seats().count() as u8,
            has_human: member.has_human(),
        };
        let members = self.members.iter().filter(|member| !member.is_spectator()).map(saved);
        let clients: Vec<_> = members.chain(self.awaited.clients().iter().copied()).collect();
        let progress = self.rules.progress();
        (!clients.is_empty()).then(|| SavedRoom {
            settings: self.config.room_settings.clone(),
            clients,
            voted_out: self.vote_kick.kicked().collect(),
            run_number: Run(progress.run.0.wrapping_add(progress.over.into())),
            run: self.saver.run.clone(),
            outcome: self.saver.run.as_ref().and_then(|_| self.recorder.outcome(&self.config)),
        })
    }
}
