//! Shows where a `gobsmack://` link leads, and asks. Nothing is sent until the player agrees.

use anyhow::Result;
use gobsmack_protocol::{RoomName, RoomRequest};
use gobsmack_transport::Address;

use super::notice::draw_message;
use super::{App, Route, Screen};
use crate::input::Event;
use crate::menu::Menu;
use crate::plan::Plan;
use crate::wording::room_settings_title;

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
    fn event(&mut self, event: &Event, app: &mut App) -> Option<Route> {
        if !self.menu.event_or(false, event, app)? {
            return Some(Route::Menu);
        }
        app.last_address = self.address.as_typed();
        Some(Route::Play(Plan::Join(self.address.clone(), RoomRequest::Quick(None))))
    }

    fn frame(&mut self, app: &mut App) -> Result<()> {
        let place = self.address.place();
        app.painter.set_title(&format!("Gobsmack: join {place}?"));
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
            app.name
        );
        let below = draw_message(app, "Join this game?", &message)?;
        self.menu.draw(&mut app.painter, below);
        Ok(())
    }
}
