//! Siege: waves of goblins, seen from the side.

mod goblin;
mod level;
mod reach;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use gobsmack_gameplay::siege::{Arena, GOBLIN_GRAVITY};
use gobsmack_gameplay::{Angle, Facing, Tick, Vector, px};
use gobsmack_protocol::Mode;
use rand::{Rng, RngExt};

use crate::Setup;
use crate::battle::bestiary::BreedStats;
use crate::battle::goblin::{AiContext, Goblin, Prey};
use crate::battle::horde::{GoblinKey, Goblins};
use crate::battle::{Battle, ModeRules, SpawnSource, Tuning};
use crate::level::Layout;
use goblin::{Behaviour, Senses};
pub use level::Level;
use reach::Reach;

const KNOCK_BACK: Vector = Vector::new(px(4), px(-5));
/// The gap between the members of a group, who wait in line beyond the arena's end.
const FILE: i32 = px(44);
const SUMMONING_CIRCLE: i32 = px(60);
const HUNTING_DISTANCE: RangeInclusive<i32> = px(300)..=px(700);
/// The highest that a goblin appears. One on foot appears on whatever is below that point.
const HIGHEST: i32 = px(120);
const BOSS_DISTANCE: i32 = px(400);
const BOSS_DROP: i32 = px(520);
const BOSS_HOVER: i32 = px(200);

pub fn open(setup: Setup) -> Battle<Level> {
    let Some(Layout::Siege(level)) = setup.arena().map(|level| level.layout) else {
        unreachable!("Siege has arenas")
    };
    Battle::new(setup, level)
}

impl Level {
    /// The ground below a point if a hero can get to it, and otherwise the nearest that one can.
    fn reachable_ground(&self, point: Vector) -> Vector {
        let below = Reach::from(self.start, &self.arena)
            .first_below(point.with_x(self.arena.within_ends(point.x)));
        below.unwrap_or_else(|| self.arena.nearest_haven(point))
    }

    /// A point in the air toward the middle from a hero. A boss on foot drops from it.
    fn stage_entrance(&self, hero: Vector, flies: bool) -> Vector {
        let toward_middle = Facing::along(self.arena.floor.right / 2 - hero.x).sign();
        let ground = self.reachable_ground(hero + Vector::X * toward_middle * BOSS_DISTANCE);
        let highest =
            self.arena.slide(ground, Vector::NEG_Y * if flies { BOSS_HOVER } else { BOSS_DROP });
        // It starts below any ledge that would catch it.
        let over = self.arena.ledges.iter().filter(|it| it.spans(ground.x) && it.top < ground.y);
        highest.with_y(over.map(|ledge| ledge.top + 1).fold(highest.y, i32::max))
    }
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
        let ground = self.reachable_ground(point);
        let navigation = self.arena.navigation();
        let span = navigation.spans[navigation.span_at(ground)];
        self.arena.safe_ground(Vector::new(span.nearest(ground.x + aside), span.top))
    }

    fn sites(&self) -> &[Vector] {
        &self.sites
    }

    fn gate(&self) -> Option<Vector> {
        self.arena.gate
    }

    fn lower_gravity(&mut self) {
        self.arena.has_low_gravity = true;
    }

    fn spawn_position(
        &mut self,
        stats: &BreedStats,
        source: SpawnSource,
        rng: &mut impl Rng,
    ) -> Option<Vector> {
        let floor = self.arena.floor;
        let flies = stats.breed.flies;
        let outside = |side: Facing, back: i32| match side {
            Facing::Left => Vector::new(floor.left - back, floor.top),
            Facing::Right => Vector::new(floor.right + back, floor.top),
        };
        Some(match source {
            SpawnSource::Gate { turn, place } => {
                let back = FILE * (1 + place % 16) + rng.random_range(0..FILE / 2);
                let height = if flies { px(100) * rng.random_range(1..4) } else { 0 };
                outside(self.entrances[turn as usize % self.entrances.len()], back)
                    - Vector::Y * height
            }
            SpawnSource::Toward(goal) => {
                let navigation = self.arena.navigation();
                let hops = |feet: &Vector| {
                    let [from, to] = [*feet, goal].map(|it| navigation.span_at(it));
                    (navigation.goblins.cost(from, to), -(feet.x - goal.x).abs())
                };
                self.entrances.iter().map(|side| outside(*side, 2 * FILE)).min_by_key(hops)?
            }
            SpawnSource::Before(hero) => self.stage_entrance(hero, flies),
            SpawnSource::At(site) => site,
            SpawnSource::Summoned(feet) => {
                let aside = rng.random_range(-SUMMONING_CIRCLE..SUMMONING_CIRCLE);
                if feet.x == self.arena.within_ends(feet.x) {
                    self.beside(feet, aside)
                } else {
                    feet
                }
            }
            SpawnSource::Hunting(hero) => {
                let offset = rng.random_range(HUNTING_DISTANCE) * if rng.random() { 1 } else { -1 };
                let x =
                    if floor.spans(hero.x + offset) { hero.x + offset } else { hero.x - offset };
                let point = Vector::new(x, rng.random_range(HIGHEST..floor.top));
                let ground = self.reachable_ground(point);
                if flies {
                    self.arena.slide(ground, point.with_x(ground.x) - ground)
                } else {
                    ground
                }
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
        goblin.body.gravity = if on_foot { GOBLIN_GRAVITY } else { 0 };
    }
}
