//! How a goblin on foot gets to a hero, wherever they stand.

use gobsmack_motion::siege::{Arena, Ledge};
use gobsmack_motion::{Vector, px};

use super::{Goblin, Senses, THINK_EVERY};

/// A leap's usual length, and its length from the very end of a ledge.
const LEAP: i32 = px(130);
const LONG_LEAP: i32 = px(330);
/// A ledge is a step toward another only if it is this close to it.
const STEP_GAP: i32 = px(160);
const STEP_HEIGHT: i32 = px(200);
/// How far onto a ledge it aims to land.
const FOOTHOLD: (i32, i32) = (px(24), px(72));

/// Heads for the hero, and stops `distance` short.
pub fn toward(goblin: &mut Goblin, senses: &Senses, distance: i32) {
    let (feet, hero) = (goblin.body.position, senses.quarry.body.position);
    let (here, there) = (senses.arena.surface_below(feet), senses.quarry.footing);
    let across = (hero.x - feet.x).abs();
    if there.top <= here.top && there != here {
        climb(goblin, here, next_step(senses.arena, here, there, feet.x), senses.arena);
    } else if across > distance {
        goblin.walk(hero.x);
    } else if there != here {
        goblin.drop_through();
    } else {
        goblin.stand_facing(hero.x);
        if !senses.may_attack {
            goblin.bide();
        }
    }
}

fn climb(goblin: &mut Goblin, here: Ledge, ledge: Ledge, arena: &Arena) {
    let feet = goblin.body.position;
    let inset = goblin.by_shyness(FOOTHOLD);
    let landing =
        Ledge { left: ledge.left + inset, right: ledge.right - inset, ..ledge }.nearest(feet.x);
    goblin.walk(landing);
    let next_thought = feet.x + goblin.body.velocity.x * (THINK_EVERY as i32 + 1);
    let at_the_end = here != arena.floor && !here.spans(next_thought);
    if (landing - feet.x).abs() <= if at_the_end { LONG_LEAP } else { LEAP } {
        goblin.leap(Vector::new(landing, ledge.top));
    }
}

/// The ledge to make for on the way up to `goal`: a step if it is high, or else the goal itself.
fn next_step(arena: &Arena, here: Ledge, goal: Ledge, x: i32) -> Ledge {
    let gap = |ledge: &Ledge| (ledge.left - goal.right).max(goal.left - ledge.right);
    let between = |ledge: &&Ledge| goal.top < ledge.top && ledge.top < here.top;
    let steps = arena.ledges.iter().filter(between).filter(|ledge| gap(ledge) <= STEP_GAP);
    let nearest = steps.min_by_key(|ledge| (ledge.nearest(x) - x).abs());
    nearest.copied().filter(|_| here.top - goal.top > STEP_HEIGHT).unwrap_or(goal)
}
