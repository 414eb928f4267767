//! What each cue looks and sounds like.

use std::f32::consts::TAU;

use glam::Vec2;
use gobsmack_gameplay::Seat;
use gobsmack_gameplay::battle::{Action, Acts, Flourish, Hit, Jolt, Missile, Terrain, Weapon};
use gobsmack_protocol::EntityId;
use gobsmack_session::battle::{Cue, Goblin, Thrown};
use gobsmack_sound::{Cry, Effect};

use super::goblins::breed;
use super::things::loot_picture;
use super::{BattleScene, ModePresentation};
use crate::bursts::*;
use crate::camera::pixels;
use crate::effects::Burst;
use crate::speaker::Speaker;

/// From a hero's feet to their middle.
pub const CHEST: Vec2 = Vec2::new(0.0, -34.0);
/// What teammates do is this much quieter than what the player does.
const TEAMMATE_VOLUME: f32 = 0.45;
/// A boss is heard from this many times as far as others.
const BOSS_CARRY: f32 = 3.0;
/// Seconds between the blasts that rack a dying boss.
const BETWEEN_THROES: f32 = 0.16;

impl<S: ModePresentation> BattleScene<S> {
    pub(super) fn react(&mut self, cue: Cue, speaker: &mut Speaker) {
        match cue {
            Cue::Acted { seat, acts } => self.show_acts(seat, acts, speaker),
            Cue::Hit { goblin, hit, own } => self.show_hit(goblin, hit, own.is_some(), speaker),
            Cue::Flourished { flourish, own } => self.show_flourish(flourish, own, speaker),
            Cue::Parried { at } => self.mark(STEEL, Effect::Parry, pixels(at), true, speaker),
            Cue::Smashed { at } => {
                self.mark(SHARDS, Effect::Smash, pixels(at) + CHEST / 2.0, true, speaker)
            }
            Cue::Appeared(goblin) => self.burst(ARRIVAL, pixels(goblin.hitbox.centre())),
            Cue::Began(goblin) => self.show_action(goblin, speaker),
            Cue::Mended(goblin) => {
                self.mark(HEXED, Effect::Mend, pixels(goblin.hitbox.centre()), true, speaker)
            }
            Cue::Died(goblin) => {
                let breed = breed(&goblin, self.game.stage());
                if breed.boss {
                    self.banner.announce(
                        format!("{} falls!", breed.title).to_uppercase(),
                        "",
                        Some("skull_icon"),
                    );
                    self.banner.hurry();
                }
                self.goblins.kill(goblin, self.effects.until_blast_at(pixels(goblin.body.position)))
            }
            Cue::Threw(Thrown { kind: Missile::Blast, body, .. })
                if S::has_rockfalls(&self.game) =>
            {
                self.land_boulder(pixels(body.position), speaker)
            }
            Cue::Threw(Thrown { kind: Missile::Blast, body, .. }) => {
                self.explode(pixels(body.position), 0.8, speaker)
            }
            Cue::Threw(_) => {}
            Cue::Vanished(pickup) => {
                let from = pixels(pickup.body.position) + CHEST / 2.0;
                let to = nearest(
                    self.heroes.own().map(|knight| knight.feet + CHEST),
                    pixels(pickup.body.position),
                );
                // One that is far off has faded, and was not taken.
                self.effects.glide(
                    loot_picture(pickup.loot),
                    from,
                    to.filter(|to| to.distance(from) < 480.0).unwrap_or(from),
                );
            }
            Cue::Scored { at, points } => {
                self.effects.score(points, pixels(at) - Vec2::Y * 84.0);
                self.camera.shake(2.0);
            }
            Cue::BombReady => speaker.play(Effect::BombReady),
            Cue::BossEnraged => {
                self.camera.shake(10.0);
                speaker.play(Effect::BossPhase);
            }
            Cue::Heard(game_event) => self.show_game_event(game_event, speaker),
        }
    }

