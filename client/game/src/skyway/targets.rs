//! Draws balloons and imps, and how they fall when they are shot down.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::skyway::{Hazard, Obstacle, Posture};
use gobsmack_gameplay::{Facing, Vector, millis, seconds};
use gobsmack_render::palette::GOLD;
use gobsmack_render::{Art, DrawParams, Painter, Pose, RigId};
use gobsmack_session::skyway::Game;

use super::course::{emerging, idling, in_sight};
use crate::camera::{Camera, pixels};

/// An imp winds up from this long before it reaches the planes.
pub const IMP_WIND_UP: u32 = millis(900);
/// From the middle of an imp to its rig's pivot, and to the coin that it holds.
const IMP_FEET: Vec2 = Vec2::new(0.0, 24.0);
const IMP_COIN: Vec2 = Vec2::new(2.0, 27.0);
/// In pixels a second squared.
const GRAVITY: f32 = 1100.0;
/// Seconds for which the fallen are remembered, by when their obstacle has left the screen.
const REMEMBERED: f32 = 6.0;

/// One that has been shot down.
#[derive(Clone, Copy)]
pub struct Fallen {
    pub hazard: Hazard,
    pub at: Vec2,
    /// When its obstacle is due, and its place among that one's blocks.
    id: (u32, usize),
    age: f32,
}

pub struct Targets {
    balloon: RigId,
    imp: RigId,
    fallen: Vec<Fallen>,
}

impl Targets {
    pub fn new(painter: &mut Painter) -> Result<Targets> {
        let (balloon, imp) = (painter.rig("balloon")?, painter.rig("imp")?);
        Ok(Targets { balloon, imp, fallen: Vec::with_capacity(32) })
    }

    pub fn prefetch(&self, painter: &mut Painter) {
        painter.prefetch_clips(self.balloon, &["idle", "death"], None);
        painter.prefetch_clips(self.imp, &["walk", "wind_up", "death"], None);
    }

    /// Gives those that have fallen since the last frame.
    pub fn advance(&mut self, game: &Game, camera: &Camera, scrolled: f32, dt: f32) -> &[Fallen] {
        self.fallen.retain_mut(|fallen| {
            fallen.at.x -= scrolled;
            fallen.age += dt;
            fallen.age < REMEMBERED
        });
        let known = self.fallen.len();
        for (obstacle, index, at) in targets(game, camera) {
            let id = (obstacle.due, index);
            if is_down(game, &obstacle, index) && !self.has_fallen(id) {
                self.fallen.push(Fallen { hazard: obstacle.hazard, at, id, age: 0.0 });
            }
        }
        &self.fallen[known..]
    }

    pub fn draw(&self, painter: &mut Painter, game: &Game, camera: &Camera, time: f64) {
        self.fallen.iter().for_each(|fallen| self.draw_fallen(painter, camera, fallen));
        let draw_params = emerging(game);
        for (obstacle, index, at) in targets(game, camera) {
            // Whatever can hurt is drawn, even if an outage or a couch has left it fallen too.
            let can_hurt = any_plane_must_shoot(game, &obstacle, index);
            if self.has_fallen((obstacle.due, index)) && !can_hurt {
                continue;
            }
            let at = painter.snap(camera.on_screen(at));
            let time = time + 0.4 * index as f64;
            if obstacle.hazard == Hazard::Imps {
                let wound_up = game.course_view().time() - f64::from(obstacle.due - IMP_WIND_UP);
                self.draw_imp(painter, at, wound_up as f32 / seconds(1) as f32, time);
            } else {
                // The burner's light sets a purple balloon off from a purple sky.
                let halo = DrawParams { tint: GOLD, ..draw_params };
                painter.draw_with(Art::Small("glow", 255), at - Vec2::Y * 16.0, halo);
                painter.draw_with(idling(painter, self.balloon, time), at, draw_params);
            }
        }
    }

    fn has_fallen(&self, id: (u32, usize)) -> bool {
        self.fallen.iter().any(|fallen| fallen.id == id)
    }

    /// It began to wind up `wound_up` seconds ago, which may be negative.
    fn draw_imp(&self, painter: &mut Painter, at: Vec2, wound_up: f32, time: f64) {
        let is_near = (0.0..1.2).contains(&wound_up);
        let (clip, moment) = if is_near { ("wind_up", wound_up) } else { ("walk", time as f32) };
        let pose = Pose { facing: Facing::Left, ..painter.pose(self.imp, clip, moment) };
        painter.draw(Art::Small("coin_icon", 70), at + IMP_COIN);
        painter.draw(Art::Pose(pose), at + IMP_FEET);
    }

    fn draw_fallen(&self, painter: &mut Painter, camera: &Camera, fallen: &Fallen) {
        let Fallen { hazard, at, age, .. } = *fallen;
        let (rig, facing, pivot) = match hazard {
            Hazard::Imps => (self.imp, Facing::Left, IMP_FEET),
            _ => (self.balloon, Facing::Right, Vec2::ZERO),
        };
        // It fades, so that nobody takes it for something to dodge.
        let alpha = (2.0 - 2.5 * age).min(1.0);
        if alpha > 0.0 {
            let pose = Pose { facing, ..painter.pose(rig, "death", age) };
            let at = at + pivot + Vec2::new(140.0 * age, (GRAVITY / 2.0 * age - 90.0) * age);
            painter.draw_with(Art::Pose(pose), camera.on_screen(at), DrawParams::faded(alpha));
        }
    }
}

/// Each balloon and imp in sight, shot down or not: its obstacle, its index there, and its middle.
fn targets(game: &Game, camera: &Camera) -> impl Iterator<Item = (Obstacle, usize, Vec2)> {
    let alive = in_sight(game, camera).filter(|(obstacle, _)| obstacle.hazard.bounty().is_some());
    alive.flat_map(|(obstacle, place)| {
        let blocks = obstacle.blocks(Vector::ZERO).into_iter().enumerate();
        blocks.map(move |(index, block)| (obstacle, index, place + pixels(block.centre())))
    })
}

/// On a couch each plane has its own targets in one picture, so one falls when all have shot it.
fn is_down(game: &Game, obstacle: &Obstacle, index: usize) -> bool {
    game.own().iter().any(|own| own.prediction.hero().gun.has_downed(obstacle, index))
        && !any_plane_must_shoot(game, obstacle, index)
}

/// Whether a plane at this screen could still crash into a target.
fn any_plane_must_shoot(game: &Game, obstacle: &Obstacle, index: usize) -> bool {
    game.own().iter().map(|own| own.prediction.hero()).any(|plane| {
        plane.posture() == Posture::Flying
            && plane.time() + plane.safe_for() < obstacle.passed()
            && !plane.gun.has_downed(obstacle, index)
    })
}
