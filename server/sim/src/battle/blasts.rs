//! Reactions, and the bursts of cards that the server triggers. Each costs every client an event, so
//! they wait their turn.

use std::collections::VecDeque;

use gobsmack_gameplay::battle::{Blow, Terrain};
use gobsmack_gameplay::cards::StatusEffect;
use gobsmack_gameplay::{Angle, Rect, Seat, Vector};
use gobsmack_protocol::battle::{Blast, BlastCause, GameEvent};
use smallvec::SmallVec;

use super::goblin::Goblin;
use super::horde::MAX_ALIVE;
use super::{Battle, ModeRules};

/// In ticks.
const EVERY: u32 = 4;
const MOST_WAITING: usize = 6;

#[derive(Clone, Copy)]
pub struct PendingBlast {
    pub cause: BlastCause,
    pub seat: Seat,
    pub at: Vector,
    pub radius: i32,
    pub blow: Blow,
}

pub struct Blasts(VecDeque<PendingBlast>);

impl Default for Blasts {
    fn default() -> Blasts {
        Blasts(VecDeque::with_capacity(MOST_WAITING + 1))
    }
}

impl Blasts {
    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST_WAITING
    }

    pub fn push(&mut self, blast: PendingBlast) {
        if !self.is_full() {
            self.0.push_back(blast);
        }
    }

    /// For one that a player is counting on, such as that of a revive.
    pub fn push_urgent(&mut self, blast: PendingBlast) {
        self.0.truncate(MOST_WAITING);
        self.0.push_front(blast);
    }
}

impl<M: ModeRules> Battle<M> {
    pub(super) fn step_afflictions(&mut self) {
        let burnt = self
            .horde
            .goblins
            .iter_mut()
            .filter_map(|(key, goblin)| Some((key, goblin.afflictions.step()?)));
        for (key, burn) in burnt.collect::<SmallVec<[_; MAX_ALIVE]>>() {
            if let Some(mut striker) = self.striker(burn.seat) {
                striker.burn_out(key, burn);
            }
        }
    }

    pub(super) fn step_blasts(&mut self) {
        if !self.now.0.is_multiple_of(EVERY) {
            return;
        }
        let Some(PendingBlast { cause, seat, at, radius, blow }) = self.blasts.0.pop_front() else {
            return;
        };
        let area = Rect::around(at, Vector::splat(2 * radius));
        let is_caught = |goblin: &Goblin| {
            let conducts = cause != BlastCause::Leap
                || goblin.afflictions.has(StatusEffect::Chilled)
                || goblin.is_frozen();
            conducts
                && !goblin.stats().breed.is_out_of_reach(goblin.look().action)
                && goblin.hitbox().touches(area)
                && !self.mode.arena().has_wall_between(at, goblin.feet())
        };
        let caught = self.horde.goblins.iter().filter(|(_, goblin)| is_caught(goblin));
        let caught: SmallVec<[_; MAX_ALIVE]> =
            caught.map(|(key, goblin)| (key, goblin.hitbox().centre())).collect();
        let Some(mut striker) = self.striker(seat) else { return };
        for (key, centre) in caught {
            striker.strike(key, blow, Angle::toward(centre - at));
        }
        self.events.broadcast(GameEvent::Blast(Blast::new(cause, seat, at, radius)));
    }
}
