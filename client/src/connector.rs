//! Who the player is to the servers that they call.

use anyhow::Result;
use gobsmack_net::{ConnectParams, Keyring};
use gobsmack_storage::{AddressBook, Profile, StoreError};
use gobsmack_transport::{Address, Network};

use crate::folders::data_folder;
use crate::persisted::Persisted;

const NO_LAN: &str = "GOBSMACK_NO_LAN";

/// One lasts as long as the window, since a profile opened twice is two different people.
pub struct Connector {
    profile: Option<Profile>,
    pub keyring: Keyring,
    pub book: Persisted<AddressBook>,
}

impl Connector {
    /// A profile that cannot be opened is no bar to solo. It is tried again when it is needed.
    pub fn open(keyring: Keyring) -> Connector {
        let book = Persisted::open(data_folder(), AddressBook::read, AddressBook::save);
        Connector { profile: open_profile().ok(), keyring, book: book.never_saved_if_unread() }
    }

    /// Call when a server has let the player in.
    pub fn remember(&mut self, server: &Address) {
        self.book.visit(server);
        self.book.save();
    }

    pub fn write_failure(&self) -> Option<StoreError> {
        self.profile.as_ref()?.write_failure()
    }

    pub fn connect_params(&mut self, address: &Address) -> Result<ConnectParams> {
        let profile = self.profile.take().map_or_else(open_profile, Ok)?;
        Ok(ConnectParams {
            profile: self.profile.insert(profile).clone(),
            keyring: self.keyring.clone(),
            ..ConnectParams::new(Network::Udp, address.clone())
        })
    }
}

/// The game sends no mDNS, to look or to announce, for a player who has set this variable.
pub fn allow_mdns() -> Result<(), String> {
    let is_set = std::env::var_os(NO_LAN).is_some_and(|value| !value.is_empty() && value != "0");
    if is_set { Err(format!("{NO_LAN} is set")) } else { Ok(()) }
}

fn open_profile() -> Result<Profile> {
    Ok(data_folder().map_or(Ok(Profile::passing()), |folder| Profile::open(&folder))?)
}
