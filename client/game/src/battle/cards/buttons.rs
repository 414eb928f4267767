//! The buttons that stalls share, and prices.

use gobsmack_art::Surface;
use gobsmack_locale::tr;
use gobsmack_protocol::battle::{Price, Stall, Standing};
use gobsmack_render::palette::MOSS;
use gobsmack_ui::widgets::{heading, icon, plank, row};
use gobsmack_ui::{Node, Tone};

use super::Choice;
use super::visit::Visit;

/// In gold, hearts or both. It is red if the player cannot pay it.
pub fn price<A>(price: Price, own: &Standing, size: u8) -> Node<'static, A> {
    let part = |picture, amount: u16, can_pay: bool| {
        (amount > 0).then(|| sum(picture, amount.to_string(), size, can_pay))
    };
    let gold = part("coin_icon", price.gold, price.gold <= own.gold);
    let hearts = part("heart", price.hearts.into(), price.hearts < own.life);
    let free = (price == Price::default()).then(|| heading(tr!("stall-free"), size).one_line());
    row(gold).with(hearts).with(free)
}

fn sum<A>(picture: &'static str, amount: String, size: u8, can_pay: bool) -> Node<'static, A> {
    let amount = heading(amount, size).tone(if can_pay { Tone::Accent } else { Tone::Bad });
    row([icon(picture, 4 * size, f32::from(size) + 3.0), amount.one_line()]).gap(3.0)
}

pub fn income<A>(gold: u16, size: u8) -> Node<'static, A> {
    sum("coin_icon", format!("+{gold}"), size, true)
}

pub fn reroll(visit: &Visit, size: u8) -> Option<Node<'static, Choice>> {
    let cost = price(Price { gold: visit.offer.reroll?, hearts: 0 }, &visit.own, size);
    let key = visit.shortcuts.reroll.and_then(|key| visit.key_cap(key));
    let button = plank(key, Surface::OAK, Choice::Reroll)
        .with([heading(tr!("stall-reroll"), size).one_line(), cost]);
    Some(padded(button).shifted(visit.shake(Choice::Reroll)))
}

pub fn leave(visit: &Visit, size: u8) -> Node<'static, Choice> {
    let pay = visit.offer.skip_pays;
    let (label, colour) = match visit.offer.stall {
        Stall::Camp => (tr!("stall-ready"), MOSS),
        Stall::Upgrades | Stall::Relics => (tr!("stall-skip"), Surface::OAK),
        Stall::Shrine | Stall::Gamble | Stall::Smith => (tr!("stall-leave"), Surface::OAK),
    };
    let key = visit.shortcuts.leave.and_then(|key| visit.key_cap(key));
    let button = plank(key, colour, Choice::Leave)
        .child(heading(label, size).one_line())
        .with((pay > 0).then(|| income(pay, size)));
    padded(button)
}

/// Clear of a plank's iron straps.
pub fn padded(plank: Node<'static, Choice>) -> Node<'static, Choice> {
    plank.gap(7.0).pad_each([22.0, 7.0, 22.0, 13.0])
}
