//! Decides which requests for one kind of sound are played, and at what pitch.

use kira::track::TrackHandle;
use kira::{PlaybackRate, Semitones, Tween};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::clip::{CLIP_RATE, Clip};
use crate::playback::{Handle, Placing, Playback};
use crate::rules::{Bus, Rules};

/// What all kinds of sound share.
pub struct Stage {
    pub crowd: TrackHandle,
    pub cues: TrackHandle,
    pub rng: ChaCha8Rng,
}

struct Voice {
    clip: &'static Clip,
    handle: Handle,
    placing: Placing,
}

impl Voice {
    /// The louder play wins, so that a far-off teammate cannot silence the player's own hero.
    fn merge(&mut self, placing: Placing) {
        if placing.volume > self.placing.volume {
            self.placing = placing;
            self.handle.move_to(placing, Tween::default());
        }
    }

    /// The share of the clip that is still to come.
    fn remaining(&self) -> f32 {
        (1.0 - self.handle.frames_played() / self.clip.frames()) as f32
    }

    /// How much it would be missed.
    fn claim(&self) -> f32 {
        loudness(self.clip, self.placing) * self.remaining()
    }
}

/// The sounds of one kind that are now playing: one effect, or one cry of many breeds.
pub struct Voices {
    rules: Rules,
    sounding: Vec<Voice>,
    /// 1 if the last play was sharp, -1 if flat. They alternate, so no two in a row sound alike.
    lean: f64,
}

impl Voices {
    pub fn new(rules: Rules) -> Self {
        Self { rules, sounding: Vec::new(), lean: 1.0 }
    }

    pub fn play(&mut self, clip: &'static Clip, placing: Placing, stage: &mut Stage) {
        self.sounding.retain(|voice| voice.remaining() > 0.0);
        if let Some(twin) = self.just_started(clip) {
            twin.merge(placing);
        } else if self.make_room(loudness(clip, placing)) {
            self.start(clip, placing, stage);
        }
    }

    fn just_started(&mut self, clip: &Clip) -> Option<&mut Voice> {
        let newest = self.sounding.iter_mut().rfind(|voice| std::ptr::eq(voice.clip, clip))?;
        (newest.handle.frames_played() < self.rules.gap * CLIP_RATE).then_some(newest)
    }

    /// Only a stronger claim takes a voice, so that a hundred runts cannot cut off one brute.
    fn make_room(&mut self, claim: f32) -> bool {
        if self.sounding.len() < self.rules.voices {
            return true;
        }
        let claims = self.sounding.iter().map(Voice::claim).enumerate();
        let weakest = claims.filter(|(_, held)| *held < claim).min_by(|a, b| a.1.total_cmp(&b.1));
        let Some((index, _)) = weakest else { return false };
        self.sounding.remove(index).handle.fade_out(Tween::default());
        true
    }

    fn start(&mut self, clip: &'static Clip, placing: Placing, stage: &mut Stage) {
        self.lean = -self.lean;
        let pitch = Semitones(self.lean * self.rules.detune * stage.rng.random_range(0.1..=1.0));
        let PlaybackRate(speed) = pitch.into();
        let bus = match self.rules.bus {
            Bus::Crowd => &mut stage.crowd,
            Bus::Cue => &mut stage.cues,
        };
        // A full bus refuses the sound, which is the overall limit on voices.
        if let Ok(handle) = bus.play(Playback { clip, placing, speed, looped: false }) {
            self.sounding.push(Voice { clip, handle, placing });
        }
    }
}

fn loudness(clip: &Clip, placing: Placing) -> f32 {
    clip.loudness * placing.volume.as_amplitude()
}
