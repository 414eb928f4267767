//! What the game plays its sounds through, whether or not anything can be heard.

use crate::{Effect, GoblinSound, HeroSound, Mixer, Music};

#[derive(Default)]
pub struct Speaker {
    /// `None` until the sounds have been decoded.
    pub mixer: Option<Mixer>,
    /// With no device nothing is asked of the mixer, or it would all play at once when one came.
    pub has_device: bool,
    /// Plays the music only.
    pub effects_muted: bool,
}

impl Speaker {
    pub fn play(&mut self, effect: Effect) {
        self.play_at(effect, 0.0, 1.0);
    }

    pub fn play_at(&mut self, effect: Effect, pan: f32, volume: f32) {
        if let Some(mixer) = self.mixer_for_effect(volume) {
            mixer.play(effect, pan, volume);
        }
    }

    pub fn play_goblin(
        &mut self,
        breed: &str,
        attack: u8,
        sound: GoblinSound,
        pan: f32,
        volume: f32,
    ) {
        if let Some(mixer) = self.mixer_for_effect(volume) {
            mixer.play_goblin(breed, attack, sound, pan, volume);
        }
    }

    pub fn play_hero(&mut self, hero: &str, sound: HeroSound, pan: f32, volume: f32) {
        if let Some(mixer) = self.mixer_for_effect(volume) {
            mixer.play_hero(hero, sound, pan, volume);
        }
    }

    /// Call each frame.
    pub fn music(&mut self, music: Music, ducked: bool) {
        if let Some(mixer) = self.mixer.as_mut().filter(|_| self.has_device) {
            mixer.music(music);
            mixer.duck(ducked);
        }
    }

    /// Decodes the music that is likely to come next. Call each frame.
    pub fn prefetch_music(&mut self, music: Music) {
        if let Some(mixer) = &mut self.mixer {
            mixer.prefetch_music(music);
        }
    }

    /// Builds a place's music, from 0 (a lull) to 1 (a horde, or nearly dead). Call each frame.
    pub fn set_danger(&mut self, danger: f32) {
        if let Some(mixer) = &mut self.mixer {
            mixer.set_danger(danger);
        }
    }

    fn mixer_for_effect(&mut self, volume: f32) -> Option<&mut Mixer> {
        self.mixer.as_mut().filter(|_| self.has_device && !self.effects_muted && volume > 0.0)
    }
}
