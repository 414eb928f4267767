//! How a goblin on foot gets to a hero, wherever they stand.

use gobsmack_gameplay::siege::{Arena, Ledge};
use gobsmack_gameplay::{Vector, px};

use super::{Goblin, Senses, THINK_EVERY};

/// A leap's length for the boldest and the shyest, and from the very end of a ledge.
const LEAP: (i32, i32) = (px(70), px(210));
const LONG_LEAP: i32 = px(330);
const CLEARANCE: i32 = px(30);
/// A ledge is a step toward another only if it is this close to it.
const STEP_GAP: i32 = px(160);
const STEP_HEIGHT: i32 = px(200);
/// How far onto a ledge it aims to land.
const FOOTHOLD: (i32, i32) = (px(24), px(66));
/// The room that a waiting goblin leaves, at least and for each of a crowd, up to most of a screen.
const QUEUE: i32 = px(60);
const QUEUE_EACH: i32 = px(14);
const MAX_QUEUE: i32 = px(660);
/// In a crowd this large, the loftier goblins wait on the ledges.
const THRONG: i32 = 16;
const LOFTY: i32 = 90;

/// Heads for the hero, and stops `distance` short.
pub fn toward(goblin: &mut Goblin, senses: &Senses, distance: i32) {
    if go(goblin, senses.prey.footing, senses.prey.feet().x, distance, senses.arena) {
        goblin.stand_facing(senses.prey.feet().x);
    }
}

/// Whether it is one of a throng that takes to the ledges, turn or no turn, until the throng thins.
pub fn hangs_back(goblin: &Goblin, senses: &Senses) -> bool {
    senses.crowd >= 2 * THRONG && goblin.loftiness > (LOFTY + 256) / 3
}

/// Waits for a turn to attack, spread out over the ground and ledges around the hero.
pub fn queue(goblin: &mut Goblin, senses: &Senses) {
    let hero = senses.prey.feet();
    let feet = goblin.feet();
    let distance =
        goblin.by_shyness((QUEUE, (3 * QUEUE + QUEUE_EACH * senses.crowd).min(MAX_QUEUE)));
    let spot = hero.x + distance * if feet.x < hero.x { -1 } else { 1 };
    // The loftiest take the highest ledge over their spot, and the others the lowest.
    let over = senses.arena.ledges.iter().filter(|ledge| ledge.nearest(spot) == spot);
    let perch =
        over.min_by_key(
            |ledge| if goblin.loftiness > (LOFTY + 256) / 2 { ledge.top } else { -ledge.top },
        );
    let surface = match perch.filter(|_| senses.crowd >= THRONG && goblin.loftiness > LOFTY) {
        Some(perch) => *perch,
        None if senses.prey.footing.spans(spot) => senses.prey.footing,
        None => senses.arena.floor,
    };
    if go(goblin, surface, hero.x, distance, senses.arena) {
        goblin.wait(hero.x);
    }
}

/// Takes a step toward being on `surface` within `distance` of `x`, and says whether it already is.
pub fn go(goblin: &mut Goblin, surface: Ledge, x: i32, distance: i32, arena: &Arena) -> bool {
    let feet = goblin.feet();
    let here = arena.surface_below(feet);
    if surface.top <= here.top && surface != here {
        climb(goblin, here, next_step(arena, here, surface, feet.x), arena);
    } else if (x - feet.x).abs() > distance
        || !goblin.is_inside(arena) && (x - feet.x).abs() > QUEUE
    {
        goblin.walk(x);
        // A fast one slows at the last, or it would run to and fro past the place for ever.
        let most = (x - feet.x).abs() / THINK_EVERY as i32;
        goblin.body.velocity.x = goblin.body.velocity.x.clamp(-most, most);
    } else if surface != here {
        goblin.drop_through();
    } else {
        return true;
    }
    false
}

fn climb(goblin: &mut Goblin, here: Ledge, ledge: Ledge, arena: &Arena) {
    let feet = goblin.feet();
    let inset = goblin.by_shyness(FOOTHOLD).min((ledge.right - ledge.left) / 2);
    let landing =
        Ledge { left: ledge.left + inset, right: ledge.right - inset, ..ledge }.nearest(feet.x);
    goblin.walk(landing);
    let next_thought = feet.x + goblin.body.velocity.x * (THINK_EVERY as i32 + 1);
    let at_the_end = here != arena.floor && !here.spans(next_thought);
    if (landing - feet.x).abs() <= if at_the_end { LONG_LEAP } else { goblin.by_shyness(LEAP) } {
        goblin.leap(Vector::new(landing, ledge.top), CLEARANCE);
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
