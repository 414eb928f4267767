//! What things are put on.

use gobsmack_art::{Colour, Surface};
use gobsmack_render::Align;
use gobsmack_render::palette::{CRIMSON, INK};

use super::{FROM_ABOVE, column, heading, row, text};
use crate::{Node, Tone};

const STAIN: Colour = Colour::hex(0xc08a4a);

pub fn wood<'a, A>(children: impl IntoIterator<Item = Node<'a, A>>) -> Node<'a, A> {
    column(children).on(Surface::Wood).pad(22.0, 16.0)
}

pub fn iron<'a, A>(children: impl IntoIterator<Item = Node<'a, A>>) -> Node<'a, A> {
    column(children).on(Surface::Iron(Surface::IRON)).pad(22.0, 14.0)
}

pub fn parchment<'a, A>(children: impl IntoIterator<Item = Node<'a, A>>) -> Node<'a, A> {
    column(children).on(Surface::Parchment).pad(18.0, 14.0)
}

/// Parchment that is nailed to wood.
pub fn board<'a, A>(children: impl IntoIterator<Item = Node<'a, A>>) -> Node<'a, A> {
    wood([parchment(children).grow()]).pad(16.0, 15.0)
}

/// A darker patch of parchment.
pub fn inset<'a, A>(children: impl IntoIterator<Item = Node<'a, A>>) -> Node<'a, A> {
    column(children).on(Surface::Tint(STAIN, 70)).pad(10.0, 6.0).gap(2.0)
}

/// A see-through strip, for words that lie over the game.
pub fn strip<'a, A>(children: impl IntoIterator<Item = Node<'a, A>>) -> Node<'a, A> {
    row(children).on(Surface::Tint(INK, 200)).pad(12.0, 4.0)
}

pub fn ribbon<'a, A>(words: impl Into<String>, size: u8, colour: Colour) -> Node<'a, A> {
    let em = f32::from(size);
    let cloth = row([heading(words, size).one_line()]).on(Surface::Ribbon(colour)).centred();
    cloth.pad_each([em, 0.26 * em, em, 0.42 * em]).align_self(Align::Centre)
}

/// A screen's name.
pub fn title<'a, A>(words: impl Into<String>) -> Node<'a, A> {
    title_of(heading(words, 36).one_line())
}

/// A name that a user has given, in the same place.
pub fn name_title<'a, A>(name: impl Into<String>) -> Node<'a, A> {
    title_of(text(name).size(28).elided())
}

fn title_of<A>(words: Node<A>) -> Node<A> {
    let words = words.tone(Tone::Accent);
    let cloth =
        row([words]).on(Surface::Ribbon(CRIMSON)).pad_each([40.0, 7.0, 40.0, 12.0]).centred();
    row([cloth]).pad_each([50.0, 0.0, 50.0, 8.0]).centred().enters(FROM_ABOVE, 0.0)
}

/// One line of a list or of the settings.
pub fn list_row<'a, A>(children: impl IntoIterator<Item = Node<'a, A>>) -> Node<'a, A> {
    row(children)
        .pad_each([22.0, 5.0, 12.0, 5.0])
        .min_height(44.0)
        .on(Surface::Tint(STAIN, 34))
        .banded()
}
