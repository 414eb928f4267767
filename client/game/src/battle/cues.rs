//! What each cue looks and sounds like.

mod bursts;
mod fixtures;
mod hits;
mod moves;
mod reactions;

use std::f32::consts::TAU;

use glam::Vec2;
use gobsmack_gameplay::battle::{Action, Acts, Missile, Terrain};
use gobsmack_gameplay::cards::CardId;
use gobsmack_gameplay::{Seat, Vector};
use gobsmack_locale::tr;
use gobsmack_protocol::battle::GameEvent;
use gobsmack_session::battle::{Cue, Field, Game, Goblin, Thrown};
use gobsmack_sound::{Effect, GoblinSound, HeroSound};

use super::attack_rigs::AttackRigs;
use super::blows::cards_on;
use super::emitter::{Emitter, nearest};
use super::furniture::Furniture;
use super::goblins::{Goblins, breed};
use super::heroes::{CHEST, HeroSample, Heroes};
use super::objective::ObjectiveArt;
use super::placed::PlacedThings;
use super::projectiles::loot_picture;
use super::{ModePresentation, game_events};
use crate::arms::muzzle;
use crate::banner::Banner;
use crate::camera::pixels;
use crate::content::goblin_name;
use crate::effects::Burst;
use crate::particle_kinds::*;

/// Seconds between the small explosions on a dying boss.
const BOSS_BLAST_INTERVAL: f32 = 0.16;

/// A gun that is hotter than this gives off steam.
const STEAMING: f32 = 0.7;

/// From the side, a mark lies this many pixels below the edge of the ground.
const MARK_DEPTH: f32 = 5.0;

pub struct CuePlayer<'a, S: ModePresentation> {
    pub game: &'a Game<S::Arena>,
    pub field: &'a Field,
    pub heroes: &'a mut Heroes,
    pub goblins: &'a mut Goblins,
    pub placed: &'a mut PlacedThings,
    pub furniture: &'a mut Furniture,
    pub objective: &'a mut ObjectiveArt,
    pub rigs: AttackRigs,
    pub emitter: Emitter<'a>,
}

