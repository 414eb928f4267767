//! A list that scrolls by whole rows. Only those that may show are made, however many there are.

use glam::Vec2;
use gobsmack_art::Surface;
use gobsmack_render::Painter;
use taffy::Position;
use taffy::prelude::{auto, length};

use super::View;
use crate::focus::Target;
use crate::layout::Item;
use crate::node::Part;
use crate::widgets::column;
use crate::{Area, Node};

/// More than any list has room for.
const MAX_ROWS_SHOWN: usize = 16;
const ROW_GAP: f32 = 3.0;
const BAR: f32 = 8.0;
const SHORTEST_THUMB: f32 = 32.0;
/// The bar waits for its page to slide in.
const BAR_DELAY: f32 = 0.3;

#[derive(Default)]
pub struct Scroll {
    first: usize,
    shown: usize,
    count: usize,
    bar: Area,
    /// The row that the focus is on its way to, and how far across.
    wanted: Option<(usize, f32)>,
}

impl<A> View<A> {
    /// A view has one list at most. It takes all the room that it can get.
    pub fn list<'a>(&self, count: usize, mut row: impl FnMut(usize) -> Node<'a, A>) -> Node<'a, A> {
        let first = self.state.scroll.first.min(count.saturating_sub(1));
        let row = |index| {
            row(index).edit(|it| {
                it.part = Some(Part::Row(index));
                it.style.flex_shrink = 0.0;
            })
        };
        // Being out of the flow, the rows ask no room of the list.
        let rows = column((first..count).take(MAX_ROWS_SHOWN).map(row)).gap(ROW_GAP).edit(|it| {
            it.style.position = Position::Absolute;
            let (edge, right) = (length(0.0), length(2.0 * BAR));
            it.style.inset = taffy::Rect { left: edge, top: edge, right, bottom: auto() };
        });
        column([rows]).grow().edit(|it| {
            it.part = Some(Part::List(count));
            it.style.position = Position::Relative;
        })
    }

    /// Scrolls to a row of the list, and gives it the focus.
    pub fn show_row(&mut self, row: usize) {
        self.state.scroll.go_to(row, 0.0);
    }

    pub fn scroll_to_top(&mut self) {
        self.state.scroll = Scroll::default();
    }
}

impl Scroll {
    pub fn rows_shown(&self) -> usize {
        self.shown
    }

    pub fn update(&mut self, items: &[Item]) {
        self.count = 0;
        self.shown = 0;
        for Item { element, area, is_hidden, .. } in items {
            match element.part {
                Some(Part::List(count)) => {
                    self.count = count;
                    self.bar = Area { min: area.min.with_x(area.max.x - BAR), max: area.max };
                }
                Some(Part::Row(_)) if !is_hidden => self.shown += 1,
                _ => {}
            }
        }
        self.by(0);
        match self.wanted {
            Some((row, _)) if row >= self.count => self.wanted = None,
            Some((row, across)) => self.go_to(row, across),
            None => {}
        }
    }

    pub fn by(&mut self, rows: i32) {
        let last = self.count.saturating_sub(self.shown.max(1));
        self.first = self.first.saturating_add_signed(rows as isize).min(last);
    }

    /// Sends the focus so many rows on from a target. Returns false if that is not in the list.
    pub fn leave(&mut self, target: &Target, rows: i32) -> bool {
        let Some(from) = target.row else { return false };
        let to = from.saturating_add_signed(rows as isize).min(self.count - 1);
        if to != from {
            self.go_to(to, target.area.min.x);
        }
        to != from
    }

    fn go_to(&mut self, row: usize, across: f32) {
        self.wanted = Some((row, across));
        if self.shown > 0 {
            self.first = self.first.clamp(row.saturating_sub(self.shown - 1), row);
        }
    }

    /// The target that the focus was on its way to, once that has been laid out.
    pub fn take_wanted(&mut self, targets: &[Target]) -> Option<usize> {
        let (row, across) = self.wanted?;
        let in_row = (0..targets.len()).filter(|index| targets[*index].row == Some(row));
        let nearest = in_row.min_by_key(|index| (targets[*index].area.min.x - across).abs() as i32);
        nearest.inspect(|_| self.wanted = None)
    }

    pub fn drag_bar(&mut self, at: Vec2) {
        if self.bar.grown(Vec2::X * BAR).contains(at) {
            let hidden = self.count.saturating_sub(self.shown) as f32;
            self.first = (hidden * (at.y - self.bar.min.y) / self.bar.size().y).round() as usize;
        }
    }

    pub fn draw_bar(&self, painter: &mut Painter, age: f32) {
        if self.shown >= self.count || age < BAR_DELAY {
            return;
        }
        let size = self.bar.size();
        let thumb = (size.y * self.shown as f32 / self.count as f32).max(SHORTEST_THUMB).round();
        let down = (size.y - thumb) * self.first as f32 / (self.count - self.shown) as f32;
        painter.surface(Surface::Trough, self.bar.min, size);
        painter.surface(
            Surface::Fill(Surface::BRASS),
            self.bar.min + Vec2::Y * down,
            size.with_y(thumb),
        );
    }
}
