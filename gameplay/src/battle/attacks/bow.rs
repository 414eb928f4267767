//! The bow: it pierces a whole line, shields included, for as long as there are arrows.

use super::clash::fan;
use super::{Clash, Foes, Jolt, Shot, ShotKind, Target, Weapon};
use crate::battle::{Fusion, Upgrade};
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

pub fn loose(clash: &mut Clash<impl Foes>) {
    let from = clash.shoulder();
    let aim = clash.attacker.aim;
    let heavy = clash.rank(Upgrade::HeavyDraw);
    for turn in fan(1 + clash.rank(Upgrade::Volley), VOLLEY_STEP) {
        let damage = if turn == 0 { DAMAGE + 10 * heavy } else { SIDE_DAMAGE };
        let shaft = clash.launch(ShotKind::Shaft, Weapon::Bow, from, aim.turned(turn), damage);
        shaft.primary = turn == 0;
        shaft.girth = px(5) * i32::from(heavy);
    }
}

pub fn land<F: Foes>(shaft: &Shot<F::Id>, target: Target<F::Id>, clash: &mut Clash<F>) {
    let frost = clash.rank(Upgrade::Frost);
    let jolt = (frost > 0).then_some(Jolt::Freeze { ticks: FREEZE * u32::from(frost) });
    // It goes through the whole line, but hits the first few hardest.
    let damage = (shaft.damage + 6 * frost) * FALL_OFF
        / (shaft.struck.len() as u16).clamp(FALL_OFF, 4 * FALL_OFF);
    clash.hit(target, shaft.behind(), Weapon::Bow, damage, jolt);
    if !shaft.primary {
        return;
    }
    let centre = target.hitbox.centre();
    if let (rank @ 1.., ..=FLAMES) = (clash.rank(Upgrade::Fire), shaft.struck.len()) {
        clash.burst(centre, px(45 + 15 * i32::from(rank)), Weapon::Bow, 4 + 8 * rank, None);
    }
    if shaft.struck.len() > 1 {
        return;
    }
    if frost > 0 {
        let chill = Rect::around(centre, Vector::splat(px(80 * i32::from(frost) + 60)));
        for near in clash.targets(chill, &shaft.struck) {
            clash.hit(near, centre, Weapon::Bow, 3 * frost, jolt);
        }
    }
    for place in fan(4 * clash.rank(Upgrade::Rain), 1).map(i32::from) {
        let sky = centre + Vector::new(place * px(26), px(-220) - place.abs() * px(30));
        clash.launch(ShotKind::Shaft, Weapon::Bow, sky, Angle::DOWN, SIDE_DAMAGE);
    }
    if clash.has(Fusion::Shatter) {
        for heading in Angle::ring(SHARDS) {
            clash.launch(ShotKind::Shard, Weapon::Bow, centre, heading, SHARD_DAMAGE);
        }
    }
}
