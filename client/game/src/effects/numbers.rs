//! What rises from the field: damage, points, and a word for a reaction.

use glam::Vec2;
use gobsmack_art::Colour;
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
const BOOSTED: Colour = Colour::hex(0xffa030);
/// Seconds from one word to the next, so that a chain of reactions has only one.
const BETWEEN_WORDS: f32 = 1.6;

#[derive(Clone, Copy, PartialEq)]
pub enum NumberKind {
    Damage,
    /// From a blow that also knocks back or freezes.
    HeavyDamage,
    /// From one that a card's condition made harder.
    BoostedDamage,
    Points,
}

struct Number {
    kind: NumberKind,
    value: u32,
    at: Vec2,
    age: f32,
}

struct Word {
    text: String,
    colour: Colour,
    at: Vec2,
    age: f32,
}

pub struct Numbers {
    pub shows_damage: bool,
    all: Vec<Number>,
    word: Option<Word>,
}

impl Numbers {
    pub fn new() -> Numbers {
        Numbers { shows_damage: true, all: Vec::with_capacity(MOST), word: None }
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

    pub fn shout(&mut self, text: String, colour: Colour, at: Vec2) {
        self.word.get_or_insert(Word { text, colour, at, age: 0.0 });
    }

    pub fn advance(&mut self, dt: f32) {
        self.word.take_if(|word| {
            word.age += dt;
            word.age >= BETWEEN_WORDS
        });
        self.all.retain_mut(|number| {
            number.age += dt;
            number.age < LIFETIME
        });
    }

    pub fn draw(&self, painter: &mut Painter, camera: &Camera) {
        for Number { kind, value, at, age } in &self.all {
            let (before, after, size, colour) = match kind {
                NumberKind::Damage => ("", "", 18, CREAM),
                NumberKind::HeavyDamage => ("", "", 25, PLASMA),
                NumberKind::BoostedDamage => ("", "!", 27, BOOSTED),
                NumberKind::Points => ("+", "", 22, GOLD),
            };
            let (at, alpha) = rise(*at, *age);
            let style = Style::display(painter.reading(size), colour).faded(alpha);
            let figure = format!("{before}{}{after}", grouped(*value));
            painter.figure(&figure, camera.on_screen(at), style);
        }
        if let Some(word) = self.word.as_ref().filter(|word| word.age < LIFETIME) {
            let (at, alpha) = rise(word.at, word.age);
            let style = Style::display(painter.reading(32), word.colour).faded(alpha);
            painter.text(&word.text, camera.on_screen(at), style);
        }
    }
}

/// Where it has got to at this age, and its opacity.
fn rise(from: Vec2, age: f32) -> (Vec2, f32) {
    let done = age / LIFETIME;
    (from - Vec2::Y * 44.0 * super::ease_out(done), (3.0 - 3.0 * done).min(1.0))
}
