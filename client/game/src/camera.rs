//! Which part of the arena is on the screen.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::{Rect, SEATS, Seat, Vector, px};
use gobsmack_render::{HEIGHT, Painter, Zoom};

/// How fast the lead, and then the camera, close on their goals, per second.
const LEAD_RATE: f32 = 2.2;
const FOLLOW_RATE: f32 = 7.0;
/// Seconds from no zoom to the furthest.
const ZOOM_TIME: f32 = 0.8;
const SHAKE_DECAY: f32 = 9.0;
const STRONGEST_SHAKE: f32 = 14.0;

/// Converts from the rules' sub-pixels.
pub fn pixels(vector: Vector) -> Vec2 {
    vector.as_vec2() / px(1) as f32
}

pub fn sub_pixels(point: Vec2) -> Vector {
    (point * px(1) as f32).as_ivec2()
}

#[derive(Clone, Default)]
pub struct Camera {
    /// Scales every shake, by the player's setting.
    pub sway: f32,
    /// For rumble: the strongest shake since `take_jolts`, for all seats and for each, before scaling.
    jolt: f32,
    own_jolts: [f32; SEATS],
    /// `None` until it has a hero to follow.
    centre: Option<Vec2>,
    lead: Vec2,
    /// Of the screen.
    width: f32,
    /// From 0 to 1.
    zoomed_out: f32,
    shake: f32,
    time: f32,
}

impl Camera {
    /// Follows a point, comes to look `lead` beyond it, and shows nothing outside `bounds`.
    pub fn follow(&mut self, point: Vec2, lead: Vec2, bounds: Rect, width: f32, dt: f32) {
        let closing = |rate: f32| 1.0 - (-rate * dt).exp();
        self.lead += (lead - self.lead) * closing(LEAD_RATE);
        self.width = width;
        let half = self.size() / 2.0;
        // Bounds that are too small keep their bottom, where the ground is, at the screen's.
        let bounded =
            |centre: Vec2| centre.max(pixels(bounds.min) + half).min(pixels(bounds.max) - half);
        let goal = bounded(point + self.lead);
        let centre = self.centre.get_or_insert(goal);
        *centre = bounded(*centre + (goal - *centre) * closing(FOLLOW_RATE));
        self.shake -= self.shake * closing(SHAKE_DECAY);
        self.time += dt;
    }

    pub fn zoom_out(&mut self, wanted: bool, dt: f32) {
        let step = if wanted { dt } else { -dt } / ZOOM_TIME;
        self.zoomed_out = (self.zoomed_out + step).clamp(0.0, 1.0);
    }

    pub fn zoom(&self) -> Zoom {
        Zoom::out(self.zoomed_out.powi(2) * (3.0 - 2.0 * self.zoomed_out))
    }

