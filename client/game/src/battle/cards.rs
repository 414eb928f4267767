//! Choosing at a stall: a pick of upgrades or relics, a camp or an event.

mod about;
mod belt;
mod buttons;
mod camp;
mod campfire;
mod event;
mod face;
mod hand;
pub mod outcome;
mod pick;
mod sale;
#[cfg(test)]
mod tests;
mod visit;
mod ware;

use glam::Vec2;
use gobsmack_gameplay::cards::CardId;
use gobsmack_input::{ButtonLabels, Event, Key, Keymap, Source, is_back};
use gobsmack_protocol::battle::{Answer, Goods, Offer, Stall, Standing};
use gobsmack_render::palette::INK;
use gobsmack_sound::Effect;
use gobsmack_ui::{Ui, View};

use crate::couch::panel::Column;
use sale::Sale;
pub use visit::Shopper;
use visit::Visit;

/// Seconds until the cards have been dealt, and can be picked.
const PICK_DELAY: f32 = 0.7;
const FADE_TIME: f32 = 0.25;
const WARE_KEYS: [Key; 4] = [Key::NUM_1, Key::NUM_2, Key::NUM_3, Key::NUM_4];

/// A key that the player also fights with is none, since it could be pressed by accident.
#[derive(Clone, Copy, Default)]
struct Shortcuts {
    reroll: Option<Key>,
    leave: Option<Key>,
}

impl Shortcuts {
    fn free_in(keys: &Keymap) -> Shortcuts {
        let free = |key| keys.buttons(Source::Key(key)).is_empty().then_some(key);
        Shortcuts { reroll: free(Key::R), leave: free(Key::N) }
    }
}

/// What can have the focus.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    /// By its place in the offer.
    Ware(u8),
    /// A card of the player's own.
    Held(CardId),
    Reroll,
    Leave,
}

pub struct Cards {
    offer: Offer,
    own: Standing,
    view: View<Choice>,
    /// For words on what has the focus, over the page.
    tooltip: View,
    sale: Option<Sale>,
    shortcuts: Shortcuts,
    /// What was last refused, and the seconds since.
    refused: Option<(Choice, f32)>,
    /// Seconds since these wares were dealt.
    age: f32,
    /// Seconds since the first of several stalls in a row opened.
    open_for: f32,
}

impl Cards {
    /// Keeps `cards` in step with the offer that `own` has open.
    pub fn update(
        cards: &mut Option<Cards>,
        own: Option<&Standing>,
        button_labels: &ButtonLabels,
        dt: f32,
        ui: &mut Ui,
    ) {
        let last = cards.take();
        let Some((own, offer)) = own.and_then(|own| Some((*own, own.offer?))) else { return };
        let mut next = match last {
            Some(last) if is_same_deal(&last.offer, &offer) => last,
            last => {
                ui.speaker.play(Effect::Cards);
                Cards::deal(offer, own, last)
            }
        };
        next.offer = offer;
        next.own = own;
        next.shortcuts = Shortcuts::free_in(&button_labels.keys);
        next.age += dt;
        next.open_for += dt;
        next.refused = next.refused.map(|(choice, since)| (choice, since + dt));
        next.view.active = next.age >= PICK_DELAY && next.sale.is_none();
        *cards = Some(next);
    }

    fn deal(offer: Offer, own: Standing, last: Option<Cards>) -> Cards {
        Cards {
            offer,
            own,
            view: View::default(),
            tooltip: View::default(),
            sale: None,
            shortcuts: Shortcuts::default(),
            refused: None,
            age: 0.0,
            open_for: last.map_or(0.0, |last| last.open_for),
        }
    }

    /// Returns the answer that an event gives, if any.
    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<Answer> {
        if self.age < PICK_DELAY {
            return None;
        }
        if let Some(sale) = &mut self.sale {
            let is_agreed = sale.event(event, ui)?;
            let relic = self.sale.take()?.relic;
            let place = self.own.build.relics().position(|held| held == relic)?;
            return is_agreed.then(|| {
                ui.speaker.play(Effect::Coin);
                Answer::Sell(place as u8)
            });
        }
        if is_back(event) {
            self.view.set_focus(Choice::Leave);
            return None;
        }
        let choice = self.shortcut(event).or_else(|| self.view.choice(event, ui))?;
        self.view.set_focus(choice);
        self.choose(choice, ui)
    }

