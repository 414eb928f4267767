//! The flight of a plasma bolt.

use super::{Arena, Hero};
use crate::{Angle, Rect, Seat, Tick, Vector, millis, px};

/// Less than any goblin's width, so a bolt cannot step over one.
const SPEED: i32 = px(18);
const SIZE: Vector = Vector::splat(px(12));
/// It runs out well inside the screen, so that goblins are fought where they can be seen.
const LIFETIME: u32 = millis(430);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bolt {
    pub position: Vector,
    pub heading: Angle,
    /// Ticks since it was fired.
    pub age: u32,
}

impl Bolt {
    /// The spread comes from the seat and the tick, so both ends fire the same bolt.
    pub fn fire(feet: Vector, aim: Angle, seat: Seat, tick: Tick) -> Bolt {
        let scrambled = (tick.0 ^ (seat.index() as u32) << 24).wrapping_mul(0x9e37_79b9) >> 24;
        let spread = (scrambled % 3) as i8 - 1;
        Bolt { position: Hero::shoulder(feet), heading: aim.turned(spread), age: 0 }
    }

    pub fn velocity(&self) -> Vector {
        self.heading.times(SPEED)
    }

    /// Flies for one tick, and says whether the bolt is still in the air.
    pub fn fly(&mut self, arena: &Arena) -> bool {
        self.position += self.velocity();
        self.age += 1;
        self.age <= LIFETIME && self.position.y < arena.floor.top
    }

    pub fn hitbox(&self) -> Rect {
        Rect::around(self.position, SIZE)
    }
}
