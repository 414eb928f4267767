//! The moments that call for an effect or a sound. Each is given once.

use gobsmack_motion::siege::{Acts, Hit};
use gobsmack_motion::{Seat, Tick, Vector};
use gobsmack_protocol::EntityId;
use gobsmack_protocol::siege::Happening;

use super::Goblin;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// An own hero's acts come as the key is pressed, and a teammate's as they are seen.
    Acted {
        seat: Seat,
        acts: Acts,
    },
    /// A goblin began the action in its look.
    Began(Goblin),
    /// `own` is the tick of the input in which one of this machine's heroes landed it.
    Hit {
        goblin: EntityId,
        hit: Hit,
        own: Option<Tick>,
    },
    /// A bolt ran out, or into the floor.
    Fizzled {
        at: Vector,
    },
    Parried {
        at: Vector,
    },
    Appeared(Goblin),
    Died(Goblin),
    Scored {
        at: Vector,
        points: u32,
    },
    BombReady,
    /// The rest of what the server announces.
    Heard(Happening),
}
