//! A game that this player hosts, which asks before it ends on its guests.

use std::rc::Rc;

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::scene::FrameCounts;
use gobsmack_game::wording::counted;
use gobsmack_host::{HostOptions, HostedServer};
use gobsmack_input::Event;
use gobsmack_ui::{Menu, Ui};

use crate::notice::draw_message;
use crate::play::Play;
use crate::{Connector, Destination, Route, Screen, User};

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
    pub fn start(
        options: &HostOptions,
        ui: &mut Ui,
        user: &mut User,
        connector: &mut Connector,
    ) -> Result<Hosted> {
        let server = HostedServer::start(options, &user.name, &connector.network, &connector.home)?;
        if let Some(why) = &server.key_error {
            user.warn_unsaved(format_args!("{why:#}"), &mut ui.toasts);
        }
        let destination = Destination::Host(Rc::new(server));
        Ok(Hosted { play: Play::start(destination, ui.now, user, connector)?, warning: None })
    }

    /// Gives the way back at once if going there would end nobody else's game.
    fn leave(&mut self, route: Route, closing: bool) -> Option<Route> {
        if self.play.others() == 0 {
            return Some(route);
        }
        // The game will not hear the keys that are down being let go.
        self.play.release_all();
        let ending = if matches!(route, Route::Quit) { "End it and quit" } else { "End it" };
        let menu = Menu::row([("Keep playing", None), (ending, Some(route))]);
        self.warning = Some(Warning { menu: menu.sized(Vec2::new(320.0, 52.0)), closing });
        None
    }
}

impl Screen for Hosted {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        user: &mut User,
        connector: &mut Connector,
    ) -> Option<Route> {
        let Some(warning) = &mut self.warning else {
            let route = self.play.event(event, ui, user, connector)?;
            return self.leave(route, false);
        };
        let route = warning.menu.event_or(None, event, ui)?;
        self.warning = None;
        route
    }
    fn counts(&self) -> FrameCounts {
        self.play.counts()
    }

    fn may_close(&mut self, _: &mut User) -> bool {
        self.warning.as_ref().is_some_and(|warning| warning.closing)
            || self.leave(Route::Quit, true).is_some()
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, connector: &mut Connector) -> Result<()> {
        let Some(warning) = &mut self.warning else { return self.play.frame(ui, user, connector) };
        self.play.advance(ui, user, connector)?;
        ui.window.shows_cursor = true;
        ui.window.set_subtitle("end the game for everyone?");
        let message = format!(
            "You are the host, so this game runs on your machine. If you go, it ends for {} as well.",
            counted(self.play.others(), "other player")
        );
        let below = draw_message(ui, "End the game for everyone?", &message)?;
        warning.menu.draw(&mut ui.painter, below);
        Ok(())
    }
}
