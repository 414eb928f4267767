//! The small print of a card: its ranks and tags, what it would change, and what it fuses into.

use gobsmack_art::Surface;
use gobsmack_gameplay::cards::{Build, CardId, CardKind, Tag};
use gobsmack_input::commands::SELECT;
use gobsmack_locale::{ContentText, tr};
use gobsmack_protocol::battle::{Goods, Stall, Ware};
use gobsmack_render::Align;
use gobsmack_ui::widgets::{column, heading, hint, icon, inset, note, row, text};
use gobsmack_ui::{Node, Tone};

use super::visit::{Visit, sale_price};
use super::{Choice, belt, ware};
use crate::builds::pips;
use crate::card_text::{self, FigureChange, text_at};
use crate::content::Content;

const MOST_CHANGES: usize = 3;

/// The ranks that the player has and would have, and the card's tags.
pub fn ranks_and_tags<A>(ware: Ware, build: Build) -> Option<Node<'static, A>> {
    let card = ware::card(ware)?;
    let tag = |tag: &Tag| {
        let name = note(ContentText::new("tag", tag.key()).name()).size(12).one_line();
        row([icon(tag_picture(*tag), 70, 18.0), name]).gap(2.0)
    };
    let pips = pips(card, build.rank(card), ware::card_to_gain(ware).is_some());
    Some(row(pips).with(card.card().tags.iter().map(tag)).gap(5.0).wrapping().centred())
}

fn tag_picture(tag: Tag) -> &'static str {
    match tag {
        Tag::Gun => "tag_gun",
        Tag::Sword => "tag_sword",
        Tag::Bow => "tag_bow",
        Tag::Bomb => "tag_bomb",
        Tag::Move | Tag::Jump => "tag_move",
        Tag::Gear => "tag_gear",
        Tag::Guard => "tag_guard",
        Tag::Gold => "tag_gold",
        Tag::Party => "tag_party",
        Tag::Fire => "status_burning",
        Tag::Oil => "status_oiled",
        Tag::Frost => "status_chilled",
        Tag::Shock => "status_shocked",
    }
}

/// Figures before and after. Where there are too many, the costs are those that are kept.
pub fn changes<A>(ware: Ware, visit: &Visit) -> Option<Node<'static, A>> {
    let mut changes = match ware::card_to_gain(ware) {
        Some(card) => card_text::changes(card, visit.own.build),
        None => Vec::new(),
    };
    changes.extend(change_of_life(ware, visit));
    changes.sort_by_key(|change| !change.is_gain);
    let shown = changes.split_off(changes.len().saturating_sub(MOST_CHANGES));
    (!shown.is_empty()).then(|| inset(shown.into_iter().map(change)).pad(7.0, 4.0).gap(0.0))
}

fn change_of_life(ware: Ware, visit: &Visit) -> Option<FigureChange> {
    let before = visit.own.life;
    let after = match ware.goods {
        Goods::Hearts(count) => before.saturating_add(count).min(visit.own.build.hearts()),
        _ => before.saturating_sub(ware.price.hearts),
    };
    (after != before).then(|| FigureChange {
        label: tr!("cards-hearts-left"),
        before: before.to_string(),
        after: after.to_string(),
        is_gain: after > before,
    })
}

fn change<A>(FigureChange { label, before, after, is_gain }: FigureChange) -> Node<'static, A> {
    let (label, tone) = match is_gain {
        true => (note(label), Tone::Good),
        false => (text(tr!("cards-cost", figure = label)).tone(Tone::Bad), Tone::Bad),
    };
    let before = heading(format!("{before} →"), 13).tone(Tone::Quiet).one_line();
    let figures = row([before, heading(after, 17).tone(tone).one_line()]).gap(4.0);
    row([label.size(12).share(1.0), figures]).gap(4.0).wrapping()
}

