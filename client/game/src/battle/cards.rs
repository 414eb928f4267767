//! Choosing from a stall's wares.

mod face;

use glam::Vec2;
use gobsmack_input::{Event, Key, Source};
use gobsmack_locale::{ContentText, tr};
use gobsmack_protocol::battle::{Answer, Offer, Stall, Standing};
use gobsmack_render::palette::INK;
use gobsmack_sound::Effect;
use gobsmack_ui::widgets::{column, heading, row, small_button, spacer, title};
use gobsmack_ui::{Tone, Ui, View};

use crate::builds;
use crate::content::Content;

/// Seconds until the cards have been dealt, and can be picked.
const PICK_DELAY: f32 = 0.7;
const DEAL_APART: f32 = 0.13;
const DEAL_TIME: f32 = 0.25;
const KEYS: [Key; 3] = [Key::NUM_1, Key::NUM_2, Key::NUM_3];

pub struct Cards {
    offer: Offer,
    view: View<Answer>,
    age: f32,
    /// Seconds since the first of several picks in a row was offered.
    open_for: f32,
}

impl Cards {
    /// Keeps `cards` in step with what the server has on offer.
    pub fn update(cards: &mut Option<Cards>, offer: Option<Offer>, dt: f32, ui: &mut Ui) {
        let last = cards.take_if(|old| {
            offer.is_none_or(|new| (new.stall, new.owed) != (old.offer.stall, old.offer.owed))
        });
        let Some(offer) = offer else { return };
        let cards = cards.get_or_insert_with(|| {
            ui.speaker.play(Effect::Cards);
            Cards {
                offer,
                view: View::default(),
                age: 0.0,
                open_for: last.map_or(0.0, |last| last.open_for),
            }
        });
        cards.offer = offer;
        cards.age += dt;
        cards.open_for += dt;
        cards.view.active = cards.age >= PICK_DELAY;
    }

    /// Returns the choice that an event makes, if any.
    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<u16> {
        if self.age < PICK_DELAY {
            return None;
        }
        let numbered = KEYS
            .iter()
            .zip(self.offer.wares())
            .find(|(key, _)| event.pressed() == Some(Source::Key(**key)));
        let answer = numbered
            .map(|(_, (place, _))| Answer::Take(place))
            .or_else(|| self.view.choice(event, ui))?;
        ui.speaker.play(Effect::Upgrade);
        Some(self.offer.encode(answer))
    }

    pub fn draw(&mut self, ui: &mut Ui, own: &Standing) {
        ui.painter.wash(INK, 0.72 * (self.open_for / DEAL_TIME).min(1.0));
        let offer = self.offer;
        let card = |(place, ware)| {
            face::face(ware, own.build)
                .action(Answer::Take(place))
                .share(1.0)
                .enters(Vec2::Y * 420.0, DEAL_APART * f32::from(place))
        };
        let cards = row(offer.wares().map(card)).gap(12.0).centred().stretch();
        let reroll =
            offer.reroll.map(|gold| small_button(tr!("stall-reroll", gold = gold), Answer::Reroll));
        let leave = match offer.skip_pays {
            _ if offer.stall == Stall::Camp => tr!("stall-ready"),
            0 => tr!("stall-leave"),
            gold => tr!("stall-skip", gold = gold),
        };
        let sales =
            (0..).zip(own.build.relics().zip(offer.sale_prices)).map(|(place, (relic, gold))| {
                small_button(
                    tr!("stall-sell", relic = relic.name(), gold = gold),
                    Answer::Sell(place),
                )
            });
        let buttons =
            row(reroll).child(small_button(leave, Answer::Leave)).with(sales).wrapping().centred();
        let seconds = own
            .choosing
            .and_then(|it| it.seconds)
            .map(|seconds| tr!("cards-seconds-left", seconds = seconds));
        let seconds = heading(seconds.unwrap_or_default(), 26).tone(Tone::Accent).one_line();
        let foot = row([
            builds::icons(own.build, 20),
            heading(tr!("stall-gold", gold = own.gold), 22),
            spacer(),
            seconds,
        ]);
        let words = ContentText::new("stall", offer.stall.key()).name();
        let page = column([
            spacer(),
            title(words),
            cards.pad_each([0.0, 30.0, 0.0, 0.0]),
            buttons,
            spacer(),
            foot,
        ]);
        self.view.draw(ui, page.gap(6.0).pad(14.0, 7.0).modal());
    }
}
