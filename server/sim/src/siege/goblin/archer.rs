//! The archer keeps its distance and shoots where a hero is going.

use gobsmack_motion::siege::Hero;
use gobsmack_motion::{Body, Vector, px};

use super::{Behaviour, Goblin, Senses};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike };

/// The boldest archer stops at the first of these, and the shyest at the second. Both are on screen.
const RANGE: (i32, i32) = (px(260), px(470));
const BOW: Vector = Vector::new(0, px(-36));
const ARROW_SPEED: i32 = px(7);
const ARROW_GRAVITY: i8 = 2;
const SHORTEST_FLIGHT: i32 = 16;

fn think(archer: &mut Goblin, senses: &Senses) {
    let (x, hero) = (archer.body.position.x, senses.quarry.body.position.x);
    // It must come in past the gate, where a hero can get at it.
    if (hero - x).abs() > archer.by_shyness(RANGE) || senses.arena.within_walls(x) != x {
        archer.walk(hero);
    } else if senses.may_attack {
        archer.wind_up(senses, senses.quarry.body.position);
    } else {
        archer.stand_facing(hero);
        archer.bide();
    }
}

fn strike(archer: &mut Goblin, senses: &Senses) -> Option<Body> {
    let position = archer.body.position + BOW;
    let flight =
        |to: Vector| ((to - position).abs().max_element() / ARROW_SPEED).max(SHORTEST_FLIGHT);
    let lead = flight(senses.quarry.body.position) as u32 / 2;
    let target = Hero::shoulder(senses.quarry.feet_in(lead));
    let ticks = flight(target);
    let drop = Body { gravity: ARROW_GRAVITY, ..Body::default() }.after(ticks).position;
    archer.face(target.x);
    Some(Body { position, velocity: (target - position - drop) / ticks, gravity: ARROW_GRAVITY })
}
