//! Asks before a relic is sold. The focus starts on keeping it, so a double press sells nothing.

use gobsmack_art::Surface;
use gobsmack_gameplay::cards::CardId;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_render::palette::{CRIMSON, INK};
use gobsmack_ui::widgets::{FROM_BELOW, board, column, heading, icon, plank, row, text};
use gobsmack_ui::{Node, Ui, View};

use super::{buttons, hand};
use crate::content::Content;
use crate::couch::panel::Column;

pub struct Sale {
    pub relic: CardId,
    gold: u16,
    /// Its actions are whether to sell.
    view: View<bool>,
}

impl Sale {
    pub fn new(relic: CardId, gold: u16) -> Sale {
        Sale { relic, gold, view: View::default() }
    }

    /// Gives whether to sell, once the player has said.
    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<bool> {
        self.view.choice_or(false, event, ui)
    }

    pub fn draw(&mut self, ui: &mut Ui) {
        ui.painter.wash(INK, 0.6);
        let dialog = board(self.parts(24)).width(480.0).enters(FROM_BELOW, 0.0);
        self.view.draw(ui, column([dialog]).centred().modal());
    }

    /// On a couch, in place of the player's panel.
    pub fn draw_in(&mut self, ui: &mut Ui, place: Column) {
        let panel = hand::panel(place.seat, self.parts(16)).gap(8.0);
        let screen = hand::in_column(panel, place, ui.painter.width());
        self.view.draw(ui, screen);
    }

    fn parts(&self, size: u8) -> [Node<'static, bool>; 4] {
        let button = |label: String, colour, sells| {
            plank([heading(label, size).one_line()], colour, sells)
                .pad_each([24.0, 7.0, 24.0, 13.0])
        };
        let buttons = [
            button(tr!("sale-keep"), Surface::OAK, false),
            button(tr!("sale-sell"), CRIMSON, true).child(buttons::income(self.gold, size)),
        ];
        [
            heading(tr!("sale-heading", relic = self.relic.name()), size).centred(),
            row([icon(self.relic.icon(), 5 * size, 3.4 * f32::from(size))]).centred(),
            text(self.relic.description()).size(15).figures().centred(),
            row(buttons).gap(14.0).wrapping().centred(),
        ]
    }
}
