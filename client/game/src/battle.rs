//! A battle on the screen: all that Siege and Warren share. Each brings its own [`ModePresentation`].

mod advice;
mod attack_rigs;
mod blows;
mod camera_control;
mod cards;
mod controls;
mod cues;
pub mod emitter;
mod framing;
pub mod furniture;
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
pub mod objective;
pub mod placed;
mod pointers;
pub mod projectiles;
pub mod props;
pub mod results;
pub mod shots;
#[cfg(test)]
mod tests;
mod viewpoint;
pub mod warnings;
mod world;

use anyhow::Result;
use glam::Vec2;
use gobsmack_bots::Skill;
use gobsmack_bots::battle::Brain;
use gobsmack_gameplay::Seat;
use gobsmack_input::commands::WATCH;
use gobsmack_input::{Event, MenuAction, is_click};
use gobsmack_locale::{Message, grouped, tr};
use gobsmack_protocol::battle::{Phase, Stage, Standing};
use gobsmack_protocol::{Malformed, Run, Welcome};
use gobsmack_render::Painter;
use gobsmack_session::Session;
use gobsmack_session::battle::Cue;
use gobsmack_sound::{Effect, Music};
use gobsmack_storage::{RunProgress, Settings};
use gobsmack_ui::Ui;

use crate::banner::Banner;
use crate::builds::Holdings;
use crate::camera::Camera;
use crate::content::{feat_message, reward_unlocked};
use crate::hud::Hud;
use crate::results::Story;
use crate::scene::{
    CareerNews, Entry, FrameCounts, InputStates, Layer, Scene, SceneStatus, game_dt,
};
use camera_control::CameraControl;
use hud::BattleHud;
use local_seats::LocalSeats;
pub use mode_presentation::ModePresentation;
use results::RunLog;
pub use viewpoint::Viewpoint;
pub use world::{World, load_common_art};

pub struct BattleScene<S: ModePresentation> {
    world: World<S>,
    seats: LocalSeats,
    camera_control: CameraControl,
    hud: BattleHud,
    log: RunLog,
    autoplay: Option<Brain>,
    banner: Banner,
    has_told_omen: bool,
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
            hud: BattleHud::default(),
            log: RunLog::default(),
            autoplay: None,
            banner: Banner::default(),
            has_told_omen: false,
            run: Run::default(),
            cues: Vec::new(),
        }))
    }

    /// Goblins' other poses are baked while the party gets ready.
    pub fn prefetch(stage: &[u8], painter: &mut Painter) -> Result<Music> {
        let stage = Stage::<S::Arena>::decode(stage)?;
        S::prefetch(&stage.arena, painter);
        furniture::Furniture::prefetch(&stage.arena, painter);
        painter.prefetch_rig("statuses");
        for breed in &stage.breeds {
            painter.prefetch_rig(&breed.key);
        }
        Ok(Self::music(&stage.arena))
    }

    fn music(arena: &S::Arena) -> Music {
        Music::of_place(S::place(arena)).unwrap_or(Music::Fight)
    }
}

