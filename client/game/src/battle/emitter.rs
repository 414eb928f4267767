//! Starts particles, sounds and shakes at a place on the field, if that can be seen or heard.

use glam::Vec2;
use gobsmack_gameplay::battle::Breed;
use gobsmack_session::battle::Goblin;
use gobsmack_sound::{Effect, GoblinSound, HeroSound, Speaker};

use super::Viewpoint;
use super::heroes::HeroSample;
use crate::camera::{Camera, pixels};
use crate::effects::{Burst, Effects, Playback};
use crate::particle_kinds::{EMBERS, IMPACT, ROCK_DUST, RUBBLE};

/// What teammates do is this much quieter than what the player does.
const TEAMMATE_VOLUME: f32 = 0.45;
/// The opacity of their bursts, which are also fewer.
const TEAMMATE_ALPHA: f32 = 0.6;
/// A boss is heard from this many times as far as others.
const BOSS_RANGE_FACTOR: f32 = 3.0;

pub struct Emitter<'a> {
    pub viewpoint: Viewpoint,
    /// The feet of the heroes that the camera is on. The nearest hears each sound.
    pub listeners: &'a [Vec2],
    pub camera: &'a mut Camera,
    pub effects: &'a mut Effects,
    pub speaker: &'a mut Speaker,
}

impl Emitter<'_> {
    pub fn explode(&mut self, at: Vec2, size: f32) {
        self.effects.explode(at, size);
        self.burst(EMBERS, at);
        self.thud(at);
    }

    pub fn land_boulder(&mut self, at: Vec2) {
        [IMPACT, ROCK_DUST, RUBBLE].into_iter().for_each(|burst| self.burst(burst, at));
        self.thud(at);
    }

    fn thud(&mut self, at: Vec2) {
        self.sound(Effect::Explosion, at, true);
        self.shake_if_seen(at, 6.0);
    }

    pub fn shake_if_seen(&mut self, at: Vec2, strength: f32) {
        if self.viewpoint.shows(self.camera, at, 0.0) {
            self.camera.shake(strength);
        }
    }

    pub fn burst_and_sound(&mut self, burst: Burst, effect: Effect, at: Vec2, own: bool) {
        self.burst(burst, at);
        self.sound(effect, at, own);
    }

    pub fn burst(&mut self, burst: Burst, at: Vec2) {
        if self.viewpoint.shows(self.camera, at, 100.0) {
            self.effects.burst(burst, at);
        }
    }

    /// Whether there is room for an effect of a hero's. In a busy fight only the player's own show.
    pub fn has_room(&self, at: Vec2, own: bool) -> bool {
        self.viewpoint.shows(self.camera, at, 150.0) && (own || !self.effects.is_busy())
    }

    /// A hero's particles.
    pub fn hero_burst(&mut self, burst: Burst, at: Vec2, own: bool) {
        if self.has_room(at, own) {
            let quieter = Burst {
                count: burst.count.div_ceil(2),
                alpha: burst.alpha * TEAMMATE_ALPHA,
                ..burst
            };
            self.effects.burst(if own { burst } else { quieter }, at);
        }
    }

    pub fn hero_clip(&mut self, playback: Playback, own: bool) {
        if self.has_room(playback.at, own) {
            let alpha = playback.alpha * if own { 1.0 } else { TEAMMATE_ALPHA };
            self.effects.play(Playback { alpha, ..playback });
        }
    }

    pub fn play_hero(&mut self, hero: &HeroSample, sound: HeroSound) {
        let (pan, volume) = self.hearing(hero.feet, hero.own);
        self.speaker.play_hero(hero.build.kit.key(), sound, pan, volume);
    }

    fn hearing(&self, at: Vec2, own: bool) -> (f32, f32) {
        let (pan, volume) = self.viewpoint.hearing(self.camera, self.ear(at), at);
        (pan, volume * if own { 1.0 } else { TEAMMATE_VOLUME })
    }

    pub fn sound(&mut self, effect: Effect, at: Vec2, own: bool) {
        let (pan, volume) = self.hearing(at, own);
        self.speaker.play_at(effect, pan, volume);
    }

    pub fn play_goblin(&mut self, goblin: &Goblin, breed: &Breed, sound: GoblinSound) {
        let at = pixels(goblin.body.position);
        let ear =
            if breed.boss { at.lerp(self.ear(at), 1.0 / BOSS_RANGE_FACTOR) } else { self.ear(at) };
        let (pan, volume) = self.viewpoint.hearing(self.camera, ear, at);
        self.speaker.play_goblin(&breed.key, goblin.look.attack, sound, pan, volume);
    }

    fn ear(&self, sound: Vec2) -> Vec2 {
        nearest(self.listeners.iter().copied(), sound).unwrap_or(sound)
    }
}

pub fn nearest(points: impl Iterator<Item = Vec2>, to: Vec2) -> Option<Vec2> {
    points.min_by_key(|point| point.distance(to) as u32)
}
