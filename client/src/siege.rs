//! Siege on the screen.

mod arena;
mod camera;
mod effects;
mod goblins;
mod heroes;
mod hitboxes;
mod hud;
pub mod lessons;
mod markers;
pub mod poster;
mod reactions;
mod results;

use anyhow::Result;
use glam::Vec2;
use gobsmack_core::Session;
use gobsmack_core::siege::{Field, Game, Own};
use gobsmack_motion::siege::Hero;
use gobsmack_motion::{Angle, Buttons, Controls, Motion, Vector, px};
use gobsmack_protocol::siege::Phase;
use gobsmack_protocol::{Malformed, Welcome};

use crate::hands::Hands;
use crate::painter::{Art, Painter};
use crate::scene::Scene;
use crate::screen::Kit;
use arena::ArenaArt;
use camera::Camera;
use effects::Effects;
use goblins::Goblins;
use heroes::{Heroes, Knight};
use hud::Hud;

/// A bolt starts at the shoulder, and is hidden until it has left the gun.
const BOLT_IN_BARREL: f32 = 2.4;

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
    camera: Camera,
    arena: ArenaArt,
    heroes: Heroes,
    goblins: Goblins,
    effects: Effects,
    hud: Hud,
}

impl SiegeScene {
    pub fn new(welcome: &Welcome, painter: &mut Painter) -> Result<SiegeScene> {
        let game = Game::new(welcome)?;
        Ok(SiegeScene {
            field: Field::default(),
            time: 0.0,
            camera: Camera::default(),
            arena: ArenaArt::new(&game.stage().arena, painter)?,
            heroes: Heroes::new(painter)?,
            goblins: Goblins::new(&game.stage().breeds, painter)?,
            effects: Effects::default(),
            hud: Hud::default(),
            game,
        })
    }

    /// Every hero as it is to be drawn in this frame, the player's own last.
    fn knights(&self, session: &Session, hands: &Hands) -> Vec<Knight> {
        let teammates = self.field.teammates.iter().map(|mate| Knight {
            seat: mate.seat,
            feet: pixels(mate.body.position),
            velocity: pixels(mate.body.velocity),
            posture: mate.look.posture,
            aim: mate.look.aim,
            own: false,
        });
        let own = self.game.own().iter().map(|own| {
            let held = controls(&self.game, own, hands.peek(), hands, &self.camera);
            let (hero, feet) =
                own.prediction.glimpse(held, session.beat_fraction(), &self.game.stage().arena);
            let (velocity, posture) = (pixels(hero.body().velocity), hero.posture());
            Knight {
                seat: own.seat,
                feet: feet / px(1) as f32,
                velocity,
                posture,
                aim: held.aim,
                own: true,
            }
        });
        teammates.chain(own).collect()
    }

    fn draw_shots_and_boxes(&self, session: &Session, painter: &mut Painter) {
        for body in &self.field.boxes {
            let at = self.camera.on_screen(pixels(body.position));
            arena::draw_health_box(painter, at, body.velocity != Vector::ZERO, self.time);
        }
        for arrow in &self.field.arrows {
            painter.draw(
                Art::pointing("arrow", arrow.heading()),
                self.camera.on_screen(pixels(arrow.body.position)),
            );
        }
        let fraction = session.beat_fraction();
        for bolt in self.game.bolts().filter(|bolt| bolt.age as f32 + fraction > BOLT_IN_BARREL) {
            let at = pixels(bolt.position) + pixels(bolt.velocity()) * fraction;
            painter.draw(Art::pointing("bolt", bolt.heading), self.camera.on_screen(at));
        }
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
    fn advance(
        &mut self,
        session: &mut Session,
        hands: &mut Hands,
        kit: &mut Kit,
    ) -> Result<(), Malformed> {
        let cues = self
            .game
            .advance(session, |game, own| controls(game, own, hands.take(), hands, &self.camera))?;
        let passed = if session.is_paused() { 0.0 } else { kit.passed };
        self.time += passed;
        self.field = self.game.field_at(session, session.view_time());
        let knights = self.knights(session, hands);
        if let Some(own) = knights.iter().find(|knight| knight.own) {
            self.camera.follow(own, &self.game.stage().arena, kit.painter.width(), passed);
            session.look_at(self.camera.sight());
        }
        self.heroes.advance(knights, passed);
        for dead in self.goblins.advance(&self.field, passed) {
            self.show_death(dead, &mut kit.speaker);
        }
        self.effects.advance(passed, &mut self.camera);
        self.hud.advance(&self.game, passed);
        cues.into_iter().for_each(|cue| self.react(cue, &mut kit.speaker));
        Ok(())
    }

    fn is_ready(&self) -> bool {
        !self.game.own().is_empty()
    }

    fn is_over(&self) -> bool {
        self.game.status().phase == Phase::Over
    }

    fn draw_world(&self, session: &Session, painter: &mut Painter) {
        let (arena, camera, status) = (&self.game.stage().arena, &self.camera, self.game.status());
        self.arena.draw(painter, arena, camera, self.time);
        for feet in self.heroes.knights().map(|knight| knight.feet) {
            arena::draw_shadow(painter, arena, camera, feet);
        }
        self.goblins.draw(painter, &self.field, arena, camera);
        self.heroes.draw(painter, status, camera);
        self.draw_shots_and_boxes(session, painter);
        self.effects.draw(painter, camera);
    }

    fn draw_hud(&self, session: &Session, painter: &mut Painter) {
        markers::draw(self, session, painter);
        self.hud.draw(painter, &self.game, session);
    }

    fn draw_hitboxes(&self, painter: &mut Painter) {
        hitboxes::draw(painter, &self.game, &self.camera);
    }

    fn corrections(&self) -> u64 {
        self.game.own().iter().map(|own| own.prediction.corrections()).sum()
    }

    fn draw_results(&self, session: &Session, painter: &mut Painter) {
        results::draw(painter, self.game.status(), session);
    }

    fn summary(&self) -> String {
        let status = self.game.status();
        let state = if self.is_over() { ", game over" } else { "" };
        format!("wave {}, score {}{state}", status.wave, hud::grouped(status.score()))
    }
}
