//! Picking an upgrade between waves.

mod face;
mod hand;

use glam::Vec2;
use gobsmack_gameplay::battle::{Build, Upgrade};
use gobsmack_input::commands::SELECT;
use gobsmack_input::{Event, Glyphs, Key, Source};
use gobsmack_locale::tr;
use gobsmack_protocol::battle::Offer;
use gobsmack_render::Align;
use gobsmack_render::palette::INK;
use gobsmack_sound::Effect;
use gobsmack_ui::widgets::{column, heading, key_cap, row, spacer, title};
use gobsmack_ui::{Tone, Ui, View};

use crate::builds;
use face::Card;

/// Seconds until the cards have been dealt, and can be picked.
const PICK_DELAY: f32 = 0.7;
const DEAL_APART: f32 = 0.13;
const DEAL_TIME: f32 = 0.25;
const KEYS: [Key; 3] = [Key::NUM_1, Key::NUM_2, Key::NUM_3];

pub struct Cards {
    offer: Offer,
    /// Its actions are places in the offer.
    view: View<usize>,
    age: f32,
    /// Seconds since the first of several picks in a row was offered.
    open_for: f32,
    /// A card has been picked, and the server has yet to confirm it.
    picked: bool,
}

impl Cards {
    /// Keeps `cards` in step with what the server has on offer.
    pub fn update(cards: &mut Option<Cards>, offer: Option<Offer>, dt: f32, ui: &mut Ui) {
        let last = cards.take_if(|old| {
            offer.is_none_or(|new| (new.cards, new.owed) != (old.offer.cards, old.offer.owed))
        });
        let Some(offer) = offer else { return };
        let cards = cards.get_or_insert_with(|| {
            ui.speaker.play(Effect::Cards);
            Cards {
                offer,
                view: View::default(),
                age: 0.0,
                open_for: last.map_or(0.0, |last| last.open_for),
                picked: false,
            }
        });
        cards.offer = offer;
        cards.age += dt;
        cards.open_for += dt;
        cards.view.active = cards.age >= PICK_DELAY;
    }

    /// Returns the card that an event picks, if any.
    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<Upgrade> {
        if self.age < PICK_DELAY || self.picked {
            return None;
        }
        let numbered = KEYS.iter().position(|key| event.pressed() == Some(Source::Key(*key)));
        let place = numbered.or_else(|| self.view.choice(event, ui))?;
        self.view.set_focus(place);
        self.picked = true;
        ui.speaker.play(Effect::Upgrade);
        Some(self.offer.cards[place])
    }

    /// Over the whole screen, for a player who has it to themselves.
    pub fn draw(&mut self, ui: &mut Ui, build: Build, deck: &[Upgrade], glyphs: Glyphs) {
        ui.painter.wash(INK, 0.72 * (self.open_for / DEAL_TIME).min(1.0));
        let card = |(place, upgrade): (usize, Upgrade)| {
            let has_focus = self.view.active && self.view.focus() == Some(&place);
            let key = match glyphs {
                Glyphs::Keyboard => Source::Key(KEYS[place]).label(glyphs),
                _ => SELECT.label(glyphs).unwrap_or_default(),
            };
            let key = key_cap(key).faded(f32::from(glyphs == Glyphs::Keyboard || has_focus));
            let face = Card::new(upgrade, build, deck).face().grow().action(place);
            let card = column([face, key.align_self(Align::Centre)]).gap(16.0).width(250.0);
            let card = card.shifted(Vec2::Y * if has_focus { -12.0 } else { 0.0 });
            card.faded(f32::from(has_focus || !self.picked))
                .enters(Vec2::Y * 420.0, DEAL_APART * place as f32)
        };
        let cards =
            row(self.offer.cards.into_iter().enumerate().map(card)).gap(26.0).centred().stretch();
        let words = match self.offer.owed {
            count @ 2.. => tr!("cards-choose-several", count = count),
            _ => tr!("cards-choose"),
        };
        let seconds =
            self.offer.seconds.map(|seconds| tr!("cards-seconds-left", seconds = seconds));
        let seconds = heading(seconds.unwrap_or_default(), 26).tone(Tone::Accent).one_line();
        let foot = row([builds::icons(build, 20), spacer(), seconds]);
        let page =
            column([spacer(), title(words), cards.pad_each([0.0, 46.0, 0.0, 0.0]), spacer(), foot]);
        self.view.draw(ui, page.gap(6.0).pad(14.0, 7.0).modal());
    }
}
