//! Draws planes: how they arrive, tilt, smoke and come down.
//!
//! Teammates are seen a round trip late, so they are drawn where they then were, behind the player's own
//! plane. Each is also shifted by its seat, so that a flock is not one smear, and may seem to graze a pillar.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::skyway::{GROUND, Posture};
use gobsmack_gameplay::{Angle, SEATS, Seat, millis, px};
use gobsmack_render::palette::{GOLD, livery};
use gobsmack_render::{Art, DrawParams, Painter, Pose, RigId};

use super::names::Tag;
use super::reactions::{SOOT, VAPOUR};
use crate::camera::Camera;
use crate::effects::Effects;

/// Teammates are drawn this much smaller, as if they flew further off.
const TEAMMATE_SIZE: f32 = 0.85;
/// A teammate who is nearer than this to an own plane fades, so that the two are not one shape.
const PERSONAL_SPACE: f32 = 80.0;
const FAINTEST: f32 = 0.35;
/// The shape on each seat's tail, which tells it apart without its colour.
const EMBLEMS: [&str; SEATS] = [
    "emblem_star",
    "emblem_disc",
    "emblem_heart",
    "emblem_triangle",
    "emblem_cross",
    "emblem_moon",
    "emblem_bolt",
    "emblem_square",
];
/// A new plane flies in from the left. It is shielded for longer than that takes.
const ENTRANCE_TIME: f32 = 0.8;
const ENTRANCE_LENGTH: f32 = 440.0;
/// How fast the nose follows the plane's climb and fall, per second.
const TILT_RATE: f32 = 20.0;
const PUFFS_PER_SECOND: f64 = 14.0;
/// A shield flickers for this many ticks before it ends.
const SHIELD_WARNING: u32 = millis(500);
/// Where a wreck's middle comes to rest.
const RESTING: f32 = (GROUND / px(1)) as f32 - 16.0;

pub fn emblem(seat: Seat) -> &'static str {
    EMBLEMS[seat.index()]
}

/// A plane as it is in this frame.
#[derive(Clone, Copy)]
pub struct PlaneSample {
    pub seat: Seat,
    pub at: Vec2,
    /// In pixels a tick.
    pub fall: f32,
    pub posture: Posture,
    pub own: bool,
    pub safe_for: u32,
}

struct AnimatedPlane {
    sample: PlaneSample,
    /// Seconds since it arrived.
    age: f64,
    since_flap: f32,
    /// In 256ths of a turn, nose down.
    tilt: f32,
    /// Seconds since it crashed.
    wrecked_for: Option<f32>,
}

pub struct Planes {
    rig: RigId,
    /// A teammate's plane, which is all in their colour.
    wingman: RigId,
    /// From a level plane's middle.
    exhaust: Vec2,
    emblem: Vec2,
    planes: [Option<AnimatedPlane>; SEATS],
}

impl Planes {
    pub fn new(painter: &mut Painter) -> Result<Planes> {
        let rig = painter.rig("plane")?;
        let exhaust = painter.anchor(Pose::new(rig, "idle", 0), "exhaust") - Vec2::X * 14.0;
        let wingman = painter.rig("wingman")?;
        let emblem = painter.anchor(Pose::new(wingman, "idle", 0), "emblem") * TEAMMATE_SIZE;
        Ok(Planes { rig, wingman, exhaust, emblem, planes: Default::default() })
    }

    pub fn clear(&mut self) {
        self.planes = Default::default();
    }

    /// The ground has moved left by `scrolled` since the last frame.
    pub fn advance(
        &mut self,
        samples: impl Iterator<Item = PlaneSample>,
        scrolled: f32,
        dt: f32,
        effects: &mut Effects,
    ) {
        let mut before = std::mem::take(&mut self.planes);
        for sample in samples {
            let index = sample.seat.index();
            self.planes[index] = AnimatedPlane::follow(before[index].take(), sample, scrolled, dt);
        }
        for plane in self.planes.iter().flatten() {
            let puffs = |age: f64| (age * PUFFS_PER_SECOND).floor();
            if puffs(plane.age) == puffs(plane.age - f64::from(dt)) {
                continue;
            }
            if plane.wrecked_for.is_some() {
                effects.burst(SOOT, plane.place() + Vec2::new(20.0, -10.0));
            } else if plane.sample.own {
                effects.burst(VAPOUR, plane.point(self.exhaust));
            }
        }
    }

