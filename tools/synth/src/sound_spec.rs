//! A short sound's file name, generator, reverb and loudness.

use crate::dsp::{Signal, Stereo};

pub struct SoundSpec {
    pub name: &'static str,
    make: fn() -> Signal,
    /// The loudest moment, in LUFS. The music averages -20.
    level: f32,
    reverb: Reverb,
}

pub struct Reverb {
    seconds: f32,
    wet: f32,
}

/// Frequent sounds stay nearly dry, or their tails would pile up into a wash.
pub const SMALL_ROOM: Reverb = Reverb { seconds: 0.35, wet: 0.14 };
pub const COURTYARD: Reverb = Reverb { seconds: 0.9, wet: 0.22 };
pub const HALL: Reverb = Reverb { seconds: 1.7, wet: 0.3 };

pub const fn spec(
    name: &'static str,
    make: fn() -> Signal,
    level: f32,
    reverb: Reverb,
) -> SoundSpec {
    SoundSpec { name, make, level, reverb }
}

impl SoundSpec {
    pub fn render(&self) -> Stereo {
        let mut sound = Stereo::default();
        sound.mix_mono(&(self.make)(), 0, 0.0);
        sound.mix(&sound.reverb(self.reverb.seconds), 0, self.reverb.wet);
        sound
            .map_channels(|side| side.high_pass(28.0))
            .normalise_peak_loudness(self.level)
            .trimmed()
    }
}
