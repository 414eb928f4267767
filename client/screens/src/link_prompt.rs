//! Shows where a `gobsmack://` link leads, and asks. Nothing is sent until the player agrees.

use anyhow::Result;
use gobsmack_game::wording::room_settings_title;
use gobsmack_input::Event;
use gobsmack_protocol::{RoomName, RoomRequest};
use gobsmack_transport::Address;
use gobsmack_ui::{Menu, Ui};

use crate::notice::draw_message;
use crate::{Connector, Destination, Route, Screen, User};

pub struct LinkPrompt {
    address: Address,
    /// Whether to join. A key that was meant for the browser must not say yes.
    menu: Menu<bool>,
}

impl LinkPrompt {
    pub fn new(address: Address) -> LinkPrompt {
        LinkPrompt { address, menu: Menu::row([("Do not join", false), ("Join", true)]) }
    }
}

impl Screen for LinkPrompt {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        _: &mut User,
        connector: &mut Connector,
    ) -> Option<Route> {
        if !self.menu.event_or(false, event, ui)? {
            return Some(Route::Menu);
        }
        connector.last_address = self.address.as_typed();
        Some(Route::Play(Destination::Join(self.address.clone(), RoomRequest::Quick(None))))
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, _: &mut Connector) -> Result<()> {
        let place = self.address.place();
        ui.window.set_subtitle(format!("join {place}?"));
        let room = match &self.address.room {
            None => "the server".into(),
            Some(RoomName::Public(_)) => "a public room".into(),
            Some(RoomName::Private(_, room_settings)) => {
                format!("a private room ({})", room_settings_title(room_settings))
            }
        };
        let message = format!(
            "This link leads to {room} at {place}. If you join, its host will see your IP address \
             and your name, {}. Nothing has been sent yet.",
            user.name
        );
        let below = draw_message(ui, "Join this game?", &message)?;
        self.menu.draw(&mut ui.painter, below);
        Ok(())
    }
}
