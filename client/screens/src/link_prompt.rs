//! Shows where a `gobsmack://` link leads, and asks. Nothing is sent until the player agrees.

use anyhow::Result;
use gobsmack_game::wording::room_settings_title;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::{RoomName, RoomRequest};
use gobsmack_transport::Address;
use gobsmack_ui::Ui;

use crate::dialog::Dialog;
use crate::{Connector, Destination, Route, Screen, User};

pub struct LinkPrompt {
    address: Address,
    /// Whether to join. "No" comes first, in case a key was meant for the browser.
    dialog: Dialog<bool>,
}

impl LinkPrompt {
    pub fn new(address: Address) -> LinkPrompt {
        LinkPrompt {
            address,
            dialog: Dialog::new([(tr!("link-refuse"), false), (tr!("common-join"), true)], false),
        }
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
        if !self.dialog.event(event, ui)? {
            return Some(Route::Menu);
        }
        connector.last_address = self.address.as_typed();
        Some(Route::Play(Destination::Join(self.address.clone(), RoomRequest::Quick(None))))
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, _: &mut Connector) -> Result<()> {
        let address = self.address.authority();
        let name = user.name.as_str();
        ui.window.set_subtitle(tr!("link-heading.title", address = &address));
        let message = match &self.address.room {
            None => tr!("link-to-server", address = address, name = name),
            Some(RoomName::Public(_)) => tr!("link-to-public-room", address = address, name = name),
            Some(RoomName::Code(_)) => tr!("link-to-coded-room", address = address, name = name),
            Some(RoomName::Private(_, settings)) => {
                let settings = room_settings_title(settings);
                tr!("link-to-private-room", settings = settings, address = address, name = name)
            }
        };
        self.dialog.draw(ui, &tr!("link-heading"), &message)
    }
}
