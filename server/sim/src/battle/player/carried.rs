//! What a hero takes from one stage of an expedition to the next.

use gobsmack_gameplay::Seat;
use gobsmack_gameplay::battle::Build;
use gobsmack_protocol::battle::Standing;

use super::record::Record;
use super::shopping::Picks;

#[derive(Clone, Copy, Default)]
pub struct Carried {
    pub build: Build,
    pub life: u8,
    pub record: Record,
    pub gold: u16,
    pub picks: Picks,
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
        let Record { score, kills_by, combo, best_combo, revives, waves, dealt, .. } = self.record;
        Standing {
            life: self.life,
            away,
            gold: self.gold,
            combo,
            best_combo,
            revives,
            waves,
            score,
            kills_by,
            dealt,
            ..Standing::new(seat, self.build)
        }
    }
}