    pub(super) fn show_death(&mut self, goblin: Goblin, speaker: &mut Speaker) {
        let middle = pixels(goblin.hitbox.centre());
        let breed = breed(&goblin, self.game.stage());
        let boss = breed.boss;
        let primed =
            breed.bursts && !matches!(goblin.look.action, Action::Strike | Action::Recover);
        self.burst(POOF, middle);
        self.burst(STARS, middle);
        self.cry(&goblin, Cry::Death, speaker);
        if primed {
            self.explode(middle, 1.0, speaker);
        } else if boss {
            self.burst(Burst { size: (0.3, 1.6), seconds: 0.3, ..IMPACT }, middle);
            self.camera.shake(10.0);
        }
    }

    pub(super) fn show_boss_throes(&mut self, at: Vec2, passed: f32, speaker: &mut Speaker) {
        if self.time % BETWEEN_THROES < passed {
            let at = at + Vec2::from_angle(rand::random_range(0.0..TAU)) * 60.0;
            self.effects.explode(at, 0.4);
            self.mark(EMBERS, Effect::Burst, at, false, speaker);
            self.shake_if_seen(at, 5.0);
        }
    }

    /// Ends a boss's death, as the blast in its cry does.
    pub(super) fn show_boss_gone(&mut self, at: Vec2) {
        self.effects.explode(at, 1.6);
        self.burst(Burst { size: (0.4, 3.0), seconds: 0.45, ..IMPACT }, at);
        self.burst(TRIUMPH, at);
        self.shake_if_seen(at, 14.0);
    }

    fn show_acts(&mut self, seat: Seat, acts: Acts, speaker: &mut Speaker) {
        let Some(knight) = self.heroes.knight(seat) else { return };
        self.heroes.memory(seat).note(acts, self.game.stage().arena.swing(knight.aim));
        for act in acts.iter() {
            match act {
                Acts::JUMP | Acts::AIR_JUMP => {
                    self.mark(DUST, Effect::Jump, knight.feet, knight.own, speaker)
                }
                Acts::LAND => self.mark(DUST, Effect::Land, knight.feet, knight.own, speaker),
                Acts::ROLL => self.mark(DUST, Effect::Roll, knight.feet, knight.own, speaker),
                Acts::SHOOT => self.sound(Effect::Shot, knight.feet, knight.own, speaker),
                Acts::SWING => self.sound(Effect::Swing, knight.feet, knight.own, speaker),
                Acts::LOOSE => self.sound(Effect::Bow, knight.feet, knight.own, speaker),
                Acts::BOMB => {
                    self.effects.bomb(knight.feet + CHEST);
                    speaker.play(Effect::Bomb);
                }
                _ => {}
            }
        }
    }

    fn show_hit(&mut self, goblin: EntityId, hit: Hit, own: bool, speaker: &mut Speaker) {
        let (burst, effect) = match (hit.weapon, hit.jolt) {
            (_, Some(Jolt::Freeze { .. })) => (FROST, Effect::Freeze),
            (Weapon::Sword, _) => (STEEL, Effect::Slash),
            (Weapon::Bow, _) => (STEEL, Effect::Pierce),
            _ => (SPARKS, Effect::Hit),
        };
        self.goblins.hit(goblin, hit.heading.facing());
        self.mark(burst, effect, pixels(hit.at), own, speaker);
        if own && hit.jolt.is_some() {
            self.camera.shake(3.0);
        }
        if let Some(hurt) = self.field.goblin(goblin).filter(|_| own) {
            self.cry(hurt, Cry::Hurt, speaker);
        }
    }

