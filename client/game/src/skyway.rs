//! Skyway on the screen.

mod airship;
mod chase;
mod course;
mod flight_hud;
mod hud;
mod lessons;
mod names;
mod planes;
mod prefetch;
mod reactions;
mod results;
mod shots;
mod skies;
mod targets;

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::MapSketch;
use gobsmack_bots::Skill;
use gobsmack_bots::skyway::Brain;
use gobsmack_gameplay::skyway::{Hazard, Posture};
use gobsmack_gameplay::{Buttons, Controls, Rect, SEATS, Seat, Vector, px};
use gobsmack_locale::{Message, grouped, tr};
use gobsmack_protocol::skyway::{Phase, Standing};
use gobsmack_protocol::{MAX_OWN_SEATS, Malformed, Mode, Run, Welcome};
use gobsmack_render::palette::INK;
use gobsmack_render::{HEIGHT, Painter};
use gobsmack_session::Session;
use gobsmack_session::skyway::{Cue, Game};
use gobsmack_sound::Music;
use gobsmack_storage::{RunProgress, Settings};
use gobsmack_ui::Ui;

use crate::banner::Banner;
use crate::camera::{Camera, pixels, sub_pixels};
use crate::effects::Effects;
use crate::hud::Hud;
use crate::mode_info::ModeInfo;
use crate::results::Story;
use crate::scene::{CareerNews, Entry, InputStates, Layer, Scene, SceneStatus, game_dt};
use airship::{AirshipArt, AirshipState};
use chase::ChaseMoment;
use course::CourseArt;
use hud::SkywayHud;
use names::Names;
use planes::{PlaneSample, Planes};
use shots::Shots;
pub use skies::SKIES;
use skies::Skies;
use targets::Targets;

pub static MODE_INFO: ModeInfo = ModeInfo {
    icon: "icon_skyway",
    kits: &[],
    lessons: &lessons::LESSONS,
    sketch: |_| {
        Ok(MapSketch::Side {
            scenery: SKIES[0].key.into(),
            floor: HEIGHT,
            ledges: Vec::new(),
            walls: Vec::new(),
            chasms: Vec::new(),
        })
    },
    prefetch: prefetch::prefetch,
    open: SkywayScene::open,
};

/// Seconds for a new run to fade in from black.
const FADE_IN_TIME: f32 = 0.5;
/// All planes fly at one x, so each seat after the player's is drawn this far ahead of it.
const STAGGER: [f32; SEATS] = [0.0, 48.0, -48.0, 24.0, -24.0, 72.0, -72.0, 0.0];

struct SkywayScene {
    game: Game,
    /// The run on show.
    run: Option<Run>,
    /// The score to beat.
    best: u32,
    /// From this frame's ticks, until they have been shown.
    cues: Vec<Cue>,
    /// As they were in the frame before.
    last_scroll: f64,
    last_score: Option<u32>,
    /// Seconds of this run, which stop with the game.
    time: f64,
    /// It stays where it is, and only shakes.
    camera: Camera,
    skies: Skies,
    course: CourseArt,
    targets: Targets,
    airship: AirshipArt,
    shots: Shots,
    planes: Planes,
    names: Names,
    effects: Effects,
    hud: SkywayHud,
    /// What the last plane to crash hit, unless it hit the ground.
    crashed_into: Option<Hazard>,
    autoplay: Option<Brain>,
    banner: Banner,
    /// Identifies the last balloons, and imps, whose sound was played.
    last_balloons_due: Option<u32>,
    last_imps_due: Option<u32>,
    last_chase: Option<ChaseMoment>,
}

impl SkywayScene {
    fn open(welcome: &Welcome, painter: &mut Painter) -> Result<Box<dyn Scene>> {
        Ok(Box::new(SkywayScene::new(welcome, painter)?))
    }

