//! Asks before Esc on the main menu ends the game, since it may be one press too many.

use anyhow::Result;
use glam::Vec2;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_ui::{Menu, Ui};

use crate::page::page;
use crate::{Connector, Route, Screen, User};

pub struct QuitPrompt {
    menu: Menu<Route>,
}

impl QuitPrompt {
    pub fn new() -> QuitPrompt {
        QuitPrompt {
            menu: Menu::row([(tr!("common-quit"), Route::Quit), (tr!("quit-stay"), Route::Menu)]),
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
        self.menu.event_or(Route::Menu, event, ui)
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, _: &mut Connector) -> Result<()> {
        ui.window.set_subtitle(tr!("quit-heading.title"));
        let middle = page(ui, &tr!("quit-heading"), 280.0)?;
        self.menu.draw(&mut ui.painter, Vec2::new(middle, 380.0));
        Ok(())
    }
}
