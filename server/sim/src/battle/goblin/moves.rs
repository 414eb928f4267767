//! The steps that behaviours are made of, in any mode.

use gobsmack_gameplay::battle::{Action, Missile};
use gobsmack_gameplay::{Body, Facing, Seat, Vector};

use super::{AiAction, Goblin};

/// The boldest and the shyest wait this long before they try again to attack.
const WAIT_TICKS: (i32, i32) = (24, 72);

impl Goblin {
    pub fn feet(&self) -> Vector {
        self.body.position
    }

    /// A length between those for the boldest goblin and for the shyest.
    pub fn by_shyness(&self, (boldest, shyest): (i32, i32)) -> i32 {
        boldest + (shyest - boldest) * self.shyness / 256
    }

    pub fn face(&mut self, x: i32) {
        self.facing = Facing::along(x - self.feet().x);
    }

    pub fn stand_facing(&mut self, x: i32) {
        self.stand();
        self.face(x);
    }

    /// Stands still for a while, because enough others are attacking.
    pub fn wait(&mut self, facing_x: i32) {
        self.stand_facing(facing_x);
        self.busy = self.by_shyness(WAIT_TICKS) as u32;
    }

    /// How far ahead its first attack's blow lands.
    pub fn blow_reach(&self) -> i32 {
        self.stats().breed.attack(0).blow.map_or(0, |blow| blow.max.x)
    }

    /// The next attack of a goblin that cycles through its attacks.
    pub fn next_attack(&self) -> u8 {
        (self.attacks_made as usize % self.stats().timings.len()) as u8
    }

    pub fn wind_up(&mut self, attack: u8, victim: Seat, mark: Vector) {
        self.stand_facing(mark.x);
        self.attack = attack;
        self.mark = mark;
        self.victim = Some(victim);
        self.attacks_made += 1;
        self.thoughts = 0;
        self.begin(Action::WindUp, self.timing().wind_up);
    }
}

/// The launch that takes something from one point to another in `ticks`.
pub fn lob(from: Vector, to: Vector, ticks: i32, gravity: i8) -> Body {
    let drop = Body { gravity, ..Body::default() }.after(ticks).position;
    Body { position: from, velocity: (to - from - drop) / ticks, gravity }
}

/// Warns of a place for `ticks`.
pub fn mark(place: Vector, ticks: u32) -> AiAction {
    AiAction::Throw(Missile::Mark, Body::at_rest(place - Vector::Y), ticks)
}
