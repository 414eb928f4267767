//! The gun and the bow. Shields stop a bolt, and an arrow pierces a whole line.

use super::{AttackContext, Blow, Enemies, Shot, ShotKind, Weapon};
use crate::battle::ZoneKind;
use crate::cards::{Jolt, Stat, Trigger};
use crate::{Angle, Vector, px};

const ARROW_DAMAGE: u16 = 14;
const BALLISTA_DAMAGE: u16 = 30;

pub fn fire<F: Enemies>(trigger: Trigger, context: &mut AttackContext<F>) {
    let aim = context.attacker.aim;
    let (weapon, heading) = match trigger {
        Trigger::Loose => (Weapon::Bow, aim),
        _ => (Weapon::Gun, aim.turned(context.random_below(3, u32::MAX - 1) as i8 - 1)),
    };
    let at_ballista = context.terrain.is_in(ZoneKind::Ballista, context.attacker.feet);
    let shot = if weapon == Weapon::Bow && at_ballista {
        ballista_bolt(context)
    } else {
        shot_of(weapon, context.shoulder(), heading, context)
    };
    context.started.launch(Shot { primary: true, ..shot });
}

fn ballista_bolt<F: Enemies>(context: &AttackContext<F>) -> Shot<F::Id> {
    let mut blow = Blow::of(Weapon::Bow, BALLISTA_DAMAGE);
    blow.payload.heavy = true;
    blow.payload.jolt = Some(Jolt::KnockBack);
    Shot::new(ShotKind::GreatBolt, blow, context.shoulder(), context.attacker.aim, context)
}

/// What the hero's gun or bow fires.
pub fn shot_of<F: Enemies>(
    weapon: Weapon,
    from: Vector,
    heading: Angle,
    context: &AttackContext<F>,
) -> Shot<F::Id> {
    let build = &context.attacker.build;
    if weapon == Weapon::Bow {
        let arrow =
            Shot::new(ShotKind::Shaft, Blow::of(weapon, ARROW_DAMAGE), from, heading, context);
        return Shot { padding: px(build.stat(Stat::ArrowWidth)), ..arrow };
    }
    let gun = build.kit.gun();
    let mut shot = Shot::new(gun.shot, Blow::of(Weapon::Gun, gun.damage), from, heading, context);
    shot.pierces = build.stat(Stat::Pierce) as u8;
    shot.homing = build.stat(Stat::Homing) as i8;
    shot
}
