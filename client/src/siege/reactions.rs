//! What each cue looks and sounds like.

use glam::Vec2;
use gobsmack_core::siege::{Cue, Goblin};
use gobsmack_motion::Seat;
use gobsmack_motion::siege::{Action, Acts, Weapon};
use gobsmack_protocol::siege::Happening;
use gobsmack_sound::Effect;

use super::effects::Burst;
use super::{SiegeScene, pixels};
use crate::palette::{GOBLIN, GOLD, LILAC, PLASMA, ROSE};
use crate::speaker::Speaker;

const SPARKS: Burst = Burst {
    picture: "spark",
    count: 6,
    tint: PLASMA,
    speed: 420.0,
    rise: 0.0,
    seconds: 0.2,
    size: (1.0, 0.6),
};
const STEEL: Burst = Burst { tint: GOLD, speed: 560.0, ..SPARKS };
const ARRIVAL: Burst = Burst { tint: LILAC, size: (1.3, 0.6), ..POOF };
const FIZZLE: Burst = Burst { count: 3, speed: 180.0, size: (0.6, 0.3), ..SPARKS };
const PAIN: Burst = Burst { count: 10, tint: ROSE, speed: 520.0, seconds: 0.28, ..SPARKS };
const DUST: Burst = Burst {
    picture: "smoke",
    count: 3,
    tint: LILAC,
    speed: 110.0,
    rise: 24.0,
    seconds: 0.3,
    size: (0.3, 0.6),
};
const POOF: Burst = Burst {
    count: 4,
    tint: GOBLIN,
    speed: 170.0,
    rise: 40.0,
    seconds: 0.38,
    size: (0.5, 1.0),
    ..DUST
};
const STARS: Burst = Burst {
    picture: "star",
    count: 4,
    tint: GOLD,
    speed: 300.0,
    rise: 50.0,
    seconds: 0.45,
    size: (1.1, 0.4),
};
const MENDING: Burst =
    Burst { count: 12, tint: ROSE, speed: 200.0, rise: 80.0, seconds: 0.8, ..STARS };
const RISING: Burst = Burst { tint: GOLD, ..MENDING };

/// From a hero's feet to their middle.
const CHEST: Vec2 = Vec2::new(0.0, -34.0);
/// What teammates do is this much quieter than what the player does.
const TEAMMATE_VOLUME: f32 = 0.45;

impl SiegeScene {
    pub(super) fn react(&mut self, cue: Cue, speaker: &mut Speaker) {
        match cue {
            Cue::Acted { seat, acts } => self.show_acts(seat, acts, speaker),
            Cue::Began(goblin) => {
                let breed = &self.game.stage().breeds[usize::from(goblin.look.breed)];
                if let Some(effect) = voice(&breed.name, goblin.look.action) {
                    self.sound(speaker, effect, pixels(goblin.body.position), true);
                }
            }
            Cue::Hit { goblin, hit, own } => {
                let (burst, effect) = match hit.weapon {
                    Weapon::Gun => (SPARKS, Effect::Hit),
                    Weapon::Sword => (STEEL, Effect::Slash),
                };
                self.goblins.hit(goblin, hit.heading.facing());
                self.burst(burst, pixels(hit.at));
                self.sound(speaker, effect, pixels(hit.at), own.is_some());
                if hit.weapon == Weapon::Sword && own.is_some() {
                    self.camera.shake(3.0);
                }
            }
            Cue::Parried { at } => {
                self.burst(STEEL, pixels(at));
                self.sound(speaker, Effect::Parry, pixels(at), true);
            }
            Cue::Appeared(goblin) => self.burst(ARRIVAL, pixels(goblin.hitbox.centre())),
            Cue::Fizzled { at } => self.burst(FIZZLE, pixels(at)),
            Cue::Died(goblin) => {
                self.goblins.kill(goblin, self.effects.until_blast_at(pixels(goblin.body.position)))
            }
            Cue::Scored { at, points } => {
                self.effects.score(points, pixels(at) - Vec2::Y * 84.0);
                self.camera.shake(2.0);
            }
            Cue::BombReady => speaker.play(Effect::BombReady),
            Cue::Heard(happening) => self.show_happening(happening, speaker),
        }
    }

