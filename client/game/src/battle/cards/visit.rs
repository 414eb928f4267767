//! All that one frame of a stall is drawn from.

use glam::Vec2;
use gobsmack_gameplay::battle::Armoury;
use gobsmack_gameplay::cards::CardId;
use gobsmack_input::{Glyphs, Key};
use gobsmack_locale::{ContentText, tr};
use gobsmack_protocol::battle::{Offer, Standing, Status};
use gobsmack_session::Session;
use gobsmack_ui::widgets::{heading, key_cap};
use gobsmack_ui::{Node, Tone};

use super::{Choice, Shortcuts};

/// The room that a stall's cards need, at the usual size of text.
const CARDS_WIDTH: f32 = 860.0;
/// The least and the most that the picture beside them has.
const PICTURE_WIDTH: (f32, f32) = (250.0, 420.0);
const SHAKE_TIME: f32 = 0.35;

/// A player's device, and the game that they are in.
#[derive(Clone, Copy)]
pub struct Shopper<'a> {
    pub glyphs: Glyphs,
    pub armoury: Armoury,
    pub status: &'a Status,
    pub session: &'a Session,
}

pub struct Visit<'a> {
    pub shopper: Shopper<'a>,
    pub offer: Offer,
    pub own: Standing,
    pub(super) focus: Option<Choice>,
    pub(super) refused: Option<(Choice, f32)>,
    pub(super) shortcuts: Shortcuts,
    pub screen_width: f32,
    pub text_size: f32,
}

impl Visit<'_> {
    pub fn name(&self) -> String {
        let stall = ContentText::new("stall", self.offer.stall.key()).name();
        match self.offer.owed {
            count @ 2.. => tr!("stall-several", stall = stall, count = count),
            _ => stall,
        }
    }

    pub fn seconds(&self) -> Option<u8> {
        self.own.choosing?.seconds
    }

    pub fn countdown<A>(&self, size: u8) -> Option<Node<'static, A>> {
        let seconds = tr!("cards-seconds-left", seconds = self.seconds()?);
        Some(heading(seconds, size).tone(Tone::Accent).one_line())
    }

    /// There is none for a player who holds a pad.
    pub fn key_cap<A>(&self, key: Key) -> Option<Node<'static, A>> {
        (self.shopper.glyphs == Glyphs::Keyboard).then(|| key_cap(key.label()))
    }

    /// How far something is out of place, while it shakes off a press.
    pub(super) fn shake(&self, choice: Choice) -> Vec2 {
        let since = self.refused.filter(|(refused, _)| *refused == choice).map(|(_, since)| since);
        let sway = |since: f32| 9.0 * (since * 50.0).sin() * (1.0 - since / SHAKE_TIME).max(0.0);
        Vec2::X * since.map_or(0.0, sway)
    }

    /// Of the camp's fire or an event's illustration, which give way to the cards.
    pub fn picture_width(&self) -> f32 {
        let (least, most) = PICTURE_WIDTH;
        (self.screen_width - CARDS_WIDTH * self.text_size).clamp(least, most).floor()
    }
}

/// Only a relic that is held has one.
pub fn sale_price(offer: &Offer, own: &Standing, card: CardId) -> Option<u16> {
    let mut prices = own.build.relics().zip(offer.sale_prices);
    prices.find(|(relic, _)| *relic == card).map(|(_, gold)| gold)
}
