//! The shape of each kind of goblin, and of its attack.

use serde::{Deserialize, Serialize};

use crate::{Rect, Vector, px};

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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Breed {
    /// Also the name of its rig.
    pub name: String,
    pub size: Vector,
    pub flies: bool,
    /// Where its strike hurts, from its feet as it faces right. One that shoots has none.
    pub blow: Option<Rect>,
}

impl Breed {
    pub fn hitbox(&self, feet: Vector) -> Rect {
        Rect::standing(feet, self.size)
    }
}

/// The hitbox of a goblin's arrow.
pub fn arrow_hitbox(position: Vector) -> Rect {
    Rect::around(position, Vector::new(px(16), px(10)))
}
