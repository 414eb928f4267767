//! Draws the airship, its cannon and fireballs, and its fall or its escape.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::skyway::airship::{self, CANNON, Fireball};
use gobsmack_gameplay::skyway::flight::CHASE_BEGINS;
use gobsmack_gameplay::{Angle, Facing, px, seconds};
use gobsmack_render::palette::GOLD;
use gobsmack_render::{Art, DrawParams, Painter, Pose, RigId};
use gobsmack_session::skyway::Game;

use crate::camera::{Camera, pixels};

/// Seconds from the start of its fall to the ground.
pub const FALL_TIME: f32 = 1.9;
/// Below this share of its life it is torn and on fire.
pub const BATTERED: f32 = 0.5;
/// Pixels from its middle to its tail.
pub const TAIL: f32 = 140.0;
/// Where the middle of its wreck comes to rest.
const RESTING: f32 = 590.0;
/// Pixels between the marks along a fireball's path.
const SIGHT_SPACING: f32 = 34.0;
/// Where each of the crew is thrown to from the hull, before their parachute opens.
const BAIL_OUTS: [Vec2; 3] =
    [Vec2::new(-190.0, -170.0), Vec2::new(-30.0, -250.0), Vec2::new(170.0, -200.0)];

/// What the airship is doing at the moment on the screen. A figure is the seconds that it has been at it.
#[derive(Clone, Copy, PartialEq)]
pub enum AirshipState {
    Unseen,
    Fleeing,
    /// It has no life left, and is about to fall.
    Doomed,
    Falling(f32),
    Escaping(f32),
}

impl AirshipState {
    pub fn of(game: &Game) -> AirshipState {
        let time = game.course_view().time();
        let chase = game.status().chase;
        let since_end = in_seconds(time - f64::from(chase.ends_at()));
        match (since_end >= 0.0, chase.falls_at) {
            _ if !game.course().is_flight || time < CHASE_BEGINS.into() => AirshipState::Unseen,
            (false, None) => AirshipState::Fleeing,
            (false, Some(_)) => AirshipState::Doomed,
            (true, Some(_)) => AirshipState::Falling(since_end),
            (true, None) => AirshipState::Escaping(since_end),
        }
    }

    pub fn is_chased(self) -> bool {
        matches!(self, AirshipState::Fleeing | AirshipState::Doomed)
    }
}

/// Where the middle of its envelope is drawn.
pub fn place(game: &Game) -> Vec2 {
    let at = place_in_chase(game);
    match AirshipState::of(game) {
        AirshipState::Unseen | AirshipState::Fleeing => at,
        AirshipState::Doomed => at + Vec2::from_angle(game.course_view().time() as f32 * 2.3) * 4.0,
        AirshipState::Escaping(age) => at + Vec2::new(420.0, -90.0) * age * age,
        AirshipState::Falling(age) => {
            let fallen = (age / FALL_TIME).min(1.0).powi(2);
            // Once it is down, the ground takes it away.
            let speed = in_pixels_a_second(game.level().speed());
            let x = at.x + 60.0 * fallen - speed * (age - FALL_TIME).max(0.0);
            Vec2::new(x, at.y + (RESTING - at.y) * fallen)
        }
    }
}

fn place_in_chase(game: &Game) -> Vec2 {
    let time = game.course_view().time().min(game.status().chase.ends_at().into());
    let [from, to] = [0, 1].map(|ahead| pixels(airship::place(time as u32 + ahead)));
    from.lerp(to, time.fract() as f32)
}

fn in_seconds(ticks: f64) -> f32 {
    ticks as f32 / seconds(1) as f32
}

fn in_pixels_a_second(speed: i32) -> f32 {
    speed as f32 * seconds(1) as f32 / px(1) as f32
}

pub struct AirshipArt {
    ship: RigId,
    cannon: RigId,
    fireball: RigId,
    crew: RigId,
}

impl AirshipArt {
    pub fn new(painter: &mut Painter) -> Result<AirshipArt> {
        Ok(AirshipArt {
            ship: painter.rig("airship")?,
            cannon: painter.rig("cannon")?,
            fireball: painter.rig("fireball")?,
            crew: painter.rig("grunt")?,
        })
    }

    pub fn prefetch(&self, painter: &mut Painter) {
        painter.prefetch_clips(self.ship, &["idle", "battered", "death"], None);
        painter.prefetch_clips(self.crew, &["leap"], None);
    }

