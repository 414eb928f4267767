//! What a hero has left on the ground: a patch, a snare or a turret.

use super::{AttackContext, AttackEffect, Blow, Enemies, Shot, Weapon, rules, weapons};
use crate::cards::{Stat, Thing};
use crate::{Angle, Rect, Vector, millis, px};

const PATCH_EVERY: u32 = millis(500);
/// However wide a patch is, it reaches no further than this up or down the screen.
const PATCH_HEIGHT: i32 = px(110);
const TRIPWIRE: Vector = Vector::new(px(44), px(40));
/// The height of a turret's barrel.
const BARREL: Vector = Vector::new(0, px(-26));

#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub thing: Thing,
    pub position: Vector,
    pub radius: i32,
    /// The way that a turret last fired.
    pub aim: Angle,
    pub blow: Blow,
    /// In ticks.
    pub age: u32,
    pub lifetime: u32,
    pub(super) interval: u32,
}

impl Placed {
    /// Where a patch hurts.
    pub fn area(&self) -> Rect {
        Rect::around(
            self.position,
            2 * Vector::new(self.radius, (self.radius / 2).min(PATCH_HEIGHT)),
        )
    }

    pub fn muzzle(&self) -> Vector {
        self.position + BARREL
    }

    /// Works for one tick, and says whether it is still there.
    pub(super) fn step<F: Enemies>(&mut self, context: &mut AttackContext<F>) -> bool {
        context.origin = self.position;
        match self.thing {
            Thing::Patch if self.age.is_multiple_of(PATCH_EVERY) => {
                for target in context.targets(self.area(), &[]) {
                    context.hit(target, self.position, self.blow);
                }
            }
            Thing::Patch => {}
            Thing::Snare => {
                if context.exposed(Rect::standing(self.position, TRIPWIRE), &[]).next().is_some() {
                    context.burst(self.position, self.radius, self.blow);
                    return false;
                }
            }
            Thing::Turret => self.fire(context),
        }
        self.age += 1;
        self.age < self.lifetime
    }

    fn fire<F: Enemies>(&mut self, context: &mut AttackContext<F>) {
        let build = &context.attacker.build;
        let interval = (self.interval * 100 / build.stat(Stat::GunRate) as u32).max(1);
        let range = build.scale(Stat::GunRange, build.kit.gun().shot.range());
        if self.age.is_multiple_of(interval)
            && let Some(target) = context.nearest(self.muzzle(), range, &[])
        {
            self.aim = Angle::toward(target.hitbox.centre() - self.muzzle());
            let shot = weapons::shot_of(Weapon::Gun, self.muzzle(), self.aim, context);
            let blow = Blow { source: self.blow.source, ..shot.blow };
            context.started.launch(Shot { primary: true, blow, ..shot });
            context.enemies.show(AttackEffect::TurretFired(self.muzzle()));
            rules::run_on_turret_shot(self.muzzle(), self.aim, self.age / interval, context);
        }
    }
}
