//! What a card says, and how it looks.

use gobsmack_art::{Colour, Surface};
use gobsmack_gameplay::battle::{Build, Family, Fusion, Upgrade};
use gobsmack_locale::tr;
use gobsmack_render::palette::{EDGE, GOLD, PLASMA};
use gobsmack_render::{Align, Art};
use gobsmack_ui::widgets::{
    bar, column, heading, icon, inset, parchment, ribbon, row, spacer, text,
};
use gobsmack_ui::{Node, Tone};

use crate::content::{Content, family_name, next_rank};

/// A word and the shape of a crest tell them apart, as well as a colour.
#[derive(Clone, Copy)]
enum Rarity {
    New,
    RankUp,
    /// It completes a fusion.
    Fusing,
}

pub struct Card {
    pub upgrade: Upgrade,
    /// Before it is taken.
    rank: u8,
    /// The fusion that it leads to, its other half, and whether the player has that.
    fusion: Option<(Fusion, Upgrade, bool)>,
}

impl Card {
    pub fn new(upgrade: Upgrade, build: Build, deck: &[Upgrade]) -> Card {
        let fusion =
            upgrade.fuses().filter(|(fusion, other)| !build.has(*fusion) && deck.contains(other));
        let fusion = fusion.map(|(fusion, other)| (fusion, other, build.rank(other) > 0));
        Card { upgrade, rank: build.rank(upgrade), fusion }
    }

    pub fn face<'a, A>(&self) -> Node<'a, A> {
        let (word, crest, [frame, corners, cloth]) = match self.rarity() {
            Rarity::New => (tr!("cards-new"), "crest_common", [0xa3642f, 0x626a8c, 0x767097]),
            Rarity::RankUp => (tr!("cards-rank-up"), "crest_rare", [0x3d9bff, 0xd3dcf0, 0x3c72d0]),
            Rarity::Fusing => {
                (tr!("cards-fusion"), "crest_legendary", [0xffc02e, 0xffe27a, 0xd9601c])
            }
        };
        let family = self.upgrade.family();
        let picture = column([icon(self.upgrade.icon(), 170, 116.0)])
            .centred()
            .pad_each([0.0, 16.0, 0.0, 20.0]);
        let words = parchment([
            heading(self.upgrade.name(), 23).centred(),
            text(self.upgrade.description()).size(16).figures().centred(),
            spacer(),
            inset([self.ranks(family).align_self(Align::Centre), self.gain().size(13).centred()])
                .with(self.fusion_hint()),
        ]);
        let words = words.gap(5.0).pad_each([12.0, 24.0, 12.0, 14.0]).min_height(214.0).grow();
        let label = ribbon(word, 15, Colour::hex(cloth)).margin([0.0, -14.0, 0.0, -12.0]).raised();
        let window = picture.on(Surface::Window(family_colour(family)));
        let face = column([window, label, words]).gap(0.0).pad(11.0, 11.0);
        face.on(Surface::Frame(Colour::hex(frame), Colour::hex(corners))).decorated(
            move |painter, place| {
                painter.draw(Art::Small(crest, 120), place.area.at(0.5, 0.0));
                Ok(())
            },
        )
    }

    fn rarity(&self) -> Rarity {
        match (self.fusion, self.rank) {
            (Some((.., true)), _) => Rarity::Fusing,
            (_, 0) => Rarity::New,
            _ => Rarity::RankUp,
        }
    }

    fn ranks<'a, A>(&self, family: Family) -> Node<'a, A> {
        row([heading(family_name(family), 14).tone(Tone::Quiet), self.pips()]).pad(0.0, 2.0)
    }

    /// The ranks that a player has, the one on offer, and those still to come.
    pub fn pips<'a, A>(&self) -> Node<'a, A> {
        let pip = |rank: u8| match rank.cmp(&self.rank) {
            std::cmp::Ordering::Less => bar(1.0, GOLD, 8.0),
            std::cmp::Ordering::Equal => bar(1.0, PLASMA, 8.0),
            std::cmp::Ordering::Greater => bar(0.0, EDGE, 8.0),
        };
        row((0..Upgrade::TOP_RANK).map(|rank| pip(rank).fixed(20.0, 8.0))).gap(6.0)
    }

    pub fn gain<'a, A>(&self) -> Node<'a, A> {
        let gain = next_rank(self.upgrade);
        match self.rank {
            0 => text(tr!("cards-next-rank", gain = gain)).tone(Tone::Quiet),
            had => text(tr!("cards-rank", rank = had + 1, gain = gain)).tone(Tone::Info),
        }
    }

    pub fn fusion_hint<'a, A>(&self) -> Option<Node<'a, A>> {
        let (picture, words, tone) = match self.fusion? {
            (fusion, _, true) => {
                (fusion.icon(), tr!("cards-makes", fusion = fusion.name()), Tone::Accent)
            }
            (_, other, false) => {
                (other.icon(), tr!("cards-fuses-with", upgrade = other.name()), Tone::Quiet)
            }
        };
        Some(row([icon(picture, 40, 26.0), text(words).size(13).tone(tone)]).gap(6.0).centred())
    }
}

/// Matches the background of the family's icons.
fn family_colour(family: Family) -> Colour {
    Colour::hex(match family {
        Family::Gun => 0x137f88,
        Family::Sword => 0xa82848,
        Family::Bow => 0x35823c,
        Family::Hero => 0x6a3cb8,
    })
}
