//! A player's hearts: being hurt, falling, being revived and healing.

use gobsmack_gameplay::battle::Change;
use gobsmack_gameplay::cards::{Stat, Trigger};
use gobsmack_gameplay::seconds;
use gobsmack_protocol::battle::{GameEvent, RESCUED};

use super::{ModeRules, Player, SAFE_ON_ARRIVAL, SAFE_WHEN_HURT};
use crate::event_queue::EventQueue;

/// In hundredths of a tick, since helpers differ in pace.
const RESCUE_TIME: u32 = 100 * seconds(2);
/// Each further fall in one wave adds this, or a large party could never be worn down.
const RESCUE_TIME_PER_FALL: u32 = 100 * seconds(2);
const MAX_FALLS_COUNTED: u32 = 3;
const LIFE_WHEN_REVIVED: u8 = 1;

impl<M: ModeRules> Player<M> {
    /// A hero who cannot fall gets all their hearts back in place of losing the last.
    pub fn hurt(&mut self, hearts: u8, can_fall: bool, events: &mut EventQueue) {
        let hearts = hearts.saturating_mul(self.build.stat(Stat::Wounds) as u8);
        self.life = if self.life > hearts || can_fall {
            self.life.saturating_sub(hearts)
        } else {
            self.build.hearts()
        };
        self.record.combo = 0;
        self.safe_left = SAFE_WHEN_HURT;
        self.reeling_left = SAFE_WHEN_HURT;
        events.broadcast(GameEvent::Hurt { seat: self.seat });
        self.note(Trigger::Hurt);
        if self.life == 0 {
            // The hero goes down only once their client can know, so that its prediction holds.
            self.safe_left = 0;
            self.leech = None;
            self.hero.announce(Change::GoDown, self.view_lag as u8);
            events.broadcast(GameEvent::Down { seat: self.seat });
            self.note(Trigger::Down);
        }
    }

    pub fn fall(&mut self) {
        self.life = 0;
        self.safe_left = 0;
        self.hero.go_down();
    }

    /// Counts a tick with a teammate of this pace standing by, or with none, and says whether that is
    /// enough. Progress drains as fast as it usually grows.
    pub fn step_rescue(&mut self, pace: Option<u32>) -> bool {
        self.rescue = pace.map_or(self.rescue.saturating_sub(100), |pace| self.rescue + pace);
        self.rescue >= self.rescue_time()
    }

    /// Out of [`RESCUED`].
    pub(super) fn rescue_shown(&self) -> u8 {
        (self.rescue * u32::from(RESCUED) / self.rescue_time()) as u8
    }

    fn rescue_time(&self) -> u32 {
        RESCUE_TIME + RESCUE_TIME_PER_FALL * self.times_revived.min(MAX_FALLS_COUNTED)
    }

    pub fn revive(&mut self, events: &mut EventQueue) {
        self.life = LIFE_WHEN_REVIVED;
        self.rescue = 0;
        self.times_revived += 1;
        self.safe_left = SAFE_ON_ARRIVAL;
        self.announce(Change::GetUp);
        events.broadcast(GameEvent::Revived { seat: self.seat });
    }

    pub(super) fn take_hearts(&mut self, hearts: u8, events: &mut EventQueue) {
        let spare = (self.life + hearts).saturating_sub(self.build.hearts());
        (0..spare).for_each(|_| self.note(Trigger::SpareHeart));
        self.heal(hearts, events);
    }

    /// A hero who is down gets up, since nothing else would raise one who has hearts.
    pub fn heal(&mut self, hearts: u8, events: &mut EventQueue) {
        let life = (self.life + hearts).min(self.build.hearts());
        if self.life == 0 {
            self.revive(events);
        }
        self.life = life;
        events.broadcast(GameEvent::Healed { seat: self.seat });
    }
}
