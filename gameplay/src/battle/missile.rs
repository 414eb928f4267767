//! What goblins throw.

use crate::{Rect, Vector, keyed_enum, px};

keyed_enum! {
    pub enum Missile {
        Arrow = "arrow",
        Fireball = "fireball",
        Hex = "hex",
        /// Runs along the ground.
        Shockwave = "shockwave",
        /// Harmless until it becomes a blast.
        Keg = "keg",
        /// The same, but falls from the sky.
        Meteor = "meteor",
        Blast = "blast",
        /// A warning of where something will come down.
        Mark = "mark",
    }
}

impl Missile {
    /// The space that it fills, or warns of.
    pub fn area(self, position: Vector) -> Rect {
        let (width, height) = match self {
            Missile::Arrow => (16, 10),
            Missile::Fireball | Missile::Hex | Missile::Keg | Missile::Meteor => (20, 20),
            Missile::Shockwave => (34, 32),
            Missile::Blast => (130, 130),
            Missile::Mark => (110, 110),
        };
        Rect::around(position, Vector::new(px(width), px(height)))
    }

    pub fn hurts(self) -> bool {
        !matches!(self, Missile::Keg | Missile::Meteor | Missile::Mark)
    }

    /// Whether walls and the ground stop it. What is lobbed or dropped ends at its time.
    pub fn flies_low(self) -> bool {
        self.is_small() || self == Missile::Shockwave
    }

    pub fn bursts(self) -> bool {
        matches!(self, Missile::Keg | Missile::Meteor)
    }

    /// A small one can be batted away, and is used up by the hero it hits.
    pub fn is_small(self) -> bool {
        matches!(self, Missile::Arrow | Missile::Fireball | Missile::Hex)
    }
}
