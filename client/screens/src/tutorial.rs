//! How to Play, with a page for each mode.

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::lessons;
use gobsmack_game::modes::mode_info;
use gobsmack_game::wording::{mode_footnote, mode_name};
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::Mode;
use gobsmack_ui::{Menu, Ui};

use crate::page::page;
use crate::{Connector, Route, Screen, User};

pub struct Tutorial {
    mode: Mode,
    /// The modes, and then `None` for Back.
    menu: Menu<Option<Mode>>,
}

impl Tutorial {
    pub fn new(mode: Mode) -> Tutorial {
        let pages = Mode::ALL.iter().map(|mode| (mode_name(*mode), Some(*mode)));
        let mut menu =
            Menu::row(pages.chain([(tr!("common-back"), None)])).sized(Vec2::new(210.0, 52.0));
        menu.selected = mode as usize;
        Tutorial { mode, menu }
    }
}

impl Screen for Tutorial {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        _: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        let back = self.menu.event_or(None, event, ui) == Some(None);
        self.mode = self.menu.choice().unwrap_or(self.mode);
        back.then_some(Route::Menu)
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, _: &mut Connector) -> Result<()> {
        let middle = page(ui, &tr!("tutorial-heading", mode = mode_name(self.mode)), 46.0)?;
        ui.window.set_subtitle(tr!("tutorial-heading.title"));
        let button_labels = user.button_labels(self.mode, ui.devices.glyphs());

        lessons::draw(
            &mut ui.painter,
            mode_info(self.mode).lessons,
            &mode_footnote(self.mode),
            &button_labels,
            ui.now.as_secs_f32(),
        )?;
        self.menu.draw(&mut ui.painter, Vec2::new(middle, 676.0));
        Ok(())
    }
}
