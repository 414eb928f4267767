//! Who the player is to the servers that they call.

use anyhow::Result;
use gobsmack_core::{Keyring, Profile, Ticket};
use gobsmack_link::{Address, Network};

use crate::keeper::data_folder;

/// One lasts as long as the window, since a profile opened twice is two different people.
pub struct Dialler {
    profile: Option<Profile>,
    pub keyring: Keyring,
}

impl Dialler {
    /// A profile that cannot be opened is no bar to solo. It is tried again when it is needed.
    pub fn open(keyring: Keyring) -> Dialler {
        Dialler { profile: open_profile().ok(), keyring }
    }

    pub fn ticket(&mut self, address: &Address) -> Result<Ticket> {
        let profile = self.profile.take().map_or_else(open_profile, Ok)?;
        Ok(Ticket {
            profile: self.profile.insert(profile).clone(),
            keyring: self.keyring.clone(),
            ..Ticket::new(Network::Udp, address.clone())
        })
    }
}

fn open_profile() -> Result<Profile> {
    Ok(data_folder().map_or(Ok(Profile::passing()), |folder| Profile::open(&folder))?)
}