    /// What to send for an answer.
    pub fn encode(&self, answer: Answer) -> u16 {
        self.offer.encode(answer)
    }

    pub fn goods(&self, answer: Answer) -> Option<Goods> {
        let Answer::Take(place) = answer else { return None };
        Some(self.offer.wares[usize::from(place)]?.goods)
    }

    fn shortcut(&self, event: &Event) -> Option<Choice> {
        match event.pressed()? {
            Source::Key(key) if Some(key) == self.shortcuts.reroll => {
                self.offer.reroll.map(|_| Choice::Reroll)
            }
            Source::Key(key) if Some(key) == self.shortcuts.leave => Some(Choice::Leave),
            Source::Key(key) => {
                let index = WARE_KEYS.iter().position(|numbered| *numbered == key)?;
                ware::on_cards(&self.offer).nth(index).map(|(place, _)| Choice::Ware(place))
            }
            _ => None,
        }
    }

    fn choose(&mut self, choice: Choice, ui: &mut Ui) -> Option<Answer> {
        let (answer, sound) = match choice {
            Choice::Ware(place) if self.offer.wares[usize::from(place)]?.refusal.is_none() => {
                (Answer::Take(place), Effect::Upgrade)
            }
            Choice::Reroll if self.offer.reroll? <= self.own.gold => (Answer::Reroll, Effect::Coin),
            Choice::Leave => (Answer::Leave, Effect::MenuOpen),
            Choice::Held(card) => {
                self.sale = visit::sale_price(&self.offer, &self.own, card)
                    .map(|gold| Sale::new(card, gold));
                return None;
            }
            Choice::Ware(_) | Choice::Reroll => {
                self.refused = Some((choice, 0.0));
                ui.speaker.play(Effect::Block);
                return None;
            }
        };
        ui.speaker.play(sound);
        Some(answer)
    }

    /// Over the whole screen, for a player who has it to themselves.
    pub fn draw(&mut self, ui: &mut Ui, shopper: Shopper) {
        ui.painter.wash(INK, 0.72 * (self.open_for / FADE_TIME).min(1.0));
        let visit = self.visit(shopper, ui);
        let page = match self.offer.stall {
            Stall::Upgrades | Stall::Relics => pick::page(&visit),
            Stall::Camp => camp::page(&visit),
            Stall::Shrine | Stall::Gamble | Stall::Smith => event::page(&visit),
        };
        self.view.draw(ui, page.modal().faded(self.open_for / FADE_TIME));
        if let Some(sale) = &mut self.sale {
            sale.draw(ui);
        } else if let Some(tooltip) = about::tooltip(&visit) {
            self.tooltip.draw(ui, tooltip);
        }
    }

    /// In a player's own column of a shared screen. It fades over any of the points in `keep_clear`.
    pub fn draw_hand(&mut self, ui: &mut Ui, shopper: Shopper, place: Column, keep_clear: &[Vec2]) {
        let visit = self.visit(shopper, ui);
        match &mut self.sale {
            Some(sale) => sale.draw_in(ui, place),
            None => self.view.draw_over_field(ui, hand::page(&visit, place), keep_clear),
        }
    }

    fn visit<'a>(&self, shopper: Shopper<'a>, ui: &Ui) -> Visit<'a> {
        Visit {
            shopper,
            offer: self.offer,
            own: self.own,
            focus: self.view.focus().copied().filter(|_| self.view.active),
            refused: self.refused,
            shortcuts: self.shortcuts,
            screen_width: ui.painter.width(),
            text_size: ui.painter.text_size,
        }
    }
}

/// A purchase or a sale changes an offer too, but leaves its cards where they lie. Each reroll costs more.
fn is_same_deal(old: &Offer, new: &Offer) -> bool {
    (old.stall, old.owed, old.reroll) == (new.stall, new.owed, new.reroll)
}
