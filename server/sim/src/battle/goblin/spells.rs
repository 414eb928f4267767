//! Attacks that work alike on any ground.

use gobsmack_gameplay::battle::{Missile, shoulder};
use gobsmack_gameplay::{Angle, Body, Vector, px, seconds};
use smallvec::smallvec;

use super::{AiAction, AiActions, Goblin, mark};

const FIRE_SPEED: i32 = px(5);
const FAN_STEP: i32 = 13;
const RAIN_SPEED: i32 = px(8);
pub const RAIN_FALL: u32 = 75;
const MENDING_RANGE: i32 = px(300);
const RUNTS: u32 = 3;
const HATCHED: u32 = 1;
/// It summons with its first, third and fifth spells only, so that it cannot be farmed for score.
const LAST_SUMMONS: u32 = 5;

const HEX_SPEED: i32 = px(4);

/// Mends the goblins near a shaman, and either summons runts or sends a hex.
pub fn hex(shaman: &Goblin, from: Vector, hero: Vector) -> AiActions {
    let spell = if shaman.attacks_made <= LAST_SUMMONS && shaman.attacks_made % 2 == 1 {
        AiAction::Summon("runt", RUNTS)
    } else {
        send(Missile::Hex, from, Angle::toward(shoulder(hero) - from).times(HEX_SPEED))
    };
    smallvec![AiAction::Mend(MENDING_RANGE), spell]
}

/// What a nest does. The objective's clock keeps it from being farmed.
pub fn hatch() -> AiActions {
    smallvec![AiAction::Summon("runt", HATCHED)]
}

/// A fan of fire, which widens with each phase.
pub fn spit(boss: &Goblin, from: Vector, hero: Vector) -> AiActions {
    let aim = Angle::toward(shoulder(hero) - from);
    let fan =
        (-1 - boss.phase()..=1 + boss.phase()).map(|place| aim.turned((place * FAN_STEP) as i8));
    fan.map(|way| send(Missile::Fireball, from, way.times(FIRE_SPEED))).collect()
}

/// Something that falls on a place, and the mark that warns of it.
pub fn meteor(place: Vector) -> [AiAction; 2] {
    let arriving =
        Body { position: place - Vector::Y * px(12), velocity: Vector::Y * RAIN_SPEED, gravity: 0 };
    [
        mark(place, RAIN_FALL),
        AiAction::Throw(Missile::Meteor, arriving.after(-(RAIN_FALL as i32)), RAIN_FALL),
    ]
}

/// A missile that flies straight.
pub fn send(kind: Missile, from: Vector, velocity: Vector) -> AiAction {
    AiAction::Throw(kind, Body { position: from, velocity, gravity: 0 }, seconds(3))
}
