//! Anything that a hero sends flying.

use super::context::HitList;
use super::{AttackContext, AttackEffect, Enemies, Target, Weapon, bow, gun};

use crate::{Angle, Rect, Vector, px};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotKind {
    /// Stops at the first goblin, or at its shield. All the others pierce.
    Bolt,
    Comet,
    Shaft,
    Shard,
    BladeWave,
    Tornado,
}

impl ShotKind {
    /// How far its middle is above shoulder height.
    pub(super) fn lift(self) -> Vector {
        Vector::Y * if self == ShotKind::Tornado { px(40) } else { 0 }
    }

    /// None is fast enough to step over a goblin.
    fn stats(self) -> ShotStats {
        let (speed, width, height, lifetime) = match self {
            // It runs out well inside the screen, so that goblins are fought where they can be seen.
            ShotKind::Bolt => (18, 12, 12, 25),
            ShotKind::Comet => (12, 56, 56, 48),
            ShotKind::Shaft => (24, 24, 14, 30),
            ShotKind::Shard => (14, 14, 14, 16),
            ShotKind::BladeWave => (10, 36, 84, 24),
            ShotKind::Tornado => (6, 64, 150, 60),
        };
        ShotStats { speed: px(speed), size: Vector::new(px(width), px(height)), lifetime }
    }
}

struct ShotStats {
    speed: i32,
    size: Vector,
    /// In ticks.
    lifetime: u32,
}

#[derive(Clone, Debug)]
pub struct Shot<Id> {
    pub kind: ShotKind,
    pub weapon: Weapon,
    pub(super) origin: Vector,
    pub position: Vector,
    pub heading: Angle,
    /// Ticks since it was launched.
    pub age: u32,
    pub(super) lifetime: u32,
    pub(super) damage: u16,
    /// Only what leaves the weapon itself sets off its upgrades, or they would feed on each other.
    pub primary: bool,
    /// Added to each side of its hitbox.
    pub(super) padding: i32,
    /// The goblins that it has hit, each only once.
    pub(super) struck: HitList<Id>,
}

impl<Id: Copy + Ord> Shot<Id> {
    pub(super) fn new(
        kind: ShotKind,
        weapon: Weapon,
        origin: Vector,
        position: Vector,
        heading: Angle,
        damage: u16,
    ) -> Self {
        Shot {
            kind,
            weapon,
            origin,
            position,
            heading,
            age: 0,
            lifetime: kind.stats().lifetime,
            damage,
            primary: false,
            padding: 0,
            struck: HitList::new(),
        }
    }

    pub fn velocity(&self) -> Vector {
        self.heading.times(self.kind.stats().speed)
    }

    pub fn hitbox(&self) -> Rect {
        Rect::around(self.position, self.kind.stats().size).grown(self.padding)
    }

    /// Flies for one tick, and says whether it is still in the air.
    pub(super) fn fly(&mut self, context: &mut AttackContext<impl Enemies<Id = Id>>) -> bool {
        if self.kind == ShotKind::Bolt && self.weapon == Weapon::Gun {
            gun::seek(self, context);
        }
        context.origin = self.origin;
        self.position += self.velocity();
        self.age += 1;
        if self.age > self.lifetime
            || context.terrain.impact(self.position + self.kind.lift()).is_some()
        {
            context.enemies.show(AttackEffect::Fizzle(self.position));
            return false;
        }

        if self.kind == ShotKind::Bolt {
            // Of several that it touches, it hits the one that is earliest along its path.
            let along = |target: &Target<Id>| {
                ((target.hitbox.centre() - self.position).dot(self.velocity()), target.id)
            };
            let first = context.exposed(self.hitbox(), &self.struck).min_by_key(along);
            return first.is_none_or(|first| gun::land(self, first, context));
        }
        for target in context.targets(self.hitbox(), &self.struck) {
            self.struck.push(target.id);
            match self.kind {
                ShotKind::Shaft => bow::land(self, target, context),
                _ => context.hit(target, self.behind(), self.weapon, self.damage, None),
            }
        }
        true
    }

    /// A point that it has come from, which is outside whatever it has just reached.
    pub(super) fn behind(&self) -> Vector {
        self.position - 2 * self.velocity()
    }
}
