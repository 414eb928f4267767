//! The steps that behaviours are made of.

use gobsmack_motion::siege::{Action, Arena, Missile};
use gobsmack_motion::{Body, Facing, Vector, px};

use super::{Deed, GRAVITY, Goblin, Senses};

/// Beyond this it is off the screen, and runs so that nobody has to wait for it.
const HURRY_BEYOND: i32 = px(760);
/// The boldest and the shyest wait this long before they look again for a turn to attack.
const PATIENCE: (i32, i32) = (24, 72);
const SHOCKWAVE_SPEED: i32 = px(6);
const SHOCKWAVE_HEIGHT: i32 = px(18);

impl Goblin {
    pub(super) fn feet(&self) -> Vector {
        self.body.position
    }

    /// A length between those for the boldest goblin and for the shyest.
    pub(super) fn by_shyness(&self, (boldest, shyest): (i32, i32)) -> i32 {
        boldest + (shyest - boldest) * self.shyness / 256
    }

    pub(super) fn face(&mut self, x: i32) {
        self.facing = Facing::along(x - self.feet().x);
    }

    pub(super) fn stand_facing(&mut self, x: i32) {
        self.stand();
        self.face(x);
    }

    /// Stands for a good while, as one of a crowd that has nothing to do yet.
    pub(super) fn bide(&mut self, facing_x: i32) {
        self.stand_facing(facing_x);
        self.busy = self.by_shyness(PATIENCE) as u32;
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

    /// How far ahead its first attack's blow lands.
    pub(super) fn arm(&self) -> i32 {
        self.traits().breed.attack(0).blow.map_or(0, |blow| blow.max.x)
    }

    pub(super) fn wind_up(&mut self, attack: u8, senses: &Senses, mark: Vector) {
        self.stand_facing(mark.x);
        (self.attack, self.mark, self.victim) = (attack, mark, Some(senses.quarry.seat));
        (self.attacks_made, self.thoughts) = (self.attacks_made + 1, 0);
        self.begin(Action::WindUp, self.timing().wind_up);
    }

    /// Leaps so as to come down at `to`, clearing the higher end by `clearance`. Returns the ticks
    /// that it will take.
    pub(super) fn leap(&mut self, to: Vector, clearance: i32) -> u32 {
        let (offset, gravity) = (to - self.feet(), i32::from(GRAVITY));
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
    pub(super) fn shockwave(&self, way: Facing, length: i32, arena: &Arena) -> Deed {
        let end = arena.surface_below(self.feet()).nearest(self.feet().x + way.sign() * length);
        let velocity = Vector::X * way.sign() * SHOCKWAVE_SPEED;
        let body =
            Body { position: self.feet() - Vector::Y * SHOCKWAVE_HEIGHT, velocity, gravity: 0 };
        Deed::Throw(
            Missile::Shockwave,
            body,
            ((end - self.feet().x).abs() / SHOCKWAVE_SPEED) as u32,
        )
    }
}

/// The launch that takes something from one point to another in `ticks`.
pub fn lob(from: Vector, to: Vector, ticks: i32, gravity: i8) -> Body {
    let drop = Body { gravity, ..Body::default() }.after(ticks).position;
    Body { position: from, velocity: (to - from - drop) / ticks, gravity }
}

/// Warns of a place for `ticks`.
pub fn mark(place: Vector, ticks: u32) -> Deed {
    Deed::Throw(Missile::Mark, Body::at_rest(place - Vector::Y), ticks)
}
