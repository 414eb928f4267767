//! How a goblin on foot moves through the air.

use super::Arena;
use crate::{Body, Vector, px};

pub const GOBLIN_GRAVITY: i8 = 12;
/// Longer than a leap to the highest ledge and a fall from it.
const LONGEST_FLIGHT: u32 = 160;

#[derive(Clone, Copy)]
pub struct Leap {
    pub body: Body,
    pub ticks: u32,
}

impl Leap {
    /// By how much a leap from one surface to another clears the higher.
    pub const CLEARANCE: i32 = px(30);

    /// One that comes down at `to` if nothing is in the way, clearing the higher end by `clearance`.
    pub fn between(from: Vector, to: Vector, clearance: i32) -> Leap {
        let offset = to - from;
        let gravity = i32::from(GOBLIN_GRAVITY);
        let rise = (-offset.y).max(0) + clearance;
        let launch = (2 * gravity * rise).isqrt();
        let ticks = launch / gravity + (2 * (rise + offset.y) / gravity).isqrt() + 1;
        let velocity = Vector::new(offset.x / ticks, -launch);
        Leap {
            body: Body { position: from, velocity, gravity: GOBLIN_GRAVITY },
            ticks: ticks as u32,
        }
    }

    /// Where it really comes down, unless that is in a chasm.
    pub fn landing(self, arena: &Arena) -> Option<Vector> {
        let flight = std::iter::successors(Some(self.body), |body| Some(arena.move_on_foot(*body)));
        let rest = flight.take(LONGEST_FLIGHT as usize).find(|body| body.gravity == 0)?;
        (rest.position.y <= arena.floor.top).then_some(rest.position)
    }
}

impl Arena {
    /// A goblin's body one tick later, as far as the solids and the arena's ends let it go.
    pub fn move_in_air(&self, body: Body) -> Body {
        let from = body.position;
        let mut next = body.after(1);
        let beyond = |x: i32| (x - self.within_ends(x)).abs();
        // Once in, it cannot be knocked or charge out to where no hero can follow.
        let x = if beyond(next.position.x) > beyond(from.x) { from.x } else { next.position.x };
        let to = self.slide(from, next.position.with_x(x) - from);
        next.velocity = Vector::select(to.cmpeq(next.position), next.velocity, Vector::ZERO);
        Body { position: to, ..next }
    }

    /// The same for one that lands on what is below it, and falls when nothing is.
    pub fn move_on_foot(&self, body: Body) -> Body {
        if body.gravity == 0 && body.velocity == Vector::ZERO {
            return body;
        }
        let next = self.move_in_air(body);
        match self.landing(body.position, next.position).filter(|_| body.velocity.y >= 0) {
            Some(top) if body.gravity != 0 => Body::at_rest(next.position.with_y(top)),
            Some(_) => next,
            None => Body { gravity: GOBLIN_GRAVITY, ..next },
        }
    }
}
