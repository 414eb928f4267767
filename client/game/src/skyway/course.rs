//! Draws pillars, gates and coins. They are worked out for each frame, and never stored.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::skyway::airship::Fireball;
use gobsmack_gameplay::skyway::flight::CHASE_BEGINS;
use gobsmack_gameplay::skyway::{Course, GROUND, Hazard, Obstacle, Plane};
use gobsmack_gameplay::{Vector, px, seconds};
use gobsmack_render::palette::{BLOOD, WHITE};
use gobsmack_render::{Art, DrawParams, Painter, RigId};
use gobsmack_session::skyway::Game;

use super::airship::{self, AirshipState};
use super::skies::{Pillar, sky};
use crate::camera::{Camera, pixels};

pub const SLUICE: Pillar = ["sluice", "sluice_down", "sluice_up"];
/// The side of a square of shaft.
const SHAFT: f32 = 96.0;
/// A shaft starts this far inside its cap.
const SOCKET: f32 = 40.0;
/// Nothing of an obstacle is further than this from its middle.
const MARGIN: f32 = 400.0;
/// An obstacle has left the screen this many ticks after its stretch.
const TRAILING: u32 = seconds(1);
/// Seconds by which each coin's spin follows that of the one before.
const RIPPLE: f64 = 0.07;

pub struct CourseArt {
    coin: RigId,
}

impl CourseArt {
    pub fn new(painter: &mut Painter) -> Result<CourseArt> {
        Ok(CourseArt { coin: painter.rig("coin")? })
    }

    pub fn draw_walls(&self, painter: &mut Painter, game: &Game, camera: &Camera) {
        let draw_params = emerging(game);
        for (obstacle, place) in in_sight(game, camera) {
            let pillar = match obstacle.hazard {
                Hazard::Pillars => sky(obstacle.level).pillar,
                Hazard::Gate => SLUICE,
                Hazard::Balloons | Hazard::Imps | Hazard::Coins => continue,
            };
            let place = painter.snap(camera.on_screen(place));
            let blocks = obstacle.blocks(Vector::ZERO);
            let edges =
                [blocks[0].max.y, blocks[1].min.y].map(|y| pixels(Vector::Y * y).y + place.y);
            draw_pillars(painter, pillar, place.x - SHAFT / 2.0, edges, draw_params);
        }
    }

    pub fn draw_coins(&self, painter: &mut Painter, game: &Game, camera: &Camera, time: f64) {
        let course = game.course();
        let draw_params = emerging(game);
        // The coins of the chase come out from under the airship's tail.
        let spills_from = if course.is_flight { CHASE_BEGINS } else { u32::MAX };
        let is_down = matches!(AirshipState::of(game), AirshipState::Falling(_));
        let spills_at = if is_down { f32::MAX } else { airship::place(game).x - airship::TAIL };
        for (obstacle, place) in in_sight(game, camera) {
            for (index, coin) in obstacle.coins(Vector::ZERO).into_iter().enumerate() {
                let taken = game.plane().is_some_and(|it| it.has_taken(&obstacle, index, &course));
                let aboard = obstacle.due >= spills_from && place.x + pixels(coin).x > spills_at;
                if !taken && !aboard {
                    let pose = idling(painter, self.coin, time + 1.0 - RIPPLE * index as f64);
                    painter.draw_with(pose, camera.on_screen(place + pixels(coin)), draw_params);
                }
            }
        }
    }
}

/// Each obstacle that may be on the screen, and where the middle of its gap is.
pub fn in_sight(game: &Game, camera: &Camera) -> impl Iterator<Item = (Obstacle, Vec2)> {
    let course = game.course();
    let course_view = game.course_view();
    let from = (course_view.time() as u32).saturating_sub(TRAILING);
    let placed = course.obstacles(from).map(move |each| (each, course_view.place(&each, &course)));
    placed
        .take_while(|(_, place)| course_view.time() > 0.0 && camera.shows(place.x.max(0.0), MARGIN))
}

/// A wide screen shows the first obstacle from the moment of take-off, so that fades in.
pub fn emerging(game: &Game) -> DrawParams {
    DrawParams::faded((game.course_view().time() / f64::from(Course::EMPTY_SKY)).min(1.0) as f32)
}

pub fn idling(painter: &Painter, rig: RigId, time: f64) -> Art {
    let moment = time % f64::from(painter.clip(rig, "idle").seconds);
    Art::Pose(painter.pose(rig, "idle", moment as f32))
}

fn draw_pillars(
    painter: &mut Painter,
    pillar: Pillar,
    left: f32,
    edges: [f32; 2],
    draw_params: DrawParams,
) {
    let [shaft, hanging, rising] = pillar.map(Art::picture);
    let [top, bottom] = edges;
    let ground = (GROUND / px(1)) as f32;
    let above = (1_u8..).map(|tile| top - SOCKET - SHAFT * f32::from(tile));
    let below = (0_u8..).map(|tile| bottom + SOCKET + SHAFT * f32::from(tile));
    let tiles =
        above.take_while(|y| *y > -2.0 * SHAFT).chain(below.take_while(|y| *y < ground + 20.0));
    let pieces = tiles.map(|y| (shaft, y)).chain([(hanging, top), (rising, bottom)]);
    pieces.for_each(|(art, y)| painter.draw_with(art, Vec2::new(left, y), draw_params));
}

/// Draws the hitboxes of the last predicted tick.
pub fn draw_hitboxes(painter: &mut Painter, plane: &Plane, course: &Course, camera: &Camera) {
    camera.outline(painter, plane.hitbox(), WHITE);
    for obstacle in course.obstacles(plane.time().saturating_sub(TRAILING)).take(5) {
        let blocks = obstacle.blocks(course.place(&obstacle, plane.time())).into_iter().enumerate();
        for (_, block) in blocks.filter(|(index, _)| !plane.gun.has_downed(&obstacle, *index)) {
            camera.outline(painter, block, BLOOD);
        }
    }
    let fireballs = Fireball::all_at(plane.time(), *course).filter(|_| course.is_flight);
    for hitbox in fireballs.filter_map(|fireball| fireball.hitbox(plane.time())) {
        camera.outline(painter, hitbox, BLOOD);
    }
}
