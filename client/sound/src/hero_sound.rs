//! The sounds that each hero has its own version of.

use std::collections::HashMap;

use crate::clip::Clip;
use crate::voice_limits::{VoiceLimits, alert, combat};
use crate::{SoundError, library};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HeroSound {
    Gun,
    Move,
    /// The hero's voice, as it moves.
    Shout,
    /// The same, when it is hurt.
    Hurt,
}

/// By a hero's key, and then by [`HeroSound`].
pub(crate) type HeroClips = HashMap<&'static str, Vec<&'static Clip>>;

impl HeroSound {
    /// In the order declared.
    pub const ALL: [Self; 4] = [Self::Gun, Self::Move, Self::Shout, Self::Hurt];

    /// All heroes share these voices.
    pub(crate) fn limits(self) -> VoiceLimits {
        match self {
            Self::Gun => combat(4, 0.03, 1.2).sinking(5.0),
            Self::Move => alert(3, 0.06, 0.8),
            Self::Shout => alert(2, 0.2, 1.0),
            Self::Hurt => alert(2, 0.05, 1.0),
        }
    }

    fn file(self) -> &'static str {
        match self {
            Self::Gun => "gun",
            Self::Move => "move",
            Self::Shout => "shout",
            Self::Hurt => "hurt",
        }
    }
}

/// Decodes each folder in `assets/audio/heroes`.
pub(crate) fn load_heroes() -> Result<HeroClips, SoundError> {
    let load = |hero| {
        let clips = HeroSound::ALL.map(|it| library::load(&format!("heroes/{hero}/{}", it.file())));
        Ok((hero, clips.into_iter().collect::<Result<_, SoundError>>()?))
    };
    library::folders("heroes").map(load).collect()
}
