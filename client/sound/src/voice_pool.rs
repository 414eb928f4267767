//! Decides which requests for one kind of sound are played, and at what pitch and level.

use kira::clock::ClockHandle;
use kira::track::TrackHandle;
use kira::{Decibels, PlaybackRate, Semitones, Tween};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::clip::{CLIP_RATE, Clip};
use crate::fatigue::Fatigue;
use crate::playback::{Playback, PlaybackHandle, VolumePan};
use crate::voice_limits::{Bus, VoiceLimits};

/// Ticks a second. A clock's whole ticks are read in one step, and its fraction is not.
pub const CLOCK_RATE: f64 = 1000.0;

/// The buses that all pools play on, their clock, and their source of pitch variation.
pub struct Buses {
    pub combat: TrackHandle,
    pub alerts: TrackHandle,
    /// Runs as samples are rendered.
    pub clock: ClockHandle,
    pub rng: ChaCha8Rng,
}

struct Voice {
    clip: &'static Clip,
    handle: PlaybackHandle,
    volume_pan: VolumePan,
}

impl Voice {
    /// The louder play wins, so that a far-off teammate cannot silence the player's own hero.
    fn merge(&mut self, volume_pan: VolumePan) {
        if volume_pan.volume > self.volume_pan.volume {
            self.volume_pan = volume_pan;
            self.handle.move_to(volume_pan, Tween::default());
        }
    }

    /// The share of the clip that is still to come.
    fn remaining(&self) -> f32 {
        (1.0 - self.handle.frames_played() / self.clip.frames()) as f32
    }

    /// The voice with the lowest is stolen first.
    fn priority(&self) -> f32 {
        loudness(self.clip, self.volume_pan) * self.remaining()
    }
}

/// The sounds of one kind that are now playing: one effect, or one cry of many breeds.
pub struct VoicePool {
    limits: VoiceLimits,
    playing: Vec<Voice>,
    /// 1 if the last play was sharp, -1 if flat. They alternate, so no two in a row sound alike.
    detune_sign: f64,
    fatigue: Fatigue,
}

impl VoicePool {
    pub fn new(limits: VoiceLimits) -> Self {
        Self { limits, playing: Vec::new(), detune_sign: 1.0, fatigue: Fatigue::default() }
    }

    pub fn play(&mut self, clip: &'static Clip, mut volume_pan: VolumePan, buses: &mut Buses) {
        let now = buses.clock.time().ticks as f64 / CLOCK_RATE;
        volume_pan.volume -= Decibels(self.limits.sink * self.fatigue.play(now));
        self.playing.retain(|voice| voice.remaining() > 0.0);
        if let Some(duplicate) = self.just_started(clip) {
            duplicate.merge(volume_pan);
        } else if self.steal_voice(loudness(clip, volume_pan)) {
            self.start(clip, volume_pan, buses);
        }
    }

    fn just_started(&mut self, clip: &Clip) -> Option<&mut Voice> {
        let newest = self.playing.iter_mut().rfind(|voice| std::ptr::eq(voice.clip, clip))?;
        (newest.handle.frames_played() < self.limits.gap * CLIP_RATE).then_some(newest)
    }

    /// Returns whether a voice is free. Only a higher priority steals one, so that a hundred runts
    /// cannot cut off one brute.
    fn steal_voice(&mut self, priority: f32) -> bool {
        if self.playing.len() < self.limits.voices {
            return true;
        }
        let priorities = self.playing.iter().map(Voice::priority).enumerate();
        let weakest =
            priorities.filter(|(_, held)| *held < priority).min_by(|a, b| a.1.total_cmp(&b.1));
        let Some((index, _)) = weakest else { return false };
        self.playing.remove(index).handle.fade_out(Tween::default());
        true
    }

    fn start(&mut self, clip: &'static Clip, volume_pan: VolumePan, buses: &mut Buses) {
        self.detune_sign = -self.detune_sign;
        let pitch =
            Semitones(self.detune_sign * self.limits.detune * buses.rng.random_range(0.1..=1.0));
        let PlaybackRate(speed) = pitch.into();
        let bus = match self.limits.bus {
            Bus::Combat => &mut buses.combat,
            Bus::Alert => &mut buses.alerts,
        };
        // A full bus refuses the sound, which is the overall limit on voices.
        if let Ok(handle) = bus.play(Playback { source: clip, volume_pan, speed }) {
            self.playing.push(Voice { clip, handle, volume_pan });
        }
    }
}

fn loudness(clip: &Clip, volume_pan: VolumePan) -> f32 {
    clip.loudness * volume_pan.volume.as_amplitude()
}