impl<S: ModePresentation> CuePlayer<'_, S> {
    pub fn play(&mut self, cue: Cue, banner: &mut Banner) {
        match cue {
            Cue::Acted { seat, acts } => self.show_acts(seat, acts),
            Cue::Hit { seat, goblin, hit, own } => self.show_hit(seat, goblin, hit, own.is_some()),
            Cue::AttackEffect { seat, attack_effect, own } => {
                self.show_attack_effect(seat, attack_effect, own)
            }
            Cue::Parried { seat, at } => {
                self.heroes.animation(seat).parried = 0.0;
                self.emitter.burst_and_sound(STEEL, Effect::Parry, pixels(at), true)
            }
            Cue::Smashed(fixture) => self.show_struck(fixture),
            Cue::Appeared(goblin) => self.emitter.burst(ARRIVAL, pixels(goblin.hitbox.centre())),
            Cue::Began(goblin) => self.show_action(goblin),
            Cue::Mended(goblin) => self.emitter.burst_and_sound(
                HEXED,
                Effect::Mend,
                pixels(goblin.hitbox.centre()),
                true,
            ),
            Cue::Died(goblin) => {
                let breed = breed(&goblin, self.game.stage());
                if breed.boss {
                    banner.announce(
                        tr!("banner-boss-falls", goblin = goblin_name(S::MODE, &breed.key)),
                        "",
                        Some("skull_icon"),
                    );
                    banner.hurry();
                }
                self.goblins.kill(
                    goblin,
                    breed,
                    self.emitter.effects.until_blast_at(pixels(goblin.body.position)),
                )
            }
            Cue::Survived(goblin) => self.goblins.remove_corpse(goblin.id),
            Cue::Threw(Thrown { kind: Missile::Blast, body, .. })
                if S::has_rockfalls(self.game) =>
            {
                self.emitter.land_boulder(pixels(body.position))
            }
            Cue::Threw(Thrown { kind: Missile::Blast, body, .. }) => {
                self.mark_ground("scorch", body.position);
                self.emitter.explode(pixels(body.position), 0.8)
            }
            Cue::Threw(_) => {}
            Cue::Vanished(pickup) => {
                let from = pixels(pickup.body.position) + CHEST / 2.0;
                let to = nearest(
                    self.heroes.own().map(|hero| hero.feet + CHEST),
                    pixels(pickup.body.position),
                );
                // One that is far off has faded, and was not taken.
                self.emitter.effects.glide(
                    loot_picture(pickup.loot),
                    from,
                    to.filter(|to| to.distance(from) < 480.0).unwrap_or(from),
                );
            }
            Cue::Scored { at, points } => {
                self.emitter.effects.score(points, pixels(at) - Vec2::Y * 84.0);
                self.emitter.camera.shake(2.0);
            }
            Cue::BombReady => self.emitter.speaker.play(Effect::BombReady),
            Cue::BossEnraged => {
                self.emitter.camera.shake(10.0);
                self.emitter.speaker.play(Effect::BossPhase);
            }
            Cue::Heard(GameEvent::Blast(blast)) => self.show_blast(blast),
            Cue::Heard(GameEvent::Boon { seat, card }) => self.show_boon(seat, card),
            Cue::Heard(game_event) => game_events::show::<S>(
                game_event,
                self.game,
                self.heroes,
                banner,
                &mut self.emitter,
            ),
        }
    }

    pub fn show_death(&mut self, goblin: Goblin) {
        let middle = pixels(goblin.hitbox.centre());
        let breed = breed(&goblin, self.game.stage());
        let boss = breed.boss;
        let primed =
            breed.bursts && !matches!(goblin.look.action, Action::Strike | Action::Recover);
        self.mark_ground(if breed.bursts { "scorch" } else { "splat" }, goblin.body.position);
        self.emitter.burst(POOF, middle);
        self.emitter.burst(STARS, middle);
        self.play_goblin(&goblin, GoblinSound::Death);
        if primed {
            self.emitter.explode(middle, 1.0);
        } else if breed.structure {
            self.emitter.land_boulder(middle);
        } else if boss {
            self.emitter.burst(Burst { size: (0.3, 1.6), seconds: 0.3, ..IMPACT }, middle);
            self.emitter.camera.shake(10.0);
        }
    }

    pub fn show_boss_landing(&mut self, feet: Vec2) {
        for burst in [Burst { size: (0.4, 3.0), seconds: 0.45, ..IMPACT }, ROCK_DUST, RUBBLE] {
            [-50.0, 50.0]
                .into_iter()
                .for_each(|aside| self.emitter.burst(burst, feet + Vec2::X * aside));
        }
        self.emitter.speaker.play(Effect::BossLands);
        self.emitter.camera.shake(14.0);
    }

    pub fn show_boss_dying(&mut self, at: Vec2, time: f32, dt: f32) {
        if time % BOSS_BLAST_INTERVAL < dt {
            let at = at + Vec2::from_angle(rand::random_range(0.0..TAU)) * 60.0;
            self.emitter.effects.explode(at, 0.4);
            self.emitter.burst_and_sound(EMBERS, Effect::Burst, at, false);
            self.emitter.shake_if_seen(at, 5.0);
        }
    }

    /// The last explosion of a boss's death, timed to the one in its sound.
    pub fn show_boss_gone(&mut self, at: Vec2) {
        self.emitter.effects.explode(at, 1.6);
        self.emitter.burst(Burst { size: (0.4, 3.0), seconds: 0.45, ..IMPACT }, at);
        self.emitter.burst(TRIUMPH, at);
        self.emitter.shake_if_seen(at, 14.0);
    }

    fn show_acts(&mut self, seat: Seat, acts: Acts) {
        let Some(hero) = self.heroes.get(seat) else { return };
        self.heroes.animation(seat).note(acts, self.game.stage().arena.swing(hero.aim));
        for act in acts.iter() {
            for card in act.trigger().into_iter().flat_map(|trigger| cards_on(trigger, &hero.build))
            {
                self.heroes.charms(seat).pop(card);
            }
            match act {
                Acts::JUMP | Acts::AIR_JUMP => {
                    self.emitter.burst_and_sound(DUST, Effect::Jump, hero.feet, hero.own)
                }
                Acts::LAND => self.emitter.burst_and_sound(DUST, Effect::Land, hero.feet, hero.own),
                Acts::MOVE => self.show_move(&hero),
                Acts::SHOOT => self.show_shot(&hero),
                Acts::SWING => self.emitter.sound(Effect::Swing, hero.feet, hero.own),
                Acts::FALL => {
                    self.emitter.burst_and_sound(RISING, Effect::Fall, hero.feet, hero.own)
                }
                Acts::SPRING => {
                    self.emitter.burst_and_sound(BILLOW, Effect::Spring, hero.feet, hero.own)
                }
                Acts::THROW => {
                    self.objective.predict_throw(&hero, self.game);
                    self.emitter.sound(Effect::KegThrow, hero.feet, hero.own)
                }
                Acts::LOOSE if self.furniture.fire(&hero) => {
                    self.emitter.sound(Effect::Ballista, hero.feet, hero.own)
                }
                Acts::LOOSE => self.emitter.sound(Effect::Bow, hero.feet, hero.own),
                Acts::BOMB => {
                    self.emitter.effects.bomb(hero.feet + CHEST);
                    self.emitter.speaker.play(Effect::Bomb);
                }
                _ => {}
            }
        }
    }

    fn show_shot(&mut self, hero: &HeroSample) {
        self.emitter.play_hero(hero, HeroSound::Gun);
        if self.heroes.animation(hero.seat).heat > STEAMING {
            self.emitter.hero_burst(STEAM, muzzle(hero.feet + CHEST, hero.aim), hero.own);
        }
    }

    fn show_boon(&mut self, seat: Seat, card: CardId) {
        let Some(hero) = self.heroes.get(seat) else { return };
        let tint = self.heroes.colour(seat);
        let ring = Burst { tint, seconds: 0.4, size: (0.2, 0.7), ..IMPACT };
        self.emitter.hero_burst(ring, hero.feet + CHEST, hero.own);
        if self.heroes.charms(seat).pop(card) {
            self.emitter.sound(Effect::Charm, hero.feet, hero.own);
        }
    }

    fn is_own(&self, seat: Seat) -> bool {
        self.heroes.own().any(|hero| hero.seat == seat)
    }

    fn show_action(&mut self, goblin: Goblin) {
        let breed = breed(&goblin, self.game.stage());
        match goblin.look.action {
            Action::WindUp => self.play_goblin(&goblin, GoblinSound::WindUp),
            Action::Strike if breed.bursts => {
                self.emitter.explode(pixels(goblin.hitbox.centre()), 1.0)
            }
            Action::Strike => {
                self.play_goblin(&goblin, GoblinSound::Strike);
                if pixels(breed.size).y >= 100.0 {
                    self.emitter.shake_if_seen(pixels(goblin.body.position), 6.0);
                }
            }
            Action::Frozen => {
                let middle = pixels(goblin.hitbox.centre());
                self.emitter.hero_burst(FROST, middle, false);
                self.emitter.sound(Effect::Freeze, middle, false);
            }
            Action::Roam | Action::Recover | Action::Reel | Action::Enter => {}
        }
    }

    fn mark_ground(&mut self, picture: &'static str, over: Vector) {
        let ground = pixels(self.game.stage().arena.ground_below(over));
        self.emitter.effects.marks.add(picture, ground + Vec2::Y * MARK_DEPTH);
    }

    fn play_goblin(&mut self, goblin: &Goblin, sound: GoblinSound) {
        self.emitter.play_goblin(goblin, breed(goblin, self.game.stage()), sound);
    }
}
