//! Picking an upgrade between waves.

pub mod hand;

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::battle::{Build, Family, Upgrade};
use gobsmack_input::commands::SELECT;
use gobsmack_input::{Event, Glyphs, Key, Source};
use gobsmack_locale::tr;
use gobsmack_protocol::battle::Offer;
use gobsmack_render::palette::{CREAM, EDGE, GOLD, INK, LILAC, PLASMA, TROUGH, WHITE};
use gobsmack_render::{Art, DrawParams, Painter, Style};
use gobsmack_sound::Effect;
use gobsmack_ui::{Menu, Ui};

use crate::content::{Content, family_name, next_rank};
use crate::couch::panel::Column;

const CARD: Vec2 = Vec2::new(290.0, 364.0);
const MIDDLE: f32 = 384.0;
/// Seconds until the cards have been dealt, and can be picked.
const PICK_DELAY: f32 = 0.7;
const DEAL_APART: f32 = 0.13;
const DEAL_TIME: f32 = 0.25;
const KEYS: [Key; 3] = [Key::NUM_1, Key::NUM_2, Key::NUM_3];

pub struct Cards {
    offer: Offer,
    menu: Menu<Upgrade>,
    age: f32,
    /// Seconds since the first of several picks in a row was offered.
    open_for: f32,
    /// A card has been picked, and the server has yet to confirm it.
    picked: bool,
}

impl Cards {
    /// Keeps `cards` in step with what the server has on offer.
    ///
    /// On a couch they keep to their player's `column`.
    pub fn update(
        cards: &mut Option<Cards>,
        offer: Option<Offer>,
        column: Option<Column>,
        dt: f32,
        ui: &mut Ui,
    ) {
        let last = cards.take_if(|old| {
            offer.is_none_or(|new| (new.cards, new.owed) != (old.offer.cards, old.offer.owed))
        });
        let Some(offer) = offer else { return };
        let cards = cards.get_or_insert_with(|| {
            ui.speaker.play(Effect::Cards);
            Cards {
                offer,
                menu: if column.is_some() {
                    Menu::of(offer.cards)
                } else {
                    Menu::row(offer.cards.map(|card| ("", card))).sized(CARD)
                },
                age: 0.0,
                open_for: last.map_or(0.0, |last| last.open_for),
                picked: false,
            }
        });
        cards.offer = offer;
        cards.age += dt;
        cards.open_for += dt;
        match column {
            Some(column) => cards.place_in(column),
            None => cards.menu.place(Vec2::new(ui.painter.width() / 2.0, MIDDLE)),
        }
    }

    /// Returns the card that an event picks, if any.
    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<Upgrade> {
        if self.age < PICK_DELAY || self.picked {
            return None;
        }
        let numbered = KEYS.iter().position(|key| event.pressed() == Some(Source::Key(*key)));
        self.menu.selected = numbered.unwrap_or(self.menu.selected);
        let card = numbered.map(|_| self.menu.choice()).or_else(|| self.menu.event(event, ui))?;
        self.picked = true;
        ui.speaker.play(Effect::Upgrade);
        Some(card)
    }

    pub fn draw(&self, painter: &mut Painter, build: Build, deck: &[Upgrade], glyphs: Glyphs) {
        let middle = painter.width() / 2.0;
        painter.wash(INK, 0.7 * (self.open_for / DEAL_TIME).min(1.0));
        let heading = if self.offer.owed > 1 {
            tr!("cards-choose-several", count = self.offer.owed)
        } else {
            tr!("cards-choose")
        };
        painter.text(&heading, Vec2::new(middle, 156.0), Style::centre(34, CREAM));
        for (index, card) in self
            .offer
            .cards
            .into_iter()
            .enumerate()
            .filter(|(index, _)| !self.picked || *index == self.menu.selected)
        {
            let dealt = ((self.age - DEAL_APART * index as f32) / DEAL_TIME).clamp(0.0, 1.0);
            let lit = index == self.menu.selected && self.age >= PICK_DELAY;
            let lift = if lit { -10.0 } else { 560.0 * (1.0 - dealt).powi(3) };
            let key = match glyphs {
                Glyphs::Keyboard => Some(Source::Key(KEYS[index]).label(glyphs)),
                _ => SELECT.label(glyphs).filter(|_| lit),
            };
            let centre = self.menu.middle(index) + Vec2::Y * lift;
            draw_card(painter, centre, &key.unwrap_or_default(), card, build, deck, lit);
        }
        if let Some(seconds) = self.offer.seconds {
            painter.text(
                &tr!("cards-seconds-left", seconds = seconds),
                Vec2::new(middle, 600.0),
                Style::centre(26, GOLD),
            );
        }
    }
}

