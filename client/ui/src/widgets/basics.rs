//! Rows, columns, words and pictures.

use glam::Vec2;
use gobsmack_art::{Colour, Font, Surface};
use gobsmack_render::{Align, Art};
use taffy::FlexDirection;

use crate::text::{Overflow, Text};
use crate::{Node, Tone};

const GAP: f32 = 10.0;

/// Its children are centred in its height.
pub fn row<'a, A>(children: impl IntoIterator<Item = Node<'a, A>>) -> Node<'a, A> {
    Node::default().with(children).gap(GAP).align(Align::Centre)
}

/// Its children are as wide as it is.
pub fn column<'a, A>(children: impl IntoIterator<Item = Node<'a, A>>) -> Node<'a, A> {
    let node = Node::default().with(children).gap(GAP).stretch();
    node.edit(|it| it.style.flex_direction = FlexDirection::Column)
}

/// Equal cells, so many to a row.
pub fn grid<'a, A>(
    columns: usize,
    gap: f32,
    cells: impl IntoIterator<Item = Node<'a, A>>,
) -> Node<'a, A> {
    let mut cells = cells.into_iter().peekable();
    let mut rows = column([]).gap(gap);
    while cells.peek().is_some() {
        // A cell's own padding must not count toward its share.
        let cell = |_| column(cells.next().map(Node::grow)).share(1.0);
        rows = rows.child(row((0..columns).map(cell)).gap(gap).stretch().grow());
    }
    rows
}

/// It pushes its neighbours apart.
pub fn spacer<'a, A>() -> Node<'a, A> {
    Node::default().grow()
}

/// Words in the text face, which wrap.
pub fn text<'a, A>(words: impl Into<String>) -> Node<'a, A> {
    written(words.into(), Font::Text, 17)
}

/// Smaller and quieter.
pub fn note<'a, A>(words: impl Into<String>) -> Node<'a, A> {
    text(words).size(14).tone(Tone::Quiet)
}

/// Words in the display face.
pub fn heading<'a, A>(words: impl Into<String>, size: u8) -> Node<'a, A> {
    written(words.into(), Font::Display, size)
}

fn written<'a, A>(words: String, font: Font, size: u8) -> Node<'a, A> {
    let text = Text {
        words,
        font,
        size,
        tone: Tone::Plain,
        align: Align::Left,
        overflow: Overflow::Wrap,
        marks_figures: false,
    };
    Node::default().edit(|it| it.text = Some(text))
}

/// A picture at a percentage of its size, in the middle of a square.
pub fn icon<'a, A>(name: &'static str, percent: u8, side: f32) -> Node<'a, A> {
    Node::default().fixed(side, side).drawing(move |painter, place| {
        painter.draw(Art::Small(name, percent), place.area.centre());
        Ok(())
    })
}

/// A gauge that is filled to `share`, from 0 to 1.
pub fn bar<'a, A>(share: f32, colour: Colour, height: f32) -> Node<'a, A> {
    Node::default().min_height(height).drawing(move |painter, place| {
        painter.bar(place.area.min, place.area.size(), share, colour);
        Ok(())
    })
}

pub fn key_cap<'a, A>(label: impl Into<String>) -> Node<'a, A> {
    let cap = row([heading(label, 14).one_line().min_width(10.0).centred()]).on(Surface::Keycap);
    cap.pad_each([6.0, 3.0, 6.0, 6.0]).edit(|it| it.style.flex_shrink = 0.0)
}

/// A key, and what it does.
pub fn hint<'a, A>(key: impl Into<String>, words: impl Into<String>) -> Node<'a, A> {
    row([key_cap(key), text(words).size(15)]).gap(7.0)
}

/// For [`Node::enters`].
pub const FROM_ABOVE: Vec2 = Vec2::new(0.0, -70.0);
pub const FROM_BELOW: Vec2 = Vec2::new(0.0, 46.0);
pub const FROM_LEFT: Vec2 = Vec2::new(-90.0, 0.0);
