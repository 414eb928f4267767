//! What both ends know of an entity before its update is coded. Probabilities are learnt apart
//! for each such context.

use gobsmack_gameplay::{Body, Vector};

/// What an entity is doing. The first byte of its state tends to say, whatever the mode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Activity(u8);

impl Activity {
    /// One for each action of a goblin. Further values share these, which only costs bytes.
    pub const COUNT: usize = 6;
    /// Such as a goblin's roaming.
    pub const USUAL: Activity = Activity(0);

    pub fn of(first_byte: u8) -> Activity {
        Activity(first_byte % Self::COUNT as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// How a body moves if it holds its course.
#[derive(Clone, Copy)]
pub enum Motion {
    Still,
    Moving,
    Falling,
    /// Falling past this height, at which a body has landed or taken off.
    Landing(i32),
}

impl Motion {
    pub const COUNT: usize = 4;

    pub fn of(old: Body, extrapolated: Body, ground_heights: &[i32]) -> Motion {
        if old.gravity == 0 {
            return if old.velocity == Vector::ZERO { Motion::Still } else { Motion::Moving };
        }
        let fall = old.position.y + 1..=extrapolated.position.y;
        let passed = ground_heights.iter().copied().filter(|height| fall.contains(height));
        passed.min().map_or(Motion::Falling, Motion::Landing)
    }

    pub fn index(self) -> usize {
        match self {
            Motion::Still => 0,
            Motion::Moving => 1,
            Motion::Falling => 2,
            Motion::Landing(_) => 3,
        }
    }
}