    pub(super) fn show_death(&mut self, goblin: Goblin, speaker: &mut Speaker) {
        let middle = pixels(goblin.hitbox.centre());
        self.burst(POOF, middle);
        self.burst(STARS, middle);
        self.sound(speaker, Effect::Kill, middle, true);
    }

    fn show_acts(&mut self, seat: Seat, acts: Acts, speaker: &mut Speaker) {
        let Some(knight) = self.heroes.knight(seat) else { return };
        for (act, effect) in [(Acts::JUMP, Effect::Jump), (Acts::LAND, Effect::Land)] {
            if acts.contains(act) {
                self.burst(DUST, knight.feet);
                self.sound(speaker, effect, knight.feet, knight.own);
            }
        }
        if acts.contains(Acts::SHOOT) {
            self.heroes.memory(seat).shot = 0.0;
            self.sound(speaker, Effect::Shot, knight.feet, knight.own);
        }
        if acts.contains(Acts::SWING) {
            self.heroes.memory(seat).swing(knight.aim.facing());
            self.sound(speaker, Effect::Swing, knight.feet, knight.own);
        }
        if acts.contains(Acts::BOMB) {
            self.effects.bomb(knight.feet + CHEST);
            speaker.play(Effect::Bomb);
        }
    }

    fn show_happening(&mut self, happening: Happening, speaker: &mut Speaker) {
        match happening {
            Happening::Hurt { seat } => {
                self.heroes.memory(seat).hurt = 0.0;
                self.mark_hero(seat, PAIN, Effect::Hurt, speaker);
                if self.heroes.knight(seat).is_some_and(|knight| knight.own) {
                    self.effects.pain();
                    self.camera.shake(7.0);
                }
            }
            Happening::Down { seat } => self.mark_hero(seat, STARS, Effect::Down, speaker),
            Happening::Revived { seat } => self.mark_hero(seat, RISING, Effect::Revive, speaker),
            Happening::Healed { seat } => self.mark_hero(seat, MENDING, Effect::Heal, speaker),
            Happening::BoxArrives => speaker.play(Effect::BoxArrives),
            Happening::WaveStarts => {
                self.hud.announce(format!("WAVE {}", self.game.status().wave));
                speaker.play(Effect::WaveStart);
            }
            Happening::WaveCleared => {
                self.hud.announce("WAVE CLEARED!".into());
                speaker.play(Effect::WaveClear);
            }
            Happening::GameOver => speaker.play(Effect::GameOver),
            // The game turns these into cues of their own.
            Happening::Kill { .. } | Happening::Bomb { .. } => {}
        }
    }

    fn mark_hero(&mut self, seat: Seat, burst: Burst, effect: Effect, speaker: &mut Speaker) {
        if let Some(knight) = self.heroes.knight(seat) {
            self.burst(burst, knight.feet + CHEST);
            self.sound(speaker, effect, knight.feet, knight.own);
        }
    }

    fn burst(&mut self, burst: Burst, at: Vec2) {
        if self.camera.shows(at.x, 100.0) {
            self.effects.burst(burst, at);
        }
    }

    /// Pans with the place on the screen, and fades away beyond its edges.
    fn sound(&self, speaker: &mut Speaker, effect: Effect, at: Vec2, full: bool) {
        let across = self.camera.across(at.x);
        let volume = (1.8 - across.abs()).min(1.0) * if full { 1.0 } else { TEAMMATE_VOLUME };
        if volume > 0.0 {
            speaker.play_at(effect, across.clamp(-1.0, 1.0) * 0.7, volume);
        }
    }
}

fn voice(breed: &str, action: Action) -> Option<Effect> {
    let (wind_up, strike) = match breed {
        "archer" => (Effect::BowDraw, Effect::BowLoose),
        "imp" => (Effect::Screech, Effect::Dive),
        _ => (Effect::WindUp, Effect::Swipe),
    };
    match action {
        Action::WindUp => Some(wind_up),
        Action::Strike => Some(strike),
        Action::Roam | Action::Recover | Action::Reel => None,
    }
}
