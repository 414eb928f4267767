//! Skyway on the screen.

mod course;
mod hud;
mod lessons;
mod names;
mod planes;
mod reactions;
mod results;
mod skies;

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::skyway::Posture;
use gobsmack_gameplay::{Buttons, Controls, Rect, SEATS, Seat, Vector, px};
use gobsmack_protocol::skyway::{Phase, Standing};
use gobsmack_protocol::{MAX_OWN_SEATS, Malformed, Mode, Run, Welcome};
use gobsmack_session::Session;
use gobsmack_session::skyway::Game;
use gobsmack_sound::Music;
use sdl2::keyboard::Scancode;
use sdl2::mouse::MouseButton;

use crate::banner::Banner;
use crate::bindings::Action;
use crate::camera::{Camera, pixels, sub_pixels};
use crate::career_tracker::CareerTracker;
use crate::effects::Effects;
use crate::input::{Event, PadButton, Source};
use crate::painter::{HEIGHT, Painter};
use crate::palette::INK;
use crate::scene::{Entry, Guide, InputStates, Scene};
use crate::screen::App;
use crate::wording::grouped;
use course::CourseArt;
use hud::Hud;
use names::Names;
use planes::{PlaneSample, Planes};
use skies::Skies;

pub static GUIDE: Guide = Guide {
    icon: "icon_skyway",
    pitch: "Fly as far as you dare",
    actions: ACTIONS,
    kits: &[],
    lessons: &lessons::LESSONS,
    footnote: "The first flap starts the run",
    open: SkywayScene::open,
};

const ACTIONS: &[Action] = {
    use Scancode::*;
    use Source::{Key, Mouse, Pad};
    &[Action::new(
        "Flap",
        Buttons::UP,
        &[Key(Space), Key(Up), Key(W), Mouse(MouseButton::Left), Pad(PadButton::A)],
    )]
};

/// Seconds for a new run's sky to come out of the dark.
const DAWN: f32 = 0.5;
/// All planes fly at one x, so each seat after the player's is drawn this far ahead of it.
const STAGGER: [f32; SEATS] = [0.0, 48.0, -48.0, 24.0, -24.0, 72.0, -72.0, 0.0];

struct SkywayScene {
    game: Game,
    /// The run on show.
    run: Option<Run>,
    career_tracker: CareerTracker,
    /// Seconds of this run, which stop with the game.
    time: f64,
    /// It stays where it is, and only shakes.
    camera: Camera,
    skies: Skies,
    course: CourseArt,
    planes: Planes,
    names: Names,
    effects: Effects,
    hud: Hud,
    banner: Banner,
    /// When the last balloons to have jeered are due.
    greeted: Option<u32>,
}

impl SkywayScene {
    fn open(
        welcome: &Welcome,
        career_tracker: CareerTracker,
        painter: &mut Painter,
    ) -> Result<Box<dyn Scene>> {
        Ok(Box::new(SkywayScene::new(welcome, career_tracker, painter)?))
    }

    fn new(
        welcome: &Welcome,
        career_tracker: CareerTracker,
        painter: &mut Painter,
    ) -> Result<SkywayScene> {
        Ok(SkywayScene {
            game: Game::new(welcome)?,
            run: None,
            career_tracker,
            time: 0.0,
            camera: Camera::default(),
            skies: Skies::new(painter)?,
            course: CourseArt::new(painter)?,
            planes: Planes::new(painter)?,
            names: Names::default(),
            effects: Effects::new(painter)?,
            hud: Hud::default(),
            banner: Banner::default(),
            greeted: None,
        })
    }

    /// The score to beat.
    fn best(&self) -> u32 {
        self.career_tracker.best().unwrap_or(0)
    }

    /// Starts afresh with each run, and counts it toward the player's best score.
    fn keep_career(&mut self, session: &Session, app: &mut App) {
        let career = &mut *app.career;
        let status = self.game.status();
        let before = self.run.replace(self.game.run());
        if before != self.run {
            (self.time, self.hud, self.banner, self.greeted) = Default::default();
            // A change of seats must not black out the sky for those who are in it.
            if before.is_none() && status.clock.is_some() {
                self.time = DAWN.into();
            }
            self.planes.clear();
            self.effects.clear_particles();
        }
        let run = self.game.run();
        self.career_tracker.follow(Mode::Skyway, run, session.board(run), status.score(), career);
        if self.game.stage().ranked && self.game.plane().is_some() {
            self.career_tracker.note_score(career);
        }
        if status.phase == Phase::Over {
            app.career.save();
        }
    }

    fn animate(&mut self, input_state: &InputStates, session: &Session, blown: f32, passed: f32) {
        let game = &self.game;
        let course = self.game.course();
        let behind = Vec2::X * game.vantage().teammates_behind();
        let own_seat = game.own().first().map_or(0, |own| own.seat.index());
        let stagger = |seat: Seat| Vec2::X * STAGGER[(seat.index() + SEATS - own_seat) % SEATS];
        let teammates = game.teammates().iter().map(|mate| PlaneSample {
            seat: mate.seat,
            at: pixels(mate.body.position) - behind + stagger(mate.seat),
            fall: pixels(mate.body.velocity).y,
            posture: mate.posture,
            own: false,
            safe_for: 0,
        });
        let own = game.own().iter().map(|own| {
            let held = controls(input_state[place(own.seat, session.welcome())].peek());
            let (extrapolated, at) =
                own.prediction.extrapolate(held, session.tick_fraction(), &course);
            let plane = own.prediction.hero();
            PlaneSample {
                seat: own.seat,
                at: at / px(1) as f32,
                fall: pixels(extrapolated.body().velocity).y,
                posture: plane.posture(),
                own: true,
                safe_for: plane.safe_for(),
            }
        });
        self.time += f64::from(passed);
        self.effects.blow(Vec2::NEG_X * blown);
        self.effects.advance(passed, &mut self.camera);
        self.planes.advance(teammates.chain(own), blown, passed, &mut self.effects);
        self.names.advance(&self.planes, passed);
        self.hud.advance(game, passed);
        self.banner.advance(passed);
    }
}