    /// How much of the world it shows.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width, HEIGHT) / self.zoom().factor
    }

    /// How far distant scenery has scrolled. A zoom does not move it.
    pub fn backdrop_scroll(&self) -> Vec2 {
        self.corner() + (self.size() - Vec2::new(self.width, HEIGHT)) * Vec2::new(0.5, 1.0)
    }

    /// Shakes by up to this many pixels, unless it is already shaking harder.
    pub fn shake(&mut self, strength: f32) {
        self.jolt = self.jolt.max(self.sway_by(strength));
    }

    /// The same, for what happens to one player, whose pad alone should feel it.
    pub fn shake_for(&mut self, seat: Seat, strength: f32) {
        self.own_jolts[seat.index()] = self.own_jolts[seat.index()].max(self.sway_by(strength));
    }

    /// For each seat, from 0 to 1.
    pub fn take_jolts(&mut self) -> [f32; SEATS] {
        let common = std::mem::take(&mut self.jolt);
        std::mem::take(&mut self.own_jolts).map(|own| own.max(common))
    }

    fn sway_by(&mut self, strength: f32) -> f32 {
        let strength = strength.min(STRONGEST_SHAKE);
        self.shake = self.shake.max(strength * self.sway);
        strength / STRONGEST_SHAKE
    }

    /// The point of the world that is at the screen's top left, shake included.
    pub fn corner(&self) -> Vec2 {
        self.steady_corner()
            + Vec2::new((self.time * 71.0).sin(), (self.time * 89.0).sin()) * self.shake
    }

    /// For a painter that has this camera's zoom.
    pub fn on_screen(&self, point: Vec2) -> Vec2 {
        point - self.corner()
    }

    /// For one that has none.
    pub fn on_hud(&self, point: Vec2) -> Vec2 {
        self.on_screen(point) * self.zoom().factor
    }

    /// Draws a hitbox.
    pub fn outline(&self, painter: &mut Painter, rect: Rect, colour: Colour) {
        let [min, max] = [rect.min, rect.max].map(|corner| self.on_screen(pixels(corner)));
        painter.line([min, min.with_x(max.x), max, min.with_y(max.y), min], colour);
    }

    /// Ignores shake, which must not move the aim.
    pub fn in_world(&self, point: Vec2) -> Vec2 {
        point / self.zoom().factor + self.steady_corner()
    }

    /// Whether something that reaches `margin` from `x` may be on the screen.
    pub fn shows(&self, x: f32, margin: f32) -> bool {
        (x - self.centre.map_or(x, |centre| centre.x)).abs() < self.size().x / 2.0 + margin
    }

    /// The same for a point, up and down as well as across.
    pub fn sees(&self, point: Vec2, margin: f32) -> bool {
        self.shows(point.x, margin)
            && (point - self.centre.unwrap_or(point)).y.abs() < self.size().y / 2.0 + margin
    }

    /// From -1 at the screen's left edge to 1 at its right, and on beyond them.
    pub fn across(&self, x: f32) -> f32 {
        (x - self.centre.map_or(x, |centre| centre.x)) / (self.size().x / 2.0).max(1.0)
    }

    /// The pan and volume of a sound at `x`, which fades away beyond the screen's edges.
    pub fn hearing(&self, x: f32) -> (f32, f32) {
        let across = self.across(x);
        (across.clamp(-1.0, 1.0) * 0.7, (1.8 - across.abs()).clamp(0.0, 1.0))
    }

    pub fn viewport(&self) -> Rect {
        let corner = self.steady_corner();
        Rect { min: sub_pixels(corner), max: sub_pixels(corner + self.size()) }
    }

    fn steady_corner(&self) -> Vec2 {
        self.centre.map_or(Vec2::ZERO, |centre| centre - self.size() / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_shake_turned_off_the_picture_stays_still_and_a_pad_still_feels_it() {
        let [off, on] = [0.0, 1.0].map(|sway| {
            let mut camera = Camera { sway, ..Camera::default() };
            camera.shake(99.0);
            camera.follow(Vec2::ZERO, Vec2::ZERO, Rect::default(), 1280.0, 0.01);
            (camera.corner() == camera.steady_corner(), camera.take_jolts()[0])
        });
        assert_eq!((off, on), ((true, 1.0), (false, 1.0)));
    }

    #[test]
    fn the_camera_glides_and_shakes_alike_at_30_and_144_frames_a_second() {
        let arena = Rect::around(Vector::ZERO, Vector::splat(px(9000)));
        let [slow, fast] = [30_u16, 144].map(|rate| {
            let mut camera = Camera { sway: 1.0, ..Camera::default() };
            camera.follow(Vec2::ZERO, Vec2::ZERO, arena, 1280.0, 0.0);
            camera.shake(14.0);
            for _ in 0..rate / 6 {
                camera.follow(Vec2::X * 400.0, Vec2::ZERO, arena, 1280.0, 1.0 / f32::from(rate));
            }
            camera.corner()
        });
        assert!((-540.0..-300.0).contains(&slow.x), "it is on its way: {slow}");
        assert!(slow.distance(fast) < 0.05, "{slow} and {fast}");
    }
}
