//! A battle on the screen: all that Siege and Warren share. Each brings its own [`ModePresentation`].

mod advice;
mod camera_control;
mod cards;
mod controls;
mod cues;
pub mod emitter;
mod framing;
mod game_events;
pub mod goblins;
pub mod heroes;
mod hitboxes;
mod hud;
pub mod lessons;
pub mod lighting;
mod local_seats;
mod markers;
mod mode_presentation;
mod overlay;
mod panels;
mod pointers;
pub mod projectiles;
pub mod props;
mod results;
#[cfg(test)]
mod tests;
mod viewpoint;
pub mod warnings;
mod world;

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::Seat;
use gobsmack_input::commands::WATCH;
use gobsmack_input::{Event, MenuAction, is_click};
use gobsmack_locale::{Message, grouped, tr};
use gobsmack_protocol::battle::{Phase, Standing};
use gobsmack_protocol::{ClientMessage, Malformed, Run, Welcome};
use gobsmack_render::Painter;
use gobsmack_session::Session;
use gobsmack_session::battle::Cue;
use gobsmack_sound::{Effect, Music};
use gobsmack_storage::Settings;
use gobsmack_ui::Ui;

use crate::banner::Banner;
use crate::camera::Camera;
use crate::career_tracker::{CareerNews, CareerTracker, RunProgress};
use crate::content::{feat_message, reward_unlocked};
use crate::scene::{Entry, FrameCounts, InputStates, Layer, Scene, SceneStatus, game_dt};
use camera_control::CameraControl;
use local_seats::LocalSeats;
pub use mode_presentation::ModePresentation;
use overlay::Overlay;
pub use viewpoint::Viewpoint;
pub use world::World;

pub struct BattleScene<S: ModePresentation> {
    world: World<S>,
    seats: LocalSeats,
    camera_control: CameraControl,
    overlay: Overlay,
    banner: Banner,
    /// The run on show.
    run: Run,
    /// From this frame's ticks, until they have been shown.
    cues: Vec<Cue>,
}

impl<S: ModePresentation> BattleScene<S> {
    pub fn open(welcome: &Welcome, painter: &mut Painter) -> Result<Box<dyn Scene>> {
        Ok(Box::new(BattleScene::<S> {
            world: World::new(welcome, painter)?,
            seats: LocalSeats::new(welcome),
            camera_control: CameraControl::new(welcome),
            overlay: Overlay::default(),
            banner: Banner::default(),
            run: Run::default(),
            cues: Vec::new(),
        }))
    }
}

impl<S: ModePresentation> Scene for BattleScene<S> {
    fn event(&mut self, event: &Event, seat: Option<Seat>, session: &mut Session, ui: &mut Ui) {
        if let Some(seat) = seat
            && let Some(cards) = self.seats.cards_mut(seat)
        {
            if let Some(card) = cards.event(event, ui) {
                session.send(ClientMessage::Choose(seat, card.index()));
            }
            return;
        }
        // A downed player crawls with the arrow keys, so they switch the view only for a spectator.
        let is_spectator = session.welcome().seats.is_empty();
        let step = match (event, MenuAction::of(event)) {
            (Event::Wheel(notches), _) => notches.signum(),
            (_, Some(MenuAction::Across(step))) if is_spectator => step,
            _ if WATCH.is_given(event) || is_spectator && is_click(event) => 1,
            _ => return,
        };
        self.camera_control.watch_another(&self.world.heroes, step);
    }

    fn predict(
        &mut self,
        session: &mut Session,
        inputs: &mut InputStates,
        ui: &Ui,
    ) -> Result<(), Malformed> {
        self.seats.read_input(&self.world, inputs, ui.painter.width(), game_dt(session, ui));
        let World { game, camera, .. } = &mut self.world;
        self.cues = game.advance(session, |game, own| {
            self.seats.take_controls::<S>(game, own, inputs, camera)
        })?;
        Ok(())
    }