fn place(seat: Seat, welcome: &Welcome) -> usize {
    usize::from(welcome.place(seat).unwrap_or_default()) % MAX_OWN_SEATS
}

fn controls(buttons: Buttons) -> Controls {
    Controls { buttons, ..Controls::default() }
}

impl Scene for SkywayScene {
    fn event(&mut self, _: &Event, _: Option<Seat>, _: &mut Session, _: &mut App) {}

    fn advance(
        &mut self,
        session: &mut Session,
        input_state: &mut InputStates,
        app: &mut App,
    ) -> Result<(), Malformed> {
        let passed = if session.is_paused() { 0.0 } else { app.passed };
        let welcome = session.welcome().clone();
        self.effects.obey(&app.settings, &mut self.camera);
        let scrolled = self.game.vantage().scroll();
        let score = self.is_ready().then(|| self.game.score());
        let cues = self
            .game
            .advance(session, |_, own| controls(input_state[place(own.seat, &welcome)].take()))?;
        if !self.is_ready() {
            return Ok(());
        }
        let width = app.painter.width();
        let screen = Rect { min: Vector::ZERO, max: sub_pixels(Vec2::new(width, HEIGHT)) };
        self.camera.follow(Vec2::ZERO, Vec2::ZERO, screen, width, passed);
        self.keep_career(session, app);
        let blown = (self.game.vantage().scroll() - scrolled) as f32;
        self.hud.legends = welcome
            .seats
            .iter()
            .map(|seat| input_state[place(*seat, &welcome)].legend.clone())
            .collect();
        self.animate(input_state, session, blown, passed);
        cues.into_iter().for_each(|cue| self.react(cue, &mut app.speaker));
        self.chat_text(score, &mut app.speaker);
        self.skies.prepare(self.game.level(), &mut app.painter);
        Ok(())
    }

    fn is_ready(&self) -> bool {
        !self.game.status().pilots.is_empty()
    }

    fn is_asking(&self, _: Seat) -> bool {
        false
    }

    fn is_over(&self) -> bool {
        self.game.status().phase == Phase::Over
    }

    fn needs_count_in(&self) -> bool {
        self.game.own().iter().any(|own| own.prediction.hero().posture() == Posture::Flying)
    }

    fn music(&self) -> Music {
        Music::Flight
    }

    fn draw_world(&self, _: &Session, painter: &mut Painter) {
        let game = &self.game;
        let camera = &self.camera;
        self.skies.draw_distance(painter, game, camera);
        self.course.draw_obstacles(painter, game, camera, self.time);
        self.skies.draw_ground(painter, game, camera);
        self.planes.draw(painter, camera, false);
        self.course.draw_coins(painter, game, camera, self.time);
        self.effects.draw(painter, camera);
        self.effects.draw_over(painter, camera);
        self.planes.draw(painter, camera, true);
        painter.wash(INK, 1.0 - self.time as f32 / DAWN);
    }

    fn draw_hud(&self, session: &Session, painter: &mut Painter) {
        self.names.draw(painter, &self.planes, session);
        self.hud.draw(painter, &self.game, self.best(), session);
    }

    fn draw_banner(&self, painter: &mut Painter) {
        self.banner.draw(painter);
    }

    fn draw_hitboxes(&self, painter: &mut Painter) {
        for plane in self.game.own().iter().map(|own| own.prediction.hero()) {
            course::draw_hitboxes(painter, plane, &self.game.course(), &self.camera);
        }
    }

    fn camera(&mut self) -> &mut Camera {
        &mut self.camera
    }

    fn overhead(&self, seat: Seat) -> Option<Vec2> {
        self.planes.find(seat).map(|(at, _)| at - Vec2::Y * 44.0)
    }

    fn standings(&self) -> (&'static str, Vec<Entry>) {
        let entry = |&Standing { seat, away, wrecked, record }| Entry {
            seat,
            kit: None,
            score: record.score,
            count: record.coins,
            away,
            down: wrecked,
            doing: "Flying",
        };
        ("Coins", self.game.status().pilots.iter().map(entry).collect())
    }

    fn corrections(&self) -> u64 {
        self.game.corrections()
    }

    fn career_tracker(&self) -> &CareerTracker {
        &self.career_tracker
    }

    fn draw_results(&self, session: &Session, age: f32, painter: &mut Painter) -> Result<()> {
        results::draw(painter, &self.game, self.career_tracker.best(), session, age)
    }

    fn summary(&self) -> String {
        let level = self.game.level().number;
        let score = grouped(self.game.score());
        format!("level {level}, score {score}")
    }
}
