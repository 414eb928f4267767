//! A hero's build: as a row of icons, as its twelve places, and in full.

mod parts;
mod shelf;

use glam::Vec2;
use gobsmack_gameplay::cards::{Build, CardId};
use gobsmack_protocol::battle::Dealt;
use gobsmack_render::palette::{EDGE, GOLD, PLASMA};
use gobsmack_render::{Art, Style};
use gobsmack_ui::Node;
use gobsmack_ui::widgets::{bar, column, heading, icon, row};

use crate::content::Content;
pub use parts::{BuildPart, parts, summary};
pub use shelf::Shelf;

const ICON: f32 = 33.0;
const HEARTS_IN_A_ROW: usize = 6;

/// What a player has gathered in a run, and what it has done.
#[derive(Clone, Copy)]
pub struct Holdings {
    pub build: Build,
    pub gold: u16,
    pub dealt: Dealt,
}

/// At most `most` icons, and then how many more there are.
pub fn icons<'a, A>(build: Build, most: usize) -> Node<'a, A> {
    let cards = [(build.kit.card(), 1)].into_iter().chain(build.cards());
    let mut icons: Vec<_> = cards.map(|(card, rank)| (card.icon(), rank)).collect();
    let more =
        (icons.len() > most).then(|| heading(format!("+{}", icons.len() - most), 16).one_line());
    icons.truncate(most);
    let shown =
        Node::default().fixed(ICON * icons.len() as f32, ICON).drawing(move |painter, place| {
            for (index, (icon, rank)) in icons.iter().enumerate() {
                let at = place.area.min + Vec2::new(index as f32 + 0.5, 0.5) * ICON;
                painter.draw(Art::Small(icon, 50), at);
                if *rank > 1 {
                    painter.figure(
                        &rank.to_string(),
                        at + 10.0,
                        Style::display((14.0 * place.text_scale) as u8, GOLD),
                    );
                }
            }
            Ok(())
        });
    row([shown]).with(more).gap(4.0)
}

/// The ranks of an upgrade: those that are held, the next if it is on offer, and those still to come.
pub fn pips<'a, A>(card: CardId, held: u8, is_offered: bool) -> Option<Node<'a, A>> {
    let pip = |rank: u8| match rank {
        _ if rank < held => bar(1.0, GOLD, 8.0),
        _ if rank == held && is_offered => bar(1.0, PLASMA, 8.0),
        _ => bar(0.0, EDGE, 8.0),
    };
    let top = card.card().top_rank();
    (top > 1).then(|| row((0..top).map(|rank| pip(rank).fixed(16.0, 8.0))).gap(5.0).pad(3.0, 0.0))
}

pub fn hearts<'a, A>(life: u8, most: u8, side: f32) -> Node<'a, A> {
    let pictures: Vec<_> =
        (0..most).map(|heart| if heart < life { "heart" } else { "heart_empty" }).collect();
    let heart = |picture: &&'static str| icon(picture, (side * 3.8) as u8, side);
    column(pictures.chunks(HEARTS_IN_A_ROW).map(|some| row(some.iter().map(heart)).gap(0.0)))
        .gap(0.0)
}
