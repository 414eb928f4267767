//! One player's cards on a couch: a small list in their own column, so that the others play on.

use glam::Vec2;
use gobsmack_art::Surface;
use gobsmack_gameplay::battle::{Build, Upgrade};
use gobsmack_input::Glyphs;
use gobsmack_input::commands::SELECT;
use gobsmack_locale::tr;
use gobsmack_render::Align;
use gobsmack_render::palette::livery;
use gobsmack_session::Session;
use gobsmack_ui::widgets::{FROM_BELOW, column, heading, icon, list_row, row, text};
use gobsmack_ui::{Tone, Ui};

use super::Cards;
use super::face::Card;
use crate::content::Content;
use crate::couch::panel::{Column, tag_of};

const TOP: f32 = 146.0;
/// The couch's panels and their advice are under it.
const BOTTOM: f32 = 110.0;

impl Cards {
    /// It fades over any of the points in `keep_clear`.
    pub fn draw_hand(
        &mut self,
        ui: &mut Ui,
        place: Column,
        (build, deck): (Build, &[Upgrade]),
        glyphs: Glyphs,
        keep_clear: &[Vec2],
        session: &Session,
    ) {
        let key = SELECT.label(glyphs).unwrap_or_default();
        let words = match self.offer.owed {
            count @ 2.. => tr!("cards-pick-several", key = key, count = count),
            _ => tr!("cards-pick", key = key),
        };
        let livery = livery(place.seat);
        let tag =
            heading(tag_of(place.seat, session), 18).tone(Tone::Colour(livery.light)).one_line();
        let seconds =
            self.offer.seconds.map(|seconds| tr!("cards-seconds-left", seconds = seconds));
        let seconds = seconds.map(|seconds| heading(seconds, 15).tone(Tone::Accent).one_line());
        let top = row([tag, text(words).size(14).share(1.0)]).with(seconds).pad(10.0, 0.0);
        let cards = self.offer.cards.map(|upgrade| Card::new(upgrade, build, deck));
        let rows = cards.iter().enumerate().map(|(index, card)| {
            let name = column([heading(card.upgrade.name(), 15), card.pips()]).gap(4.0).share(1.0);
            list_row([icon(card.upgrade.icon(), 56, 36.0), name])
                .gap(6.0)
                .pad_each([16.0, 4.0, 4.0, 5.0])
                .action(index)
        });
        let chosen = &cards[self.view.focus().copied().unwrap_or(0)];
        let about = [text(chosen.upgrade.description()).figures(), chosen.gain()]
            .map(|it| it.size(13).centred());
        let hand = column([top])
            .with(rows)
            .with(about)
            .with(chosen.fusion_hint())
            .gap(4.0)
            .pad(10.0, 14.0);
        let hand = hand.on(Surface::Iron(livery.main)).modal().yielding().enters(FROM_BELOW, 0.0);
        let left = place.middle - place.width / 2.0;
        let right = ui.painter.width() - left - place.width;
        let screen = column([hand]).justify(Align::Left).pad_each([left, TOP, right, BOTTOM]);
        self.view.draw_over_field(ui, screen, keep_clear);
    }
}
