//! The game's end of the mix, and how the buses are wired.
//!
//! ```text
//! crowd → low limiter ─┐
//! cues ────────────────┼→ limiter → Output
//! music → duck ────────┘
//! ```

use std::path::PathBuf;

use kira::track::{MainTrackBuilder, TrackBuilder};
use kira::{AudioManager, AudioManagerSettings, Decibels, Panning};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::breeds::Breeds;
use crate::clip::Clip;
use crate::limiter::Limiter;
use crate::music::{Jukebox, TURN};
use crate::output::Handover;
use crate::playback::Placing;
use crate::voices::{Stage, Voices};
use crate::{Cry, Effect, Music, Output, Skipped, SoundError, library};

/// Leaves room for the peaks between samples that a device's resampler uncovers.
const CEILING: Decibels = Decibels(-1.0);

/// About the peak of one kill, so that a horde is denser than one goblin but little louder.
const CROWD_CEILING: Decibels = Decibels(-10.0);

/// A full bus refuses a sound, so each has room for all its effects and a few that are fading out.
const CROWD_VOICES: usize = 64;
const CUE_VOICES: usize = 64;

/// A sound in one ear alone is tiring on headphones.
const WIDEST_PAN: f32 = 0.8;

/// Starts a mix at the device's sample rate.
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
    let stage = Stage {
        crowd: kira.add_sub_track(crowd.sound_capacity(CROWD_VOICES))?,
        cues: kira.add_sub_track(TrackBuilder::new().sound_capacity(CUE_VOICES))?,
        // Pitches need variety, not surprise, and a fixed seed makes a mix repeatable.
        rng: ChaCha8Rng::seed_from_u64(0),
    };
    let mixer = Mixer {
        jukebox: Jukebox::new(kira.add_sub_track(TrackBuilder::new())?)?,
        effects: Effect::ALL.into_iter().map(load_effect).collect::<Result<_, _>>()?,
        breeds: Breeds::load()?,
        cries: Cry::ALL.map(Cry::rules).map(Voices::new),
        boss_cries: Cry::ALL.map(Cry::boss_rules).map(Voices::new),
        stage,
        sample_rate,
        effects_volume: Decibels::IDENTITY,
    };
    Ok((mixer, kira.backend_mut().take_output()))
}

fn load_effect(effect: Effect) -> Result<(&'static Clip, Voices), SoundError> {
    let (name, rules) = effect.entry();
    Ok((library::load(name)?, Voices::new(rules)))
}

/// Takes the game's requests for sound. No method blocks.
pub struct Mixer {
    jukebox: Jukebox,
    /// Indexed by [`Effect`].
    effects: Vec<(&'static Clip, Voices)>,
    breeds: Breeds,
    /// Indexed by [`Cry`].
    cries: [Voices; Cry::ALL.len()],
    boss_cries: [Voices; Cry::ALL.len()],
    stage: Stage,
    sample_rate: u32,
    effects_volume: Decibels,
}

impl Mixer {
    /// Plays an effect, with `pan` from -1 (left) to 1 and `volume` an amplitude from 0 to 1.
    /// Values beyond these are clamped. Call it for every event: the mixer thins out a crowd.
    pub fn play(&mut self, effect: Effect, pan: f32, volume: f32) {
        let Some(placing) = placing(pan, volume) else { return };
        let (clip, voices) = &mut self.effects[effect as usize];
        voices.play(clip, placing, &mut self.stage);
    }

    /// Plays a breed's cry, or the grunt's if it has none. `attack`, from 0 to 2, chooses among a
    /// boss's wind-ups and strikes. The rest is as for [`play`](Self::play).
    pub fn cry(&mut self, breed: &str, attack: u8, cry: Cry, pan: f32, volume: f32) {
        let Some(placing) = placing(pan, volume) else { return };
        let breed = self.breeds.get(breed);
        let voices = if breed.is_boss { &mut self.boss_cries } else { &mut self.cries };
        voices[cry as usize].play(breed.clip(attack, cry), placing, &mut self.stage);
    }

    /// Fades to this music and loops it, unless it is playing already.
    /// Call it every frame: the old piece plays on until the new one has been decoded.
    pub fn music(&mut self, music: Music) {
        self.jukebox.play(music);
    }

    /// Lowers the music, or restores it. It may be called every frame.
    pub fn duck(&mut self, ducked: bool) {
        self.jukebox.duck(ducked);
    }

    /// Plays the files in this folder in place of all [`music`](Self::music), while it has any
    /// that can be read. Call it once.
    pub fn prefer_music_in(&mut self, folder: PathBuf) -> Result<(), SoundError> {
        self.jukebox.prefer(folder, self.sample_rate)
    }

    /// The player's files that have failed since the last call.
    pub fn skipped(&self) -> impl Iterator<Item = Skipped> {
        self.jukebox.skipped()
    }

    /// Each is a share of full loudness, from 0 to 1. It may be called every frame.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.jukebox.set_volume(as_heard(music));
        let volume = as_heard(effects);
        if std::mem::replace(&mut self.effects_volume, volume) != volume {
            self.stage.crowd.set_volume(volume, TURN);
            self.stage.cues.set_volume(volume, TURN);
        }
    }
}

/// A sound seems half as loud for each 10 dB that it drops.
fn as_heard(share: f32) -> Decibels {
    Decibels((10.0 * share.max(0.0).log2()).clamp(Decibels::SILENCE.0, 0.0))
}

/// `None` if there is nothing to hear.
fn placing(pan: f32, volume: f32) -> Option<Placing> {
    (!pan.is_nan() && volume > 0.0).then(|| Placing {
        volume: Decibels(20.0 * volume.min(1.0).log10()),
        pan: Panning(pan.clamp(-1.0, 1.0) * WIDEST_PAN),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Bus;

    #[test]
    fn no_sound_can_be_crowded_off_its_bus() {
        let mut crowd = 0;
        let mut cues = 0;
        let cries = Cry::ALL.into_iter().flat_map(|cry| [cry.rules(), cry.boss_rules()]);
        for rules in cries.chain(Effect::ALL.map(|effect| effect.entry().1)) {
            match rules.bus {
                Bus::Crowd => crowd += rules.voices,
                Bus::Cue => cues += rules.voices,
            }
        }
        assert!(crowd < CROWD_VOICES && cues < CUE_VOICES, "{crowd}, {cues}");
    }
}
