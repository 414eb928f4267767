//! The shape of each kind of goblin, and of its attack.

use serde::{Deserialize, Serialize};

use crate::{Facing, Rect, Vector};

/// What a goblin is busy with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Standing, walking or leaping: its body says which.
    #[default]
    Roam,
    WindUp,
    Strike,
    Recover,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Breed {
    /// Also the name of its rig.
    pub name: String,
    pub size: Vector,
    /// How far ahead of its feet its blow lands.
    pub reach: i32,
}

impl Breed {
    pub fn hitbox(&self, feet: Vector) -> Rect {
        Rect::standing(feet, self.size)
    }

    /// The space that its blow sweeps.
    pub fn blow(&self, feet: Vector, facing: Facing) -> Rect {
        let middle = feet + Vector::new(facing.sign() * self.reach / 2, 0);
        Rect::standing(middle, Vector::new(self.reach, self.size.y))
    }
}
