//! How a goblin with wings gets to its place beside a hero.

use gobsmack_gameplay::{Angle, Vector, px};

use super::{Goblin, Senses, THINK_EVERY};

const CEILING: i32 = px(130);

/// Takes a step toward being `aside` to one side of the hero and `above` them, give or take
/// `leeway`. Says whether it already is.
pub fn hover(goblin: &mut Goblin, senses: &Senses, aside: i32, above: i32, leeway: i32) -> bool {
    let here = goblin.feet();
    let hero = senses.prey.feet();
    let side = if here.x < hero.x { -1 } else { 1 };
    let x = senses.arena.within_walls(hero.x + side * aside);
    let offset = Vector::new(x, (senses.prey.footing.top - above).max(CEILING)) - here;
    let settled = offset.abs().max_element() <= leeway;
    if !settled {
        fly(goblin, offset);
    }
    settled
}

/// Holds its course while that brings it nearer, and otherwise takes the best of eight.
fn fly(goblin: &mut Goblin, offset: Vector) {
    let wanted = Angle::toward(offset);
    let velocity = goblin.body.velocity;
    // A fast one slows at the last, or it would fly to and fro past the place for ever.
    let speed = goblin.speed.min(offset.abs().max_element() / THINK_EVERY as i32);
    let cruising = velocity != Vector::ZERO && velocity.abs().max_element() <= speed;
    let off_course = Angle::toward(velocity).0.wrapping_sub(wanted.0) as i8;
    if !cruising || off_course.unsigned_abs() > 40 {
        goblin.body.velocity = Angle(wanted.0.wrapping_add(16) / 32 * 32).times(speed);
        goblin.face(goblin.feet().x + offset.x);
    }
}
