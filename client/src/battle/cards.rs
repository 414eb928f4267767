//! Picking an upgrade between waves.

pub mod hand;

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_motion::battle::{Build, Upgrade};
use gobsmack_protocol::battle::Offer;
use gobsmack_sound::Effect;
use sdl2::keyboard::Scancode;

use super::lore;
use crate::input::{Event, Look, Source};

use crate::commands::SELECT;
use crate::couch::panel::Column;
use crate::menu::Menu;
use crate::painter::{Art, Painter, Style};
use crate::palette::{CREAM, EDGE, GOLD, INK, LILAC, PLASMA, TROUGH};
use crate::screen::App;

const CARD: Vec2 = Vec2::new(290.0, 340.0);
const MIDDLE: f32 = 380.0;
/// Keys that were being mashed as the wave ended must not pick a card.
const DEAF: f32 = 0.7;
const DEAL_APART: f32 = 0.13;
const DEAL_TIME: f32 = 0.25;
const KEYS: [Scancode; 3] = [Scancode::Num1, Scancode::Num2, Scancode::Num3];

pub struct Cards {
    offer: Offer,
    menu: Menu<Upgrade>,
    age: f32,
    /// A card has been picked, and the server has yet to say so.
    picked: bool,
}

impl Cards {
    /// Keeps `cards` in step with what the server has on offer.
    ///
    /// On a couch they keep to their player's `column`.
    pub fn follow(
        cards: &mut Option<Cards>,
        offer: Option<Offer>,
        column: Option<Column>,
        passed: f32,
        app: &mut App,
    ) {
        cards.take_if(|old| {
            offer.is_none_or(|new| (new.cards, new.owed) != (old.offer.cards, old.offer.owed))
        });
        let Some(offer) = offer else { return };
        let cards = cards.get_or_insert_with(|| {
            app.speaker.play(Effect::Cards);
            Cards {
                offer,
                menu: if column.is_some() {
                    Menu::of(offer.cards)
                } else {
                    Menu::row(offer.cards.map(|card| ("", card))).sized(CARD)
                },
                age: 0.0,
                picked: false,
            }
        });
        (cards.offer, cards.age) = (offer, cards.age + passed);
        match column {
            Some(column) => cards.lay_in(column),
            None => cards.menu.place(Vec2::new(app.painter.width() / 2.0, MIDDLE)),
        }
    }

    /// Returns the card that an event picks, if any.
    pub fn event(&mut self, event: &Event, app: &mut App) -> Option<Upgrade> {
        if self.age < DEAF || self.picked {
            return None;
        }
        let numbered = KEYS.iter().position(|key| event.pressed() == Some(Source::Key(*key)));
        self.menu.selected = numbered.unwrap_or(self.menu.selected);
        let card = numbered.map(|_| self.menu.choice()).or_else(|| self.menu.event(event, app))?;
        self.picked = true;
        app.speaker.play(Effect::Upgrade);
        Some(card)
    }

    pub fn draw(&self, painter: &mut Painter, build: Build, deck: &[Upgrade], look: Look) {
        let middle = painter.width() / 2.0;
        painter.wash(INK, 0.7 * (self.age / DEAL_TIME).min(1.0));
        let heading = if self.offer.owed > 1 {
            format!("Choose an upgrade ({} to go)", self.offer.owed)
        } else {
            "Choose an upgrade".into()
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
            let lit = index == self.menu.selected && self.age >= DEAF;
            let lift = if lit { -10.0 } else { 560.0 * (1.0 - dealt).powi(3) };
            let key = match look {
                Look::Desk => Some(Source::Key(KEYS[index]).label(look)),
                _ => SELECT.label(look).filter(|_| lit),
            };
            let centre = self.menu.middle(index) + Vec2::Y * lift;
            draw_card(painter, centre, &key.unwrap_or_default(), card, build, deck, lit);
        }
        if let Some(seconds) = self.offer.seconds {
            painter.text(
                &format!("{seconds} s"),
                Vec2::new(middle, 590.0),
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
    let (lore, corner) = (lore::upgrade(card), centre - CARD / 2.0);
    let down = |y: f32| corner + Vec2::new(CARD.x / 2.0, y);
    painter.plate(
        corner,
        CARD,
        if lit { TROUGH } else { INK },
        Some(if lit { GOLD } else { EDGE }),
    );
    painter.text(key, corner + 24.0, Style::centre(16, LILAC));
    painter.text(
        &format!("{:?}", card.family()),
        corner + Vec2::new(CARD.x - 16.0, 24.0),
        Style::right(14, LILAC),
    );
    painter.draw(Art::Small(lore.icon, 150), down(82.0));
    painter.text(lore.name, down(158.0), Style::centre(24, GOLD));
    draw_ranks(painter, down(180.0) - Vec2::X * 43.0, Vec2::new(26.0, 9.0), build.rank(card));
    for (row, line) in painter.wrap(lore.text, 16, CARD.x - 32.0).iter().enumerate() {
        painter.text(line, down(210.0 + 21.0 * row as f32), Style::centre(16, CREAM));
    }
    if let rank @ 1.. = build.rank(card) {
        painter.text(
            &format!("Rank {}: {}", rank + 1, lore::next_rank(card)),
            down(279.0),
            Style::centre(15, PLASMA),
        );
    }
    if let Some((icon, hint, colour)) = fusion_hint(card, build, deck) {
        let left = down(312.0) - Vec2::X * (painter.measure(&hint, 14) + 38.0) / 2.0;
        painter.draw(Art::Small(icon, 46), left + Vec2::X * 15.0);
        painter.text(&hint, left + Vec2::X * 38.0, Style::left(14, colour));
    }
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
    let (other_lore, made) = (lore::upgrade(other), lore::fusion(fusion));
    Some(match build.rank(other) {
        0 => (other_lore.icon, format!("Fuses with {}", other_lore.name), LILAC),
        _ => (made.icon, format!("Makes {}!", made.name), GOLD),
    })
}
