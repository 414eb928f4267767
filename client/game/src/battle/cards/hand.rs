//! One player's stall on a couch: a small panel in their own column, so that the others play on.

use gobsmack_art::Surface;
use gobsmack_gameplay::Seat;
use gobsmack_locale::tr;
use gobsmack_protocol::battle::{Price, Stall, Ware};
use gobsmack_render::Align;
use gobsmack_render::palette::livery;
use gobsmack_ui::widgets::{FROM_BELOW, column, grid, heading, icon, list_row, note, row, text};
use gobsmack_ui::{Node, Tone};

use super::visit::Visit;
use super::{Choice, about, belt, buttons, event, ware};
use crate::builds::{Shelf, pips};
use crate::couch::panel::{Column, tag_of};

const TOP: f32 = 110.0;
/// The couch's panels and their advice are under it.
const BOTTOM: f32 = 96.0;

pub fn page(visit: &Visit, place: Column) -> Node<'static, Choice> {
    let side = ((place.width - 24.0) / 12.0).floor();
    let held = row(Shelf::ALL.map(|shelf| belt::places(shelf, visit, side))).gap(2.0).centred();
    // The words come last, so that nothing moves as they change.
    let parts = [top(visit), wares(visit), ways_out(visit), held];
    let hand = panel(place.seat, parts).with(words(visit)).yielding().enters(FROM_BELOW, 0.0);
    in_column(hand, place, visit.screen_width)
}

pub fn panel<A>(seat: Seat, parts: impl IntoIterator<Item = Node<'static, A>>) -> Node<'static, A> {
    column(parts).gap(4.0).pad(10.0, 12.0).on(Surface::Iron(livery(seat).main)).modal()
}

/// A whole screen that has only this panel.
pub fn in_column<A>(panel: Node<'static, A>, place: Column, screen: f32) -> Node<'static, A> {
    let left = place.middle - place.width / 2.0;
    let right = screen - left - place.width;
    column([panel]).justify(Align::Left).pad_each([left, TOP, right, BOTTOM])
}

fn top(visit: &Visit) -> Node<'static, Choice> {
    let seat = visit.own.seat;
    let tag = heading(tag_of(seat, visit.shopper.session), 18);
    let purse = heading(visit.own.gold.to_string(), 16).tone(Tone::Accent).one_line();
    row([
        tag.tone(Tone::Colour(livery(seat).light)).one_line(),
        text(visit.name()).size(13).share(1.0),
        column([row([icon("purse", 30, 20.0), purse]).gap(2.0)])
            .with(visit.countdown(14))
            .gap(0.0)
            .align(Align::Right),
    ])
    .gap(6.0)
    .pad(8.0, 0.0)
}

/// A camp has too many for a list.
fn wares(visit: &Visit) -> Node<'static, Choice> {
    let is_camp = visit.offer.stall == Stall::Camp;
    let entries = visit.offer.wares().map(|(place, ware)| {
        let entry = if is_camp { tile(ware, visit) } else { line(ware, visit) };
        entry
            .action(Choice::Ware(place))
            .shifted(visit.shake(Choice::Ware(place)))
            .faded(if ware.refusal.is_some() { 0.6 } else { 1.0 })
    });
    if is_camp { grid(4, 3.0, entries) } else { column(entries).gap(3.0) }
}

fn line(ware: Ware, visit: &Visit) -> Node<'static, Choice> {
    let pips = ware::card(ware).and_then(|card| pips(card, visit.own.build.rank(card), true));
    let name = column([heading(ware::name(ware), 14)]).with(pips).gap(3.0).share(1.0);
    let price =
        (ware.price != Price::default()).then(|| buttons::price(ware.price, &visit.own, 14));
    list_row([icon(ware::picture(ware), 52, 34.0), name])
        .with(price)
        .gap(6.0)
        .min_height(38.0)
        .pad_each([16.0, 2.0, 4.0, 2.0])
}

fn tile(ware: Ware, visit: &Visit) -> Node<'static, Choice> {
    let parts = [icon(ware::picture(ware), 56, 36.0), buttons::price(ware.price, &visit.own, 12)];
    column(parts).gap(0.0).pad(0.0, 2.0).centred()
}

fn ways_out(visit: &Visit) -> Node<'static, Choice> {
    let buttons = buttons::reroll(visit, 12).into_iter().chain([buttons::leave(visit, 12)]);
    let small = |button: Node<'static, Choice>| button.gap(3.0).pad_each([15.0, 3.0, 15.0, 9.0]);
    row(buttons.map(small)).gap(4.0).wrapping().centred()
}

/// On whatever has the focus.
fn words(visit: &Visit) -> Option<Node<'static, Choice>> {
    let stall = visit.offer.stall;
    let line = match visit.focus? {
        Choice::Held(card) => return Some(about::held(card, visit)),
        Choice::Ware(place) => {
            let ware = visit.offer.wares[usize::from(place)]?;
            let name = heading(ware::name(ware), 14).tone(Tone::Accent).centred();
            let words = column((stall == Stall::Camp).then_some(name))
                .with(about::rarity(ware))
                .child(about::ware(ware, visit));
            return Some(words.gap(1.0));
        }
        Choice::Leave if Stall::EVENTS.contains(&stall) => event::story(stall),
        Choice::Leave => return None,
        Choice::Reroll => tr!("stall-reroll.text"),
    };
    Some(note(line).size(13).centred())
}
