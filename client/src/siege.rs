//! Siege on the screen.

mod arena;
mod banner;
mod bursts;
mod camera;
mod cards;
mod coach;
mod effects;
mod goblins;
mod heroes;
mod hitboxes;
mod hud;
pub mod lessons;
mod lore;
mod markers;
pub mod poster;
mod reactions;
mod results;
mod things;
pub mod trophies;

use anyhow::Result;
use glam::Vec2;
use gobsmack_core::Session;
use gobsmack_core::siege::{Field, Game, Own};
use gobsmack_motion::siege::Hero;
use gobsmack_motion::{Angle, Buttons, Controls, Motion, Seat, Vector, px};
use gobsmack_protocol::siege::{Phase, Standing, Theme, Twist};
use gobsmack_protocol::{ClientMessage, Malformed, Welcome};
use gobsmack_sound::{Effect, Music};
use sdl2::event::Event;

use crate::hands::Hands;
use crate::painter::Painter;
use crate::scene::Scene;
use crate::screen::Kit;
use arena::ArenaArt;
use banner::Banner;
use camera::Camera;
use cards::Cards;
use coach::Coach;
use effects::Effects;
use goblins::Goblins;
use heroes::{Heroes, Knight};
use hud::Hud;
use results::Ledger;
use things::Things;

/// Seconds for night to fall, or lift.
const DUSK: f32 = 1.5;

/// Converts from the rules' sub-pixels.
fn pixels(vector: Vector) -> Vec2 {
    vector.as_vec2() / px(1) as f32
}

fn sub_pixels(point: Vec2) -> Vector {
    (point * px(1) as f32).as_ivec2()
}

pub struct SiegeScene {
    game: Game,
    /// The field as of this frame.
    field: Field,
    /// Seconds of play. It stops with the game.
    time: f32,
    /// From 0 to 1.
    darkness: f32,
    camera: Camera,
    arena: ArenaArt,
    heroes: Heroes,
    goblins: Goblins,
    things: Things,
    effects: Effects,
    hud: Hud,
    banner: Banner,
    coach: Coach,
    cards: Option<Cards>,
    ledger: Ledger,
}

impl SiegeScene {
    pub fn new(welcome: &Welcome, painter: &mut Painter) -> Result<SiegeScene> {
        let game = Game::new(welcome)?;
        Ok(SiegeScene {
            field: Field::default(),
            time: 0.0,
            darkness: 0.0,
            camera: Camera::default(),
            arena: ArenaArt::new(&game.stage().arena, painter)?,
            heroes: Heroes::new(painter)?,
            goblins: Goblins::new(&game.stage().breeds, painter)?,
            things: Things::new(painter)?,
            effects: Effects::new(painter)?,
            hud: Hud::default(),
            banner: Banner::default(),
            coach: Coach::default(),
            cards: None,
            ledger: Ledger::default(),
            game,
        })
    }

    fn own_standing(&self) -> Option<&Standing> {
        self.game.status().player(self.game.own().first()?.seat)
    }

    /// Every hero as it is to be drawn in this frame, the player's own last.
    fn knights(&self, session: &Session, hands: &Hands) -> Vec<Knight> {
        let knight = |seat: Seat, feet, velocity, posture, aim, own| {
            let Standing { build, power, away, .. } = *self.game.status().player(seat)?;
            let hat = session
                .roster()
                .iter()
                .find(|player| player.seat == seat)
                .and_then(|player| lore::hat(player.entrant.look));
            let tick = if own { self.game.beat().tick } else { self.game.beat().view };
            Some(Knight {
                seat,
                feet,
                velocity: pixels(velocity),
                posture,
                aim,
                own,
                build,
                power,
                hat,
                away,
                tick,
            })
        };
        let teammates = self.field.teammates.iter().filter_map(|mate| {
            knight(
                mate.seat,
                pixels(mate.body.position),
                mate.body.velocity,
                mate.look.posture,
                mate.look.aim,
                false,
            )
        });
        let own = self.game.own().iter().filter_map(|own| {
            let held = controls(&self.game, own, hands.peek(), hands, &self.camera);
            let (hero, feet) =
                own.prediction.glimpse(held, session.beat_fraction(), &self.game.stage().arena);
            knight(
                own.seat,
                feet / px(1) as f32,
                hero.body().velocity,
                hero.posture(),
                held.aim,
                true,
            )
        });
        teammates.chain(own).collect()
    }

    /// Counts this run toward the player's feats and best score.
    fn keep_career(&mut self, kit: &mut Kit) {
        let Some(own) = self.own_standing().copied() else { return };
        let (career, run) = (&mut kit.keeper.career, Some(self.game.run()));
        if self.ledger.run != run {
            self.ledger = Ledger { run, best: career.best_score, ..Ledger::default() };
        }
        let mut done = Vec::new();
        if self.game.stage().earnest {
            career.best_score = career.best_score.max(self.game.status().score());
            done = career.feats.note(&own);
        }
        for feat in &done {
            self.banner.announce(
                feat.title.to_uppercase(),
                format!("Unlocked: the {}", lore::reward(feat.reward)),
                Some("icon_feat"),
            );
            kit.speaker.play(Effect::Feat);
        }
        if self.is_over() {
            self.ledger.feats = career.feats.clone();
        }
        if self.is_over() || !done.is_empty() {
            kit.keeper.save();
        }
        self.ledger.just_done.extend(done);
    }

