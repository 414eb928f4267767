//! How a goblin walks, leaps and falls.

use gobsmack_gameplay::battle::Missile;
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::{Body, Facing, Vector, px};

use super::{AiAction, GRAVITY, Goblin};

/// Beyond this it is off the screen, and runs so that nobody has to wait for it.
const HURRY_BEYOND: i32 = px(760);

const SHOCKWAVE_SPEED: i32 = px(6);
const SHOCKWAVE_HEIGHT: i32 = px(18);

impl Goblin {
    pub(in crate::siege) fn travel(&mut self, arena: &Arena) {
        let from = self.body.position;
        self.body = self.body.after(1);
        let to = self.body.position;
        // Once in, it cannot be knocked or charge out to where no hero can follow.
        if (to.x - arena.within_walls(to.x)).abs() > (from.x - arena.within_walls(from.x)).abs() {
            self.body.position.x = from.x;
            self.body.velocity.x = 0;
        }
        if self.stats().breed.flies {
            if to.y > arena.floor.top {
                self.body.position.y = arena.floor.top;
                self.body.velocity.y = 0;
            }
            return;
        }
        match arena.landing(from, self.body.position) {
            Some(top) if self.airborne() => {
                self.body = Body::at_rest(self.body.position.with_y(top))
            }
            Some(_) => {}
            None => self.body.gravity = GRAVITY,
        }
    }

    pub(super) fn walk(&mut self, to_x: i32) {
        self.face(to_x);
        let pace = if (to_x - self.feet().x).abs() > HURRY_BEYOND { 2 } else { 1 };
        self.body.velocity.x = self.facing.sign() * self.speed * pace;
    }

    /// Whether it has come in past the gate, to where a hero can get at it.
    pub(super) fn is_inside(&self, arena: &Arena) -> bool {
        arena.within_walls(self.feet().x) == self.feet().x
    }

    /// Leaps so as to come down at `to`, clearing the higher end by `clearance`. Returns the ticks
    /// that it will take.
    pub(super) fn leap(&mut self, to: Vector, clearance: i32) -> u32 {
        let offset = to - self.feet();
        let gravity = i32::from(GRAVITY);
        let rise = (-offset.y).max(0) + clearance;
        let launch = (2 * gravity * rise).isqrt();
        let ticks = launch / gravity + (2 * (rise + offset.y) / gravity).isqrt() + 1;
        self.face(to.x);
        self.body.velocity = Vector::new(offset.x / ticks, -launch);
        self.body.gravity = GRAVITY;
        ticks as u32
    }

    pub(super) fn drop_through(&mut self) {
        self.body.position.y += 1;
        self.body.gravity = GRAVITY;
    }

    /// A wave along the ground that it stands on, for `length` or to that ground's end.
    pub(super) fn shockwave(&self, way: Facing, length: i32, arena: &Arena) -> AiAction {
        let end = arena.surface_below(self.feet()).nearest(self.feet().x + way.sign() * length);
        let velocity = Vector::X * way.sign() * SHOCKWAVE_SPEED;
        let body =
            Body { position: self.feet() - Vector::Y * SHOCKWAVE_HEIGHT, velocity, gravity: 0 };
        AiAction::Throw(
            Missile::Shockwave,
            body,
            ((end - self.feet().x).abs() / SHOCKWAVE_SPEED) as u32,
        )
    }
}
