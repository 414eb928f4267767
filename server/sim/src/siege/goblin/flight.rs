//! How a goblin with wings gets to its place beside a hero.

use gobsmack_gameplay::battle::Terrain;
use gobsmack_gameplay::siege::{Airways, Arena};
use gobsmack_gameplay::{Angle, Vector, px};

use super::{Goblin, Senses, THINK_EVERY};

/// It keeps this far below the top of the arena.
const CEILING: i32 = px(130);

/// Takes a step toward being `aside` to one side of the hero and `above` them, give or take
/// `leeway`. Says whether it already is.
pub fn hover(goblin: &mut Goblin, senses: &Senses, aside: i32, above: i32, leeway: i32) -> bool {
    let here = goblin.feet();
    let spot = spot(here, senses, aside, above);
    let has_clear_dive = Airways::is_clear(senses.arena, here, senses.prey.feet());
    let settled = (spot - here).abs().max_element() <= leeway && (has_clear_dive || spot == here);
    if !settled {
        fly(goblin, spot, senses.arena);
    }
    settled
}

/// The place that is asked for if no wall hides the hero from it. Failing that, the other side, or nearer.
fn spot(here: Vector, senses: &Senses, aside: i32, above: i32) -> Vector {
    let arena = senses.arena;
    let hero = senses.prey.feet();
    let side = if here.x < hero.x { -1 } else { 1 };
    let place = |(side, across, up): (i32, i32, i32)| {
        let x = arena.within_ends(hero.x + side * aside / across);
        Vector::new(x, (senses.prey.footing.top - above / up).max(arena.bounds().min.y + CEILING))
    };
    let shares = [(1, 1), (1, 3), (3, 1), (3, 8)];
    let mut places = shares.into_iter().flat_map(|(x, y)| [(side, x, y), (-side, x, y)]).map(place);
    places
        .find(|place| arena.fits(*place) && Airways::is_clear(arena, *place, hero))
        .unwrap_or(hero)
}

/// Holds its course while that brings it nearer, and otherwise takes the best of eight.
fn fly(goblin: &mut Goblin, goal: Vector, arena: &Arena) {
    let here = goblin.feet();
    let pace = goblin.pace((goal - here).abs().element_sum());
    let is_open = Airways::is_clear(arena, here, goal);
    let waypoint =
        if is_open { None } else { arena.navigation().airways.waypoint(arena, here, goal) };
    let offset = waypoint.unwrap_or(goal) - here;
    let wanted = Angle::toward(offset);
    let velocity = goblin.body.velocity;
    // A fast one slows at the last, or it would fly to and fro past the place for ever.
    let speed = pace.min(offset.abs().max_element() / THINK_EVERY as i32);
    let cruising = velocity != Vector::ZERO && velocity.abs().max_element() <= speed;
    let off_course = Angle::toward(velocity).0.wrapping_sub(wanted.0) as i8;
    let rough = if cruising && off_course.unsigned_abs() <= 40 {
        velocity
    } else {
        Angle(wanted.0.wrapping_add(16) / 32 * 32).times(speed)
    };
    // Near a wall, only the exact way will do.
    let next_thought = here + rough * THINK_EVERY as i32;
    let is_safe = Airways::is_clear(arena, here, next_thought)
        && Airways::is_clear(arena, next_thought, here + offset);
    goblin.body.velocity = if is_safe { rough } else { wanted.times(speed) };
    if goblin.body.velocity != velocity {
        goblin.face(here.x + offset.x);
    }
}