    /// Starts a flap, and says where its exhaust comes out.
    pub fn flap(&mut self, seat: Seat) -> Option<Vec2> {
        let plane = self.planes[seat.index()].as_mut()?;
        plane.since_flap = 0.0;
        Some(plane.point(self.exhaust))
    }

    /// Where a plane is drawn, and whether it is flown from this machine.
    pub fn find(&self, seat: Seat) -> Option<(Vec2, bool)> {
        self.planes[seat.index()].as_ref().map(|plane| (plane.place(), plane.sample.own))
    }

    /// Draws the own planes, or the others.
    pub fn draw(&self, painter: &mut Painter, camera: &Camera, own: bool) {
        let (rig, size) = if own { (self.rig, 1.0) } else { (self.wingman, TEAMMATE_SIZE) };
        for plane in self.planes.iter().flatten().filter(|plane| plane.sample.own == own) {
            let alpha = if own { 1.0 } else { self.clarity(plane.place()) };
            let draw_params = DrawParams { size, ..DrawParams::faded(alpha) };
            plane.draw(painter, rig, camera.on_screen(plane.place()), draw_params);
            if !own {
                let art = Art::Small(emblem(plane.sample.seat), 85);
                let at = camera.on_screen(plane.point(self.emblem));
                painter.draw_with(art, at, DrawParams::faded(alpha));
            }
        }
    }

    /// The teammates in the air, for their names.
    pub fn tags(&self) -> impl Iterator<Item = Tag> {
        let flying = |plane: &&AnimatedPlane| !plane.sample.own && plane.wrecked_for.is_none();
        let tag = |plane: &AnimatedPlane| Tag {
            seat: plane.sample.seat,
            at: plane.place(),
            is_piloted: plane.sample.posture == Posture::Flying,
        };
        self.planes.iter().flatten().filter(flying).map(tag)
    }

    /// Where each own plane that is not down is drawn.
    pub fn piloted(&self) -> impl Iterator<Item = (Seat, Vec2)> {
        self.own().map(|own| (own.sample.seat, own.place()))
    }

    /// How solid a teammate is at a place.
    fn clarity(&self, at: Vec2) -> f32 {
        let distances = self.own().map(|own| own.place().distance(at) / PERSONAL_SPACE);
        distances.fold(1.0, f32::min).powi(2).max(FAINTEST)
    }

    fn own(&self) -> impl Iterator<Item = &AnimatedPlane> {
        self.planes.iter().flatten().filter(|plane| plane.sample.own && plane.wrecked_for.is_none())
    }
}

impl AnimatedPlane {
    fn follow(
        known: Option<AnimatedPlane>,
        sample: PlaneSample,
        scrolled: f32,
        dt: f32,
    ) -> Option<AnimatedPlane> {
        let new =
            AnimatedPlane { sample, age: 0.0, since_flap: f32::MAX, tilt: 0.0, wrecked_for: None };
        let mut plane = match (known, sample.posture) {
            (
                Some(wreck @ AnimatedPlane { wrecked_for: Some(_), .. }),
                Posture::Wrecked | Posture::Absent,
            ) => {
                // It lies where it fell, and the ground takes it away.
                let at = wreck.sample.at - Vec2::X * scrolled;
                let wrecked_for = wreck.wrecked_for.map(|age| age + dt);
                AnimatedPlane { sample: PlaneSample { at, ..sample }, wrecked_for, ..wreck }
            }
            (Some(plane), Posture::Wrecked) => {
                AnimatedPlane { sample, wrecked_for: Some(0.0), ..plane }
            }
            (_, Posture::Wrecked | Posture::Absent) => return None,
            (Some(plane @ AnimatedPlane { wrecked_for: None, .. }), _) => {
                AnimatedPlane { sample, ..plane }
            }
            _ => new,
        };
        plane.age += f64::from(dt);
        plane.since_flap += dt;
        let wanted = match plane.wrecked_for {
            Some(_) if plane.place().y < RESTING => 44.0,
            Some(_) => 12.0,
            None => (sample.fall * 2.2).clamp(-14.0, 24.0),
        };
        plane.tilt += (wanted - plane.tilt) * (1.0 - (-TILT_RATE * dt).exp());
        Some(plane)
    }

