//! What fights for a hero by itself: the drone, the orbs, and the shock of a jump.

use super::{Clash, Foes, Jolt, ShotKind, Weapon};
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

pub fn work(clash: &mut Clash<impl Foes>) {
    drone(clash);
    orbs(clash);
    let feet = clash.attacker.feet;
    let acts = clash.attacker.acts;
    if acts.contains(Acts::AIR_JUMP) {
        let rank = clash.rank(Upgrade::DoubleJump);
        clash.burst(
            feet + Vector::Y * px(50),
            px(70 + 20 * i32::from(rank)),
            Weapon::Gear,
            6 * rank,
            Some(Jolt::KnockBack),
        );
    }
    if let (rank @ 1.., true) = (clash.rank(Upgrade::Stomp), acts.contains(Acts::LAND)) {
        clash.burst(
            feet,
            px(60 + 25 * i32::from(rank)),
            Weapon::Gear,
            4 + 4 * rank,
            Some(Jolt::KnockBack),
        );
        if clash.has(Fusion::Earthshaker) {
            for heading in [Angle::LEFT, Angle::RIGHT] {
                clash
                    .launch(
                        ShotKind::BladeWave,
                        Weapon::Gear,
                        clash.shoulder(),
                        heading,
                        QUAKE_DAMAGE,
                    )
                    .lifetime *= 2;
            }
        }
    }
}

fn drone(clash: &mut Clash<impl Foes>) {
    let Some(pace) = DRONE_PACE.get(usize::from(clash.rank(Upgrade::Drone)).wrapping_sub(1)) else {
        return;
    };
    let from = drone_position(clash.attacker.feet);
    let due = clash.attacker.tick.0.is_multiple_of(*pace);
    if let Some(target) = due.then(|| clash.nearest(from, DRONE_RANGE, &[])).flatten() {
        clash.launch(
            ShotKind::Bolt,
            Weapon::Gear,
            from,
            Angle::toward(target.hitbox.centre() - from),
            DRONE_DAMAGE,
        );
    }
}

fn orbs(clash: &mut Clash<impl Foes>) {
    let attacker = clash.attacker;
    let halo = clash.has(Fusion::Halo);
    if !attacker.tick.0.is_multiple_of(ORB_EVERY) {
        return;
    }
    for orb in orb_positions(attacker.build, attacker.feet, attacker.tick) {
        for target in clash.targets(Rect::around(orb, ORB), &[]) {
            clash.hit(target, orb, Weapon::Gear, clash.terrain.orb_damage(), None);
        }
        clash.foes.parry(Rect::around(orb, ORB));
        if halo && attacker.tick.0.is_multiple_of(HALO_EVERY) {
            clash.lightning(orb, 3, Weapon::Gear, HALO_DAMAGE, &[]);
        }
    }
}
