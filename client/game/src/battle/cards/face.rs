//! A ware as a card, with its price hung under it.

use glam::Vec2;
use gobsmack_art::{ButtonState, Colour, Surface};
use gobsmack_gameplay::cards::{Build, CardId, CardKind, Rarity, Tag};
use gobsmack_locale::{ContentText, tr};
use gobsmack_protocol::battle::{Goods, Refusal, Stall, Ware};
use gobsmack_render::{Align, Art};
use gobsmack_ui::widgets::{column, heading, parchment, ribbon, row, spacer, strip, text};
use gobsmack_ui::{Node, Tone};

use super::visit::Visit;
use super::{Choice, WARE_KEYS, about, buttons, ware};

const DEAL_APART: f32 = 0.11;
const DEALT_FROM: Vec2 = Vec2::new(0.0, 420.0);
const LIFT: f32 = 8.0;
const PRICE_WOOD: Colour = Colour::hex(0x5c3424);

/// A word and the shape of a crest tell rarities apart, as well as a colour.
struct Trim {
    crest: &'static str,
    frame: u32,
    corners: u32,
    cloth: u32,
    window: u32,
}

impl Trim {
    fn of(rarity: Rarity) -> Trim {
        let (crest, [frame, corners, cloth, window]) = match rarity {
            Rarity::Common => ("crest_common", [0xa3642f, 0x626a8c, 0x767097, 0x587480]),
            Rarity::Rare => ("crest_rare", [0x3d9bff, 0xd3dcf0, 0x3c72d0, 0x2b62bd]),
            Rarity::Legendary => ("crest_legendary", [0xffc02e, 0xffe27a, 0xb8702a, 0xe06e1e]),
            Rarity::Cursed => ("crest_cursed", [0x8a45d6, 0x3a2158, 0x7030b0, 0x45217a]),
        };
        Trim { crest, frame, corners, cloth, window }
    }
}

/// The stall's cards in a row, each at most this wide.
pub fn cards(visit: &Visit, widest: f32) -> Node<'static, Choice> {
    let is_priced = !matches!(visit.offer.stall, Stall::Upgrades | Stall::Relics);
    let card = |(index, (place, ware)): (usize, (u8, Ware))| {
        let choice = Choice::Ware(place);
        let has_focus = visit.focus == Some(choice);
        let key = WARE_KEYS.get(index).and_then(|key| visit.key_cap(*key));
        let opacity = if ware.refusal == Some(Refusal::Sold) { 0.35 } else { 1.0 };
        let card = column([face(ware, key, visit).grow().faded(opacity)])
            .with(is_priced.then(|| price_tag(ware, has_focus, visit)))
            .gap(6.0)
            .action(choice);
        let card = if index == 0 { card.first_focus() } else { card };
        card.share(1.0)
            .max_width(widest)
            .shifted(visit.shake(choice) - Vec2::Y * if has_focus { LIFT } else { 0.0 })
            .enters(DEALT_FROM, DEAL_APART * index as f32)
    };
    row(ware::on_cards(&visit.offer).enumerate().map(card)).gap(16.0).centred().stretch()
}

