//! What a behaviour is told.

use gobsmack_gameplay::warren::{Cave, FlowField, HERO_GIRTH, octile_distance};
use gobsmack_gameplay::{Vector, px};

use super::Goblin;
use crate::battle::goblin::Prey;
use crate::battle::horde::GoblinKey;
use crate::warren::crowd::{Crowd, footprint, girth};

/// A line of sight is this wide, so that what is thrown along it clears the corners.
const SIGHT_LINE: i32 = px(16);

pub struct Senses<'a> {
    pub cave: &'a Cave,
    pub crowd: &'a Crowd,
    pub flow: &'a FlowField,
    /// The goblin whose senses these are.
    pub key: GoblinKey,
    pub prey: &'a Prey,
    /// The feet of every hero who can be attacked.
    pub heroes: &'a [Vector],
    /// It counts those who have fallen in this fight too.
    pub party_size: usize,
    pub may_attack: bool,
}

/// Points between two places, close enough that no corner lies between them unnoticed.
fn line(from: Vector, to: Vector) -> impl Iterator<Item = Vector> {
    let steps = octile_distance(to - from) / SIGHT_LINE + 1;
    (1..steps).map(move |step| from + (to - from) * step / steps)
}

impl Senses<'_> {
    pub fn hero(&self) -> Vector {
        self.prey.body.position
    }

    /// Where the hero will be, running on as now, when they see what happens in `ticks`.
    pub fn hero_in(&self, ticks: u32) -> Vector {
        self.cave.slide(self.hero(), HERO_GIRTH, self.prey.run_in(ticks))
    }

    /// For one attack where the hero is, and for the next where they will be, so that neither
    /// standing nor running is safe.
    pub fn hero_by_turns(&self, goblin: &Goblin, ticks: u32) -> Vector {
        let leads = (goblin.attacks_made + goblin.loftiness as u32).is_multiple_of(2);
        if leads { self.hero_in(ticks) } else { self.hero() }
    }

    /// Whether a place is in sight of a goblin and within `range` of it.
    pub fn sees(&self, goblin: &Goblin, place: Vector, range: i32) -> bool {
        octile_distance(place - goblin.feet()) <= range
            && line(goblin.feet(), place).all(|point| self.cave.fits(point, SIGHT_LINE))
    }

    /// The same, with room all the way for the goblin to throw itself there.
    pub fn has_run_at(&self, goblin: &Goblin, place: Vector, range: i32) -> bool {
        let breed = &goblin.stats().breed;
        let is_open = |feet| {
            self.cave.fits(feet, girth(breed))
                && self.crowd.will_be_free(self.key, footprint(breed, feet), Vector::ZERO, 0..=0)
        };
        octile_distance(place - goblin.feet()) <= range && line(goblin.feet(), place).all(is_open)
    }

    /// Winds up at `mark` if it is `ready` and may, and waits its turn or comes on if not.
    pub fn engage(&self, goblin: &mut Goblin, ready: bool, mark: Vector) {
        match (ready, self.may_attack) {
            (true, true) => goblin.wind_up(0, self.prey.seat, mark),
            (true, false) => goblin.wait(mark.x),
            (false, _) => self.approach(goblin, mark),
        }
    }
}
