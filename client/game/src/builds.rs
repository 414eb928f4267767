//! A hero's build: as a row of icons, and in full.

use glam::Vec2;
use gobsmack_gameplay::cards::{Build, CardId};
use gobsmack_locale::tr;
use gobsmack_render::palette::GOLD;
use gobsmack_render::{Art, Style};
use gobsmack_ui::widgets::{column, heading, icon, list_row, row, text};
use gobsmack_ui::{Node, Tone};

use crate::card_text::text_at;
use crate::content::Content;

const ICON: f32 = 33.0;

/// The hero, or one of its cards.
pub struct BuildPart {
    card: CardId,
    rank: u8,
}

pub fn parts(build: Build) -> Vec<BuildPart> {
    [(build.kit.card(), 1)]
        .into_iter()
        .chain(build.cards())
        .map(|(card, rank)| BuildPart { card, rank })
        .collect()
}

impl BuildPart {
    pub fn row<'a, A>(&self) -> Node<'a, A> {
        let top = self.card.card().top_rank();
        let rank = tr!("build-rank", rank = self.rank, top = top);
        let rank = (top > 1).then(|| heading(rank, 15).tone(Tone::Accent).one_line());
        let name = row([heading(self.card.name(), 18)]).with(rank);
        let words = column([name, text(text_at(self.card, "text", self.rank)).size(14).figures()])
            .gap(1.0)
            .share(1.0);
        list_row([icon(self.card.icon(), 66, 44.0), words])
    }
}

/// At most `most` icons, and then how many more there are.
pub fn icons<'a, A>(build: Build, most: usize) -> Node<'a, A> {
    let mut icons: Vec<_> = parts(build).iter().map(|part| (part.card.icon(), part.rank)).collect();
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
