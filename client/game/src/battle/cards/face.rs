//! What a ware says, and how it looks.

use gobsmack_gameplay::cards::Build;
use gobsmack_locale::tr;
use gobsmack_protocol::battle::{Goods, Ware};
use gobsmack_ui::Node;
use gobsmack_ui::widgets::{heading, icon, parchment, text};

use crate::card_text::text_at;
use crate::content::Content;

pub fn face<'a, A>(ware: Ware, build: Build) -> Node<'a, A> {
    let (picture, name, words) = match ware.goods {
        Goods::Card(card) => {
            (card.icon(), card.name(), text_at(card, "text", build.rank(card) + 1))
        }
        Goods::Hearts(count) => {
            ("icon_heal", tr!("ware-hearts"), tr!("ware-hearts.text", count = count))
        }
        Goods::Wager { prize, chance } => (
            "icon_wager",
            tr!("ware-wager"),
            tr!("ware-wager.text", prize = prize, chance = chance),
        ),
        Goods::Mystery => ("icon_mystery", tr!("ware-mystery"), tr!("ware-mystery.text")),
    };
    let price = (ware.price.gold > 0)
        .then(|| heading(tr!("stall-gold", gold = ware.price.gold), 18).centred());
    parchment([
        icon(picture, 120, 80.0),
        heading(name, 20).centred(),
        text(words).size(15).figures().centred(),
    ])
    .with(price)
}
