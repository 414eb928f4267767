//! The sounds that a goblin makes, and the voice limits that all breeds share.

use crate::voice_limits::{VoiceLimits, alert, combat};

/// One of a goblin's own sounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum GoblinSound {
    /// The warning before an attack.
    WindUp,
    Strike,
    Hurt,
    Death,
}

impl GoblinSound {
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
    pub(crate) fn limits(self) -> VoiceLimits {
        match self {
            Self::WindUp => alert(4, 0.12, 1.2),
            Self::Strike => combat(4, 0.06, 1.8),
            Self::Hurt => combat(3, 0.12, 2.5),
            Self::Death => combat(5, 0.05, 3.0),
        }
    }

    /// For all bosses together. They have voices of their own, which no horde can take.
    pub(crate) fn boss_limits(self) -> VoiceLimits {
        match self {
            Self::WindUp => alert(2, 0.15, 0.3),
            Self::Strike => alert(2, 0.15, 0.8),
            // A boss is hit all the time, so one sound finishes before the next.
            Self::Hurt => combat(1, 0.3, 2.0),
            Self::Death => alert(1, 0.5, 0.0),
        }
    }
}