    fn new(welcome: &Welcome, painter: &mut Painter) -> Result<SkywayScene> {
        Ok(SkywayScene {
            game: Game::new(welcome)?,
            run: None,
            best: 0,
            cues: Vec::new(),
            last_scroll: 0.0,
            last_score: None,
            time: 0.0,
            camera: Camera::default(),
            skies: Skies::new(painter)?,
            course: CourseArt::new(painter)?,
            targets: Targets::new(painter)?,
            airship: AirshipArt::new(painter)?,
            shots: Shots::new(),
            planes: Planes::new(painter)?,
            names: Names::default(),
            effects: Effects::new(painter)?,
            hud: SkywayHud::default(),
            crashed_into: None,
            autoplay: None,
            banner: Banner::default(),
            last_balloons_due: None,
            last_imps_due: None,
            last_chase: None,
        })
    }

    fn is_ready(&self) -> bool {
        !self.game.status().pilots.is_empty()
    }

    fn start_run(&mut self) {
        // A change of seats must not black out the sky for those who are in it.
        let under_way = self.run.is_none() && self.game.status().clock.is_some();
        self.time = if under_way { FADE_IN_TIME.into() } else { 0.0 };
        self.run = Some(self.game.run());
        self.hud = SkywayHud::default();
        self.banner = Banner::default();
        self.last_balloons_due = None;
        self.planes.clear();
        self.effects.clear_particles();
    }

    fn prefetch_flight(&self, painter: &mut Painter) {
        if self.game.course().is_flight {
            self.targets.prefetch(painter);
            self.effects.prefetch(painter);
            self.airship.prefetch(painter);
        }
    }

    fn advance_animations(
        &mut self,
        inputs: &InputStates,
        session: &Session,
        scrolled: f32,
        dt: f32,
    ) {
        let game = &self.game;
        let course = self.game.course();
        let behind = Vec2::X * game.course_view().teammates_behind();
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
            let held = controls(inputs[local_index(own.seat, session.welcome())].peek());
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
        self.time += f64::from(dt);
        self.effects.scroll(Vec2::NEG_X * scrolled);
        self.effects.advance(dt, &mut self.camera);
        self.planes.advance(teammates.chain(own), scrolled, dt, &mut self.effects);
        self.names.advance(&self.planes, dt);
        self.hud.advance(game, dt);
        self.banner.advance(dt);
    }

    fn draw_world(&self, painter: &mut Painter) {
        let game = &self.game;
        let camera = &self.camera;
        self.skies.draw_distance(painter, game, camera);
        self.course.draw_walls(painter, game, camera);
        self.targets.draw(painter, game, camera, self.time);
        self.airship.draw(painter, game, camera);
        self.skies.draw_ground(painter, game, camera);
        self.planes.draw(painter, camera, false);
        self.course.draw_coins(painter, game, camera, self.time);
        self.shots.draw(painter, camera);
        self.effects.draw(painter, camera);
        self.airship.draw_fireballs(painter, game, camera);
        self.effects.draw_over(painter, camera);
        self.planes.draw(painter, camera, true);
        painter.wash(INK, 1.0 - self.time as f32 / FADE_IN_TIME);
    }
}

fn local_index(seat: Seat, welcome: &Welcome) -> usize {
    usize::from(welcome.local_index(seat).unwrap_or_default()) % MAX_OWN_SEATS
}

fn controls(buttons: Buttons) -> Controls {
    Controls { buttons, ..Controls::default() }
}

