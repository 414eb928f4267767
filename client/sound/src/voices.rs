//! Decides which requests for one effect become sounds, and at what pitch.

use std::collections::VecDeque;

use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::TrackHandle;
use kira::{Decibels, Semitones, Tween};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::decode::decode;
use crate::effect::Rules;
use crate::{Effect, SoundError};

struct Voice {
    handle: StaticSoundHandle,
    volume: Decibels,
}

impl Voice {
    /// The louder play wins, so that a far-off teammate cannot silence the player's own hero.
    fn merge(&mut self, pan: f32, volume: Decibels) {
        if volume > self.volume {
            self.volume = volume;
            self.handle.set_volume(volume, Tween::default());
            self.handle.set_panning(pan, Tween::default());
        }
    }
}

/// One effect's samples, and its copies now sounding, oldest first.
pub struct Voices {
    rules: Rules,
    sound: StaticSoundData,
    sounding: VecDeque<Voice>,
    /// 1 if the last play was sharp, -1 if flat. They alternate, so no two in a row sound alike.
    lean: f64,
}

impl Voices {
    pub fn load(effect: Effect) -> Result<Self, SoundError> {
        let rules = effect.rules();
        Ok(Self { rules, sound: decode(rules.name)?, sounding: VecDeque::new(), lean: 1.0 })
    }

    pub fn play(
        &mut self,
        bus: &mut TrackHandle,
        pan: f32,
        volume: Decibels,
        rng: &mut ChaCha8Rng,
    ) {
        self.sounding.retain(|voice| voice.handle.state() != PlaybackState::Stopped);
        if let Some(newest) = self.sounding.back_mut()
            && newest.handle.position() < self.rules.gap
        {
            return newest.merge(pan, volume);
        }
        self.lean = -self.lean;
        let pitch = Semitones(self.lean * self.rules.detune * rng.random_range(0.1..=1.0));
        // A full bus refuses the sound, which is the overall limit on voices.
        if let Ok(handle) = bus.play(self.sound.volume(volume).panning(pan).playback_rate(pitch)) {
            self.sounding.push_back(Voice { handle, volume });
            self.cut_excess();
        }
    }

    fn cut_excess(&mut self) {
        let excess = self.sounding.len().saturating_sub(self.rules.voices);
        for mut oldest in self.sounding.drain(..excess) {
            oldest.handle.stop(Tween::default());
        }
    }
}
