//! The archer keeps its distance and shoots where a hero is going.

use gobsmack_gameplay::battle::{Missile, shoulder};
use gobsmack_gameplay::siege::Ledge;
use gobsmack_gameplay::{Vector, px, seconds};
use smallvec::smallvec;

use super::{AiAction, AiActions, Behaviour, Goblin, Senses, chase};
use crate::battle::goblin::lob;

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike };

/// The boldest archer stops at the first of these, and the shyest at the second. Both are on screen.
const RANGE: (i32, i32) = (px(250), px(560));
/// Those loftier than this shoot from a ledge, if there is one where they stop.
const LOFTY: i32 = 128;
const BOW: Vector = Vector::new(0, px(-36));
const ARROW_SPEED: i32 = px(7);
const ARROW_GRAVITY: i8 = 2;
const SHORTEST_FLIGHT: i32 = 16;

pub fn think(archer: &mut Goblin, senses: &Senses) {
    let hero = senses.prey.feet();
    if (hero.x - archer.feet().x).abs() > archer.by_shyness(RANGE)
        || !archer.is_inside(senses.arena)
    {
        archer.walk(if archer.is_inside(senses.arena) {
            hero.x
        } else {
            senses.arena.floor.right / 2
        });
    } else if let Some(ledge) = perch(archer, senses) {
        chase::go(archer, ledge, hero.x, RANGE.1, senses.arena);
    } else if senses.may_attack {
        archer.wind_up(0, senses.prey.seat, hero);
    } else {
        archer.wait(hero.x);
    }
}

fn perch(archer: &Goblin, senses: &Senses) -> Option<Ledge> {
    let feet = archer.feet();
    let over = senses.arena.ledges.iter().filter(|ledge| ledge.nearest(feet.x) == feet.x);
    let lowest = over.max_by_key(|ledge| ledge.top).copied();
    lowest.filter(|_| {
        archer.loftiness > LOFTY && feet.y == senses.arena.floor.top && senses.crowd > 4
    })
}

fn strike(archer: &mut Goblin, senses: &Senses) -> AiActions {
    let from = archer.feet() + BOW;
    let flight = |to: Vector| ((to - from).abs().max_element() / ARROW_SPEED).max(SHORTEST_FLIGHT);
    let lead = flight(senses.prey.feet()) * archer.loftiness / 256;
    let target = shoulder(senses.prey.aim_point_in(lead as u32, senses.arena));
    archer.face(target.x);
    smallvec![AiAction::Throw(
        Missile::Arrow,
        lob(from, target, flight(target), ARROW_GRAVITY),
        seconds(5)
    )]
}