    fn animate(&mut self, knights: Vec<Knight>, passed: f32, kit: &mut Kit) {
        let status = self.game.status();
        let dark = status.theme == Theme::Twist(Twist::Darkness) && status.phase == Phase::Fight;
        self.darkness =
            (self.darkness + if dark { passed } else { -passed } / DUSK).clamp(0.0, 1.0);
        self.time += passed;
        self.heroes.advance(knights, passed);
        for dead in self.goblins.advance(&self.field, self.game.stage(), passed) {
            self.show_death(dead, &mut kit.speaker);
        }
        self.effects.advance(passed, &mut self.camera);
        self.hud.advance(&self.game, passed);
        // A bomb that ends a wave has its moment first.
        self.banner.advance(if self.effects.is_blasting() { 0.0 } else { passed });
    }

    fn deal_cards(&mut self, passed: f32, kit: &mut Kit) {
        // The cards wait for a wave's last words.
        let offer = self
            .own_standing()
            .and_then(|own| own.offer)
            .filter(|_| !self.is_over() && (self.cards.is_some() || self.banner.is_clear()));
        Cards::follow(&mut self.cards, offer, passed, kit);
    }
}

fn controls(game: &Game, own: &Own, buttons: Buttons, hands: &Hands, camera: &Camera) -> Controls {
    let feet = own.prediction.hero().position();
    let aim = match hands.pointer() {
        Some(pointer) => Angle::toward(sub_pixels(camera.in_world(pointer)) - Hero::shoulder(feet)),
        None => game.field().assisted_aim(feet, hands.facing()),
    };
    // A slip of the finger between waves must not cost a reload.
    let wasted =
        if game.field().targets().next().is_none() { Buttons::BOMB } else { Buttons::empty() };
    Controls { buttons: buttons - wasted, aim }
}

impl Scene for SiegeScene {
    fn event(&mut self, event: &Event, session: &mut Session, kit: &mut Kit) {
        let picked = self.cards.as_mut().and_then(|cards| cards.event(event, kit));
        if let (Some(card), Some(own)) = (picked, self.game.own().first()) {
            session.send(ClientMessage::Choose(own.seat, card as u8));
        }
    }

    fn advance(
        &mut self,
        session: &mut Session,
        hands: &mut Hands,
        kit: &mut Kit,
    ) -> Result<(), Malformed> {
        if self.is_asking() {
            hands.let_go();
        }
        let passed = if session.is_paused() { 0.0 } else { kit.passed };
        self.coach.advance(hands.peek(), passed);
        let cues = self
            .game
            .advance(session, |game, own| controls(game, own, hands.take(), hands, &self.camera))?;
        self.field = self.game.field_at(session, session.view_time());
        let knights = self.knights(session, hands);
        // A watcher follows the first hero.
        if let Some(followed) = knights.iter().find(|knight| knight.own).or(knights.first()) {
            self.camera.follow(followed, &self.game.stage().arena, kit.painter.width(), passed);
            session.look_at(self.camera.sight());
        }
        self.keep_career(kit);
        self.animate(knights, passed, kit);
        cues.into_iter().for_each(|cue| self.react(cue, &mut kit.speaker));
        self.deal_cards(passed, kit);
        Ok(())
    }

    fn is_ready(&self) -> bool {
        self.heroes.knights().next().is_some()
    }

    fn is_asking(&self) -> bool {
        self.cards.is_some()
    }

    fn is_over(&self) -> bool {
        self.game.status().phase == Phase::Over
    }

    fn music(&self) -> Music {
        if self.game.status().boss.is_some() { Music::Boss } else { Music::Fight }
    }

    fn draw_world(&self, session: &Session, painter: &mut Painter) {
        let (stage, camera, field) = (self.game.stage(), &self.camera, &self.field);
        self.arena.draw(painter, &stage.arena, camera, self.time);
        self.heroes
            .knights()
            .for_each(|knight| arena::draw_shadow(painter, &stage.arena, camera, knight.feet));
        self.goblins.draw_crowd(painter, field, stage, camera);
        let light = self
            .heroes
            .knights()
            .next_back()
            .map(|knight| knight.feet - Vec2::Y * 40.0)
            .unwrap_or_default();
        arena::draw_darkness(painter, camera.on_screen(light), self.darkness);
        for pickup in &field.pickups {
            things::draw_loot(
                painter,
                pickup.loot,
                camera.on_screen(pixels(pickup.body.position)),
                pickup.body.velocity != Vector::ZERO,
                self.time,
            );
        }
        things::draw_shots(painter, &self.game, camera, session.beat_fraction());
        self.effects.draw(painter, camera);
        self.goblins.draw_attackers(painter, field, stage, camera, self.time);
        self.heroes.draw(painter, camera);
        self.things.draw_missiles(painter, field, camera, self.time);
        self.effects.draw_over(painter, camera);
    }

    fn draw_hud(&self, session: &Session, painter: &mut Painter) {
        let (Some(own), Some(standing)) = (self.game.own().first(), self.own_standing()) else {
            return;
        };
        markers::draw(self, session, painter);
        self.hud.draw(painter, &self.game, own.prediction.hero(), standing, session);
        match &self.cards {
            Some(cards) if !session.is_paused() => {
                cards.draw(painter, standing.build);
                hud::draw_own_build(painter, standing.build);
            }
            Some(_) => {}
            None => self.banner.draw(painter),
        }
        self.coach.advice(&self.game, standing).inspect(|advice| hud::draw_advice(painter, advice));
    }

    fn draw_hitboxes(&self, painter: &mut Painter) {
        hitboxes::draw(painter, &self.game, &self.camera);
    }

    fn corrections(&self) -> u64 {
        self.game.own().iter().map(|own| own.prediction.corrections()).sum()
    }

    fn draw_results(&self, session: &Session, painter: &mut Painter) {
        results::draw(painter, &self.game, &self.ledger, session);
    }

    fn summary(&self) -> String {
        let status = self.game.status();
        let state = if self.is_over() { ", game over" } else { "" };
        format!("wave {}, score {}{state}", status.wave, hud::grouped(status.score()))
    }
}
