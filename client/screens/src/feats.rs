//! Heroes and Feats: what the player takes into any game, and what is left to unlock.

use anyhow::Result;
use gobsmack_game::feats::feat;
use gobsmack_game::wording::mode_name;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::Mode;
use gobsmack_storage::FEATS;
use gobsmack_ui::widgets::{column, heading, iron, list_row, row, tabs, title};
use gobsmack_ui::{Tone, Ui, View};

use crate::outfit::{self, OutfitDial, has_kits};
use crate::page::{back_button, backdrop, page, tabbed};
use crate::{Connector, Route, Screen, User};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Mode,
    Outfit(OutfitDial),
    Feat(usize),
    Back,
}

pub struct FeatsPage {
    /// Whose kits are shown.
    mode: Mode,
    view: View<Choice>,
}

impl FeatsPage {
    pub fn new(mode: Mode) -> FeatsPage {
        let mut view = View::default();
        view.set_focus(Choice::Outfit(OutfitDial::Kit));
        FeatsPage { mode: if modes().any(|it| it == mode) { mode } else { Mode::default() }, view }
    }
}

fn modes() -> impl Iterator<Item = Mode> {
    Mode::ENDLESS.iter().copied().filter(|mode| has_kits(*mode))
}

impl Screen for FeatsPage {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        user: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        let (choice, change) = self.view.change_or(Choice::Back, event, ui)?;
        match choice {
            Choice::Mode => self.mode = change.pick(modes(), &self.mode),
            Choice::Outfit(dial) => dial.turn(change, self.mode, &mut user.career),
            Choice::Feat(_) => {}
            Choice::Back => return Some(Route::Menu),
        }
        None
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, _: &mut Connector) -> Result<()> {
        backdrop(ui)?;
        let career = &*user.career;
        let done = FEATS.iter().filter(|feat| career.feats.is_done(feat)).count();
        let count = heading(tr!("feats-count", done = done, count = FEATS.len()), 18)
            .tone(Tone::Accent)
            .centred();
        let line = |index: usize| {
            list_row([feat(&FEATS[index], &career.feats)]).action(Choice::Feat(index))
        };
        let feats = self.view.list(FEATS.len(), line).min_height(150.0);
        let chosen = modes().position(|mode| mode == self.mode).unwrap_or(0);
        let dials = column(outfit::rows(self.mode, career, Choice::Outfit)).gap(3.0);
        let board =
            tabbed(tabs(modes().map(mode_name), chosen, Choice::Mode), [dials, count, feats]);
        let about = iron(outfit::hero_summary(self.mode, career.kit));
        let hero = column([outfit::showcase(self.mode, career), about]).gap(2.0);
        let body = row([hero.share(1.0), board.share(2.2)]).gap(20.0).stretch();
        let footer = [back_button(Choice::Back, ui.devices.glyphs())];
        self.view.draw(ui, page(title(tr!("feats-heading")), 1160.0, body, footer));
        Ok(())
    }
}
