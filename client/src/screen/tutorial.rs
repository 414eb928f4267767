//! How to Play, with a page for each mode.

use anyhow::Result;
use glam::Vec2;
use gobsmack_protocol::Mode;

use super::page::page;
use super::{App, Route, Screen};
use crate::input::Event;
use crate::lessons;
use crate::menu::Menu;
use crate::scene::guide;

pub struct Tutorial {
    mode: Mode,
    /// The modes, and then the way back.
    menu: Menu<Option<Mode>>,
}

impl Tutorial {
    pub fn new(mode: Mode) -> Tutorial {
        let pages = Mode::ALL.iter().map(|mode| (format!("{mode:?}"), Some(*mode)));
        let mut menu =
            Menu::row(pages.chain([("Back".into(), None)])).sized(Vec2::new(210.0, 52.0));
        menu.selected = mode as usize;
        Tutorial { mode, menu }
    }
}

impl Screen for Tutorial {
    fn event(&mut self, event: &Event, app: &mut App) -> Option<Route> {
        let back = self.menu.event_or(None, event, app) == Some(None);
        self.mode = self.menu.choice().unwrap_or(self.mode);
        back.then_some(Route::Menu)
    }

    fn frame(&mut self, app: &mut App) -> Result<()> {
        let middle = page(app, &format!("How to Play {:?}", self.mode), 46.0)?;
        app.painter.set_title("Gobsmack: how to play");
        let legend = app.legend(self.mode);
        lessons::draw(&mut app.painter, guide(self.mode), &legend, app.now.as_secs_f32())?;
        self.menu.draw(&mut app.painter, Vec2::new(middle, 676.0));
        Ok(())
    }
}
