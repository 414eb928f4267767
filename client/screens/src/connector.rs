//! How the player reaches servers, their own included, and what is remembered of those.

use anyhow::Result;
use gobsmack_host::ServerHome;
use gobsmack_net::{ConnectParams, Keyring};
use gobsmack_protocol::Mode;
use gobsmack_storage::{AddressBook, Persisted, Profile, StoreError};
use gobsmack_transport::{Address, Network};

/// One lasts as long as the window, since a profile opened twice is two different people.
pub struct Connector {
    pub network: Network,
    /// Its folder also holds the profile and the address book.
    pub home: ServerHome,
    pub keyring: Keyring,
    pub book: Persisted<AddressBook>,
    /// The server last tried, as it would be typed.
    pub last_address: String,
    /// The mode that the list of rooms was last narrowed to.
    pub last_mode: Option<Mode>,
    profile: Option<Profile>,
}

impl Connector {
    /// Solo works without a profile, so one that cannot be opened is tried again when it is needed.
    pub fn open(network: Network, home: ServerHome, keyring: Keyring) -> Connector {
        let book = Persisted::open(home.folder.clone(), AddressBook::read, AddressBook::save);
        Connector {
            profile: open_profile(&home).ok(),
            book: book.never_saved_if_unread(),
            network,
            home,
            keyring,
            last_address: String::new(),
            last_mode: None,
        }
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
        let profile = match &self.profile {
            Some(profile) => profile,
            None => self.profile.insert(open_profile(&self.home)?),
        };
        Ok(ConnectParams {
            profile: profile.clone(),
            keyring: self.keyring.clone(),
            ..ConnectParams::new(self.network.clone(), address.clone())
        })
    }
}

fn open_profile(home: &ServerHome) -> Result<Profile> {
    Ok(home.folder.as_deref().map_or(Ok(Profile::ephemeral()), Profile::open)?)
}
