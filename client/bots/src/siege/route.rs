//! How a bot gets somewhere: hop by hop over the arena's graph.

use gobsmack_gameplay::battle::{Movement, Terrain, ZoneKind};
use gobsmack_gameplay::siege::{Arena, Hero, Hop, HopKind, keys_for, run_toward};
use gobsmack_gameplay::{Buttons, Predicted, Vector, px};

use crate::battle::Steering;

const ARRIVED: i32 = px(28);
/// It keeps this far from the end of a span that it means to stay on.
const FOOTHOLD: i32 = px(12);
const NEAR_EDGE: i32 = px(40);

/// The keys that take a hero toward its goal.
pub fn steer(hero: &Hero, steering: &mut Steering, arena: &Arena) -> Buttons {
    let jumper = hero.movement();
    let feet = hero.position();
    if !jumper.is_airborne() {
        steering.hop = next_hop(feet, steering.goal, arena);
    }
    match steering.hop {
        Some(hop) => keys_for(hop, jumper, steering.held),
        None if is_over_danger(feet, arena) => {
            let rising = only(Buttons::UP, hero.body().velocity.y < 0);
            run_toward(jumper, arena.nearest_haven(feet).x, FOOTHOLD) | rising
        }
        None => {
            let navigation = arena.navigation();
            let span = navigation.spans[navigation.span_at(feet)];
            let inset = (ARRIVED + FOOTHOLD).min((span.right - span.left) / 2);
            let x = steering.goal.x.clamp(span.left + inset, span.right - inset);
            run_toward(jumper, x, ARRIVED) | only(Buttons::UP, hero.body().velocity.y < 0)
        }
    }
}

/// A goal that cannot be reached, such as a flyer over a tower, stands for the first ground below it that can.
fn next_hop(feet: Vector, goal: Vector, arena: &Arena) -> Option<Hop> {
    let navigation = arena.navigation();
    let here = navigation.span_at(feet);
    let lower = |ground: &Vector| Some(arena.ground_below(*ground + Vector::Y));
    let grounds = std::iter::successors(Some(arena.safe_ground(goal)), lower);
    let there = grounds
        .take_while(|ground| ground.y <= arena.floor.top)
        .map(|ground| navigation.span_at(ground))
        .find(|there| navigation.heroes.connects(here, *there))?;
    let hop = navigation.heroes.next_hop((here, feet.x), (there, goal.x))?;
    // One who is on a lift for any other reason steps off it.
    let is_aloft =
        navigation.spans[here].top > feet.y && arena.is_in(ZoneKind::Lift, feet + Vector::Y);
    Some(if is_aloft && hop.kind != HopKind::Lift {
        Hop { kind: HopKind::Drop, takeoff: feet, ..hop }
    } else {
        hop
    })
}

pub fn is_near_edge(feet: Vector, arena: &Arena) -> bool {
    let ground = arena.level_ground(feet);
    is_over_danger(feet, arena) || (feet.x - ground.left).min(ground.right - feet.x) < NEAR_EDGE
}

fn is_over_danger(feet: Vector, arena: &Arena) -> bool {
    arena.ground_below(feet).y > arena.floor.top
}

pub fn only(button: Buttons, when: bool) -> Buttons {
    if when { button } else { Buttons::empty() }
}
