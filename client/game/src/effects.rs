//! Sparks, smoke, rising scores and the bomb's blast. They never affect the game.

mod flash;
mod marks;
mod numbers;
mod particles;
mod vfx;

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::Angle;
use gobsmack_render::palette::{BLOOD, PLASMA, WHITE};
use gobsmack_render::{Art, DrawParams, Painter, RigId};
use gobsmack_storage::Settings;

use crate::camera::Camera;
use flash::Flash;
use marks::Marks;
pub use numbers::NumberKind;
use numbers::Numbers;
pub use particles::Burst;
use particles::Particles;
pub use vfx::Playback;
use vfx::Vfx;

const MAX_VFX: usize = 60;
const BUSY_VFX: usize = 14;
const EXPLOSION_TIME: f32 = 0.4;
/// The blast follows the key by this long, as its sound does.
const BOMB_CHARGE: f32 = 0.15;
const BLAST_TIME: f32 = 0.5;
const BLAST_RADIUS: f32 = 1500.0;
const BLAST_SPARKS: u16 = 128;

pub struct Effects {
    explosion: RigId,
    /// Each with its age, which is negative while it waits.
    vfx: Vec<(Vfx, f32)>,
    particles: Particles,
    pub numbers: Numbers,
    pub marks: Marks,
    blasts: Vec<(Vec2, f32)>,
    pub flash: Flash,
}

impl Effects {
    pub fn new(painter: &mut Painter) -> Result<Effects> {
        Ok(Effects {
            explosion: painter.rig("explosion")?,
            vfx: Vec::with_capacity(MAX_VFX),
            particles: Particles::new(),
            numbers: Numbers::new(),
            marks: Marks::default(),
            blasts: Vec::new(),
            flash: Flash::default(),
        })
    }

    pub fn apply_settings(&mut self, settings: &Settings, camera: &mut Camera) {
        camera.sway = settings.shake.share();
        self.numbers.shows_damage = settings.damage_numbers;
        self.flash.allowed = settings.flashes;
    }

    pub fn lightning(&mut self, from: Vec2, to: Vec2, size: f32) {
        self.add(Vfx::Lightning { from, to, size });
    }

    /// One leap of a shock, which comes after `delay` seconds.
    pub fn arc(&mut self, from: Vec2, to: Vec2, delay: f32) {
        self.add_after(delay, Vfx::Arc { from, to });
    }

    pub fn explode(&mut self, at: Vec2, size: f32) {
        self.play(self.explosion(at, size));
    }

    pub fn explosion(&self, at: Vec2, size: f32) -> Playback {
        Playback { size, ..Playback::new(self.explosion, at, EXPLOSION_TIME) }
    }

    pub fn play(&mut self, playback: Playback) {
        self.add(Vfx::Clip(playback));
    }

    /// Whether so much is on show that what matters less should be left out.
    pub fn is_busy(&self) -> bool {
        self.vfx.len() >= BUSY_VFX || self.particles.is_busy()
    }

    pub fn glide(&mut self, picture: &'static str, from: Vec2, to: Vec2) {
        self.add(Vfx::Glide { picture, from, to });
    }

    pub fn burst(&mut self, kind: Burst, from: Vec2) {
        self.particles.burst(kind, from);
    }

    /// Carries the particles along, for a world that moves past a still camera.
    pub fn scroll(&mut self, by: Vec2) {
        self.particles.scroll(by);
    }

    pub fn clear_particles(&mut self) {
        self.particles.clear();
    }

    pub fn score(&mut self, points: u32, at: Vec2) {
        self.numbers.add(NumberKind::Points, points, at);
    }

    pub fn bomb(&mut self, at: Vec2) {
        self.blasts.push((at, -BOMB_CHARGE));
    }

    /// Seconds until a bomb's blast reaches a place, or zero if none is on its way.
    pub fn until_blast_at(&self, place: Vec2) -> f32 {
        let wait = |(at, age): &(Vec2, f32)| {
            (at.distance(place) / BLAST_RADIUS).min(1.0) * BLAST_TIME - age
        };
        self.blasts.iter().map(wait).fold(0.0, f32::max)
    }

    pub fn is_blasting(&self) -> bool {
        !self.blasts.is_empty()
    }

    pub fn pain(&mut self) {
        self.flash.start(BLOOD, 0.12);
    }

    pub fn advance(&mut self, dt: f32, camera: &mut Camera) {
        if self.blasts.iter().any(|(_, age)| (-dt..0.0).contains(age)) {
            camera.shake(14.0);
            self.flash.start(PLASMA, 0.7);
        }
        let grow = |age: &mut f32, lifetime: f32| {
            *age += dt;
            *age < lifetime
        };
        self.particles.advance(dt);
        self.vfx.retain_mut(|(effect, age)| grow(age, effect.seconds()));
        self.numbers.advance(dt);
        self.marks.advance(dt);
        self.blasts.retain_mut(|(_, age)| grow(age, BLAST_TIME));
        self.flash.advance(dt);
    }

    /// A blast needs all of its art at once.
    pub fn prefetch(&self, painter: &mut Painter) {
        painter.prefetch(Art::picture("ring"));
        (0..BLAST_SPARKS)
            .for_each(|step| painter.prefetch(Art::pointing("bolt", spark_heading(step))));
        painter.prefetch_clips(self.explosion, &["idle"], None);
    }