    pub fn draw(&self, painter: &mut Painter, game: &Game, camera: &Camera) {
        let fate = AirshipState::of(game);
        let at = camera.on_screen(place(game));
        let time = in_seconds(game.course_view().time());
        match fate {
            AirshipState::Unseen => {}
            AirshipState::Falling(age) => {
                let turn = Angle((18.0 * (age / FALL_TIME).min(1.0)) as u8);
                painter
                    .draw(Art::Swung(Pose { turn, ..painter.pose(self.ship, "death", age) }), at);
                self.draw_crew(painter, camera.on_screen(place_in_chase(game)), age);
            }
            _ => {
                // Its lamps set a purple ship off from a stormy sky.
                let halo = DrawParams { tint: GOLD, alpha: 0.5, size: 4.0 };
                painter.draw_with(Art::Small("glow", 255), at + Vec2::Y * 30.0, halo);
                let clip = if game.status().chase.life() < BATTERED { "battered" } else { "idle" };
                painter.draw(Art::Pose(painter.pose(self.ship, clip, time)), at);
                self.draw_cannon(painter, game, at + pixels(CANNON));
            }
        }
    }

    /// Draws the fireballs, and the path of each until it has gone by.
    pub fn draw_fireballs(&self, painter: &mut Painter, game: &Game, camera: &Camera) {
        let time = game.course_view().time();
        for fireball in fireballs(game) {
            let [from, target] =
                [fireball.from, fireball.target].map(|at| camera.on_screen(pixels(at)));
            let heading = heading(&fireball);
            let flown = (time - f64::from(fireball.fired)) as f32 / Fireball::TRAVEL as f32;
            let marks = (from.distance(target) / SIGHT_SPACING) as u8;
            let along = (2..marks).map(|mark| f32::from(mark) / f32::from(marks));
            let sight = DrawParams { size: 0.7, ..DrawParams::tinted(Colour::HOSTILE) };
            for along in along.filter(|along| *along > flown) {
                painter.draw_with(
                    Art::pointing("chevron", heading),
                    from.lerp(target, along),
                    sight,
                );
            }
            if flown < 1.0 {
                painter.draw(Art::picture("warning"), target);
            }
            if flown >= 0.0 {
                let pose = painter.pose(self.fireball, "idle", in_seconds(time));
                painter.draw(Art::turned(pose, heading), from.lerp(target, flown));
            }
        }
    }

    fn draw_cannon(&self, painter: &mut Painter, game: &Game, at: Vec2) {
        let newest = fireballs(game).last();
        let heading = newest.as_ref().map_or(Angle::LEFT, heading);
        let to_go = newest.map(|it| in_seconds(f64::from(it.fired) - game.course_view().time()));
        let pose = match to_go {
            Some(to_go @ 0.0..) => {
                painter.pose(self.cannon, "wind_up", in_seconds(Fireball::WIND_UP.into()) - to_go)
            }
            _ => painter.pose(self.cannon, "idle", 0.0),
        };
        painter.draw(Art::turned(pose, heading), at);
    }

    /// They were blown out of the ship at `from`, `age` seconds ago.
    fn draw_crew(&self, painter: &mut Painter, from: Vec2, age: f32) {
        let thrown = 1.0 - (-4.0 * age).exp();
        for (index, throw) in BAIL_OUTS.into_iter().enumerate() {
            let sway = 10.0 * (3.0 * age + index as f32 * 2.0).sin();
            let feet = from + throw * thrown + Vec2::new(sway - 50.0 * age, 110.0 + 45.0 * age);
            let size = ((age - 0.4) * 5.0).min(1.0);
            if size > 0.0 {
                let canopy = DrawParams { size, ..DrawParams::PLAIN };
                painter.draw_with(Art::picture("parachute"), feet - Vec2::Y * 44.0, canopy);
            }
            let pose = Pose { facing: Facing::Left, ..painter.pose(self.crew, "leap", age) };
            painter.draw(Art::Pose(pose), feet);
        }
    }
}

/// Those that can be seen, or whose warning can.
pub fn fireballs(game: &Game) -> impl Iterator<Item = Fireball> {
    let is_chased = AirshipState::of(game).is_chased();
    let all = Fireball::all_at(game.course_view().time() as u32, game.course());
    all.filter(move |_| is_chased)
}

fn heading(fireball: &Fireball) -> Angle {
    Angle::toward(fireball.target - fireball.from)
}
