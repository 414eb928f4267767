//! Writing: single lines, and text of any length in a space that has only so much.

use std::ops::Range;

use glam::Vec2;
use gobsmack_art::{GraphemeBounds, Lettering};

use crate::{Align, Painter, Style};

impl Painter {
    /// Writes one line, centred in height on `at`. A zoom moves it, but leaves its size.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        self.text_part(text, at, style, -1 << 20..1 << 20);
    }

    /// The same, with only what lies within `span` of its left end.
    pub fn text_part(&mut self, text: &str, at: Vec2, style: Style, span: Range<i32>) {
        let style = style.faded(style.alpha * self.opacity);
        if style.alpha <= 0.0 {
            return;
        }
        let at = at * self.sprite_cache.zoom.factor;
        self.try_draw(|it| it.text_cache.write(&mut *it.renderer, text, at, style, span));
    }

    /// Writes a number that keeps changing, centred, from single digits that are baked only once.
    pub fn figure(&mut self, number: &str, at: Vec2, style: Style) {
        let mut x = -self.measure_digits(number, style.lettering) / 2.0;
        for digit in number.split_inclusive(|_| true) {
            self.text(
                digit,
                at + Vec2::X * x / self.sprite_cache.zoom.factor,
                Style { align: Align::Left, ..style },
            );
            x += self.measure(digit, style.lettering);
        }
    }

    fn measure_digits(&mut self, number: &str, lettering: Lettering) -> f32 {
        number.split_inclusive(|_| true).map(|digit| self.measure(digit, lettering)).sum()
    }

    /// Where each character lies, from the line's left end.
    pub fn cells(&mut self, text: &str, size: u8) -> Vec<GraphemeBounds> {
        self.text_cache.cells(text, size)
    }

    /// A size of text, as the player has enlarged it.
    pub fn reading(&self, size: u8) -> u8 {
        (f32::from(size) * self.text_size).round() as u8
    }

    pub fn measure(&mut self, text: &str, lettering: Lettering) -> f32 {
        self.text_cache.measure(text, lettering)
    }

    /// Breaks text into lines no wider than `width`.
    pub fn wrap(&mut self, text: &str, lettering: Lettering, width: f32) -> Vec<String> {
        self.text_cache.wrap(text, lettering, width)
    }

    /// Cuts text short, with an ellipsis, if it is wider than `width`.
    pub fn shorten(&mut self, text: &str, lettering: Lettering, width: f32) -> String {
        self.text_cache.shorten(text, lettering, width)
    }
}
