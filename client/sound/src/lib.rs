//! Mixes the game's music and sound effects. It knows nothing of SDL or of the game's state.
//!
//! [`open`] returns the two ends of one kira mix: the game tells the [`Mixer`] what to play, and
//! the audio device pulls samples from the [`Output`]. Neither ever waits for the other.
//!
//! ```
//! use gobsmack_sound::{GoblinSound, Effect, Music};
//!
//! let (mut mixer, mut output) = gobsmack_sound::open(48_000)?;
//! mixer.music(Music::Fight);
//! mixer.play(Effect::Shot, -0.5, 1.0);
//! mixer.play_goblin("brute", 0, GoblinSound::WindUp, 0.5, 1.0);
//! output.fill(&mut [0.0; 1024]);
//! # Ok::<(), gobsmack_sound::SoundError>(())
//! ```

mod breeds;
mod clip;
mod decoder;
mod effect;
mod error;
mod fatigue;
mod goblin_sound;
mod hero_sound;
mod library;
mod limiter;
mod mixer;
mod music;
mod output;
mod piece;
mod playback;
mod playlist;
mod speaker;
mod voice_limits;
mod voice_pool;

pub use effect::Effect;
pub use error::SoundError;
pub use goblin_sound::GoblinSound;
pub use hero_sound::HeroSound;
pub use mixer::{Mixer, open};
pub use music::Music;
pub use output::Output;
pub use playlist::SkippedFile;
pub use speaker::Speaker;
