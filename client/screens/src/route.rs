//! Where the player can go.

use gobsmack_host::HostOptions;
use gobsmack_protocol::{MapName, Mode};
use gobsmack_transport::Address;

use crate::Destination;

#[derive(Clone, Debug)]
pub enum Route {
    Menu,
    /// Chooses which run to continue.
    SavedRuns,
    SoloSetup,
    /// It leads back to the Solo screen.
    Heroes,
    Career,
    Join,
    /// Asks whether to follow a link that another program has passed on.
    Link(Address),
    Rooms(Address),
    /// With the maps that the server has.
    MakeRoom(Address, Vec<(Mode, MapName)>),
    /// Chooses a game to host.
    MakeOwnRoom,
    Host(Box<HostOptions>),
    /// A server's scores, or with `None` this machine's.
    Scores(Option<Address>),
    Tutorial,
    Settings,
    Play(Destination),
    AskToQuit,
    Quit,
}

impl Route {
    /// The rooms of the server at an address, whichever of them it names.
    pub fn rooms(address: &Address) -> Route {
        Route::Rooms(Address { room: None, ..address.clone() })
    }

    pub fn is_game(&self) -> bool {
        matches!(self, Route::Play(_) | Route::Host(_))
    }

    /// The server that this route connects to.
    pub fn server(&mut self) -> Option<&mut Address> {
        match self {
            Route::Rooms(address)
            | Route::Scores(Some(address))
            | Route::Play(Destination::Join(address, _)) => Some(address),
            _ => None,
        }
    }
}
