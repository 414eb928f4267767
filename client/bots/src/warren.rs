//! How bots play Warren.

mod king;

use gobsmack_gameplay::battle::{FixtureKind, FixtureSet, Terrain};
use gobsmack_gameplay::cards::Tag;
use gobsmack_gameplay::warren::{Cave, FlowField, HERO_GIRTH, Hero, octile_distance};
use gobsmack_gameplay::{Angle, Buttons, Predicted, Vector, px};
use gobsmack_session::battle::Goblin;
use rand::{Rng, RngExt};

use crate::battle::{Habit, Situation, Steering, Tactics};

const ARRIVED: i32 = px(24);
/// About as far as it walks between decisions.
const STRIDE: i32 = px(48);
/// How far it strays from the teammate with the first seat: about the edge of their screen.
const COMPANY: Vector = Vector::new(px(520), px(290));
/// How far it strays from a post.
const LEASH: i32 = px(110);
const RETREAT: i32 = px(140);
const SWORD_DISTANCE: i32 = px(84);
/// A shooter backs off inside the first of these, and closes in outside the second.
const COMFORT: (i32, i32) = (px(150), px(340));
/// With more than this many so close, even a duelist gives ground.
const MOBBED: (usize, i32) = (4, px(120));
/// It breaks a pot this near when no goblin is.
const POT_DETOUR: i32 = px(300);

const WAYS: [Buttons; 8] = {
    let [left, right, up, down] = [Buttons::LEFT, Buttons::RIGHT, Buttons::UP, Buttons::DOWN];
    [left, right, up, down, left.union(up), left.union(down), right.union(up), right.union(down)]
};

impl Tactics for Cave {
    fn goal(situation: &Situation<Cave>, rng: &mut impl Rng) -> Vector {
        let wander = || {
            situation.hero.position()
                + Angle(rng.random()).times(STRIDE) * i32::from(rng.random_ratio(1, 4))
        };
        let goal = situation
            .shelter()
            .or_else(|| situation.detour())
            .or_else(|| situation.task())
            .or_else(|| situation.lost_leader())
            .or_else(|| situation.pot())
            .or_else(|| Some(situation.stand(situation.target().or(situation.nearest())?)))
            .unwrap_or_else(wander);
        situation.post.map_or(goal, |post| goal.clamp(post - LEASH, post + LEASH))
    }

    fn steer(hero: &Hero, &mut Steering { goal, .. }: &mut Steering, cave: &Cave) -> Buttons {
        let feet = hero.position();
        if octile_distance(goal - feet) <= ARRIVED {
            return Buttons::empty();
        }
        let has_shut_door = cave.doors.iter().any(|door| door.opens_after > hero.waves_cleared());
        let barred = has_shut_door.then(|| cave.with_doors_as_rock(hero.waves_cleared()));
        let cave = barred.as_ref().unwrap_or(cave);
        let hidden = cave.has_wall_between(feet, goal) && !cave.is_rock(Cave::cell_at(goal));
        let flow = hidden.then(|| FlowField::toward(cave, goal));
        let left_after = |keys: &Buttons| {
            let step =
                keys.heading().unwrap_or_default().times(STRIDE.min(octile_distance(goal - feet)));
            let there = cave.slide(feet, HERO_GIRTH, step);
            flow.as_ref()
                .and_then(|flow| flow.distance(cave, there))
                .unwrap_or(octile_distance(goal - there))
        };
        WAYS.into_iter().min_by_key(left_after).unwrap_or_default()
    }

