//! What a hero takes from one stage of an expedition to the next.

use gobsmack_gameplay::Seat;
use gobsmack_gameplay::battle::Build;
use gobsmack_protocol::battle::Standing;

use super::record::Record;

#[derive(Clone, Copy, Default)]
pub struct Carried {
    pub build: Build,
    pub life: u8,
    pub record: Record,
    /// How many cards have been picked.
    pub picks: u16,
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
        let Record { score, kills_by, combo, best_combo, revives, waves, .. } = self.record;
        Standing {
            seat,
            life: self.life,
            away,
            aside: false,
            safe: false,
            rescue: 0,
            build: self.build,
            power: None,
            offer: None,
            combo,
            best_combo,
            revives,
            waves,
            score,
            kills_by,
        }
    }
}
