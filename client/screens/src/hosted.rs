//! A game that this player hosts, which asks before it ends on its guests.

use std::rc::Rc;

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::scene::FrameCounts;
use gobsmack_host::{HostOptions, HostedServer};
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_ui::{Menu, Ui};

use crate::notice::draw_message;
use crate::play::Play;
use crate::{Connector, Destination, Route, Screen, User};

pub struct Hosted {
    play: Play,
    warning: Option<Warning>,
}

struct Warning {
    /// Where to go, or `None` to keep playing.
    menu: Menu<Option<Route>>,
    /// The close button opened this warning, so a second click on it quits.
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

    /// Gives `route` back if nobody else is playing. Otherwise it opens the warning.
    fn leave(&mut self, route: Route, closing: bool) -> Option<Route> {
        if self.play.others() == 0 {
            return Some(route);
        }
        // The warning takes the events, so the game would miss the release of held keys.
        self.play.release_all();
        let ending =
            if matches!(route, Route::Quit) { tr!("end-game-quit") } else { tr!("end-game-leave") };
        let menu = Menu::row([(tr!("end-game-stay"), None), (ending, Some(route))]);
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
        ui.window.set_subtitle(tr!("end-game-heading.title"));
        let message = tr!("end-game-warning", count = self.play.others());
        let below = draw_message(ui, &tr!("end-game-heading"), &message)?;
        warning.menu.draw(&mut ui.painter, below);
        Ok(())
    }
}
