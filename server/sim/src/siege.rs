//! Siege: waves of goblins, seen from the side.

mod goblin;
mod level;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use gobsmack_gameplay::battle::Terrain;
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::{Angle, Tick, Vector, px};
use gobsmack_protocol::Mode;
use rand::{Rng, RngExt};

use crate::Setup;
use crate::battle::bestiary::BreedStats;
use crate::battle::goblin::{AiContext, Goblin, Prey};
use crate::battle::horde::{GoblinKey, Goblins};
use crate::battle::{Battle, ModeRules, SpawnSource, Tuning};
use crate::level::Layout;
use goblin::{Behaviour, GRAVITY, Senses};
pub use level::Level;

const KNOCK_BACK: Vector = Vector::new(px(4), px(-5));
/// The gap between the members of a group, who wait in line beyond the arena's end.
const FILE: i32 = px(44);
const SUMMONING_CIRCLE: i32 = px(60);
const HUNTING_DISTANCE: RangeInclusive<i32> = px(300)..=px(700);
/// The highest that a goblin appears. One on foot appears on whatever is below that point.
const HIGHEST: i32 = px(120);

pub fn open(setup: Setup) -> Battle<Level> {
    let Some(Layout::Siege(level)) = setup.arena().map(|level| level.layout) else {
        unreachable!("Siege has arenas")
    };
    Battle::new(setup, level)
}

impl ModeRules for Level {
    type Arena = Arena;
    type Senses<'a> = Senses<'a>;

    fn tuning() -> &'static Tuning {
        static TUNING: LazyLock<Tuning> = LazyLock::new(|| Tuning::read(Mode::Siege));
        &TUNING
    }

    fn arena(&self) -> &Arena {
        &self.arena
    }

    fn start(&self) -> Vector {
        self.start
    }

    fn box_spots(&self) -> &[Vector] {
        &self.box_spots
    }

    fn beside(&self, point: Vector, aside: i32) -> Vector {
        let surface = self.arena.surface_below(point);
        Vector::new(self.arena.within_walls(surface.nearest(point.x + aside)), surface.top)
    }

    fn spawn_position(
        &mut self,
        stats: &BreedStats,
        source: SpawnSource,
        rng: &mut impl Rng,
    ) -> Option<Vector> {
        let floor = self.arena.floor;
        let flies = stats.breed.flies;
        Some(match source {
            SpawnSource::Gate { turn, place } => {
                let back = FILE * (1 + place % 16) + rng.random_range(0..FILE / 2);
                let x = if turn.is_multiple_of(2) { floor.left - back } else { floor.right + back };
                Vector::new(x, floor.top - if flies { px(100) * rng.random_range(1..4) } else { 0 })
            }
            SpawnSource::Summoned(feet) => {
                feet + Vector::X * rng.random_range(-SUMMONING_CIRCLE..SUMMONING_CIRCLE)
            }
            SpawnSource::Hunting(hero) => {
                let offset = rng.random_range(HUNTING_DISTANCE) * if rng.random() { 1 } else { -1 };
                let x =
                    if floor.spans(hero.x + offset) { hero.x + offset } else { hero.x - offset };
                let point = Vector::new(x, rng.random_range(HIGHEST..floor.top));
                if flies { point } else { self.arena.ground_below(point) }
            }
        })
    }

    fn travel(&mut self, _: Tick, goblins: &mut Goblins, _: &[Prey]) {
        for goblin in goblins.values_mut() {
            goblin.travel(&self.arena);
        }
    }

    fn behaviour(name: &str) -> Behaviour {
        goblin::behaviour(name)
    }

    fn senses<'a>(&'a self, _: GoblinKey, context: AiContext<'a>) -> Senses<'a> {
        Senses::new(&self.arena, context)
    }

    fn knock(goblin: &mut Goblin, heading: Angle) {
        let on_foot = !goblin.stats().breed.flies;
        goblin.body.velocity = KNOCK_BACK * Vector::new(heading.facing().sign(), on_foot.into());
        goblin.body.gravity = if on_foot { GRAVITY } else { 0 };
    }
}
