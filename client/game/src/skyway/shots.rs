//! Draws the planes' shots. Those of teammates are only for show, and are never sent.

use glam::Vec2;
use gobsmack_gameplay::skyway::flight::CHASE_BEGINS;
use gobsmack_gameplay::skyway::{Gun, airship};
use gobsmack_gameplay::{SEATS, Seat, px, seconds};
use gobsmack_render::palette::livery;
use gobsmack_render::{Art, DrawParams, Painter};
use gobsmack_session::skyway::Game;

use super::planes::Planes;
use crate::camera::{Camera, pixels, sub_pixels};
use crate::effects::{Burst, Effects};
use crate::particle_kinds::FIZZLE;

/// In pixels a tick.
const SPEED: f32 = (Gun::SHOT_SPEED / px(1)) as f32;
/// Teammates are drawn firing more slowly, so that seven do not fill the sky.
const TRACERS_PER_SECOND: f64 = 4.0;
/// In pixels. Until the chase they fade early, since they cannot hit this screen's targets.
const SHORT_RANGE: f32 = 200.0;
const CHASE_RANGE: f32 = 760.0;

struct Tracer {
    seat: Seat,
    at: Vec2,
    range_left: f32,
}

pub struct Shots {
    own: Vec<(Seat, Vec2)>,
    tracers: Vec<Tracer>,
}

impl Shots {
    pub fn new() -> Shots {
        Shots { own: Vec::with_capacity(4 * SEATS), tracers: Vec::with_capacity(4 * SEATS) }
    }

    /// Where the last frame showed a plane's shot that is nearest to `x`.
    pub fn nearest(&self, seat: Seat, x: f32) -> Option<Vec2> {
        let shots = self.own.iter().filter(|(owner, _)| *owner == seat).map(|(_, at)| *at);
        shots.min_by_key(|at| (at.x - x).abs() as u32)
    }

    /// `time` is the scene's, in seconds.
    pub fn advance(
        &mut self,
        game: &Game,
        planes: &Planes,
        time: f64,
        dt: f32,
        effects: &mut Effects,
    ) {
        let now = game.course_view().time();
        self.own.clear();
        for own in game.own() {
            let plane = own.prediction.hero();
            let ahead = Vec2::X * SPEED * (now - f64::from(plane.time())).max(0.0) as f32;
            self.own.extend(plane.gun.shots(plane.time()).map(|at| (own.seat, pixels(at) + ahead)));
        }

        let now = now as u32;
        let is_armed = game.course().is_flight && now < game.status().chase.ends_at();
        let is_chase = is_armed && now >= CHASE_BEGINS;
        let flown = SPEED * seconds(1) as f32 * dt;
        let airship = airship::hitboxes(now);
        self.tracers.retain_mut(|tracer| {
            tracer.at.x += flown;
            tracer.range_left -= flown;
            let hits = is_chase && airship.iter().any(|part| part.contains(sub_pixels(tracer.at)));
            if hits {
                effects.burst(Burst { tint: livery(tracer.seat).light, ..FIZZLE }, tracer.at);
            }
            !hits && tracer.range_left > 0.0
        });
        let range_left = if is_chase { CHASE_RANGE } else { SHORT_RANGE };
        for tag in planes.tags().filter(|tag| is_armed && tag.is_piloted) {
            let turn = tag.seat.index() as f64 / SEATS as f64;
            let fired = |time: f64| (time * TRACERS_PER_SECOND + turn).floor();
            if fired(time) != fired(time - f64::from(dt)) {
                self.tracers.push(Tracer {
                    seat: tag.seat,
                    at: tag.at + Vec2::X * 44.0,
                    range_left,
                });
            }
        }
    }

    pub fn draw(&self, painter: &mut Painter, camera: &Camera) {
        for Tracer { seat, at, range_left } in &self.tracers {
            let alpha = (range_left / SHORT_RANGE).min(0.8);
            let draw_params = DrawParams { tint: livery(*seat).light, alpha, size: 0.8 };
            painter.draw_with(Art::picture("bolt_core"), camera.on_screen(*at), draw_params);
        }
        for (_, at) in &self.own {
            painter.draw(Art::picture("tracer"), camera.on_screen(*at));
        }
    }
}
