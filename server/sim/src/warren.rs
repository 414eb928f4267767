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
const BOSS_DISTANCE: i32 = px(340);
const BOSS_ROOM: i32 = px(24);
const LAIR_IN_VIEW: Vector = Vector::new(px(600), px(340));

pub struct Tunnels {
    level: Level,
    /// The index in the level's list of the part that is open.
    open: usize,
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
            open: 0,
            heroes: Vec::with_capacity(SEATS),
            party_size: 0,
        },
    )
}

impl Tunnels {
    /// The cave as goblins have it, in which all behind a shut door is rock.
    fn cave(&self) -> &Cave {
        &self.level.parts[self.open].cave
    }

    /// In sight of a hero, some way off. A lair will do if it is on their screen.
    fn stage_entrance(&self, hero: Vector) -> Vector {
        let cave = self.cave();
        let is_in_view = |lair: &Vector| {
            (*lair - hero).abs().cmple(LAIR_IN_VIEW).all() && cave.fits(*lair, HERO_GIRTH)
        };
        let reaches =
            Angle::ring(8).map(|way| cave.slide(hero, BOSS_ROOM, way.times(BOSS_DISTANCE)));
        let furthest =
            reaches.max_by_key(|feet| (feet.x - hero.x).abs() + octile_distance(*feet - hero));
        self.level.lair.filter(is_in_view).or(furthest).unwrap_or(hero)
    }

    fn burrow(&self, turn: u32) -> Vector {
        let burrows = &self.cave().burrows;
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
        let cave = self.cave();
        let point = if cave.fits(point, HERO_GIRTH) {
            point
        } else {
            Cave::centre_of(Cave::cell_at(point))
        };
        cave.slide(point, HERO_GIRTH, Vector::X * aside)
    }

    fn sites(&self) -> &[Vector] {
        &self.level.parts[self.open].sites
    }

    fn set_doors(&mut self, waves_cleared: u8) {
        let open = self.level.parts.iter().rposition(|part| part.opens_after <= waves_cleared);
        if open != Some(self.open) {
            self.open = open.unwrap_or(0);
            self.flow.clear();
        }
    }

    fn spawn_position(
        &mut self,
        stats: &BreedStats,
        source: SpawnSource,
        rng: &mut impl Rng,
    ) -> Option<Vector> {
        let cave = &self.level.parts[self.open].cave;
        let near = match source {
            SpawnSource::Gate { turn, .. } => self.burrow(turn),
            SpawnSource::Toward(_) => self.burrow(0),
            SpawnSource::Before(hero) => self.stage_entrance(hero),
            SpawnSource::At(feet) | SpawnSource::Summoned(feet) => feet,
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
        let cave = &self.level.parts[self.open].cave;
        // Goblins think on a snapshot's tick, which is busy enough without this.
        if (now.0 + 1).is_multiple_of(SNAPSHOT_EVERY) {
            self.flow.follow(cave, self.heroes.iter().copied());
        }
        self.crowd.travel(goblins, cave);
    }

    fn behaviour(name: &str) -> Behaviour {
        goblin::behaviour(name)
    }

    fn senses<'a>(&'a self, key: GoblinKey, context: AiContext<'a>) -> Senses<'a> {
        Senses {
            cave: self.cave(),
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
