//! Where a bot wants to be, and what it attacks with.

use gobsmack_gameplay::battle::{Posture, Terrain, ZoneKind};
use gobsmack_gameplay::cards::Tag;
use gobsmack_gameplay::siege::{Arena, Hero};
use gobsmack_gameplay::{Angle, Buttons, Facing, Predicted, SEATS, Vector, px};
use rand::{Rng, RngExt};

use super::route::{self, only};
use crate::battle::{Situation, Steering, Tactics};

/// A shooter backs off inside the first of these, and closes in outside the second.
const COMFORT: (i32, i32) = (px(170), px(380));
const SWORD_DISTANCE: i32 = px(66);
const STRIDE: i32 = px(200);
/// How far it strays from a post.
const LEASH: i32 = px(220);
/// In a person's company, bots stand this far apart, and shoot from ranges that differ by this.
const ELBOW_ROOM: i32 = px(90);
const STAGGER: i32 = px(24);
const BALLISTA_RANGE: i32 = px(700);

impl Tactics for Arena {
    fn needs_care(hero: &Hero, steering: &Steering, arena: &Arena) -> bool {
        steering.hop.is_some() || route::is_near_edge(hero.position(), arena)
    }

    fn goal(situation: &Situation<Arena>, rng: &mut impl Rng) -> Vector {
        let goal = situation.detour().or_else(|| situation.task());
        let goal = goal.or_else(|| situation.ballista()).unwrap_or_else(|| situation.stand(rng));
        situation.game.stage().arena.safe_ground(goal)
    }

    fn steer(hero: &Hero, steering: &mut Steering, arena: &Arena) -> Buttons {
        route::steer(hero, steering, arena)
    }

    fn attack(situation: &Situation<Arena>) -> Option<(Buttons, Angle)> {
        let target = situation.target()?;
        let (aim, range) = situation.lead(target);
        let side = Facing::along(target.body.position.x - situation.hero.position().x);
        let shielded = target.guard.is_some_and(|guard| guard != side);
        let at_ballista =
            situation.game.stage().arena.is_in(ZoneKind::Ballista, situation.hero.position());
        let worth_an_arrow = match situation.prefers(Tag::Bow) {
            true => {
                situation.hero.arms.arrows > 6
                    || situation.in_line(aim) > 1
                    || target.look.life > 12
            }
            false => situation.in_line(aim) > 2 || shielded || target.look.life > 60,
        };
        let weapon = if situation.can_cut(target)
            && (situation.prefers(Tag::Sword) || shielded || situation.near(px(110)) > 1)
        {
            Buttons::SWORD
        } else if at_ballista && range < BALLISTA_RANGE
            || situation.can_loose(range) && worth_an_arrow
        {
            Buttons::BOW
        } else {
            Buttons::GUN
        };
        (weapon != Buttons::GUN || situation.can_shoot(range)).then_some((weapon, aim))
    }

    /// For a jump in the air.
    fn press_again(situation: &Situation<Arena>) -> Buttons {
        let falling =
            situation.hero.posture() == Posture::Airborne && situation.hero.body().velocity.y > 0;
        only(
            Buttons::UP,
            falling && situation.hero.movement().has_air_jump() && situation.near(px(190)) > 0,
        )
    }
}

impl Situation<'_, Arena> {
    /// For an archer who is out of arrows: one that has goblins in its range, and none at its foot.
    fn ballista(&self) -> Option<Vector> {
        let arena = &self.game.stage().arena;
        let is_useful = |foot: &Vector| {
            let offsets = self.field.targets().map(|it| (it.body.position - *foot).abs());
            offsets
                .map(|offset| offset.max_element())
                .min()
                .is_some_and(|nearest| (COMFORT.0..BALLISTA_RANGE).contains(&nearest))
                && self.field.targets().any(|it| !arena.has_wall_between(*foot, it.body.position))
        };
        let is_archer = self.prefers(Tag::Bow) && self.hero.arms.arrows == 0 && self.post.is_none();
        let feet = arena.zones_of(ZoneKind::Ballista).map(|zone| zone.area.foot());
        feet.filter(|foot| is_archer && self.distance(*foot) < BALLISTA_RANGE).find(is_useful)
    }

    /// Beside its leader, if it has one: the seats that follow stand to right and left by turns.
    fn place_in_rank(&self) -> Option<i32> {
        let leader = self.field.teammates.iter().find(|mate| Some(mate.seat) == self.leader)?;
        let file = (self.seat.index() + SEATS - leader.seat.index()) % SEATS;
        let side = if file.is_multiple_of(2) { -1 } else { 1 };
        // By a wall, the whole rank moves in.
        let arena = &self.game.stage().arena;
        let wing = ELBOW_ROOM * (self.field.teammates.len() as i32 + 1) / 2;
        let middle =
            arena.within_ends(arena.within_ends(leader.body.position.x - wing) + 2 * wing) - wing;
        Some(middle + side * ELBOW_ROOM * file.div_ceil(2) as i32)
    }

    /// At its weapon's distance from the nearest goblin.
    fn stand(&self, rng: &mut impl Rng) -> Vector {
        let feet = self.hero.position();
        let floor = self.game.stage().arena.floor;
        let rank = self.place_in_rank();
        let home = self.post.map(|post| post.x).or(rank).unwrap_or(floor.right / 2);
        let Some(goblin) = self.target().or(self.nearest()) else {
            return feet.with_x(rank.unwrap_or_else(|| home + rng.random_range(-LEASH..LEASH)));
        };
        let reach = if self.prefers(Tag::Gun) {
            COMFORT.1.min(self.gun_range() * 9 / 10)
        } else {
            COMFORT.1
        };
        let closest = COMFORT.0.min(reach * 3 / 5);
        let range =
            (reach - rank.map_or(0, |_| STAGGER * self.seat.index() as i32)).max(closest + STAGGER);
        let at = goblin.body.position;
        let breed = &self.game.stage().breeds[usize::from(goblin.look.breed)];
        let toward = Facing::along(at.x - feet.x).sign();
        let gap = (at.x - feet.x).abs() - breed.size.x / 2;
        let fences = self.prefers(Tag::Sword) || goblin.guard.is_some();
        let goal = match gap {
            _ if !self.sees(goblin) => at,
            _ if fences && !breed.flies && gap < 2 * COMFORT.1 => {
                at - Vector::X * toward * (SWORD_DISTANCE + breed.size.x / 4)
            }
            _ if fences && gap > COMFORT.0 && breed.flies => feet + Vector::X * toward * STRIDE,
            gap if gap < closest && !fences => feet - Vector::X * toward * STRIDE,
            gap if gap > range && self.near(2 * COMFORT.1) > 0
                || (at.y - feet.y).abs() > COMFORT.1 =>
            {
                at
            }
            gap if gap > COMFORT.1 => feet.with_x(home),
            _ => feet,
        };
        self.post.map_or(goal, |post| goal.with_x(goal.x.clamp(post.x - LEASH, post.x + LEASH)))
    }
}