    fn show_flourish(&mut self, flourish: Flourish, own: bool, speaker: &mut Speaker) {
        match flourish {
            Flourish::Fizzle(at) => self.burst(FIZZLE, pixels(at)),
            Flourish::Blocked(at) => self.mark(BLOCKED, Effect::Block, pixels(at), own, speaker),
            Flourish::Burst { weapon: Weapon::Bow, at, radius } => {
                self.effects.explode(pixels(at), pixels([radius; 2].into()).x / 110.0);
                self.sound(Effect::Burst, pixels(at), own, speaker);
            }
            Flourish::Burst { weapon, at, radius } => {
                let size = pixels([radius; 2].into()).x / 48.0;
                let effect = if weapon == Weapon::Gear { Effect::Stomp } else { Effect::Burst };
                self.mark(
                    Burst { size: (size / 2.0, size), ..PLASMA_BURST },
                    effect,
                    pixels(at),
                    own,
                    speaker,
                );
            }
            Flourish::Lightning { from, to } => {
                self.effects.lightning(pixels(from), pixels(to), 1.0);
                self.sound(Effect::Zap, pixels(to), own, speaker);
            }
            Flourish::Thunder(at) => {
                let mut from = pixels(at);
                let strike = pixels(at);
                for height in 1..=5 {
                    let to =
                        strike + Vec2::new(rand::random_range(-46.0..46.0), -120.0 * height as f32);
                    self.effects.lightning(std::mem::replace(&mut from, to), to, 2.2);
                }
                self.sound(Effect::Thunder, pixels(at), own, speaker);
            }
        }
    }

    fn show_action(&mut self, goblin: Goblin, speaker: &mut Speaker) {
        let breed = breed(&goblin, self.game.stage());
        match goblin.look.action {
            Action::WindUp => self.cry(&goblin, Cry::WindUp, speaker),
            Action::Strike if breed.bursts => {
                self.explode(pixels(goblin.hitbox.centre()), 1.0, speaker)
            }
            Action::Strike => {
                self.cry(&goblin, Cry::Strike, speaker);
                if pixels(breed.size).y >= 100.0 {
                    self.shake_if_seen(pixels(goblin.body.position), 6.0);
                }
            }
            Action::Roam | Action::Recover | Action::Reel | Action::Frozen => {}
        }
    }

    fn explode(&mut self, at: Vec2, size: f32, speaker: &mut Speaker) {
        self.effects.explode(at, size);
        self.burst(EMBERS, at);
        self.thud(at, speaker);
    }

    fn land_boulder(&mut self, at: Vec2, speaker: &mut Speaker) {
        [IMPACT, ROCK_DUST, RUBBLE].into_iter().for_each(|burst| self.burst(burst, at));
        self.thud(at, speaker);
    }

    fn thud(&mut self, at: Vec2, speaker: &mut Speaker) {
        self.sound(Effect::Explosion, at, true, speaker);
        self.shake_if_seen(at, 6.0);
    }

    fn shake_if_seen(&mut self, at: Vec2, strength: f32) {
        if S::VIEWPOINT.shows(&self.camera, at, 0.0) {
            self.camera.shake(strength);
        }
    }

    pub(super) fn mark(
        &mut self,
        burst: Burst,
        effect: Effect,
        at: Vec2,
        full: bool,
        speaker: &mut Speaker,
    ) {
        self.burst(burst, at);
        self.sound(effect, at, full, speaker);
    }

    pub fn burst(&mut self, burst: Burst, at: Vec2) {
        if S::VIEWPOINT.shows(&self.camera, at, 100.0) {
            self.effects.burst(burst, at);
        }
    }

    pub fn sound(&self, effect: Effect, at: Vec2, full: bool, speaker: &mut Speaker) {
        let (pan, volume) = S::VIEWPOINT.hearing(&self.camera, self.ear(at), at);
        speaker.play_at(effect, pan, volume * if full { 1.0 } else { TEAMMATE_VOLUME });
    }

    fn cry(&self, goblin: &Goblin, cry: Cry, speaker: &mut Speaker) {
        let at = pixels(goblin.body.position);
        let breed = breed(goblin, self.game.stage());
        let ear = if breed.boss { at.lerp(self.ear(at), 1.0 / BOSS_CARRY) } else { self.ear(at) };
        let (pan, volume) = S::VIEWPOINT.hearing(&self.camera, ear, at);
        speaker.cry(&breed.name, goblin.look.attack, cry, pan, volume);
    }

    fn ear(&self, sound: Vec2) -> Vec2 {
        nearest(self.in_focus.iter().copied(), sound).unwrap_or(sound)
    }
}

fn nearest(points: impl Iterator<Item = Vec2>, to: Vec2) -> Option<Vec2> {
    points.min_by_key(|point| point.distance(to) as u32)
}
