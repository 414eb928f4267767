//! Text of any length, in a space that has only so much.

use glam::Vec2;

use super::{Painter, Style};

/// The sizes of text that has been broken in two, which together stand about 30 pixels high.
const HALVED: std::ops::RangeInclusive<u8> = 10..=13;

impl Painter<'_> {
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
}