fn face(ware: Ware, key: Option<Node<'static, Choice>>, visit: &Visit) -> Node<'static, Choice> {
    let build = visit.own.build;
    let (word, trim) = word_and_trim(ware, build);
    // A camp's cards are narrow, and its tooltip has their fusions.
    let is_narrow = visit.offer.stall == Stall::Camp;
    let fusion = about::fusion_of_ware(ware, visit).filter(|_| !is_narrow);
    let (name_size, text_size) = match (is_narrow, &fusion) {
        (true, _) => (18, 14),
        (false, Some(_)) => (19, 15),
        (false, None) => (23, 17),
    };
    let words = parchment([heading(ware::name(ware), name_size).centred()])
        .with(about::ranks_and_tags(ware, build))
        .child(spacer())
        .child(text(ware::description(ware, build)).size(text_size).figures().centred())
        .child(spacer())
        .with(about::changes(ware, visit))
        .with(fusion)
        .gap(3.0)
        .pad_each([10.0, 22.0, 10.0, 12.0]);
    let label = ribbon(word, 14, Colour::hex(trim.cloth)).margin([0.0, -14.0, 0.0, -12.0]).raised();
    let window = window(ware, key).on(Surface::Window(Colour::hex(trim.window)));
    column([window.share(1.0), label, words.share(1.35)])
        .gap(0.0)
        .pad(10.0, 10.0)
        .on(Surface::Frame(Colour::hex(trim.frame), Colour::hex(trim.corners)))
        .decorated(move |painter, place| {
            painter.draw(Art::picture(trim.crest), place.area.at(0.5, 0.0));
            Ok(())
        })
}

/// The picture is as large as the words leave room for.
fn window(ware: Ware, key: Option<Node<'static, Choice>>) -> Node<'static, Choice> {
    let picture = ware::picture(ware);
    let refusal = ware::refusal(ware)
        .filter(|_| ware.refusal != Some(Refusal::Sold))
        .map(|why| strip([text(why).size(13).tone(Tone::Bad).centred()]).pad(6.0, 2.0).centred());
    column([row(key), spacer()])
        .with(refusal)
        .gap(0.0)
        .pad_each([8.0, 10.0, 8.0, 18.0])
        .min_height(76.0)
        .drawing(move |painter, place| {
            let side = (place.area.size().min_element() - 28.0).clamp(52.0, 128.0);
            // In steps, since each size is a baking of its own.
            let percent = (side / 6.4) as u8 * 10;
            let bob = if place.focused { 3.0 * (place.time * 4.0).sin() } else { 0.0 };
            painter.draw(Art::Small(picture, percent), place.area.centre() + Vec2::Y * bob);
            Ok(())
        })
}

/// With the focus it is as wide as its card.
fn price_tag(ware: Ware, has_focus: bool, visit: &Visit) -> Node<'static, Choice> {
    let is_lit = has_focus && ware.refusal.is_none();
    let verb = match ware.goods {
        _ if ware.price.gold == 0 => tr!("stall-take"),
        Goods::Wager { .. } => tr!("stall-stake"),
        _ => tr!("stall-buy"),
    };
    let words = match ware::refusal(ware) {
        Some(sold) if ware.refusal == Some(Refusal::Sold) => heading(sold, 22).one_line(),
        _ => buttons::price(ware.price, &visit.own, 22),
    };
    let state = if is_lit { ButtonState::Focus } else { ButtonState::Rest };
    let tag = row(is_lit.then(|| heading(verb, 18).one_line()))
        .child(words)
        .on(Surface::Button(PRICE_WOOD, state))
        .gap(6.0)
        .centred()
        .pad_each([20.0, 5.0, 20.0, 11.0]);
    if has_focus { tag } else { tag.min_width(110.0).align_self(Align::Centre) }
}

/// The word on its ribbon. What has no rarity borrows the trim of one.
fn word_and_trim(ware: Ware, build: Build) -> (String, Trim) {
    let plain = |window| Trim { window, ..Trim::of(Rarity::Common) };
    let card = match ware.goods {
        Goods::Card(card) => card,
        Goods::Hearts(_) => return (tr!("cards-blessing"), plain(0xa82848)),
        Goods::Wager { .. } | Goods::Mystery => return (tr!("cards-gamble"), plain(0x2f7a4a)),
    };
    let window = tag_colour(card);
    match card.kind() {
        CardKind::Relic(rarity) => {
            (ContentText::new("rarity", rarity.key()).name(), Trim::of(rarity))
        }
        CardKind::Fusion { .. } => (tr!("cards-fusion"), Trim::of(Rarity::Legendary)),
        _ if build.rank(card) == 0 => (tr!("cards-new"), plain(window)),
        _ => (tr!("cards-rank-up"), Trim { window, ..Trim::of(Rarity::Rare) }),
    }
}

/// Matches the background of an upgrade's icon.
fn tag_colour(card: CardId) -> u32 {
    match card.card().tags.first() {
        Some(Tag::Gun) => 0x137f88,
        Some(Tag::Sword) => 0xa82848,
        Some(Tag::Bow) => 0x35823c,
        _ => 0x6a3cb8,
    }
}
