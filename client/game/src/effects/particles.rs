//! Particles, in storage that is allocated once.

use std::f32::consts::TAU;

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::Angle;
use gobsmack_render::{Art, DrawParams, Painter};

use super::ease_out;
use crate::camera::{Camera, sub_pixels};

/// When 300 goblins die at once, later particles are left out.
const MOST: usize = 400;
const BUSY: usize = 140;

/// A handful of particles thrown from one point.
#[derive(Clone, Copy)]
pub struct Burst {
    pub picture: &'static str,
    pub count: u8,
    pub tint: Colour,
    /// The fastest, in pixels a second. All slow down as they age.
    pub speed: f32,
    /// In pixels a second, upward.
    pub rise: f32,
    /// In pixels a second, gained downward each second.
    pub gravity: f32,
    pub alpha: f32,
    pub seconds: f32,
    /// At birth and at the end.
    pub size: (f32, f32),
}

struct Particle {
    kind: Burst,
    from: Vec2,
    velocity: Vec2,
    age: f32,
}

pub struct Particles(Vec<Particle>);

impl Particles {
    pub fn new() -> Particles {
        Particles(Vec::with_capacity(MOST))
    }

    pub fn burst(&mut self, kind: Burst, from: Vec2) {
        let count = usize::from(kind.count).min(MOST - self.0.len());
        let turn = rand::random::<f32>();
        self.0.extend((0..count).map(|index| {
            let heading = Vec2::from_angle(
                TAU * (turn + (index as f32 + rand::random::<f32>() * 0.6) / count as f32),
            );
            Particle {
                kind,
                from,
                velocity: heading * kind.speed * rand::random_range(0.5..1.0),
                age: 0.0,
            }
        }));
    }

    pub fn is_busy(&self) -> bool {
        self.0.len() >= BUSY
    }

    pub fn scroll(&mut self, by: Vec2) {
        self.0.iter_mut().for_each(|particle| particle.from += by);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn advance(&mut self, dt: f32) {
        self.0.retain_mut(|particle| {
            particle.age += dt;
            particle.age < particle.kind.seconds
        });
    }

    pub fn draw(&self, painter: &mut Painter, camera: &Camera) {
        self.0.iter().for_each(|particle| particle.draw(painter, camera));
    }
}

impl Particle {
    /// Its place is a function of its age, so it flies the same way at any frame rate.
    fn draw(&self, painter: &mut Painter, camera: &Camera) {
        let Burst { picture, tint, rise, gravity, alpha, seconds, size, .. } = self.kind;
        let done = self.age / seconds;
        let height = (rise - gravity * self.age / 2.0) * self.age;
        let at = self.from + self.velocity * seconds * ease_out(done) / 2.0 - Vec2::Y * height;
        let art = if picture == "spark" {
            Art::pointing(picture, Angle::toward(sub_pixels(self.velocity)))
        } else {
            Art::picture(picture)
        };
        let draw_params = DrawParams {
            tint,
            alpha: alpha * (2.0 - 2.0 * done).min(1.0),
            size: size.0 + (size.1 - size.0) * ease_out(done),
        };
        painter.draw_with(art, camera.on_screen(at), draw_params);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::particle_kinds::STARS;

    #[test]
    fn particles_reuse_their_storage_however_many_are_asked_for() {
        let mut particles = Particles::new();
        let mut most = 0;
        // The thread's random number generator allocates on its first use.
        rand::random::<f32>();
        let heap = allocation_counter::measure(|| {
            for run in 1..=10 {
                particles.clear();
                for _ in 0..600 {
                    (0..run).for_each(|_| particles.burst(STARS, Vec2::ZERO));
                    most = most.max(particles.0.len());
                    particles.scroll(Vec2::NEG_X);
                    particles.advance(1.0 / 60.0);
                }
            }
            particles.advance(STARS.seconds);
        });
        assert_eq!((heap.count_total, most, particles.0.len()), (0, MOST, 0));
    }
}
