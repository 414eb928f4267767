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
const HIGHEST_SHOT: i32 = px(440);
const LOW_PERCH: i32 = px(200);
const WALL_MARGIN: i32 = px(8);
const BOW: Vector = Vector::new(0, px(-36));
const ARROW_SPEED: i32 = px(7);
const ARROW_GRAVITY: i8 = 2;
const SHORTEST_FLIGHT: i32 = 16;

pub fn think(archer: &mut Goblin, senses: &Senses) {
    let hero = senses.prey.feet();
    let offset = (hero - archer.feet()).abs();
    let is_in_range = offset.x <= archer.by_shyness(RANGE) && offset.y <= HIGHEST_SHOT;
    if !is_in_range || !archer.is_inside(senses.arena) || !has_shot(archer.feet(), senses) {
        chase::toward(archer, senses, 0);
    } else if let Some(ledge) = perch(archer, senses) {
        chase::go(archer, ledge, hero.x, RANGE.1, senses.arena);
    } else if senses.may_attack {
        archer.wind_up(0, senses.prey.seat, hero);
    } else {
        archer.wait(hero.x);
    }
}

fn flight(from: Vector, to: Vector) -> i32 {
    ((to - from).abs().max_element() / ARROW_SPEED).max(SHORTEST_FLIGHT)
}

/// Whether no wall is in the way of a straight shot, or of an arrow's arc.
fn has_shot(feet: Vector, senses: &Senses) -> bool {
    let (from, to) = (feet + BOW, shoulder(senses.prey.feet()));
    let arrow = lob(from, to, flight(from, to), ARROW_GRAVITY);
    let [early, late] = [1, 2].map(|thirds| arrow.after(flight(from, to) * thirds / 3).position);
    let lines = [(from, to), (from, early), (early, late), (late, to)];
    let mut walls = senses.arena.walls.iter().map(|wall| wall.grown(WALL_MARGIN));
    !walls.any(|wall| lines.iter().any(|(from, to)| wall.is_crossed(*from, *to)))
}

fn perch(archer: &Goblin, senses: &Senses) -> Option<Ledge> {
    let feet = archer.feet();
    let spans = senses.arena.navigation().spans.iter();
    let over = spans.filter(|span| {
        span.nearest(feet.x) == feet.x
            && (1..=LOW_PERCH).contains(&(feet.y - span.top))
            && has_shot(feet.with_y(span.top), senses)
    });
    let lowest = over.max_by_key(|span| span.top).copied();
    lowest.filter(|_| {
        archer.loftiness > LOFTY && feet.y == senses.arena.floor.top && senses.crowd > 4
    })
}

fn strike(archer: &mut Goblin, senses: &Senses) -> AiActions {
    let from = archer.feet() + BOW;
    let lead = flight(from, senses.prey.feet()) * archer.loftiness / 256;
    let target = shoulder(senses.prey.aim_point_in(lead as u32, senses.arena));
    archer.face(target.x);
    smallvec![AiAction::Throw(
        Missile::Arrow,
        lob(from, target, flight(from, target), ARROW_GRAVITY),
        seconds(5)
    )]
}
