//! The time on the course that the screen shows.
//!
//! A pilot sees the course at their own plane's time, which is what they are judged by. One with
//! no plane sees it at their teammates', a round trip earlier.

use glam::Vec2;
use gobsmack_gameplay::skyway::{Course, Obstacle, Plane, Posture};
use gobsmack_gameplay::{Tick, px};
use gobsmack_protocol::skyway::Clock;

use crate::Session;
use crate::prediction::HEAD_START;

/// A new plane's view gains this many ticks on its own time in each tick, from at most this far
/// behind. So it has caught up before any shield ends.
const CATCH_UP: f64 = 0.75;
const MAX_LAG: f64 = 40.0;

/// Its times and lengths are in `f64`, which is exact to well under a pixel for years of flight.
#[derive(Default)]
pub struct CourseView {
    /// The room's tick that the own plane is drawn at.
    now: Option<f64>,
    time: f64,
    /// How far `time` is behind the own plane's, while that is in the air.
    lag: Option<f64>,
    teammates_behind: f64,
    scroll: f64,
}

impl CourseView {
    /// Ticks since take-off.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// Pixels that the ground has moved by. It also moves while the run waits to start.
    pub fn scroll(&self) -> f64 {
        self.scroll
    }

    /// How many pixels behind the own plane the teammates were at the moment they are seen in.
    pub fn teammates_behind(&self) -> f32 {
        self.teammates_behind as f32
    }

    /// Where the middle of an obstacle's gap is drawn, in pixels.
    pub fn place(&self, obstacle: &Obstacle, course: &Course) -> Vec2 {
        let [from, to] = [0, 1].map(|ahead| course.place(obstacle, self.time as u32 + ahead));
        from.as_vec2().lerp(to.as_vec2(), self.time.fract() as f32) / px(1) as f32
    }

    pub(super) fn start_over(&mut self) {
        self.time = 0.0;
        self.lag = None;
    }

    pub(super) fn follow(
        &mut self,
        plane: Option<Plane>,
        clock: Option<Clock>,
        course: &Course,
        client_tick: Tick,
        session: &Session,
    ) {
        if client_tick == Tick(0) {
            return;
        }
        let ahead = f64::from(session.tick_fraction() + HEAD_START);
        let now = f64::from(client_tick.0) + ahead;
        let view = session.view_time();
        let passed = self.now.replace(now).map_or(0.0, |last| now - last);
        let team =
            |tick| clock.map_or(0.0, |clock| interpolate(tick, |tick| clock.time(Tick(tick))));
        let before = self.time;
        let lag = self.lag.take();
        let behind = match plane {
            Some(plane) if plane.keeps_time() => {
                let own = f64::from(plane.time()) + ahead;
                let lag = lag.map_or(own - before - passed, |lag| lag - passed * CATCH_UP);
                let lag = *self.lag.insert(lag.clamp(0.0, MAX_LAG));
                self.time = own - lag;
                now - view - lag
            }
            Some(plane) if plane.posture() == Posture::Ready => {
                self.time = team(now);
                now - view
            }
            _ => {
                self.time = before.max(team(view));
                self.time - team(view)
            }
        };
        let speed = f64::from(course.level(self.time as u32).speed()) / f64::from(px(1));
        self.teammates_behind = behind.clamp(0.0, MAX_LAG) * speed;
        // While the sky is empty the clocks may be set, and the ground must not jump with them.
        let distance =
            |time| interpolate(time, |time| course.distance(time) as f64) / f64::from(px(1));
        let is_empty = before < Course::EMPTY_SKY.into();
        self.scroll +=
            if is_empty { passed * speed } else { distance(self.time) - distance(before) };
    }
}

/// A function of whole ticks, at a moment between two.
fn interpolate<T: Into<f64>>(moment: f64, at: impl Fn(u32) -> T) -> f64 {
    let [from, to] = [0, 1].map(|ahead| at((moment as u32).saturating_add(ahead)).into());
    from + (to - from) * moment.fract()
}
