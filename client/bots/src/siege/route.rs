//! How a bot gets somewhere.

use gobsmack_gameplay::battle::Posture;
use gobsmack_gameplay::siege::{Arena, Hero, Ledge};
use gobsmack_gameplay::{Buttons, Predicted, Vector, px};

const ARRIVED: i32 = px(28);
const JUMP_HEIGHT: i32 = px(165);
const JUMP_LENGTH: i32 = px(110);
const FOOTHOLD: i32 = px(40);

/// The keys that take a hero toward `goal`, given those that are `held`.
pub fn steer(hero: &Hero, goal: Vector, held: Buttons, arena: &Arena) -> Buttons {
    let feet = hero.position();
    let here = arena.surface_below(feet);
    let there = arena.surface_below(goal);
    if there.top > here.top || there == here {
        let drop = there.top > here.top && (goal.x - feet.x).abs() < JUMP_LENGTH;
        let rising = hero.body().velocity.y < 0;
        return run(feet.x, goal.x) | only(Buttons::DOWN, drop) | only(Buttons::UP, rising);
    }
    let within_reach =
        arena.ledges.iter().filter(|ledge| (1..JUMP_HEIGHT).contains(&(here.top - ledge.top)));
    let step = within_reach
        .min_by_key(|ledge| (**ledge != there, (ledge.nearest(goal.x) - goal.x).abs()))
        .unwrap_or(&there);
    let step = if there.top == here.top { &there } else { step };
    let landing =
        Ledge { left: step.left + FOOTHOLD, right: step.right - FOOTHOLD, ..*step }.nearest(feet.x);
    let at_the_end =
        here != arena.floor && !here.spans(feet.x + (landing - feet.x).signum() * JUMP_LENGTH / 2);
    let ready = hero.posture() == Posture::Standing && !held.contains(Buttons::UP);
    let leap = ready && ((landing - feet.x).abs() < JUMP_LENGTH || at_the_end);
    run(feet.x, landing) | only(Buttons::UP, leap || hero.body().velocity.y < 0)
}

fn run(from: i32, to: i32) -> Buttons {
    only(Buttons::RIGHT, to - from > ARRIVED) | only(Buttons::LEFT, from - to > ARRIVED)
}

pub fn only(button: Buttons, when: bool) -> Buttons {
    if when { button } else { Buttons::empty() }
}
