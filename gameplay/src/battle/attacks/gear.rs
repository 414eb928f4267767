//! What fights for a hero by itself: the drone, the orbs, and the shock of a jump or a roll.

use super::{AttackContext, Enemies, Jolt, ShotKind, Weapon};
use crate::battle::{Acts, Build, Fusion, Upgrade, shoulder};
use crate::{Angle, Rect, Tick, Vector, px};

const DRONE_RANGE: i32 = px(400);
const DRONE_DAMAGE: u16 = 4;
/// Ticks between its shots, by rank.
const DRONE_PACE: [u32; 3] = [24, 13, 9];
const ORBIT: i32 = px(76);
const ORB: Vector = Vector::splat(px(34));
const ORB_EVERY: u32 = 4;

const HALO_EVERY: u32 = 48;
const HALO_DAMAGE: u16 = 4;
const QUAKE_DAMAGE: u16 = 8;

pub fn drone_position(feet: Vector) -> Vector {
    feet + Vector::new(px(-34), px(-104))
}

pub fn orb_positions(build: Build, feet: Vector, tick: Tick) -> impl Iterator<Item = Vector> {
    let count = match build.rank(Upgrade::Orbs) {
        0 => 0,
        rank => u32::from(rank) + 1,
    };
    let spin = tick.0.wrapping_mul(4) as i8;
    Angle::ring(count).map(move |place| shoulder(feet) + place.turned(spin).times(ORBIT))
}

pub fn step(context: &mut AttackContext<impl Enemies>) {
    drone(context);
    orbs(context);
    let feet = context.attacker.feet;
    let acts = context.attacker.acts;
    let rank = context.rank(Upgrade::DoubleJump);
    // Where nobody jumps, the blast goes off as a roll begins.
    if rank > 0 && acts.intersects(Acts::AIR_JUMP | Acts::ROLL) {
        let below = if acts.contains(Acts::AIR_JUMP) { px(50) } else { 0 };
        context.burst(
            feet + Vector::Y * below,
            px(70 + 20 * i32::from(rank)),
            Weapon::Gear,
            6 * rank,
            Some(Jolt::KnockBack),
        );
    }
    let rank = context.rank(Upgrade::Stomp);
    if rank > 0 && acts.contains(Acts::LAND) {
        context.burst(
            feet,
            px(60 + 25 * i32::from(rank)),
            Weapon::Gear,
            4 + 4 * rank,
            Some(Jolt::KnockBack),
        );
        if context.has(Fusion::Earthshaker) {
            for heading in [Angle::LEFT, Angle::RIGHT] {
                let from = context.shoulder();
                let wave =
                    context.launch(ShotKind::BladeWave, Weapon::Gear, from, heading, QUAKE_DAMAGE);
                wave.lifetime *= 2;
            }
        }
    }
}

fn drone(context: &mut AttackContext<impl Enemies>) {
    let rank = usize::from(context.rank(Upgrade::Drone));
    if rank == 0 || !context.attacker.tick.0.is_multiple_of(DRONE_PACE[rank - 1]) {
        return;
    }
    let from = drone_position(context.attacker.feet);
    if let Some(target) = context.nearest(from, DRONE_RANGE, &[]) {
        let heading = Angle::toward(target.hitbox.centre() - from);
        context.launch(ShotKind::Bolt, Weapon::Gear, from, heading, DRONE_DAMAGE);
    }
}

fn orbs(context: &mut AttackContext<impl Enemies>) {
    let attacker = context.attacker;
    let halo = context.has(Fusion::Halo);
    if !attacker.tick.0.is_multiple_of(ORB_EVERY) {
        return;
    }
    for orb in orb_positions(attacker.build, attacker.feet, attacker.tick) {
        for target in context.targets(Rect::around(orb, ORB), &[]) {
            context.hit(target, orb, Weapon::Gear, context.terrain.orb_damage(), None);
        }
        context.enemies.parry(Rect::around(orb, ORB));
        if halo && attacker.tick.0.is_multiple_of(HALO_EVERY) {
            context.lightning(orb, 3, Weapon::Gear, HALO_DAMAGE, &[]);
        }
    }
}
