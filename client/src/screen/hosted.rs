//! A game that this player hosts, which asks before it ends on its guests.

use std::rc::Rc;

use anyhow::Result;
use glam::Vec2;

use super::notice::draw_message;
use super::play::Play;
use super::{App, Route, Screen};
use crate::hosting::{Host, Hosting};
use crate::input::Event;
use crate::menu::Menu;
use crate::plan::Plan;
use crate::wording::counted;

pub struct Hosted {
    play: Play,
    warning: Option<Warning>,
}

struct Warning {
    /// Where to go, or nowhere to stay.
    menu: Menu<Option<Route>>,
    /// It came of a request to close the window, so another is not questioned.
    closing: bool,
}

impl Hosted {
    pub fn start(host: &Host, app: &mut App) -> Result<Hosted> {
        let hosting = Rc::new(Hosting::start(host, app)?);
        Ok(Hosted { play: Play::start(Plan::Host(hosting), app)?, warning: None })
    }

    /// Gives the way back at once if going there would end nobody else's game.
    fn leave(&mut self, route: Route, closing: bool, app: &mut App) -> Option<Route> {
        if self.play.others() == 0 {
            return Some(route);
        }
        // The game will not hear the keys that are down being let go.
        self.play.event(&Event::FocusLost, app);
        let ending = if matches!(route, Route::Quit) { "End it and quit" } else { "End it" };
        let menu = Menu::row([("Keep playing", None), (ending, Some(route))]);
        self.warning = Some(Warning { menu: menu.sized(Vec2::new(320.0, 52.0)), closing });
        None
    }
}

impl Screen for Hosted {
    fn event(&mut self, event: &Event, app: &mut App) -> Option<Route> {
        let Some(warning) = &mut self.warning else {
            let route = self.play.event(event, app)?;
            return self.leave(route, false, app);
        };
        let route = warning.menu.event_or(None, event, app)?;
        self.warning = None;
        route
    }

    fn may_close(&mut self, app: &mut App) -> bool {
        self.warning.as_ref().is_some_and(|warning| warning.closing)
            || self.leave(Route::Quit, true, app).is_some()
    }

    fn frame(&mut self, app: &mut App) -> Result<()> {
        let Some(warning) = &mut self.warning else { return self.play.frame(app) };
        self.play.advance(app)?;
        app.mouse.show_cursor(true);
        app.painter.set_title("Gobsmack: end the game for everyone?");
        let message = format!(
            "You are the host, so this game runs on your machine. If you go, it ends for {} as well.",
            counted(self.play.others(), "other player")
        );
        let below = draw_message(app, "End the game for everyone?", &message)?;
        warning.menu.draw(&mut app.painter, below);
        Ok(())
    }
}
