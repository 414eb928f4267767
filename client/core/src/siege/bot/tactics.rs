//! Where a bot wants to be, and what it attacks with.

use gobsmack_motion::siege::{Hero, Kit, Posture, sword_arc};
use gobsmack_motion::{Angle, Buttons, Facing, Motion, Seat, Vector, px};
use gobsmack_protocol::siege::{Loot, Phase};
use rand::{Rng, RngExt};

use crate::siege::{Field, Game, Goblin};

const GUN_RANGE: i32 = px(450);
const BOW_RANGE: i32 = px(600);
/// A shooter backs off inside the first of these, and closes in outside the second.
const COMFORT: (i32, i32) = (px(170), px(380));
const SWORD_DISTANCE: i32 = px(66);
const STRIDE: i32 = px(200);
const CROWD_RANGE: i32 = px(320);
const CROWD: usize = 12;
/// How far it goes for a drop, and how far it strays from a post.
const DETOUR: i32 = px(420);
const LEASH: i32 = px(220);
/// Pixels a tick, roughly, for leading a target.
const SHOT_SPEED: i32 = px(20);

pub struct Situation<'a> {
    pub game: &'a Game,
    /// As the bot believes it to be.
    pub field: &'a Field,
    pub hero: &'a Hero,
    pub seat: Seat,
    pub post: Option<i32>,
}

impl Situation<'_> {
    pub fn goal(&self, rng: &mut impl Rng) -> Vector {
        let goal = self.errand().unwrap_or_else(|| self.stand(rng));
        goal.with_x(self.game.stage().arena.within_walls(goal.x))
    }

    pub fn attack(&self) -> Option<(Buttons, Angle)> {
        let (target, build) = (self.nearest()?, self.hero.build());
        let offset = target.hitbox.centre() - Hero::shoulder(self.hero.position());
        let (range, side) = (offset.abs().max_element(), Facing::along(offset.x));
        let aim = Angle::toward(offset + target.body.velocity * (range / SHOT_SPEED));
        let in_arc = sword_arc(build)
            .placed(self.hero.position(), side)
            .grown(px(10))
            .touches(target.hitbox);
        let shielded = target.guard.is_some_and(|guard| guard != side);
        let in_line = self.field.targets().filter(|other| self.is_along(other, aim)).count();
        let worth_an_arrow = match build.kit {
            Kit::Ranger => self.hero.arms.arrows > 6 || in_line > 1 || target.look.life > 12,
            _ => in_line > 2 || shielded || target.look.life > 60,
        };
        let weapon = if in_arc && (build.kit == Kit::Duelist || shielded || self.near(px(110)) > 1)
        {
            Buttons::SWORD
        } else if self.hero.arms.arrows > 0 && range < BOW_RANGE && worth_an_arrow {
            Buttons::BOW
        } else {
            Buttons::GUN
        };
        (weapon != Buttons::GUN || range < GUN_RANGE).then_some((weapon, aim))
    }

    pub fn calls_for_air_jump(&self) -> bool {
        let falling = self.hero.posture() == Posture::Airborne && self.hero.body().velocity.y > 0;
        falling && self.hero.has_air_jump() && self.near(px(190)) > 0
    }

    pub fn calls_for_bomb(&self) -> bool {
        let desperate = self.life() <= 2 && self.near(CROWD_RANGE) >= CROWD / 3;
        let ready = self.hero.arms.bomb_reload == 0 && self.game.status().phase != Phase::Practice;
        ready
            && (desperate
                || self.near(CROWD_RANGE) >= CROWD
                || self.game.status().boss.is_some() && self.near(CROWD_RANGE) > 2)
    }

    /// Somewhere worth going: to a fallen teammate, to a standing one when down, or to a drop.
    fn errand(&self) -> Option<Vector> {
        let present = |seat| self.game.status().player(seat).is_some_and(|player| !player.away);
        let mates = self.field.teammates.iter().filter(|mate| present(mate.seat));
        let needed =
            mates.filter(|mate| (mate.look.posture == Posture::Down) != self.hero.is_down());
        let missing = self.hero.build().hearts().saturating_sub(self.life());
        let wanted = self.field.pickups.iter().filter(|pickup| match pickup.loot {
            _ if pickup.body.velocity != Vector::ZERO => false,
            Loot::HealthBox => missing >= 2,
            Loot::Heart => missing >= 1 && self.distance(pickup.body.position) < 2 * DETOUR,
            Loot::Arrows | Loot::Power(_) => {
                self.distance(pickup.body.position) < DETOUR && self.near(px(130)) == 0
            }
        });
        let nearest = |places: &mut dyn Iterator<Item = Vector>| {
            places.min_by_key(|place| self.distance(*place))
        };
        nearest(&mut needed.map(|mate| mate.body.position))
            .or(nearest(&mut wanted.map(|pickup| pickup.body.position)))
    }

    /// At its weapon's distance from the nearest goblin.
    fn stand(&self, rng: &mut impl Rng) -> Vector {
        let (feet, floor) = (self.hero.position(), self.game.stage().arena.floor);
        let home = self.post.unwrap_or(floor.right / 2);
        let Some(goblin) = self.nearest() else {
            return Vector::new(home + rng.random_range(-LEASH..LEASH), feet.y);
        };
        let (at, breed) =
            (goblin.body.position, &self.game.stage().breeds[usize::from(goblin.look.breed)]);
        let (toward, gap) =
            (Facing::along(at.x - feet.x).sign(), (at.x - feet.x).abs() - breed.size.x / 2);
        let fences = self.hero.build().kit == Kit::Duelist || goblin.guard.is_some();
        let goal = match gap {
            _ if fences && !breed.flies && gap < 2 * COMFORT.1 => {
                at - Vector::X * toward * (SWORD_DISTANCE + breed.size.x / 4)
            }
            _ if fences && gap > COMFORT.0 && breed.flies => feet + Vector::X * toward * STRIDE,
            gap if gap < COMFORT.0 && !fences => feet - Vector::X * toward * STRIDE,
            gap if gap > COMFORT.1 && self.near(2 * COMFORT.1) > 0
                || (at.y - feet.y).abs() > COMFORT.1 =>
            {
                at
            }
            gap if gap > COMFORT.1 => feet.with_x(home),
            _ => feet,
        };
        self.post.map_or(goal, |post| goal.with_x(goal.x.clamp(post - LEASH, post + LEASH)))
    }

    fn nearest(&self) -> Option<&Goblin> {
        self.field.targets().min_by_key(|goblin| self.distance(goblin.body.position))
    }

    fn near(&self, range: i32) -> usize {
        self.field.targets().filter(|goblin| self.distance(goblin.body.position) < range).count()
    }

    fn is_along(&self, goblin: &Goblin, aim: Angle) -> bool {
        let offset = goblin.hitbox.centre() - Hero::shoulder(self.hero.position());
        let range = offset.abs().max_element();
        range < BOW_RANGE && (aim.times(range) - offset).abs().max_element() < px(40)
    }

    fn distance(&self, place: Vector) -> i32 {
        (place - self.hero.position()).abs().element_sum()
    }

    fn life(&self) -> u8 {
        self.game.status().player(self.seat).map_or(0, |player| player.life)
    }
}
