//! Draws a text field, and remembers where its characters were for the mouse.

use std::ops::Range;

use glam::Vec2;
use gobsmack_art::{Colour, GraphemeBounds, Lettering, Surface};
use gobsmack_render::palette::{CREAM, EDGE, GOLD, LILAC};
use gobsmack_render::{Painter, Style};
use unicode_segmentation::UnicodeSegmentation;

use super::TextField;
use crate::widgets::{row, text};
use crate::{Node, Place};

const TEXT_SIZE: u8 = 18;
const PADDING: f32 = 18.0;
const MASK: &str = "•";

/// As it was last drawn.
#[derive(Default)]
pub struct View {
    corner: Vec2,
    size: Vec2,
    /// How far the line has been slid to the left.
    scroll: f32,
    cells: Vec<GraphemeBounds>,
    pub time: f32,
}

impl View {
    pub fn holds(&self, point: Vec2) -> bool {
        point.cmpge(self.corner).all() && point.cmplt(self.corner + self.size).all()
    }

    pub fn is_right_to_left(&self) -> bool {
        self.cells.first().is_some_and(|first| first.start > first.end)
    }

    /// The first byte of the character that is nearest to an x on the picture, and the place
    /// beside it for a caret.
    pub fn pointed_at(&self, x: f32) -> (usize, usize) {
        let x = x - self.origin().x;
        let distance = |cell: &GraphemeBounds| {
            (x - cell.start).abs() + (x - cell.end).abs() - (cell.end - cell.start).abs()
        };
        let nearest = self.cells.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.map_or((0, 0), |GraphemeBounds { bytes, start, end }| {
            (bytes.start, if (x - start).abs() < (x - end).abs() { bytes.start } else { bytes.end })
        })
    }

    fn room(&self) -> f32 {
        self.size.x - 2.0 * PADDING
    }

    /// The left end of the line.
    fn origin(&self) -> Vec2 {
        self.corner + Vec2::new(PADDING - self.scroll, self.size.y / 2.0)
    }

    fn caret_x(&self, byte: usize) -> f32 {
        let before = self.cells.iter().rfind(|cell| cell.bytes.end <= byte).map(|cell| cell.end);
        before.or(self.cells.first().map(|first| first.start)).unwrap_or(0.0)
    }

    /// Slides the line no more than it must to show the caret.
    fn follow(&mut self, caret: f32, width: f32) {
        let spare = width - self.room();
        let least = if self.is_right_to_left() { spare.min(0.0) } else { 0.0 };
        self.scroll = self.scroll.min(caret).max(caret - self.room()).min(spare).max(least).round();
    }

    /// Draws a band along some characters. Where directions mix, it is in several pieces.
    fn mark(&self, painter: &mut Painter, bytes: Range<usize>, band: Range<f32>, colour: Colour) {
        let marked = self.cells.iter().filter(|cell| bytes.contains(&cell.bytes.start));
        for GraphemeBounds { start, end, .. } in marked {
            let [left, right] = [start.min(*end), start.max(*end)]
                .map(|x| x.max(self.scroll).min(self.scroll + self.room()));
            painter.block(
                self.origin() + Vec2::new(left, band.start),
                self.origin() + Vec2::new(right, band.end),
                colour,
            );
        }
    }
}

impl TextField {
    /// A caret opens the on-screen keyboard, for a player who holds a pad.
    pub fn node<A>(&self, has_caret: bool) -> Node<'_, A> {
        let rim = if has_caret { Surface::BRASS } else { Surface::IRON };
        // The empty line gives it its height.
        let plate = row([text("").size(TEXT_SIZE)]).on(Surface::Iron(rim)).pad(PADDING, 10.0);
        plate.drawing(move |painter, place| {
            self.draw(painter, place, has_caret);
            Ok(())
        })
    }

    fn draw(
        &self,
        painter: &mut Painter,
        Place { area, text_scale, time, .. }: Place,
        has_caret: bool,
    ) {
        let size = (f32::from(TEXT_SIZE) * text_scale).round() as u8;
        let half = 0.75 * f32::from(size);
        let mut text = self.editor.text().to_owned();
        let mut selection = self.editor.selection();
        let composed = selection.start..selection.start + self.composition.len();
        let mut caret = self.editor.caret();
        if !composed.is_empty() {
            text.replace_range(std::mem::take(&mut selection), &self.composition);
            caret = composed.end;
        }
        let shown =
            if self.masked { MASK.repeat(text.graphemes(true).count()) } else { text.clone() };
        let mut cells = painter.cells(&shown, size);
        // A mask's dots stand for characters of other lengths.
        for (cell, (start, character)) in cells.iter_mut().zip(text.grapheme_indices(true)) {
            cell.bytes = start..start + character.len();
        }
        let view = &mut *self.view.borrow_mut();
        *view = View { corner: area.min, size: area.size(), cells, time, ..*view };
        let caret = view.caret_x(caret);
        view.follow(caret, painter.measure(&shown, Lettering::text(size, CREAM)));

        view.mark(painter, selection, -half..half, EDGE);
        view.mark(painter, composed, half - 2.0..half, GOLD);
        let span = view.scroll as i32 - 3..(view.scroll + view.room()) as i32 + 3;
        let (line, style) = match shown.is_empty() {
            true => (&self.placeholder, Style::left(size, LILAC).faded(0.6)),
            false => (&shown, Style::left(size, CREAM)),
        };
        painter.text_part(line, view.origin(), style, span);
        if !has_caret {
            return;
        }
        let caret = view.origin() + Vec2::new(caret, -half);
        painter.caret = Some(caret);
        // It stays lit while it is being moved.
        if (time - self.touched).fract() < 0.6 {
            painter.block(caret - Vec2::X, caret + Vec2::new(1.0, 2.0 * half), GOLD);
        }
    }
}