    fn animate(
        &mut self,
        session: &mut Session,
        inputs: &InputStates,
        settings: &Settings,
        career: &CareerNews,
        ui: &mut Ui,
    ) {
        let dt = game_dt(session, ui);
        let world = &mut self.world;
        world.effects.apply_settings(settings, &mut world.camera);
        if self.run != world.game.run() {
            self.run = world.game.run();
            self.banner = Banner::default();
        }
        world.sample(session, &self.seats.peek_controls(world, inputs), dt);
        self.camera_control.update(world, ui.painter.width(), dt);
        session.set_viewport(world.camera.viewport());
        for feat in &career.new_feats {
            let reward = reward_unlocked(feat.reward);
            self.banner.announce(
                feat_message(feat).name().to_uppercase(),
                reward,
                Some("icon_feat"),
            );
            ui.speaker.play(Effect::Feat);
        }
        // Hold the next banner until a boss's death or a bomb's blast has finished.
        let boss_is_dying = world.dying_boss().is_some();
        world.animate(dt, &mut ui.speaker);
        self.banner.advance(if boss_is_dying || world.effects.is_blasting() { 0.0 } else { dt });
        if let Some(age) = self.banner.celebration() {
            game_events::celebrate(age, dt, &mut world.emitter(&mut ui.speaker));
        }
        let mut cue_player = world.cue_player(&mut ui.speaker);
        for cue in self.cues.drain(..) {
            cue_player.play(cue, &mut self.banner);
        }
        self.overlay.advance(&world.game, ui.devices.glyphs(), dt);
        self.seats.deal_cards(world.game.status(), self.banner.is_clear(), session, dt, ui);
    }

    fn draw(&self, layer: Layer, session: &Session, painter: &mut Painter) {
        let world = &self.world;
        match layer {
            Layer::World => {
                S::draw(world, session, painter);
                world.prefetch(painter);
            }
            Layer::Hud => {
                self.overlay.draw(world, &self.seats, &self.camera_control, session, painter)
            }
            Layer::Banner if self.seats.iter().any(|local| local.cards.is_some()) => {}
            Layer::Banner => overlay::draw_banner(&self.banner, world, painter),
            Layer::Hitboxes => hitboxes::draw(painter, &world.game, &world.camera),
        }
    }

    fn draw_results(
        &self,
        session: &Session,
        career_tracker: &CareerTracker,
        age: f32,
        painter: &mut Painter,
    ) -> Result<()> {
        results::draw(painter, &self.world.game, career_tracker, session, age)
    }

    fn status(&self) -> SceneStatus {
        let game = &self.world.game;
        SceneStatus {
            ready: self.world.is_ready(),
            over: game.status().phase == Phase::Over,
            needs_count_in: false,
            music: if game.status().boss.is_some() { Music::Boss } else { S::MUSIC },
            corrections: game.own().iter().map(|own| own.prediction.corrections()).sum(),
        }
    }

    fn progress(&self) -> RunProgress {
        let game = &self.world.game;
        let standings: Vec<_> =
            self.seats.with_standings(game.status()).map(|(_, standing)| *standing).collect();
        RunProgress {
            mode: S::MODE,
            run: game.run(),
            score: game.status().score(),
            counts: game.stage().ranked && !standings.is_empty(),
            standings,
        }
    }

    fn is_asking(&self, seat: Seat) -> bool {
        self.seats.iter().any(|local| local.seat == seat && local.cards.is_some())
    }

    fn counts(&self) -> FrameCounts {
        self.world.counts()
    }

    fn camera(&mut self) -> &mut Camera {
        &mut self.world.camera
    }

    fn overhead(&self, seat: Seat) -> Option<Vec2> {
        Some(self.world.camera.on_screen(markers::overhead(&self.world.heroes.get(seat)?)))
    }

    fn count_heading(&self) -> String {
        tr!("battle-kills")
    }

    fn entries(&self) -> Vec<Entry> {
        let entry = |player: &Standing| Entry {
            seat: player.seat,
            kit: Some(player.build.kit),
            score: player.score,
            count: player.kills(),
            away: player.away,
            down: player.life == 0,
            activity: if player.offer.is_some() {
                Message("battle-choosing")
            } else {
                Message("battle-fighting")
            },
        };
        self.world.game.status().players.iter().map(entry).collect()
    }

    fn summary(&self) -> String {
        let status = self.world.game.status();
        tr!("battle-summary", wave = status.wave, score = grouped(status.score()))
    }
}