impl<S: ModePresentation> Scene for BattleScene<S> {
    fn event(&mut self, event: &Event, seat: Option<Seat>, session: &mut Session, ui: &mut Ui) {
        if seat.is_some_and(|seat| self.seats.shop(seat, event, session, ui)) {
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
        let first = session.welcome().seats.first().copied();
        self.cues = game.advance(session, |game, own| match &mut self.autoplay {
            Some(brain) if Some(own.seat) == first => brain.controls(game, own),
            _ => self.seats.take_controls::<S>(game, own, inputs, camera),
        })?;
        if let Some(brain) = &mut self.autoplay {
            brain.pick_cards(game, session);
        }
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
            self.log = RunLog::default();
        }
        // A stage's omen is told as the party arrives, and not with each of its waves.
        let omen = world.game.status().omen.filter(|_| world.game.stage().waves.is_some());
        if let Some(omen) = omen.filter(|_| world.is_ready() && !self.has_told_omen) {
            game_events::announce_omen(omen, &mut self.banner);
            self.has_told_omen = true;
        }
        self.log.update(world.game.status());
        let mut held = self.seats.peek_controls(world, inputs);
        if let Some((brain, first)) = self.autoplay.as_ref().zip(held.first_mut()) {
            *first = brain.held();
        }
        world.sample(session, &held, dt);
        self.camera_control.update(world, ui.painter.width(), dt);
        session.set_viewport(world.camera.viewport());
        for feat in &career.new_feats {
            let reward = reward_unlocked(feat.reward);
            self.banner.announce(feat_message(feat).name(), reward, Some("icon_feat"));
            ui.speaker.play(Effect::Feat);
        }
        // Hold the next banner until a boss's death or a bomb's blast has finished.
        let boss_is_dying = world.dying_boss().is_some();
        world.animate(dt, &mut ui.speaker);
        self.banner.advance(if boss_is_dying || world.effects.is_blasting() { 0.0 } else { dt });
        if let Some(age) = self.banner.celebration() {
            game_events::celebrate(age, dt, &mut world.emitter(&mut ui.speaker));
        }
        self.cues.iter().for_each(|cue| self.seats.hear_outcome(*cue, ui));
        let mut cue_player = world.cue_player(&mut ui.speaker);
        for cue in self.cues.drain(..) {
            self.hud.note(&cue);
            cue_player.play(cue, &mut self.banner);
        }
        self.hud.advance(&world.game, dt, ui);
        self.seats.deal_cards(world.game.status(), self.banner.is_clear(), dt, ui);
    }

    fn draw(&self, layer: Layer, session: &Session, painter: &mut Painter) {
        let world = &self.world;
        match layer {
            Layer::World => painter.zoomed(world.camera.zoom(), |painter| {
                S::draw(world, session, painter);
                world.draw_leeches(painter);
                objective::draw_over(world, painter);
                world.prefetch(painter);
            }),
            Layer::Markers(panels) => markers::draw(world, panels, session, painter),
            Layer::Hitboxes => painter.zoomed(world.camera.zoom(), |painter| {
                hitboxes::draw(painter, &world.game, &world.camera)
            }),
        }
    }

    fn hud(&self, session: &Session) -> Hud<'_> {
        let mut hud = self.hud.fill(&self.world, &self.seats, &self.camera_control, session);
        if self.seats.iter().all(|local| local.cards.is_none()) {
            hud.middle.extend(self.banner.node());
        }
        hud
    }

    fn draw_choices(&mut self, session: &Session, ui: &mut Ui) {
        self.seats.draw_cards(&self.world, session, ui);
    }

    fn story(&self) -> Story {
        self.log.story(&self.world.game, S::MODE)
    }

    fn start_autoplay(&mut self, seed: u64) {
        self.autoplay = Some(Brain::new(Skill::Regular, seed));
    }

    fn status(&self) -> SceneStatus {
        let game = &self.world.game;
        let music = Self::music(&game.stage().arena);
        SceneStatus {
            ready: self.world.is_ready(),
            over: game.status().phase == Phase::Over,
            needs_count_in: false,
            music: if game.status().boss.is_some() { music.against_boss() } else { music },
            danger: self.world.danger(),
            corrections: game.own().iter().map(|own| own.prediction.corrections()).sum(),
            omen: game.status().omen,
        }
    }

    fn progress(&self, session: &Session) -> RunProgress<'_> {
        let game = &self.world.game;
        let seats = session.welcome().seats.iter().copied();
        let in_view = self.world.counts().breeds;
        RunProgress::of_battle((S::MODE, game.run()), game.stage(), game.status(), seats, in_view)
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
        Some(self.world.camera.on_hud(markers::overhead(&self.world.heroes.get(seat)?)))
    }

    fn count_heading(&self) -> String {
        tr!("battle-kills")
    }

    fn entries(&self) -> Vec<Entry> {
        let entry = |player: &Standing| Entry {
            seat: player.seat,
            holdings: Some(Holdings {
                build: player.build,
                gold: player.gold,
                dealt: player.dealt,
            }),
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