impl Scene for SkywayScene {
    fn predict(
        &mut self,
        session: &mut Session,
        inputs: &mut InputStates,
        _: &Ui,
    ) -> Result<(), Malformed> {
        let welcome = session.welcome().clone();
        self.last_scroll = self.game.course_view().scroll();
        self.last_score = self.is_ready().then(|| self.game.score());
        self.cues = self.game.advance(session, |game, own| match &mut self.autoplay {
            Some(brain) if welcome.seats.first() == Some(&own.seat) => {
                brain.controls(own.prediction.hero(), &game.course(), true)
            }
            _ => controls(inputs[local_index(own.seat, &welcome)].take()),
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
        if !self.is_ready() {
            return;
        }
        let dt = game_dt(session, ui);
        let width = ui.painter.width();
        let screen = Rect { min: Vector::ZERO, max: sub_pixels(Vec2::new(width, HEIGHT)) };
        self.effects.apply_settings(settings, &mut self.camera);
        self.camera.follow(Vec2::ZERO, Vec2::ZERO, screen, width, dt);
        self.best = career.best.unwrap_or(0);
        if self.run != Some(self.game.run()) {
            self.start_run();
            self.prefetch_flight(&mut ui.painter);
        }
        let welcome = session.welcome();
        let labels = |seat: &Seat| inputs[local_index(*seat, welcome)].button_labels.clone();
        self.hud.button_labels = welcome.seats.iter().map(labels).collect();
        let scrolled = (self.game.course_view().scroll() - self.last_scroll) as f32;
        self.advance_animations(inputs, session, scrolled, dt);
        for cue in std::mem::take(&mut self.cues) {
            self.react(cue, &mut ui.speaker);
        }
        self.shots.advance(&self.game, &self.planes, self.time, dt, &mut self.effects);
        self.fell_targets(scrolled, dt, &mut ui.speaker);
        self.follow_chase(&mut ui.speaker);
        self.announce(self.last_score, &mut ui.speaker);
        self.skies.prefetch(self.game.level(), &mut ui.painter);
    }

    fn draw(&self, layer: Layer, session: &Session, painter: &mut Painter) {
        match layer {
            Layer::World => self.draw_world(painter),
            Layer::Markers(_) => self.names.draw(painter, &self.planes, session),
            Layer::Hitboxes => {
                for plane in self.game.own().iter().map(|own| own.prediction.hero()) {
                    course::draw_hitboxes(painter, plane, &self.game.course(), &self.camera);
                }
            }
        }
    }

    fn hud(&self, session: &Session) -> Hud<'_> {
        let mut hud = self.hud.fill(&self.game, self.best, session);
        hud.middle.extend(self.banner.node());
        hud.keep_clear = self.planes.piloted().map(|(_, at)| at).collect();
        hud
    }

    fn story(&self) -> Story {
        results::story(&self.game, self.crashed_into)
    }

    fn start_autoplay(&mut self, seed: u64) {
        self.autoplay = Some(Brain::new(Skill::Regular, seed));
    }

    fn status(&self) -> SceneStatus {
        let mut planes = self.game.own().iter().map(|own| own.prediction.hero());
        SceneStatus {
            ready: self.is_ready(),
            over: self.game.status().phase == Phase::Over,
            needs_count_in: planes.any(|plane| plane.posture() == Posture::Flying),
            music: if AirshipState::of(&self.game).is_chased() {
                Music::Boss
            } else {
                Music::Flight
            },
            danger: (0.4 + 0.15 * self.game.level().number as f32).min(1.0),
            corrections: self.game.corrections(),
            omen: None,
        }
    }

    fn progress(&self, _: &Session) -> RunProgress<'_> {
        RunProgress {
            mode: Mode::Skyway,
            run: self.game.run(),
            score: self.game.status().score(),
            counts: self.game.stage().ranked && self.game.plane().is_some(),
            reached: self.game.level().number.try_into().unwrap_or(u16::MAX),
            is_over: self.status().over,
            ..RunProgress::default()
        }
    }

    fn camera(&mut self) -> &mut Camera {
        &mut self.camera
    }

    fn overhead(&self, seat: Seat) -> Option<Vec2> {
        self.planes.find(seat).map(|(at, _)| at - Vec2::Y * 44.0)
    }

    fn count_heading(&self) -> String {
        tr!("skyway-coins")
    }

    fn entries(&self) -> Vec<Entry> {
        let entry = |&Standing { seat, away, wrecked, record }| Entry {
            seat,
            holdings: None,
            score: record.score,
            count: record.coins,
            away,
            down: wrecked,
            activity: Message("skyway-flying"),
        };
        self.game.status().pilots.iter().map(entry).collect()
    }

    fn summary(&self) -> String {
        let level = self.game.level().number;
        let score = grouped(self.game.score());
        if self.game.course().is_flight {
            return tr!("flight-summary", score = score);
        }
        tr!("skyway-summary", level = level, score = score)
    }
}
