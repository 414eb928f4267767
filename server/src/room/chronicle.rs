//! Follows a run, so that it can be recorded however it ends.

use gobsmack_gameplay::TICKS_PER_SECOND;
use gobsmack_protocol::{Board, Charter, Outcome, Run, ServerMessage, Verdict};
use gobsmack_sim::Progress;

use super::participants::Participants;
use super::{Outgoing, Room};

pub struct Chronicle {
    progress: Progress,
    ticks: u32,
    participants: Participants,
    /// It has been handed over to be recorded.
    taken: bool,
    verdict: Option<Box<Verdict>>,
}

impl Chronicle {
    pub fn new(progress: Progress) -> Chronicle {
        Chronicle {
            progress,
            ticks: 0,
            participants: Participants::default(),
            taken: false,
            verdict: None,
        }
    }

    pub fn wave(&self) -> u16 {
        self.progress.wave
    }

    pub fn is_over(&self) -> bool {
        self.progress.over
    }

    pub fn verdict(&self) -> Option<ServerMessage> {
        self.verdict.is_some().then(|| ServerMessage::Verdict(self.verdict.clone()))
    }

    fn outcome(&self, Charter { mode, difficulty, map }: Charter) -> Outcome {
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
        let chronicle = &mut self.chronicle;
        let ended = chronicle.is_over() || self.members.is_empty();
        if !ended || std::mem::replace(&mut chronicle.taken, true) {
            return None;
        }
        let counts = self.terms.earnest && chronicle.progress.score > 0;
        counts.then(|| (chronicle.progress.run, chronicle.outcome(self.terms.charter.clone())))
    }

    /// Shows what became of a run, unless the next has begun.
    pub fn pronounce(&mut self, run: Run, verdict: Verdict) {
        if run == self.chronicle.progress.run {
            self.chronicle.verdict = Some(Box::new(verdict));
            self.tell_all(ServerMessage::Verdict(self.chronicle.verdict.clone()));
        }
    }

    pub(super) fn follow_run(&mut self) {
        let progress = self.rules.progress();
        self.census_changed |= progress.wave != self.chronicle.wave();
        if progress.run != self.chronicle.progress.run {
            self.chronicle = Chronicle::new(progress);
            self.tell_all(ServerMessage::Verdict(None));
        }
        let chronicle = &mut self.chronicle;
        if !chronicle.is_over() {
            chronicle.participants.update(&self.members, &*self.rules, chronicle.ticks > 0);
            chronicle.progress = progress;
            chronicle.ticks += u32::from(progress.begun);
        }
        self.tell_party_size();
    }

    fn tell_party_size(&mut self) {
        let Chronicle { progress, participants, .. } = &self.chronicle;
        let (run, size) = (progress.run, participants.party_size());
        for member in &mut self.members {
            let is_news =
                member.line.as_ref().is_some_and(|line| line.told_party != Some((run, size)));
            if is_news
                && participants.has_played(member)
                && let Some(line) = &mut member.line
            {
                line.told_party = Some((run, size));
                self.outbox.push((line.id, Outgoing::Message(ServerMessage::PartySize(run, size))));
            }
        }
    }
}
