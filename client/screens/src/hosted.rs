//! A game that this player hosts, which asks before it ends on its guests.

use std::rc::Rc;

use anyhow::Result;
use gobsmack_game::scene::FrameCounts;
use gobsmack_host::{HostOptions, HostedServer};
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_ui::Ui;

use crate::dialog::Dialog;
use crate::play::Play;
use crate::{Connector, Destination, Route, Screen, User};

pub struct Hosted {
    play: Play,
    warning: Option<Warning>,
}

struct Warning {
    /// Where to go, or `None` to keep playing.
    dialog: Dialog<Option<Route>>,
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
        let mut play = Play::start(destination, ui.now, user, connector)?;
        play.bring_bots(options.saved.as_ref().map_or(0, |saved| saved.bots().into()), connector);
        Ok(Hosted { play, warning: None })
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
        let dialog = Dialog::new([(tr!("end-game-stay"), None), (ending, Some(route))], None);
        self.warning = Some(Warning { dialog, closing });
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
        let route = warning.dialog.event(event, ui)?;
        self.warning = None;
        route
    }

    fn redirect(&mut self, ui: &mut Ui) -> Option<Route> {
        self.play.redirect(ui)
    }

    fn is_in_play(&self) -> bool {
        self.warning.is_none() && self.play.is_in_play()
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
        warning.dialog.draw(ui, &tr!("end-game-heading"), &message)
    }
}
