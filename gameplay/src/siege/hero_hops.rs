//! The keys that take a hero over a hop. Bots press them, and the graph is baked by playing them.

use super::{Arena, Hop, HopKind, Jumper, Ledge};
use crate::battle::{Acts, Build, MoveInput, Movement, Terrain, ZoneKind};
use crate::{Buttons, Tick, Vector, px, seconds};

/// The Warden's, so that the slowest hero can go wherever the graph says.
const SLOWEST_PACE: i32 = 84;
const AT_TAKEOFF: i32 = px(8);
const LONGEST_HOP: u32 = seconds(3);
/// A lift's top and the span that it serves may be this far apart.
const STEP_OFF: Vector = Vector::new(px(24), px(16));
const LIFT_COST: u16 = 3;

/// The key that brings a hero to within `leeway` of `x`, allowing for the time that it takes to stop.
pub fn run_toward(hero: &Jumper, x: i32, leeway: i32) -> Buttons {
    let body = hero.body();
    match x - body.position.x - 3 * body.velocity.x {
        way if way > leeway => Buttons::RIGHT,
        way if way < -leeway => Buttons::LEFT,
        _ => Buttons::empty(),
    }
}

/// `held` is what was held in the last tick.
pub fn keys_for(hop: Hop, hero: &Jumper, held: Buttons) -> Buttons {
    let body = hero.body();
    let feet = body.position;
    let onward = run_toward(hero, hop.landing.x, AT_TAKEOFF);
    let to_takeoff = run_toward(hero, hop.takeoff.x, AT_TAKEOFF / 2);
    match hop.kind {
        HopKind::Walk => onward,
        HopKind::Lift if feet.y <= hop.landing.y + STEP_OFF.y => onward | Buttons::UP,
        HopKind::Lift => run_toward(hero, hop.takeoff.x, 2 * AT_TAKEOFF),
        _ if hero.is_airborne() && body.velocity.y < 0 => onward | Buttons::UP,
        _ if hero.is_airborne() => onward,
        _ if (hop.takeoff.x - feet.x).abs() > AT_TAKEOFF => to_takeoff,
        HopKind::Drop => Buttons::DOWN,
        // The key has to be let go before it can be pressed again.
        HopKind::Jump if held.contains(Buttons::UP) => to_takeoff,
        HopKind::Jump => onward | Buttons::UP,
    }
}

/// The hop as it turns out for a hero with no cards, who starts it from a standstill.
pub(super) fn try_as_hero(arena: &Arena, hop: Hop) -> Option<Hop> {
    if hop.kind == HopKind::Lift {
        return has_lift(arena, hop).then_some(Hop { cost: LIFT_COST, ..hop });
    }
    let build = Build::default();
    let mut hero = Jumper::standing(hop.takeoff);
    let mut held = Buttons::empty();
    for _ in 0..LONGEST_HOP {
        let keys = keys_for(hop, &hero, held);
        let input = MoveInput {
            // Lava and lifts are at their lowest then, and the air is still.
            tick: Tick(0),
            held: keys,
            pressed: keys - held,
            build: &build,
            pace: SLOWEST_PACE,
            waves_cleared: 0,
            down: false,
            dash: None,
        };
        let acts = hero.step(input, arena);
        let feet = hero.body().position;
        held = keys;
        if acts.contains(Acts::FALL) {
            return None;
        } else if acts.contains(Acts::LAND) || hop.kind == HopKind::Walk && keys.is_empty() {
            let is_there = feet.y == hop.landing.y && !arena.is_deadly(feet, Tick(0));
            return is_there.then_some(Hop { cost: 1, ..hop }).filter(|_| is_beside(feet, hop));
        }
    }
    None
}

/// Whether the rest of the way to the landing is a short walk.
fn is_beside(feet: Vector, hop: Hop) -> bool {
    (feet.x - hop.landing.x).abs() <= px(36)
}

fn has_lift(arena: &Arena, hop: Hop) -> bool {
    arena.zones_of(ZoneKind::Lift).filter(|lift| lift.area.foot() == hop.takeoff).any(|lift| {
        let top = Ledge::along_top_of(lift.area);
        let step = hop.landing - Vector::new(top.nearest(hop.landing.x), top.top);
        step.abs().cmple(STEP_OFF + Vector::X * px(30)).all()
    })
}
