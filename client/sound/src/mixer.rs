//! The game's end of the mix, and how the buses are wired.
//!
//! ```text
//! crowd → low limiter ─┐
//! cues ────────────────┼→ limiter → Output
//! music → duck ────────┘
//! ```

use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::effect::Bus;
use crate::limiter::Limiter;
use crate::music::Jukebox;
use crate::output::Handover;
use crate::voices::Voices;
use crate::{Effect, Music, Output, SoundError};

/// Leaves room for the peaks between samples that a device's resampler uncovers.
const CEILING: Decibels = Decibels(-1.0);

/// About the peak of one kill, so that a horde is denser than one goblin but little louder.
const CROWD_CEILING: Decibels = Decibels(-10.0);

/// A full bus refuses a sound, so each has room for all its effects and a few that are fading out.
const CROWD_VOICES: usize = 32;
const CUE_VOICES: usize = 32;

/// A sound in one ear alone is tiring on headphones.
const WIDEST_PAN: f32 = 0.8;

/// Starts a mix at the device's sample rate. The music is decoded in the background.
pub fn open(sample_rate: u32) -> Result<(Mixer, Output), SoundError> {
    if sample_rate == 0 {
        return Err(SoundError::SampleRate(sample_rate));
    }
    let Ok(mut kira) = AudioManager::<Handover>::new(AudioManagerSettings {
        backend_settings: sample_rate,
        main_track_builder: MainTrackBuilder::new().with_built_effect(Limiter::boxed(CEILING)),
        ..Default::default()
    });
    let crowd = TrackBuilder::new().with_built_effect(Limiter::boxed(CROWD_CEILING));
    let mixer = Mixer {
        effects: Effect::ALL.into_iter().map(Voices::load).collect::<Result<_, _>>()?,
        crowd: kira.add_sub_track(crowd.sound_capacity(CROWD_VOICES))?,
        cues: kira.add_sub_track(TrackBuilder::new().sound_capacity(CUE_VOICES))?,
        jukebox: Jukebox::new(kira.add_sub_track(TrackBuilder::new())?)?,
        // Pitches need variety, not surprise, and a fixed seed makes a mix repeatable.
        rng: ChaCha8Rng::seed_from_u64(0),
    };
    Ok((mixer, kira.backend_mut().take_output()))
}

/// Takes the game's requests for sound. No method blocks.
pub struct Mixer {
    /// Indexed by [`Effect`].
    effects: Vec<Voices>,
    crowd: TrackHandle,
    cues: TrackHandle,
    jukebox: Jukebox,
    rng: ChaCha8Rng,
}

impl Mixer {
    /// Plays an effect, with `pan` from -1 (left) to 1 and `volume` an amplitude from 0 to 1.
    /// Values beyond these are clamped. Call it for every event: the mixer thins out a crowd.
    pub fn play(&mut self, effect: Effect, pan: f32, volume: f32) {
        if pan.is_nan() || volume.is_nan() || volume <= 0.0 {
            return;
        }
        let bus = match effect.rules().bus {
            Bus::Crowd => &mut self.crowd,
            Bus::Cue => &mut self.cues,
        };
        let pan = pan.clamp(-1.0, 1.0) * WIDEST_PAN;
        let volume = Decibels(20.0 * volume.min(1.0).log10());
        self.effects[effect as usize].play(bus, pan, volume, &mut self.rng);
    }

    /// Fades to this music and loops it, unless it is playing already.
    /// Call it every frame: it does nothing until the piece has been decoded.
    pub fn music(&mut self, music: Music) {
        self.jukebox.play(music);
    }

    /// Lowers the music, or restores it. It may be called every frame.
    pub fn duck(&mut self, ducked: bool) {
        self.jukebox.duck(ducked);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_effect_can_be_crowded_off_its_bus() {
        let (mut crowd, mut cues) = (0, 0);
        for rules in Effect::ALL.map(Effect::rules) {
            match rules.bus {
                Bus::Crowd => crowd += rules.voices,
                Bus::Cue => cues += rules.voices,
            }
        }
        assert!(crowd < CROWD_VOICES && cues < CUE_VOICES, "{crowd}, {cues}");
    }
}
