//! A battle on the screen: all that Siege and Warren share. Each brings its own [`ModePresentation`].

mod cards;
pub mod coach;
mod frame_counts;
mod framing;
mod game_events;
pub mod goblins;
pub mod heroes;
mod hitboxes;
mod hud;
mod knights;
pub mod lessons;
mod locals;
pub mod lore;
mod markers;
mod mode_presentation;
mod overlay;
mod panels;
mod pointers;
mod preparing;
pub mod props;
mod reactions;
mod results;
pub mod shade;
#[cfg(test)]
mod tests;
pub mod things;
pub mod trophies;
mod viewpoint;
pub mod warnings;

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::Seat;
use gobsmack_gameplay::battle::BattleMode;
use gobsmack_protocol::battle::{Phase, Standing, Theme, Twist};
use gobsmack_protocol::{ClientMessage, Malformed, Run, Welcome};
use gobsmack_session::Session;
use gobsmack_session::battle::{Field, Game, Goblin};
use gobsmack_sound::{Effect, Music};

use crate::banner::Banner;
use crate::camera::{Camera, pixels};
use crate::career_tracker::CareerTracker;
use crate::commands::WATCH;
use crate::effects::Effects;
use crate::input::{Event, Look};
use crate::menu::{Gesture, is_click};
use crate::painter::Painter;
use crate::scene::{Entry, InputStates, Scene};
use crate::screen::App;
use crate::wording::grouped;
use goblins::Goblins;
use heroes::Heroes;
use hud::Hud;
use knights::controls;
use locals::Local;
pub use mode_presentation::ModePresentation;
use things::Things;
pub use viewpoint::Viewpoint;

/// Seconds for night to fall, or lift.
const DUSK: f32 = 1.5;

pub struct BattleScene<S: ModePresentation> {
    pub game: Game<S::Arena>,
    /// The field as of this frame.
    pub field: Field,
    /// Seconds of play. It stops with the game.
    pub time: f32,
    /// From 0 to 1.
    pub darkness: f32,
    pub camera: Camera,
    /// The feet of the heroes that the camera is on.
    pub in_focus: Vec<Vec2>,
    pub presentation: S,
    pub heroes: Heroes,
    pub goblins: Goblins,
    pub things: Things,
    pub effects: Effects,
    /// The run on show.
    run: Run,
    hud: Hud,
    banner: Banner,
    locals: Vec<Local>,
    /// The teammate whom the camera is on, while no hero of this screen stands.
    watched: Option<Seat>,
    /// Of the device in use, for one who only watches.
    look: Look,
    career_tracker: CareerTracker,
}

impl<S: ModePresentation> BattleScene<S> {
    pub fn open(
        welcome: &Welcome,
        career_tracker: CareerTracker,
        painter: &mut Painter,
    ) -> Result<Box<dyn Scene>> {
        Ok(Box::new(Self::new(welcome, career_tracker, painter)?))
    }

    fn new(
        welcome: &Welcome,
        career_tracker: CareerTracker,
        painter: &mut Painter,
    ) -> Result<Self> {
        let game = Game::new(welcome)?;
        Ok(BattleScene {
            field: Field::default(),
            time: 0.0,
            darkness: 0.0,
            camera: Camera::default(),
            presentation: S::new(&game.stage().arena, painter)?,
            heroes: Heroes::new(S::VIEWPOINT, S::Arena::WEAPONS, painter)?,
            goblins: Goblins::new(&game.stage().breeds, S::VIEWPOINT, painter)?,
            things: Things::new(painter)?,
            effects: Effects::new(painter)?,
            run: Run::default(),
            hud: Hud::default(),
            banner: Banner::default(),
            in_focus: Vec::new(),
            locals: Local::all(welcome),
            watched: None,
            look: Look::default(),
            career_tracker,
            game,
        })
    }

    /// The middle of the boss, if it is among these.
    fn boss_among<'a>(&self, mut goblins: impl Iterator<Item = &'a Goblin>) -> Option<Vec2> {
        let boss = goblins.find(|goblin| goblins::breed(goblin, self.game.stage()).boss)?;
        Some(pixels(boss.hitbox.centre()))
    }

    fn dying_boss(&self) -> Option<Vec2> {
        self.boss_among(self.goblins.corpses().map(|dead| &dead.goblin))
    }

    /// Counts this run toward the player's feats and best score.
    fn keep_career(&mut self, session: &Session, app: &mut App) {
        if !self.is_ready() {
            return;
        }
        let own: Vec<_> = self.own_standings().map(|(_, standing)| *standing).collect();
        let career = &mut *app.career;
        let score = self.game.status().score();
        let run = self.game.run();
        self.career_tracker.follow(S::MODE, run, session.board(run), score, career);
        if !self.game.stage().ranked || own.is_empty() {
            return;
        }
        self.career_tracker.note_score(career);
        let done: Vec<_> =
            own.iter().flat_map(|own| self.career_tracker.note_feats(own, career)).collect();
        for feat in &done {
            self.banner.announce(
                feat.title.to_uppercase(),
                format!("Unlocked: the {}", lore::reward(feat.reward)),
                Some("icon_feat"),
            );
            app.speaker.play(Effect::Feat);
        }
        if self.is_over() || !done.is_empty() {
            app.career.save();
        }
    }

    fn animate(&mut self, passed: f32, app: &mut App) {
        let status = self.game.status();
        let dark = status.theme == Theme::Twist(Twist::Darkness) && status.phase == Phase::Fight;
        // A night that has already fallen is dark from the first frame.
        let dusk = if self.time == 0.0 { DUSK } else { passed } / DUSK;
        self.darkness = (self.darkness + if dark { dusk } else { -dusk }).clamp(0.0, 1.0);
        self.time += if self.is_ready() { passed } else { 0.0 };
        let dying = self.dying_boss();
        for dead in self.goblins.advance(&self.field, self.game.stage(), passed) {
            self.show_death(dead, &mut app.speaker);
        }
        match (dying, self.dying_boss()) {
            (_, Some(at)) => self.show_boss_throes(at, passed, &mut app.speaker),
            (Some(at), None) => self.show_boss_gone(at),
            (None, None) => {}
        }
        S::animate(self, passed, &mut app.speaker);
        self.effects.advance(passed, &mut self.camera);
        self.hud.advance(&self.game, passed);
        // A bomb that ends a wave has its moment first, and so has a boss's death.
        let held = self.effects.is_blasting() || dying.is_some();
        self.banner.advance(if held { 0.0 } else { passed });
        self.celebrate(passed, &mut app.speaker);
    }
}