    fn attack(situation: &Situation<Cave>) -> Option<(Buttons, Angle)> {
        if let Some(pot) = situation
            .pot()
            .map(|pot| pot - situation.hero.position())
            .filter(|way| octile_distance(*way) < SWORD_DISTANCE)
        {
            return Some((Buttons::SWORD, Angle::toward(pot)));
        }
        let target = situation.target()?;
        let (aim, range) = situation.lead(target);
        let worth_an_arrow = situation.is_archer()
            || situation.in_line(aim) > 2
            || target.look.life > 60
            || situation.hero.arms.arrows > 12;
        let shoots = situation.can_loose(range) && range < COMFORT.1 + RETREAT && worth_an_arrow;
        let cuts = situation.can_cut(target)
            && !((shoots && situation.is_archer() || situation.is_gunner())
                && situation.near(MOBBED.1) < 2);
        if cuts {
            Some((Buttons::SWORD, aim))
        } else if shoots {
            Some((Buttons::BOW, aim))
        } else {
            situation.can_shoot(range).then_some((Buttons::GUN, aim))
        }
    }
}

impl Situation<'_, Cave> {
    fn cave(&self) -> &Cave {
        &self.game.stage().arena
    }

    fn is_archer(&self) -> bool {
        self.prefers(Tag::Bow) && self.hero.arms.arrows > 0
    }

    /// Any build but a swordsman's would rather shoot than cut, if there is a gun.
    fn is_gunner(&self) -> bool {
        self.carries(Buttons::GUN) && !self.prefers(Tag::Sword)
    }

    /// At its weapon's distance from a goblin.
    fn stand(&self, goblin: &Goblin) -> Vector {
        let feet = self.hero.position();
        let at = goblin.body.position;
        let (closest, furthest) = if self.is_archer() {
            COMFORT
        } else if self.is_gunner() {
            let reach = COMFORT.1.min(self.gun_range() * 9 / 10);
            (COMFORT.0.min(reach * 3 / 5), reach)
        } else {
            (SWORD_DISTANCE / 2, SWORD_DISTANCE)
        };
        match octile_distance(at - feet) - goblin.hitbox.size().x / 4 {
            gap if gap < closest && self.sees(goblin) || self.near(MOBBED.1) > MOBBED.0 => {
                self.refuge()
            }
            gap if gap > furthest || !self.sees(goblin) => at,
            _ => feet,
        }
    }

    /// The place a short way off that has the fewest goblins close to it.
    fn refuge(&self) -> Vector {
        let feet = self.hero.position();
        let places =
            Angle::ring(8).map(|way| self.cave().slide(feet, HERO_GIRTH, way.times(RETREAT)));
        let press = |place: &Vector| {
            self.field
                .targets()
                .map(|goblin| (2 * RETREAT - octile_distance(goblin.body.position - *place)).max(0))
                .sum::<i32>()
        };
        places.min_by_key(press).unwrap_or(feet)
    }

    /// Where the person whom it follows is, or else the first teammate, if it has strayed too far from them.
    fn lost_leader(&self) -> Option<Vector> {
        let is_present = |seat| self.game.status().player(seat).is_some_and(|player| !player.away);
        let mates = || self.field.teammates.iter();
        let person = mates().find(|mate| Some(mate.seat) == self.leader);
        let first = mates().find(|mate| mate.seat < self.seat && is_present(mate.seat));
        let leader = person.or(first)?.body.position;
        let has_task = self.game.status().objective.as_ref().is_some_and(|it| it.is_open());
        let is_lost = (leader - self.hero.position()).abs().cmpgt(COMPANY).any();
        (is_lost && !has_task && self.habit != Some(Habit::Loner)).then_some(leader)
    }

    fn pot(&self) -> Option<Vector> {
        let cave = self.cave();
        let feet = self.hero.position();
        let is_open = |to: Vector| {
            cave.slide_past_doors(feet, HERO_GIRTH, to - feet, self.hero.waves_cleared())
                == cave.slide(feet, HERO_GIRTH, to - feet)
        };
        let pots = FixtureSet::matching(cave, |_, it| {
            matches!(it.kind, FixtureKind::Pot | FixtureKind::Chest)
        });
        let whole = pots.beyond(self.game.broken_fixtures(), cave).map(|(_, pot)| pot.feet);
        let nearest = whole.min_by_key(|pot| self.distance(*pot));
        nearest.filter(|pot| {
            self.distance(*pot) < POT_DETOUR && self.near(2 * POT_DETOUR) == 0 && is_open(*pot)
        })
    }
}