/// The fusion that a card leads to, or the upgrades that a fusion joins. `after` is the build with the card.
pub fn fusion<A>(card: CardId, after: Build, visit: &Visit) -> Option<Node<'static, A>> {
    if let CardKind::Fusion { parts: [one, other] } = card.kind() {
        let words = tr!("cards-joins", one = one.name(), other = other.name());
        return Some(text(words).size(13).tone(Tone::Info).centred());
    }
    let (fusion, other) = fusion_of(card, visit)?;
    let (name, partner, rank) = (fusion.name(), other.name(), Build::FUSING_RANK);
    let (words, tone) = if after.lacks(fusion) {
        (tr!("cards-fuses.ready", fusion = name), Tone::Accent)
    } else if after.rank(other) > 0 {
        (tr!("cards-fuses.held", other = partner, rank = rank, fusion = name), Tone::Accent)
    } else {
        (tr!("cards-fuses", other = partner, rank = rank, fusion = name), Tone::Info)
    };
    let words = [text(words).size(12).tone(tone), note(fusion.description()).size(12)];
    Some(row([icon(fusion.icon(), 50, 34.0), column(words).gap(0.0).share(1.0)]).gap(6.0))
}

fn fusion_of(card: CardId, visit: &Visit) -> Option<(CardId, CardId)> {
    let armoury = visit.shopper.armoury;
    card.fuses().filter(|(fusion, other)| armoury.deals(*fusion) && armoury.deals(*other))
}

pub fn fusion_of_ware<A>(ware: Ware, visit: &Visit) -> Option<Node<'static, A>> {
    let card = ware::card_to_gain(ware)?;
    fusion(card, visit.own.build.with(card), visit)
}

/// All that there is to say of a ware, but for its name.
pub fn ware<A>(ware: Ware, visit: &Visit) -> Node<'static, A> {
    let words = text(ware::description(ware, visit.own.build)).size(13).figures().centred();
    let refusal = ware::refusal(ware).map(|why| text(why).size(13).tone(Tone::Bad).centred());
    column([words])
        .with(changes(ware, visit))
        .with(fusion_of_ware(ware, visit))
        .with(refusal)
        .gap(3.0)
}

/// The same of a card that the player holds, with its name.
pub fn held<A>(card: CardId, visit: &Visit) -> Node<'static, A> {
    let build = visit.own.build;
    let name = row([heading(card.name(), 17).tone(Tone::Accent)]).with(pips(
        card,
        build.rank(card),
        false,
    ));
    let words = text(text_at(card, "text", build.rank(card))).size(13).figures().centred();
    let sale = sale_price(&visit.offer, &visit.own, card).map(|gold| {
        let key = SELECT.label(visit.shopper.glyphs).unwrap_or_default();
        hint(key, tr!("sale-hint", gold = gold)).centred()
    });
    let fusion = fusion(card, build, visit).filter(|_| card.kind().is_upgrade());
    column([name.centred(), words]).with(fusion).with(sale).gap(3.0)
}

/// A plate in the corner, for what has the focus and no room for its own words.
pub fn tooltip(visit: &Visit) -> Option<Node<'static>> {
    let words = match visit.focus? {
        Choice::Held(card) => held(card, visit),
        Choice::Ware(place) if visit.offer.stall == Stall::Camp => {
            let offered = visit.offer.wares[usize::from(place)]?;
            if ware::is_on_counter(Stall::Camp, offered) {
                let name = heading(ware::name(offered), 17).tone(Tone::Accent).centred();
                column([name, ware(offered, visit)]).gap(3.0)
            } else {
                fusion_of_ware(offered, visit)?
            }
        }
        _ => return None,
    };
    let plate = column([words]).on(Surface::Iron(Surface::BRASS)).pad(18.0, 14.0).modal();
    let beside = visit.screen_width - visit.picture_width() + 10.0;
    Some(column([plate]).justify(Align::Right).pad_each([10.0, 10.0, beside, belt::HEIGHT + 14.0]))
}

/// For where a relic has no card to show it.
pub fn rarity<A>(ware: Ware) -> Option<Node<'static, A>> {
    let rarity = ware::card(ware)?.kind().rarity()?;
    Some(note(ContentText::new("rarity", rarity.key()).name()).size(12).centred())
}
