//! What a goblin can sound, and the rules that all breeds share.

use crate::rules::{Rules, crowd, cue};

/// One of a goblin's own sounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cry {
    /// The warning before an attack.
    WindUp,
    Strike,
    Hurt,
    Death,
}

impl Cry {
    /// Every cry, in the order declared.
    pub const ALL: [Self; 4] = [Self::WindUp, Self::Strike, Self::Hurt, Self::Death];

    /// Its file in a breed's folder, without `.ogg`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::WindUp => "wind-up",
            Self::Strike => "strike",
            Self::Hurt => "hurt",
            Self::Death => "death",
        }
    }

    /// For all common breeds together.
    pub(crate) fn rules(self) -> Rules {
        match self {
            Self::WindUp => cue(4, 0.12, 1.2),
            Self::Strike => crowd(4, 0.06, 1.8),
            Self::Hurt => crowd(3, 0.12, 2.5),
            Self::Death => crowd(5, 0.05, 3.0),
        }
    }

    /// For all bosses together. They have voices of their own, which no horde can take.
    pub(crate) fn boss_rules(self) -> Rules {
        match self {
            Self::WindUp => cue(2, 0.15, 0.3),
            Self::Strike => cue(2, 0.15, 0.8),
            // A boss is hit all the time, so it finishes one complaint before the next.
            Self::Hurt => crowd(1, 0.3, 2.0),
            Self::Death => cue(1, 0.5, 0.0),
        }
    }
}
