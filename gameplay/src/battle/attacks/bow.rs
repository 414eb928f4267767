//! The bow: it pierces a whole line, shields included, for as long as there are arrows.

use super::context::fan;
use super::{AttackContext, Enemies, Jolt, Shot, ShotKind, Target, Weapon};
use crate::battle::{Fusion, Terrain, Upgrade};
use crate::{Angle, Rect, Vector, millis, px};

const DAMAGE: u16 = 14;
const SIDE_DAMAGE: u16 = 13;
const FALL_OFF: u16 = 3;
const VOLLEY_STEP: i8 = 3;
const FREEZE: u32 = millis(900);
/// An arrow's flame lasts for this many goblins.
const FLAMES: usize = 2;
const SHARDS: u32 = 8;
const SHARD_DAMAGE: u16 = 6;

pub fn loose(context: &mut AttackContext<impl Enemies>) {
    let from = context.shoulder();
    let aim = context.attacker.aim;
    let heavy = context.rank(Upgrade::HeavyDraw);
    for turn in fan(1 + context.rank(Upgrade::Volley), VOLLEY_STEP) {
        let damage = if turn == 0 { DAMAGE + 10 * heavy } else { SIDE_DAMAGE };
        let shaft = context.launch(ShotKind::Shaft, Weapon::Bow, from, aim.turned(turn), damage);
        shaft.primary = turn == 0;
        shaft.padding = px(5) * i32::from(heavy);
    }
}

pub fn land<F: Enemies>(
    shaft: &Shot<F::Id>,
    target: Target<F::Id>,
    context: &mut AttackContext<F>,
) {
    let frost = context.rank(Upgrade::Frost);
    let jolt = (frost > 0).then_some(Jolt::Freeze { ticks: FREEZE * u32::from(frost) });
    // It goes through the whole line, but hits the first few hardest.
    let damage = (shaft.damage + 6 * frost) * FALL_OFF
        / (shaft.struck.len() as u16).clamp(FALL_OFF, 4 * FALL_OFF);
    context.hit(target, shaft.behind(), Weapon::Bow, damage, jolt);
    if !shaft.primary {
        return;
    }
    let centre = target.hitbox.centre();
    let fire = context.rank(Upgrade::Fire);
    if fire > 0 && shaft.struck.len() <= FLAMES {
        context.burst(centre, px(45 + 15 * i32::from(fire)), Weapon::Bow, 4 + 8 * fire, None);
    }
    if shaft.struck.len() > 1 {
        return;
    }
    if frost > 0 {
        let chill = Rect::around(centre, Vector::splat(px(80 * i32::from(frost) + 60)));
        for near in context.targets(chill, &shaft.struck) {
            context.hit(near, centre, Weapon::Bow, 3 * frost, jolt);
        }
    }
    for place in fan(4 * context.rank(Upgrade::Rain), 1).map(i32::from) {
        let over = centre + Vector::X * place * px(26);
        let sky = under_roof(over, px(220) + place.abs() * px(30), context.terrain);
        context.launch(ShotKind::Shaft, Weapon::Bow, sky, Angle::DOWN, SIDE_DAMAGE);
    }
    if context.has(Fusion::Shatter) {
        for heading in Angle::ring(SHARDS) {
            context.launch(ShotKind::Shard, Weapon::Bow, centre, heading, SHARD_DAMAGE);
        }
    }
}

/// A point up to `height` above another, from which an arrow can fall without meeting a wall.
fn under_roof(point: Vector, height: i32, terrain: &dyn Terrain) -> Vector {
    let mut tries = (1..=4).rev().map(|quarters| point - Vector::Y * height * quarters / 4);
    tries.find(|sky| !terrain.has_wall_between(point, *sky)).unwrap_or(point)
}
