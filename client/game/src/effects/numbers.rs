//! Numbers that rise from the field: damage, and points.

use glam::Vec2;
use gobsmack_locale::grouped;
use gobsmack_render::palette::{CREAM, GOLD, PLASMA};
use gobsmack_render::{Painter, Style};

use crate::camera::Camera;

/// In seconds.
const LIFETIME: f32 = 0.8;
/// Numbers of a kind that are this close in time and place add up, so that they do not overlap.
const MERGE: (f32, f32) = (0.3, 70.0);
/// More would hide the fight.
const MOST: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum NumberKind {
    Damage,
    /// From a blow that also knocks back or freezes.
    HeavyDamage,
    Points,
}

struct Number {
    kind: NumberKind,
    value: u32,
    at: Vec2,
    age: f32,
}

pub struct Numbers {
    pub shows_damage: bool,
    all: Vec<Number>,
}

impl Numbers {
    pub fn new() -> Numbers {
        Numbers { shows_damage: true, all: Vec::with_capacity(MOST) }
    }

    pub fn add(&mut self, kind: NumberKind, value: u32, at: Vec2) {
        if kind != NumberKind::Points && !self.shows_damage {
            return;
        }
        let is_close =
            |it: &&mut Number| it.kind == kind && it.age < MERGE.0 && it.at.distance(at) < MERGE.1;
        if let Some(number) = self.all.iter_mut().find(is_close) {
            number.value = number.value.saturating_add(value);
            number.age = 0.0;
            return;
        }
        if self.all.len() == MOST {
            self.all.remove(0);
        }
        self.all.push(Number { kind, value, at, age: 0.0 });
    }

    pub fn advance(&mut self, dt: f32) {
        self.all.retain_mut(|number| {
            number.age += dt;
            number.age < LIFETIME
        });
    }

    pub fn draw(&self, painter: &mut Painter, camera: &Camera) {
        for Number { kind, value, at, age } in &self.all {
            let (sign, size, colour) = match kind {
                NumberKind::Damage => ("", 18, CREAM),
                NumberKind::HeavyDamage => ("", 25, PLASMA),
                NumberKind::Points => ("+", 22, GOLD),
            };
            let done = age / LIFETIME;
            let risen = 44.0 * (1.0 - (1.0 - done).powi(2));
            let style =
                Style::display(painter.reading(size), colour).faded((3.0 - 3.0 * done).min(1.0));
            painter.figure(
                &format!("{sign}{}", grouped(*value)),
                camera.on_screen(*at - Vec2::Y * risen),
                style,
            );
        }
    }
}
