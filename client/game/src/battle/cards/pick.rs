//! The page of a free pick, of an upgrade or a relic.

use gobsmack_render::Align;
use gobsmack_ui::Node;
use gobsmack_ui::widgets::{column, row, title};

use super::visit::Visit;
use super::{Choice, belt, buttons, face};

pub fn page(visit: &Visit) -> Node<'static, Choice> {
    let cards = face::cards(visit, 280.0).gap(26.0).pad_each([20.0, 22.0, 20.0, 0.0]);
    let buttons = row(buttons::reroll(visit, 18))
        .child(buttons::leave(visit, 18))
        .with(visit.countdown(26))
        .gap(18.0)
        .centred();
    let choice = column([title(visit.name()), cards.grow().max_height(450.0), buttons])
        .justify(Align::Centre)
        .pad(0.0, 6.0);
    column([choice.grow(), belt::belt(visit, None)]).gap(0.0)
}
