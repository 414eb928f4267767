//! Writing: single lines, and text of any length in a space that has only so much.

use std::ops::Range;

use glam::Vec2;
use gobsmack_art::GraphemeBounds;

use crate::{Painter, Style};

/// The sizes of text that has been broken in two, which together stand about 30 pixels high.
const HALVED: std::ops::RangeInclusive<u8> = 10..=13;

impl Painter {
    /// Writes one line, centred in height on `at`.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        self.text_part(text, at, style, -1 << 20..1 << 20);
    }

    /// The same, with only what lies within `span` of its left end.
    pub fn text_part(&mut self, text: &str, at: Vec2, style: Style, span: Range<i32>) {
        let style = style.faded(style.alpha * self.opacity);
        self.try_draw(|it| it.text_cache.write(&mut *it.renderer, text, at, style, span));
    }

    /// Where each character lies, from the line's left end.
    pub fn cells(&mut self, text: &str, size: u8) -> Vec<GraphemeBounds> {
        self.text_cache.cells(text, size)
    }

    /// A size of text, as the player has enlarged it.
    pub fn reading(&self, size: u8) -> u8 {
        (f32::from(size) * self.text_size).round() as u8
    }

    pub fn measure(&mut self, text: &str, size: u8) -> f32 {
        self.text_cache.measure(text, size)
    }

    /// Breaks text into lines no wider than `width`.
    pub fn wrap(&mut self, text: &str, size: u8, width: f32) -> Vec<String> {
        self.text_cache.wrap(text, size, width)
    }

    /// Cuts text short, with an ellipsis, if it is wider than `width`.
    pub fn shorten(&mut self, text: &str, size: u8, width: f32) -> String {
        self.text_cache.shorten(text, size, width)
    }

    /// Writes a label no wider than `width`: smaller if need be, then in two lines, then cut short.
    pub fn text_within(&mut self, text: &str, at: Vec2, style: Style, width: f32) {
        let fitting = (f32::from(style.size) * width / self.measure(text, style.size)) as u8;
        if fitting >= style.size.min(*HALVED.end()) {
            return self.text(text, at, Style { size: fitting.min(style.size), ..style });
        }
        let size = HALVED.rev().find(|size| self.wrap(text, *size, width).len() <= 2);
        let style = Style { size: size.unwrap_or(*HALVED.start()), ..style };
        let lines = self.wrap(text, style.size, width);
        let Some((first, rest)) = lines.split_first() else { return };
        let apart = Vec2::Y * if rest.is_empty() { 0.0 } else { 0.58 * f32::from(style.size) };
        let second = self.shorten(&rest.join(" "), style.size, width);
        self.text(first, at - apart, style);
        self.text(&second, at + apart, style);
    }

    /// Writes lines no wider than `width`, from `first` down.
    pub fn paragraph(&mut self, text: &str, first: Vec2, style: Style, width: f32) {
        for (row, line) in self.wrap(text, style.size, width).iter().enumerate() {
            self.text(line, first + Vec2::Y * style.line_height() * row as f32, style);
        }
    }

    /// The room that [`Painter::paragraph`] would take.
    pub fn paragraph_size(&mut self, text: &str, style: Style, width: f32) -> Vec2 {
        let lines = self.wrap(text, style.size, width);
        let widest = lines.iter().map(|line| self.measure(line, style.size)).fold(0.0, f32::max);
        Vec2::new(widest, style.line_height() * lines.len() as f32)
    }
}