    fn place(&self) -> Vec2 {
        let at = self.sample.at;
        if let Some(age) = self.wrecked_for {
            let recoil = 56.0 * (1.0 - (-6.0 * age).exp());
            return Vec2::new(at.x - recoil, (at.y + (900.0 * age - 300.0) * age).min(RESTING));
        }
        let to_go = (1.0 - self.age as f32 / ENTRANCE_TIME).max(0.0).powi(3);
        let bob = if self.sample.posture == Posture::Ready { (self.age * 3.5).sin() } else { 0.0 };
        at + Vec2::new(-ENTRANCE_LENGTH * to_go, 4.0 * bob as f32)
    }

    fn heading(&self) -> Angle {
        Angle::RIGHT.turned(self.tilt.round() as i8)
    }

    /// Where a point of the level plane is.
    fn point(&self, offset: Vec2) -> Vec2 {
        self.place() + self.heading().times(1000).as_vec2().rotate(offset) / 1000.0
    }

    fn draw(&self, painter: &mut Painter, rig: RigId, at: Vec2, draw_params: DrawParams) {
        let (clip, moment) = match self.wrecked_for {
            Some(age) => ("crash", age),
            None if self.since_flap < painter.clip(rig, "flap").seconds => {
                ("flap", self.since_flap)
            }
            None => ("idle", (self.age % f64::from(painter.clip(rig, "idle").seconds)) as f32),
        };
        let still = painter.pose(rig, clip, moment);
        let pose = Pose { livery: Some(livery(self.sample.seat)), ..still };
        painter.draw_with(Art::turned(pose, self.heading()), at, draw_params);
        let safe_for = self.sample.safe_for;
        let alpha = if self.sample.own { 1.0 } else { 0.4 };
        // An escort always ends in a shield, so it gives no warning.
        if self.sample.posture == Posture::Escorted
            || safe_for > SHIELD_WARNING
            || safe_for % 10 >= 5
        {
            painter.draw_with(
                Art::picture("bubble"),
                at,
                DrawParams { size: 1.1, ..DrawParams::faded(alpha) },
            );
            painter.draw_with(
                Art::Small("ring", 43),
                at,
                DrawParams { alpha, ..DrawParams::tinted(GOLD) },
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where a plane is drawn, and its tilt, six times a second as it flies in, dives and crashes.
    fn capture_frames(frames_per_second: u16) -> Vec<(Vec2, f32)> {
        let seat = Seat::try_from(0).unwrap();
        let dt = 1.0 / f32::from(frames_per_second);
        let at = Vec2::new(360.0, 200.0);
        let mut plane = None;
        let mut frame = |posture, fall, dt: f32| {
            let sample = PlaneSample { seat, at, fall, posture, own: true, safe_for: 0 };
            plane = AnimatedPlane::follow(plane.take(), sample, 330.0 * dt, dt);
            plane.as_ref().map(|plane| (plane.place(), plane.tilt)).unwrap()
        };
        let mut stills = Vec::new();
        for (posture, fall) in
            [(Posture::Ready, 0.0), (Posture::Flying, 9.0), (Posture::Wrecked, 0.0)]
        {
            frame(posture, fall, 0.0);
            for _ in 0..4 {
                stills.extend((0..frames_per_second / 6).map(|_| frame(posture, fall, dt)).last());
            }
        }
        stills
    }

    #[test]
    fn a_plane_moves_alike_at_30_and_144_frames_a_second() {
        let slow = capture_frames(30);
        let fast = capture_frames(144);
        assert!(slow[0].0.x < 200.0 && slow[7].1 > 19.0 && slow[11].0.y > 300.0);
        for (slow, fast) in slow.into_iter().zip(fast) {
            assert!(slow.0.distance(fast.0) < 0.01 && (slow.1 - fast.1).abs() < 0.01);
        }
    }
}
