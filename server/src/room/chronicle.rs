//! Follows a run, so that it can be recorded however it ends.

use std::cmp::Reverse;

use gobsmack_motion::{SEATS, TICKS_PER_SECOND};
use gobsmack_protocol::{Board, Charter, Outcome, Run, ServerMessage, Share, Verdict};
use gobsmack_sim::{Identity, Progress, Rules};

use super::{Member, Room};

pub struct Chronicle {
    progress: Progress,
    ticks: u32,
    most_at_once: usize,
    /// Best first. Those who have left are still in it.
    shares: Vec<(Identity, Share)>,
    /// It has been handed over to be recorded.
    taken: bool,
    verdict: Option<Box<Verdict>>,
}

impl Chronicle {
    pub fn new(progress: Progress) -> Chronicle {
        Chronicle {
            progress,
            ticks: 0,
            most_at_once: 0,
            shares: Vec::new(),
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

    /// Notes what a member has scored. One who only looked in and left is no part of the party.
    pub fn credit(&mut self, member: &Member, rules: &dyn Rules) {
        for (seat, entrant) in &member.players {
            let (who, score) = (member.identity(entrant), rules.score(*seat));
            if score > 0 {
                self.shares.retain(|(known, _)| *known != who);
                self.shares
                    .push((who, Share { name: entrant.name.clone(), score, bot: entrant.bot }));
            }
        }
        self.shares.sort_by_key(|(_, share)| Reverse(share.score));
        self.shares.truncate(SEATS);
    }

    fn outcome(&self, Charter { mode, difficulty, map }: Charter) -> Outcome {
        let Progress { wave, score, over, .. } = self.progress;
        Outcome {
            board: Board {
                mode,
                difficulty,
                party: self.most_at_once.min(self.shares.len()) as u8,
            },
            map,
            score,
            wave,
            seconds: self.ticks / TICKS_PER_SECOND,
            completed: over,
            players: self.shares.iter().map(|(_, share)| share.clone()).collect(),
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
        self.members.iter().for_each(|member| chronicle.credit(member, &*self.rules));
        let counts = self.terms.earnest && !chronicle.shares.is_empty();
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
        let (chronicle, seats) = (&mut self.chronicle, self.members.iter().flat_map(Member::seats));
        if !chronicle.is_over() {
            chronicle.most_at_once = chronicle.most_at_once.max(seats.count());
            (chronicle.progress, chronicle.ticks) =
                (progress, chronicle.ticks + u32::from(progress.begun));
        }
    }
}
