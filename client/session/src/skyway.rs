//! Skyway as one client knows it: its own planes predicted, and the others from snapshots.

mod course_view;

use gobsmack_gameplay::skyway::{Acts, Course, Level, Plane, Posture};
use gobsmack_gameplay::{Controls, Predicted, Rect, SCREEN, Seat, Vector, seconds};
use gobsmack_protocol::skyway::{EntityState, Phase, Stage, Status};
use gobsmack_protocol::{Malformed, Run, Welcome, decode};

use crate::prediction::game_loop::{self, PredictedGame};
use crate::{ClientTick, Session, Update};
pub use course_view::CourseView;

/// A moment that calls for an effect or a sound. Each is given once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// An own plane's acts come as they are predicted, with the points that they earn. A
    /// teammate's flaps and crashes come as they are seen.
    Acted {
        seat: Seat,
        acts: Acts,
        points: u32,
    },
    /// A new plane has come in, in the middle of a run.
    Arrived(Seat),
    LevelUp(Level),
    GameOver,
}

pub type Own = game_loop::Own<Plane>;

pub struct Game {
    stage: Stage,
    run: Run,
    status: Status,
    /// Empty until the first snapshot.
    own: Vec<Own>,
    /// As of this frame.
    teammates: Vec<EntityState>,
    client_tick: ClientTick,
    course_view: CourseView,
    cues: Vec<Cue>,
}

impl Game {
    pub fn new(welcome: &Welcome) -> Result<Game, Malformed> {
        Ok(Game {
            stage: decode(&welcome.stage)?,
            run: Run::default(),
            status: Status::default(),
            own: Vec::new(),
            teammates: Vec::new(),
            client_tick: ClientTick::default(),
            course_view: CourseView::default(),
            cues: Vec::new(),
        })
    }

    /// Takes in the newest snapshot and plays the ticks that are due, asking `controls` what each
    /// own plane does in each. Returns what there is to show and sound.
    pub fn advance(
        &mut self,
        session: &mut Session,
        mut controls: impl FnMut(&Game, &Own) -> Controls,
    ) -> Result<Vec<Cue>, Malformed> {
        game_loop::advance(self, session, |game, index| controls(game, &game.own[index]))?;
        self.update_teammates(session);
        self.update_course_view(session);
        session.set_viewport(Rect { min: Vector::ZERO, max: SCREEN });
        Ok(std::mem::take(&mut self.cues))
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn course(&self) -> Course {
        self.stage.course.for_run(self.run.0)
    }

    pub fn run(&self) -> Run {
        self.run
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn own(&self) -> &[Own] {
        &self.own
    }

    /// The own plane that the screen follows: one that is in the sky, if any is. All that are share
    /// the team's clock.
    pub fn plane(&self) -> Option<&Plane> {
        let planes = self.own.iter().map(|own| own.prediction.hero());
        planes.min_by_key(|plane| (!plane.keeps_time(), plane.posture() != Posture::Ready))
    }

    /// The last client tick played, or the one being played.
    pub fn client_tick(&self) -> ClientTick {
        self.client_tick
    }

    pub fn teammates(&self) -> &[EntityState] {
        &self.teammates
    }

    pub fn course_view(&self) -> &CourseView {
        &self.course_view
    }

    /// The level on the screen.
    pub fn level(&self) -> Level {
        self.course().level(self.course_view.time() as u32)
    }

    /// The team's score, with what the own planes have earned since the last snapshot.
    pub fn score(&self) -> u32 {
        let unconfirmed = self.own.iter().map(|own| {
            let confirmed = self.status.pilot(own.seat).map_or(0, |pilot| pilot.record.score);
            own.prediction.hero().record.score.saturating_sub(confirmed)
        });
        unconfirmed.fold(self.status.score(), u32::saturating_add)
    }

    pub fn corrections(&self) -> u64 {
        self.own.iter().map(|own| own.prediction.corrections()).sum()
    }

    /// Moves the teammates on, and cues what they are seen to do.
    fn update_teammates(&mut self, session: &Session) {
        let known = self.teammates.len();
        let seen = session.timeline().at(session.view_time());
        self.teammates.extend(seen.filter_map(|(entity, _)| EntityState::of(&entity)));
        let (before, now) = self.teammates.split_at(known);
        for &EntityState { seat, posture, flaps, .. } in now {
            let Some(old) = before.iter().find(|old| old.seat == seat) else { continue };
            let flap = Cue::Acted { seat, acts: Acts::FLAP, points: 0 };
            if flaps != old.flaps {
                self.cues.push(flap);
            }
            self.cues.extend(posture_cue(seat, old.posture, posture));
        }
        self.teammates.drain(..known);
    }

    fn update_course_view(&mut self, session: &Session) {
        let before = self.level();
        let then = self.course_view.time();
        let course = self.course();
        let plane = self.plane().copied();
        self.course_view.follow(plane, self.status.clock, &course, self.client_tick.tick, session);
        // One who joins late skips to the team's level, and has not reached it.
        let flown = self.course_view.time() - then < seconds(1).into();
        if flown && self.level().number > before.number {
            self.cues.push(Cue::LevelUp(self.level()));
        }
    }
}

impl PredictedGame for Game {
    type Hero = Plane;

    fn own_heroes(&mut self) -> &mut Vec<Own> {
        &mut self.own
    }

    fn apply_snapshot(&mut self, update: &Update) -> Result<(), Malformed> {
        let view = update.view;
        let before = std::mem::replace(&mut self.status, decode(&view.status)?);
        if before.phase != Phase::Over && self.status.phase == Phase::Over {
            self.cues.push(Cue::GameOver);
        }
        if self.run != view.run {
            self.run = view.run;
            self.course_view.start_over();
        }
        let course = self.course();
        for (Own { seat, prediction }, authoritative) in self.own.iter_mut().zip(&view.heroes) {
            let predicted = prediction.hero().posture();
            prediction.reconcile(authoritative, &course)?;
            self.cues.extend(posture_cue(*seat, predicted, prediction.hero().posture()));
        }
        Ok(())
    }

    fn begin_tick(&mut self, _: &Session, client_tick: ClientTick) {
        self.client_tick = client_tick;
    }

    fn predict(&mut self, index: usize, controls: Controls) {
        let course = self.course();
        let Own { seat, prediction } = &mut self.own[index];
        let before = *prediction.hero();
        let acts = prediction.step(self.client_tick.tick, controls, &course);
        let plane = prediction.hero();
        let points = plane.record.score.saturating_sub(before.record.score);
        if !acts.is_empty() {
            self.cues.push(Cue::Acted { seat: *seat, acts, points });
        }
        if !plane.is_down() {
            self.cues.extend(posture_cue(*seat, before.posture(), plane.posture()));
        }
    }
}

/// The cue for a change of posture, if it has one.
fn posture_cue(seat: Seat, from: Posture, to: Posture) -> Option<Cue> {
    use Posture::{Absent, Escorted, Flying, Wrecked};
    match (from, to) {
        (Flying, Wrecked) => Some(Cue::Acted { seat, acts: Acts::CRASH, points: 0 }),
        (Absent | Wrecked, Escorted | Flying) => Some(Cue::Arrived(seat)),
        _ => None,
    }
}