fn draw_card(
    painter: &mut Painter,
    centre: Vec2,
    key: &str,
    card: Upgrade,
    build: Build,
    deck: &[Upgrade],
    lit: bool,
) {
    let corner = centre - CARD / 2.0;
    let down = |y: f32| corner + Vec2::new(CARD.x / 2.0, y);
    let colour = family_colour(card.family());
    let rank = build.rank(card);
    painter.plate(
        corner,
        CARD,
        if lit { TROUGH } else { INK },
        Some(if lit { GOLD } else { EDGE }),
    );
    let window = Vec2::new(CARD.x - 16.0, 152.0);
    painter.plate(corner + 8.0, window, colour.lerp(INK, if lit { 0.4 } else { 0.65 }), None);
    let rays = DrawParams {
        tint: colour.lerp(WHITE, 0.4),
        ..DrawParams::faded(if lit { 0.8 } else { 0.35 })
    };
    painter.draw_with(Art::picture("rays"), down(84.0), rays);
    painter.draw(Art::Small(card.icon(), 170), down(84.0));
    painter.text(key, corner + 28.0, Style::centre(16, CREAM));
    let family = family_name(card.family());
    painter.text(&family, corner + Vec2::new(CARD.x - 20.0, 28.0), Style::right(14, CREAM));
    painter.text(&card.name(), down(188.0), Style::centre(26, GOLD));
    draw_ranks(painter, down(160.0) - Vec2::new(43.0, 5.0), Vec2::new(26.0, 10.0), rank);
    let lines = painter.wrap(&card.description(), 16, CARD.x - 32.0);
    for (row, line) in lines.iter().enumerate() {
        let y = 246.0 + 21.0 * (row as f32 - (lines.len() - 1) as f32 / 2.0);
        painter.text(line, down(y), Style::centre(16, CREAM));
    }
    let (gain, tone) = match rank {
        0 => (tr!("cards-next-rank", gain = next_rank(card)), LILAC),
        had => (tr!("cards-rank", rank = had + 1, gain = next_rank(card)), PLASMA),
    };

    painter.text_within(&gain, down(302.0), Style::centre(15, tone), CARD.x - 24.0);
    if let Some((icon, hint, colour)) = fusion_hint(card, build, deck) {
        let left = down(336.0) - Vec2::X * (painter.measure(&hint, 14) + 38.0) / 2.0;
        painter.draw(Art::Small(icon, 46), left + Vec2::X * 15.0);
        painter.text(&hint, left + Vec2::X * 38.0, Style::left(14, colour));
    }
}

/// Matches the background of the family's icons.
fn family_colour(family: Family) -> Colour {
    Colour::hex(match family {
        Family::Gun => 0x139a9c,
        Family::Sword => 0xc22a4a,
        Family::Bow => 0x3c9a40,
        Family::Hero => 0x7c48d4,
    })
}

/// The ranks that a player has, the one on offer, and those still to come.
fn draw_ranks(painter: &mut Painter, first: Vec2, pip: Vec2, had: u8) {
    for rank in 0..Upgrade::TOP_RANK {
        let fill = match rank.cmp(&had) {
            std::cmp::Ordering::Less => GOLD,
            std::cmp::Ordering::Equal => PLASMA,
            std::cmp::Ordering::Greater => EDGE,
        };
        painter.plate(first + Vec2::X * f32::from(rank) * (pip.x + 4.0), pip, fill, Some(INK));
    }
}

/// An icon and a line on the fusion that a card leads to, if it does.
fn fusion_hint(
    card: Upgrade,
    build: Build,
    deck: &[Upgrade],
) -> Option<(&'static str, String, Colour)> {
    let (fusion, other) =
        card.fuses().filter(|(fusion, other)| !build.has(*fusion) && deck.contains(other))?;

    Some(match build.rank(other) {
        0 => (other.icon(), tr!("cards-fuses-with", upgrade = other.name()), LILAC),
        _ => (fusion.icon(), tr!("cards-makes", fusion = fusion.name()), GOLD),
    })
}
