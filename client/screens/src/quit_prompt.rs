//! Asks before Esc on the main menu ends the game, since it may be one press too many.

use anyhow::Result;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_ui::Ui;

use crate::dialog::Dialog;
use crate::{Connector, Route, Screen, User};

pub struct QuitPrompt {
    dialog: Dialog<Route>,
}

impl QuitPrompt {
    pub fn new() -> QuitPrompt {
        QuitPrompt {
            dialog: Dialog::new(
                [(tr!("common-quit"), Route::Quit), (tr!("quit-stay"), Route::Menu)],
                Route::Menu,
            ),
        }
    }
}

impl Screen for QuitPrompt {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        _: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        self.dialog.event(event, ui)
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, _: &mut Connector) -> Result<()> {
        ui.window.set_subtitle(tr!("quit-heading.title"));
        self.dialog.draw(ui, &tr!("quit-heading"), &tr!("quit-message"))
    }
}
