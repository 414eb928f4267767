//! Warren: waves of goblins in their own tunnels, seen from above.

mod crowd;
mod goblin;
mod level;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use gobsmack_gameplay::battle::Armoury;
use gobsmack_gameplay::warren::{Cave, FlowField, HERO_GIRTH, octile_distance};
use gobsmack_gameplay::{Angle, SEATS, Tick, Vector, px};
use gobsmack_protocol::{Mode, SNAPSHOT_EVERY};
use rand::{Rng, RngExt};

use crate::Setup;
use crate::battle::bestiary::BreedStats;
use crate::battle::goblin::{AiContext, Goblin, Prey};
use crate::battle::horde::{GoblinKey, Goblins};
use crate::battle::{Battle, ModeRules, SpawnSource, Tuning};
use crate::level::Layout;
use crowd::Crowd;
use goblin::{Behaviour, Senses};
pub use level::Level;

const KNOCK_BACK: i32 = px(4);
/// Goblins keep to burrows that are this far from every hero, if there are any.
const BURROW_CLEARANCE: i32 = px(380);
const HUNTING_DISTANCE: RangeInclusive<i32> = px(300)..=px(700);

pub struct Tunnels {
    level: Level,
    crowd: Crowd,
    /// The way to the nearest hero.
    flow: FlowField,
    heroes: Vec<Vector>,
    /// The most who have been up at once since the field was last empty.
    party_size: usize,
}

pub fn open(setup: Setup) -> Battle<Tunnels> {
    let Some(Layout::Warren(mut level)) = setup.arena().map(|level| level.layout) else {
        unreachable!("Warren has arenas")
    };
    if setup.in_expedition {
        level.cave.armoury = Armoury::Full;
    }
    Battle::new(
        setup,
        Tunnels {
            crowd: Crowd::new(&level.cave),
            flow: FlowField::of(&level.cave),
            level,
            heroes: Vec::with_capacity(SEATS),
            party_size: 0,
        },
    )
}

impl Tunnels {
    fn burrow(&self, turn: u32) -> Vector {
        let burrows = &self.level.cave.burrows;
        let clearance = |burrow: Vector| {
            self.heroes
                .iter()
                .map(|hero| octile_distance(*hero - burrow))
                .fold(BURROW_CLEARANCE, i32::min)
        };
        let in_turn =
            burrows.iter().cycle().skip(turn as usize % burrows.len()).take(burrows.len());
        *in_turn.min_by_key(|burrow| -clearance(**burrow)).expect("a map has a burrow")
    }
}

impl ModeRules for Tunnels {
    type Arena = Cave;
    type Senses<'a> = Senses<'a>;

    fn tuning() -> &'static Tuning {
        static TUNING: LazyLock<Tuning> = LazyLock::new(|| Tuning::read(Mode::Warren));
        &TUNING
    }

    fn arena(&self) -> &Cave {
        &self.level.cave
    }

    fn start(&self) -> Vector {
        self.level.start
    }

    fn box_spots(&self) -> &[Vector] {
        &[]
    }

    fn beside(&self, point: Vector, aside: i32) -> Vector {
        let cave = &self.level.cave;
        let point = if cave.fits(point, HERO_GIRTH) {
            point
        } else {
            Cave::centre_of(Cave::cell_at(point))
        };
        cave.slide(point, HERO_GIRTH, Vector::X * aside)
    }

    fn spawn_position(
        &mut self,
        stats: &BreedStats,
        source: SpawnSource,
        rng: &mut impl Rng,
    ) -> Option<Vector> {
        let cave = &self.level.cave;
        let near = match source {
            SpawnSource::Gate { .. }
                if stats.breed.boss
                    && let Some(lair) = self.level.lair =>
            {
                lair
            }
            SpawnSource::Gate { turn, .. } => self.burrow(turn),
            SpawnSource::Summoned(feet) => feet,
            SpawnSource::Hunting(hero) => {
                let mut tries = (0..32)
                    .map(|_| hero + Angle(rng.random()).times(rng.random_range(HUNTING_DISTANCE)));
                tries.find(|point| !cave.is_rock(Cave::cell_at(*point)))?
            }
        };
        self.crowd.reserve(&stats.breed, near, cave)
    }

    fn travel(&mut self, now: Tick, goblins: &mut Goblins, heroes: &[Prey]) {
        self.heroes.clear();
        self.heroes.extend(heroes.iter().map(|hero| hero.body.position));
        self.party_size = heroes.len().max(if goblins.is_empty() { 0 } else { self.party_size });
        // Goblins think on a snapshot's tick, which is busy enough without this.
        if (now.0 + 1).is_multiple_of(SNAPSHOT_EVERY) {
            self.flow.follow(&self.level.cave, self.heroes.iter().copied());
        }
        self.crowd.travel(goblins, &self.level.cave);
    }

    fn behaviour(name: &str) -> Behaviour {
        goblin::behaviour(name)
    }

    fn senses<'a>(&'a self, key: GoblinKey, context: AiContext<'a>) -> Senses<'a> {
        Senses {
            cave: &self.level.cave,
            crowd: &self.crowd,
            flow: &self.flow,
            key,
            heroes: &self.heroes,
            party_size: self.party_size,
            prey: context.prey,
            may_attack: context.may_attack,
        }
    }

    fn knock(goblin: &mut Goblin, heading: Angle) {
        goblin.body.velocity = heading.times(KNOCK_BACK);
    }
}
