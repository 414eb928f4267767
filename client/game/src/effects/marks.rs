//! What a fight leaves on the ground.

use std::collections::VecDeque;

use glam::Vec2;
use gobsmack_render::{Art, DrawParams, Painter};

use crate::camera::Camera;

/// In seconds.
const LIFETIME: f32 = 12.0;
const FADE: f32 = 4.0;
const MOST: usize = 48;

/// Each is a picture, its place and its age. The oldest is first.
#[derive(Default)]
pub struct Marks(VecDeque<(&'static str, Vec2, f32)>);

impl Marks {
    pub fn add(&mut self, picture: &'static str, at: Vec2) {
        if self.0.len() == MOST {
            self.0.pop_front();
        }
        self.0.push_back((picture, at, 0.0));
    }

    pub fn advance(&mut self, dt: f32) {
        self.0.iter_mut().for_each(|(.., age)| *age += dt);
        self.0.retain(|(.., age)| *age < LIFETIME);
    }

    pub fn draw(&self, painter: &mut Painter, camera: &Camera) {
        for (picture, at, age) in self.0.iter().filter(|(_, at, _)| camera.sees(*at, 60.0)) {
            let alpha = ((LIFETIME - age) / FADE).min(0.85);
            painter.draw_with(
                Art::picture(picture),
                camera.on_screen(*at),
                DrawParams::faded(alpha),
            );
        }
    }
}
