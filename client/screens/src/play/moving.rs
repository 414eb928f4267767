//! Moves a hosted game's party to a private room on a server.

use gobsmack_locale::tr;
use gobsmack_protocol::{ClientMessage, InviteText, RoomName, RoomRequest};
use gobsmack_server_core::ArenaMap;
use gobsmack_transport::Address;
use gobsmack_ui::Ui;

use super::Play;
use crate::{Destination, Route};

impl Play {
    /// The room answers the host as it does the guests, so all then go together.
    pub(super) fn move_party(&mut self, server: Address) -> Option<()> {
        let mut settings = self.game_session.link.latest()?.welcome().room_settings.clone();
        // The server would not have a map of the host's own.
        settings.map.take_if(|map| ArenaMap::built_in(map.as_str()).is_none());
        let invite = Address { room: Some(RoomName::Private(rand::random(), settings)), ..server };
        self.game_session.send(ClientMessage::MoveParty(InviteText::new(&invite.to_string())));
        Some(())
    }

    pub(super) fn follow_party(&mut self, ui: &mut Ui) -> Option<Route> {
        let invite: Address = self.game_session.link.latest()?.moved_to()?.as_str().parse().ok()?;
        if let Some(hosting) = self.destination.hosting() {
            hosting.linger();
        }
        ui.toasts.show(tr!("toast-party-moved", address = invite.authority()));
        Some(Route::Play(Destination::Join(invite, RoomRequest::Quick(None))))
    }
}