    pub fn draw(&self, painter: &mut Painter, camera: &Camera) {
        for (effect, age) in self.vfx.iter().filter(|(_, age)| *age >= 0.0) {
            effect.draw(painter, camera, *age);
        }
        self.particles.draw(painter, camera);
        self.blasts.iter().for_each(|(at, age)| draw_blast(painter, camera.on_screen(*at), *age));
    }

    /// The flash and the scores, which go over everything.
    pub fn draw_over(&self, painter: &mut Painter, camera: &Camera) {
        if let Some((colour, alpha)) = self.flash.showing() {
            painter.wash(colour, alpha);
        }
        self.numbers.draw(painter, camera);
    }

    fn add(&mut self, effect: Vfx) {
        self.add_after(0.0, effect);
    }

    fn add_after(&mut self, delay: f32, effect: Vfx) {
        if self.vfx.len() < MAX_VFX {
            self.vfx.push((effect, -delay));
        }
    }
}

/// A ring that closes on the hero, and then rings of plasma that sweep the whole screen.
fn draw_blast(painter: &mut Painter, at: Vec2, age: f32) {
    if age < 0.0 {
        let left = -age / BOMB_CHARGE;
        painter.draw_with(
            Art::picture("ring"),
            at,
            DrawParams { tint: PLASMA, alpha: 1.0 - left * 0.7, size: 0.15 + left },
        );
        painter.draw_with(
            Art::picture("glow"),
            at,
            DrawParams { tint: WHITE, alpha: 1.0, size: 3.0 - 2.0 * left },
        );
        return;
    }
    let done = age / BLAST_TIME;
    if done < 0.4 {
        painter.draw_with(
            Art::picture("ring"),
            at,
            DrawParams { tint: WHITE, alpha: 1.0 - done / 0.4, size: 0.4 + done * 8.0 },
        );
    }
    for step in 0..BLAST_SPARKS {
        let heading = spark_heading(step);
        let radius = BLAST_RADIUS * done * [1.0, 0.7, 0.85, 0.55][usize::from(step % 4)];
        let offset = heading.times(radius as i32).as_vec2();
        painter.draw_with(
            Art::pointing("bolt", heading),
            at + offset,
            DrawParams { size: 1.6, ..DrawParams::faded((3.0 - 3.0 * done).min(1.0)) },
        );
    }
}

fn spark_heading(step: u16) -> Angle {
    Angle((step * 256 / BLAST_SPARKS) as u8)
}

fn ease_out(done: f32) -> f32 {
    1.0 - (1.0 - done).powi(2)
}

#[cfg(test)]
mod tests {
    use gobsmack_render::offscreen::{self, are_alike, picture};

    use super::*;
    use crate::particle_kinds::STARS;

    type Start = fn(&mut Effects, Vec2);

    /// An effect's picture after a sixth of a second, and after a third.
    fn capture_frames(painter: &mut Painter, start: Start, frames_per_second: u16) -> [Vec<u8>; 2] {
        let mut effects = Effects::new(painter).unwrap();
        let mut camera = Camera::default();
        start(&mut effects, Vec2::new(640.0, 360.0));
        // No capture then falls on the border between two frames of a clip.
        effects.advance(0.01, &mut camera);
        [(); 2].map(|()| {
            for _ in 0..frames_per_second / 6 {
                effects.advance(1.0 / f32::from(frames_per_second), &mut camera);
            }
            picture(painter, |painter| {
                effects.draw(painter, &camera);
                effects.draw_over(painter, &camera);
            })
        })
    }

    #[test]
    fn the_settings_stop_a_bomb_from_shaking_and_flashing_the_screen() {
        let mut calm = Settings::default();
        calm.shake.0 = 0;
        calm.flashes = false;
        let painter = &mut offscreen::painter();
        for (settings, is_lively) in [(Settings::default(), true), (calm, false)] {
            let mut effects = Effects::new(painter).unwrap();
            let mut camera = Camera::default();
            effects.apply_settings(&settings, &mut camera);
            effects.bomb(Vec2::ZERO);
            for _ in 0..4 {
                effects.advance(0.06, &mut camera);
                camera.follow(Vec2::ZERO, Vec2::ZERO, Default::default(), 1280.0, 0.06);
            }
            assert_eq!(camera.corner() != camera.in_world(Vec2::ZERO), is_lively);
            assert_eq!(effects.flash.showing().is_some(), is_lively);
        }
    }

    #[test]
    fn effects_look_alike_at_30_and_144_frames_a_second() {
        let starts: [(&str, Start); 4] = [
            ("explosion", |effects, at| effects.explode(at, 1.0)),
            ("bomb", |effects, at| effects.bomb(at)),
            ("score", |effects, at| effects.score(100, at)),
            // With no speed, its path is not random.
            ("particle", |effects, at| effects.burst(Burst { count: 1, speed: 0.0, ..STARS }, at)),
        ];
        let painter = &mut offscreen::painter();
        for (name, start) in starts {
            let slow = capture_frames(painter, start, 30);
            let fast = capture_frames(painter, start, 144);
            assert!(!are_alike(&slow[0], &slow[1]), "the {name} is frozen");
            assert!(are_alike(&slow[0], &fast[0]) && are_alike(&slow[1], &fast[1]), "{name}");
        }
    }
}
