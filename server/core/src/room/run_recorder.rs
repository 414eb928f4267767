//! Follows a run, so that it can be recorded however it ends.

use gobsmack_gameplay::TICKS_PER_SECOND;
use gobsmack_protocol::{Board, Outcome, RoomSettings, Run, SaveResult, ServerMessage};
use gobsmack_sim::Progress;

use super::participants::Participants;
use super::{Outgoing, Room};

pub struct RunRecorder {
    progress: Progress,
    ticks: u32,
    participants: Participants,
    /// It has been handed over to be recorded.
    taken: bool,
    save_result: Option<Box<SaveResult>>,
}

impl RunRecorder {
    pub fn new(progress: Progress) -> RunRecorder {
        RunRecorder {
            progress,
            ticks: 0,
            participants: Participants::default(),
            taken: false,
            save_result: None,
        }
    }

    pub fn wave(&self) -> u16 {
        self.progress.wave
    }

    pub fn is_over(&self) -> bool {
        self.progress.over
    }

    pub fn save_result(&self) -> Option<ServerMessage> {
        self.save_result.is_some().then(|| ServerMessage::SaveResult(self.save_result.clone()))
    }

    fn outcome(&self, RoomSettings { mode, difficulty, map }: RoomSettings) -> Outcome {
        let Progress { wave, score, over, .. } = self.progress;
        Outcome {
            board: Board { mode, difficulty, party: self.participants.party_size() },
            map,
            score,
            wave,
            seconds: self.ticks / TICKS_PER_SECOND,
            completed: over,
            bots_only: !self.participants.has_person(),
            players: self.participants.shares(),
        }
    }
}

impl Room {
    /// Gives a run that counts, once, when it is over or the room has emptied.
    pub fn take_outcome(&mut self) -> Option<(Run, Outcome)> {
        let recorder = &mut self.recorder;
        let ended = recorder.is_over() || self.members.is_empty();
        if !ended || std::mem::replace(&mut recorder.taken, true) {
            return None;
        }
        let counts = self.config.ranked && recorder.progress.score > 0;
        counts.then(|| (recorder.progress.run, recorder.outcome(self.config.room_settings.clone())))
    }

    /// Shows what became of a run, unless the next has begun.
    pub fn announce_save_result(&mut self, run: Run, save_result: SaveResult) {
        if run == self.recorder.progress.run {
            self.recorder.save_result = Some(Box::new(save_result));
            self.tell_all(ServerMessage::SaveResult(self.recorder.save_result.clone()));
        }
    }

    pub(super) fn follow_run(&mut self) {
        let progress = self.rules.progress();
        self.summary_changed |= progress.wave != self.recorder.wave();
        if progress.run != self.recorder.progress.run {
            self.recorder = RunRecorder::new(progress);
            self.tell_all(ServerMessage::SaveResult(None));
        }
        let recorder = &mut self.recorder;
        if !recorder.is_over() {
            recorder.participants.update(&self.members, &*self.rules, recorder.ticks > 0);
            recorder.progress = progress;
            recorder.ticks += u32::from(progress.begun);
        }
        self.tell_party_size();
    }

    fn tell_party_size(&mut self) {
        let RunRecorder { progress, participants, .. } = &self.recorder;
        let run = progress.run;
        let size = participants.party_size();
        for member in &mut self.members {
            let is_news = member
                .channel
                .as_ref()
                .is_some_and(|channel| channel.told_party != Some((run, size)));
            if is_news
                && participants.has_played(member)
                && let Some(channel) = &mut member.channel
            {
                channel.told_party = Some((run, size));
                self.outbox
                    .push((channel.id, Outgoing::Message(ServerMessage::PartySize(run, size))));
            }
        }
    }
}
