//! The shape of each kind of goblin, and of its attacks.

use serde::{Deserialize, Serialize};

use crate::{Facing, Rect, Vector};

/// What a goblin is busy with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Standing, walking, leaping or flying: its body says which.
    #[default]
    Roam,
    WindUp,
    Strike,
    Recover,
    /// Knocked back.
    Reel,
    Frozen,
    /// A boss is making its entrance.
    Enter,
}

/// One attack. Its boxes are measured from the feet of a goblin that faces right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// Where the strike hurts. One that only throws something has none.
    pub blow: Option<Rect>,
    /// Ground that is marked during the wind-up, for a blow that is larger than it looks.
    pub warning: Option<Rect>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Breed {
    /// Its stable key, which also names its rig, its voice and its message in the catalogue.
    pub key: String,
    pub size: Vector,
    pub flies: bool,
    pub shielded: bool,
    /// Its strike, or its death before then, is an explosion.
    pub bursts: bool,
    /// It travels and winds up underground.
    pub burrows: bool,
    /// Other goblins within this distance are hardened.
    pub aura: i32,
    /// It is built, not born. A bomb only wounds it, as it does a boss.
    pub structure: bool,
    pub boss: bool,
    pub moves: Vec<Move>,
}

impl Breed {
    pub fn hitbox(&self, feet: Vector) -> Rect {
        Rect::standing(feet, self.size)
    }

    pub fn attack(&self, index: u8) -> Move {
        self.moves.get(usize::from(index)).copied().unwrap_or_default()
    }

    /// Whether weapons pass it by.
    pub fn is_out_of_reach(&self, action: Action) -> bool {
        action == Action::Enter || self.burrows && matches!(action, Action::Roam | Action::WindUp)
    }

    /// The side on which its shield is up, if it is.
    pub fn guard(&self, action: Action, facing: Facing) -> Option<Facing> {
        (self.shielded && matches!(action, Action::Roam | Action::WindUp)).then_some(facing)
    }
}
