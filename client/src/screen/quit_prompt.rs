//! Asks before Esc on the main menu ends the game, since it may be one press too many.

use anyhow::Result;
use glam::Vec2;

use super::page::page;
use super::{App, Route, Screen};
use crate::input::Event;
use crate::menu::Menu;

pub struct QuitPrompt {
    menu: Menu<Route>,
}

impl QuitPrompt {
    pub fn new() -> QuitPrompt {
        QuitPrompt { menu: Menu::row([("Quit", Route::Quit), ("Stay", Route::Menu)]) }
    }
}

impl Screen for QuitPrompt {
    fn event(&mut self, event: &Event, app: &mut App) -> Option<Route> {
        self.menu.event_or(Route::Menu, event, app)
    }

    fn frame(&mut self, app: &mut App) -> Result<()> {
        app.painter.set_title("Gobsmack: quit?");
        let middle = page(app, "Quit the game?", 280.0)?;
        self.menu.draw(&mut app.painter, Vec2::new(middle, 380.0));
        Ok(())
    }
}
