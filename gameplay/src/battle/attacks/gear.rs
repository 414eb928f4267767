//! What goes with a hero: the orbs, the shield and the drone.

use super::{AttackContext, Blow, Enemies, Source, Weapon};
use crate::battle::shoulder;
use crate::cards::{Build, Stat};
use crate::{Angle, Rect, Tick, Vector, px};

const ORBIT: i32 = px(76);
const ORB: Vector = Vector::splat(px(34));
const ORB_EVERY: u32 = 4;
/// A shield's middle is this far ahead of the shoulder.
const SHIELD_REACH: i32 = px(44);
const SHIELD: Vector = Vector::splat(px(76));
const SHELTER: i32 = px(200);

pub fn drone_position(feet: Vector) -> Vector {
    feet + Vector::new(px(-34), px(-104))
}

pub fn orb_positions(build: Build, feet: Vector, tick: Tick) -> impl Iterator<Item = Vector> {
    let spin = tick.0.wrapping_mul(4) as i8;
    Angle::ring(build.stat(Stat::Orbs) as u32)
        .map(move |place| shoulder(feet) + place.turned(spin).times(ORBIT))
}

/// Where teammates are safe from small missiles, behind a shield that faces `way`.
pub fn shelter(feet: Vector, way: Angle) -> Rect {
    Rect::around(shoulder(feet) - way.times(SHELTER / 2), Vector::splat(SHELTER))
}

pub fn step(context: &mut AttackContext<impl Enemies>) {
    let attacker = context.attacker;
    if attacker.build.stat(Stat::Shield) > 0 {
        let ahead = context.terrain.swing(attacker.aim).times(SHIELD_REACH);
        context.enemies.parry(Rect::around(context.shoulder() + ahead, SHIELD));
    }
    if !attacker.tick.0.is_multiple_of(ORB_EVERY) {
        return;
    }
    for orb in orb_positions(attacker.build, attacker.feet, attacker.tick) {
        let source = Source::Card(attacker.build.giver_of(Stat::Orbs));
        let blow = Blow { source, ..Blow::of(Weapon::Gear, context.terrain.orb_damage()) };
        for target in context.targets(Rect::around(orb, ORB), &[]) {
            context.hit(target, orb, blow);
        }
        context.enemies.parry(Rect::around(orb, ORB));
    }
}
