//! The moments that call for an effect or a sound. Each is given once.

use gobsmack_gameplay::battle::{Acts, AttackEffect, Fixture, Hit};
use gobsmack_gameplay::{Seat, Tick, Vector};
use gobsmack_protocol::EntityId;
use gobsmack_protocol::battle::GameEvent;

use super::{Goblin, Pickup, Thrown};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// An own hero's acts come as the key is pressed, and a teammate's as they are seen.
    Acted {
        seat: Seat,
        acts: Acts,
    },
    /// `own` is the tick of the input in which one of this machine's heroes landed it.
    Hit {
        seat: Seat,
        goblin: EntityId,
        hit: Hit,
        own: Option<Tick>,
    },
    AttackEffect {
        seat: Seat,
        attack_effect: AttackEffect,
        own: bool,
    },
    Parried {
        seat: Seat,
        at: Vector,
    },
    Smashed(Fixture),
    Appeared(Goblin),
    /// A goblin began the action in its look.
    Began(Goblin),
    Mended(Goblin),
    /// It is [doomed](Goblin::is_doomed) if the death is predicted.
    Died(Goblin),
    /// Its death was predicted wrongly.
    Survived(Goblin),
    Threw(Thrown),
    /// It was taken, or it faded.
    Vanished(Pickup),
    Scored {
        at: Vector,
        points: u32,
    },
    BombReady,
    /// The boss has lost another third of its life.
    BossEnraged,
    /// The rest of what the server announces.
    Heard(GameEvent),
}
