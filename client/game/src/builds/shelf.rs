//! The six places for a build's upgrades, and the six for its relics.

use gobsmack_gameplay::cards::{Build, CardId};
use gobsmack_locale::tr;
use gobsmack_render::Style;
use gobsmack_render::palette::GOLD;
use gobsmack_ui::Node;
use gobsmack_ui::widgets::{icon, row};

use crate::content::Content;

/// The side of an icon's picture, with a little room round it.
const TILE: f32 = 67.0;

#[derive(Clone, Copy)]
pub enum Shelf {
    Upgrades,
    Relics,
}

impl Shelf {
    pub const ALL: [Shelf; 2] = [Shelf::Upgrades, Shelf::Relics];

    /// Such as "Relics 4/6".
    pub fn count(self, build: Build) -> String {
        let used = self.cards(build).len();
        match self {
            Shelf::Upgrades => tr!("build-upgrades", used = used, places = Build::UPGRADES),
            Shelf::Relics => tr!("build-relics", used = used, places = Build::RELICS),
        }
    }

    /// Its cards, and then its free places. `finish` is given each card's node.
    pub fn places<'a, A>(
        self,
        build: Build,
        side: f32,
        finish: impl Fn(Node<'a, A>, CardId) -> Node<'a, A>,
    ) -> Node<'a, A> {
        let (count, socket) = match self {
            Shelf::Upgrades => (Build::UPGRADES, "upgrade_socket"),
            Shelf::Relics => (Build::RELICS, "relic_socket"),
        };
        let tile = |picture| icon(picture, (100.0 * side / TILE) as u8, side);
        let cards = self.cards(build);
        let place = |index: usize| match cards.get(index) {
            Some(&card) => finish(ranked(tile(card.icon()), build.rank(card)), card),
            None => tile(socket),
        };
        row((0..count).map(place)).gap(0.0)
    }

    fn cards(self, build: Build) -> Vec<CardId> {
        match self {
            Shelf::Upgrades => build.upgrades().map(|(card, _)| card).collect(),
            Shelf::Relics => build.relics().collect(),
        }
    }
}

fn ranked<A>(tile: Node<A>, rank: u8) -> Node<A> {
    if rank < 2 {
        return tile;
    }
    tile.decorated(move |painter, place| {
        let style = Style::display((0.4 * place.area.size().x).max(12.0) as u8, GOLD);
        painter.figure(&rank.to_string(), place.area.at(0.8, 0.8), style);
        Ok(())
    })
}
