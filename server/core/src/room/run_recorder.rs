//! Tracks a run, so that it can be recorded however it ends.

use std::collections::BTreeMap;

use gobsmack_gameplay::{SEATS, TICKS_PER_SECOND, millis};
use gobsmack_protocol::{Board, Outcome, Run, SaveResult, ServerMessage};
use gobsmack_sim::{Progress, Rules};

use super::checkpoints::Continued;
use super::participants::Participants;
use super::{MemberId, Members, Outbox, RoomConfig};
use crate::ConnectionId;

const END_KNOWN_AFTER: u32 = millis(700);

pub struct RunRecorder {
    progress: Progress,
    ticks: u32,
    ticks_over: u32,
    /// What the run had come to before it was put down.
    continued: Option<Continued>,
    /// What would have been recorded of it then, if that has not been.
    earlier: Option<Outcome>,
    participants: Participants,
    outcome_taken: bool,
    save_result: Option<Box<SaveResult>>,
    /// The party size last sent to each member, and on which connection.
    sent_party_size: BTreeMap<MemberId, (ConnectionId, u8)>,
}

impl RunRecorder {
    pub fn new(progress: Progress) -> RunRecorder {
        RunRecorder {
            progress,
            ticks: 0,
            ticks_over: 0,
            continued: None,
            earlier: None,
            participants: Participants::default(),
            outcome_taken: false,
            save_result: None,
            sent_party_size: BTreeMap::new(),
        }
    }

    pub fn continuing(self, continued: Option<Continued>, earlier: Option<Outcome>) -> RunRecorder {
        RunRecorder { continued, earlier, ..self }
    }

    /// As of the last step.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn seconds(&self) -> u32 {
        (self.ticks / TICKS_PER_SECOND).saturating_add(self.continued.map_or(0, |it| it.seconds))
    }

    /// The most who have played at once.
    pub fn party_size(&self) -> u8 {
        self.participants.party_size().max(self.continued.map_or(0, |it| it.party.min(SEATS as u8)))
    }

    pub fn wave(&self) -> u16 {
        self.progress.wave
    }

    pub fn is_over(&self) -> bool {
        self.progress.over
    }

    /// The run has been over for long enough that snapshots have told everyone.
    pub fn is_end_known(&self) -> bool {
        self.ticks_over >= END_KNOWN_AFTER
    }

    /// Call after each step of the rules.
    pub fn tick(&mut self, rules: &dyn Rules, members: &Members, outbox: &mut Outbox) {
        let progress = rules.progress();
        if progress.run != self.progress.run {
            *self = RunRecorder::new(progress);
            outbox.broadcast(members, ServerMessage::SaveResult(None));
        }
        if !self.is_over() {
            self.participants.update(members, rules, self.ticks > 0);
            self.progress = progress;
            self.ticks += u32::from(progress.begun);
        } else {
            self.ticks_over = self.ticks_over.saturating_add(1);
        }
        self.send_party_size(members, outbox);
    }

    pub fn remove(&mut self, id: MemberId) {
        self.sent_party_size.remove(&id);
    }

    /// Returns true on the first call for each run.
    pub fn claim_outcome(&mut self) -> bool {
        !std::mem::replace(&mut self.outcome_taken, true)
    }

    /// The run as far as it has got, if it is ranked and has scored.
    pub fn outcome(&self, config: &RoomConfig) -> Option<Outcome> {
        let Progress { run, wave, score, over, .. } = self.progress;
        // A continued run that never left its lobby has nothing to add.
        if score == 0 || self.ticks == 0 || !config.setup.is_ranked() {
            return self.earlier.clone();
        }
        let outcome = Outcome {
            key: config.run_keys.map(|keys| keys.key(run)),
            board: Board::of(&config.room_settings, self.party_size()),
            map: config.room_settings.map.clone(),
            score,
            wave,
            seconds: self.seconds(),
            completed: over,
            bots_only: !self.participants.has_human(),
            players: self.participants.shares(),
            player_keys: self.participants.keys().to_vec(),
        };
        Some(self.earlier.iter().cloned().fold(outcome, Outcome::after))
    }

    pub fn set_save_result(
        &mut self,
        run: Run,
        save_result: SaveResult,
        members: &Members,
        outbox: &mut Outbox,
    ) {
        if run == self.progress.run {
            self.save_result = Some(Box::new(save_result));
            outbox.broadcast(members, ServerMessage::SaveResult(self.save_result.clone()));
        }
    }

    pub fn resend_save_result(&self, to: ConnectionId, outbox: &mut Outbox) {
        if self.save_result.is_some() {
            outbox.send(to, ServerMessage::SaveResult(self.save_result.clone()));
        }
    }

    fn send_party_size(&mut self, members: &Members, outbox: &mut Outbox) {
        let size = self.party_size();
        for member in members.iter() {
            let Some(connection) = member.connection() else { continue };
            let up_to_date = self.sent_party_size.get(&member.id()) == Some(&(connection, size));
            if !up_to_date && self.participants.has_played(member) {
                self.sent_party_size.insert(member.id(), (connection, size));
                outbox.send(connection, ServerMessage::PartySize(self.progress.run, size));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_continued_run_has_no_outcome_until_it_has_been_played() {
        for (ticks, has_outcome) in [(0, false), (1, true)] {
            let recorder = RunRecorder {
                ticks,
                ..RunRecorder::new(Progress { score: 700, ..Progress::default() })
            };
            let config = RoomConfig::of(&Default::default());
            assert_eq!(recorder.outcome(&config).is_some(), has_outcome);
        }
    }
}
