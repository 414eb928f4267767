//! What a hero takes from one stage of an expedition to the next.

use gobsmack_gameplay::battle::Build;
use gobsmack_gameplay::{Seat, seconds};
use gobsmack_protocol::battle::Standing;

use super::record::Record;
use super::shopping::Picks;
use crate::battle::card_rules::Cooldowns;

/// For this long, a player who is away or loading keeps their say in a vote and their turn at a stall.
pub const EXPECTED_FOR: u32 = seconds(10);

#[derive(Clone, Copy, Default)]
pub struct Carried {
    pub build: Build,
    pub life: u8,
    pub record: Record,
    pub gold: u16,
    pub picks: Picks,
    /// A room's ticks run on from stage to stage, so these stay true.
    pub cooldowns: Cooldowns,
    /// In ticks. It tells one who is only loading the next stage from one who has long been gone.
    pub away_for: u32,
    /// See [`Shopping::is_idle`](super::shopping::Shopping::is_idle).
    pub is_idle: bool,
}

impl Carried {
    pub fn new(build: Build) -> Carried {
        Carried { build, life: build.hearts(), ..Carried::default() }
    }

    pub fn heal(&mut self, hearts: u8) {
        self.life = self.life.saturating_add(hearts).min(self.build.hearts());
    }

    /// As it is out of any fight.
    pub fn standing(&self, seat: Seat, away: bool) -> Standing {
        let Record {
            score, kills_by, combo, best_combo, revives, objectives, waves, dealt, ..
        } = self.record;
        Standing {
            life: self.life,
            away,
            gold: self.gold,
            combo,
            best_combo,
            revives,
            objectives,
            waves,
            score,
            kills_by,
            dealt,
            ..Standing::new(seat, self.build)
        }
    }
}