impl<S: ModePresentation> Scene for BattleScene<S> {
    fn event(&mut self, event: &Event, seat: Option<Seat>, session: &mut Session, app: &mut App) {
        let local = self.locals.iter_mut().find(|local| Some(local.seat) == seat);
        if let Some(Local { seat, cards: Some(cards), .. }) = local {
            if let Some(card) = cards.event(event, app) {
                session.send(ClientMessage::Choose(*seat, card as u8));
            }
            return;
        }
        // One who is down can crawl, so only one with no hero can spare the menu's keys.
        match (event, Gesture::of(event).filter(|_| self.locals.is_empty())) {
            (&Event::Wheel(step), _) | (_, Some(Gesture::Across(step))) => {
                self.watch_another(step.signum())
            }
            _ if WATCH.is_given(event) || self.locals.is_empty() && is_click(event) => {
                self.watch_another(1)
            }
            _ => {}
        }
    }

    fn advance(
        &mut self,
        session: &mut Session,
        input_state: &mut InputStates,
        app: &mut App,
    ) -> Result<(), Malformed> {
        let passed = if session.is_paused() { 0.0 } else { app.passed };
        self.look = app.input.look();
        self.effects.obey(&app.settings, &mut self.camera);
        self.read_input_state(input_state, app.painter.width(), passed);
        let cues = self.game.advance(session, |game, own| {
            let local = self.locals.iter().find(|local| local.seat == own.seat);
            local.map_or_else(Default::default, |Local { place, leash, .. }| {
                let input_state = &mut input_state[*place];
                controls::<S>(
                    game,
                    own,
                    input_state.take() - leash.barred,
                    input_state,
                    &self.camera,
                )
            })
        })?;
        if std::mem::replace(&mut self.run, self.game.run()) != self.run {
            self.banner = Banner::default();
        }
        self.field = self.game.field_at(session, session.view_time());
        self.heroes.advance(self.knights(session, input_state), passed);
        self.aim_camera(app.painter.width(), passed);
        session.look_at(self.camera.viewport());
        self.keep_career(session, app);
        self.animate(passed, app);
        cues.into_iter().for_each(|cue| self.react(cue, &mut app.speaker));
        self.deal_cards(session, passed, app);
        app.counts = self.counts();
        Ok(())
    }

    fn is_ready(&self) -> bool {
        self.heroes.knights().next().is_some()
    }

    fn is_asking(&self, seat: Seat) -> bool {
        self.locals.iter().any(|local| local.seat == seat && local.cards.is_some())
    }

    fn is_over(&self) -> bool {
        self.game.status().phase == Phase::Over
    }

    fn music(&self) -> Music {
        if self.game.status().boss.is_some() { Music::Boss } else { S::MUSIC }
    }

    fn draw_world(&self, session: &Session, painter: &mut Painter) {
        S::draw(self, session, painter);
        self.prepare(painter);
    }

    fn draw_hud(&self, session: &Session, painter: &mut Painter) {
        self.draw_overlay(session, painter);
    }

    fn draw_banner(&self, painter: &mut Painter) {
        self.draw_announcement(painter);
    }

    fn draw_hitboxes(&self, painter: &mut Painter) {
        hitboxes::draw(painter, &self.game, &self.camera);
    }

    fn camera(&mut self) -> &mut Camera {
        &mut self.camera
    }

    fn overhead(&self, seat: Seat) -> Option<Vec2> {
        Some(self.camera.on_screen(markers::overhead(&self.heroes.knight(seat)?)))
    }

    fn standings(&self) -> (&'static str, Vec<Entry>) {
        let entry = |player: &Standing| Entry {
            seat: player.seat,
            kit: Some(player.build.kit),
            score: player.score,
            count: player.kills(),
            away: player.away,
            down: player.life == 0,
            doing: if player.offer.is_some() { "Choosing" } else { "Fighting" },
        };
        ("Kills", self.game.status().players.iter().map(entry).collect())
    }

    fn corrections(&self) -> u64 {
        self.game.own().iter().map(|own| own.prediction.corrections()).sum()
    }

    fn career_tracker(&self) -> &CareerTracker {
        &self.career_tracker
    }

    fn draw_results(&self, session: &Session, age: f32, painter: &mut Painter) -> Result<()> {
        results::draw(painter, &self.game, &self.career_tracker, session, age)
    }

    fn summary(&self) -> String {
        let status = self.game.status();
        format!("wave {}, score {}", status.wave, grouped(status.score()))
    }
}
