//! The passwords that a player has given. They are kept in memory alone.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use gobsmack_protocol::Password;
use gobsmack_transport::{Address, Fingerprint};

/// A password is tried only at the address that it was given for, and only while the key there is the
/// same. Clones share their contents.
#[derive(Clone, Default)]
pub struct Keyring(Arc<Mutex<HashMap<String, Entry>>>);

#[derive(Default)]
struct Entry {
    key: Option<Fingerprint>,
    password: Option<Password>,
    /// A key that the player has chosen to take in place of the one remembered.
    trusted: Option<Fingerprint>,
}

impl Keyring {
    /// The password is for the key last seen at this address, or else for the first one seen.
    pub fn set(&self, address: &Address, password: Option<Password>) {
        self.with(address, |entry| entry.password = password);
    }

    /// Any password was given for the server that had the old key, so it is forgotten.
    pub fn trust(&self, address: &Address, key: Fingerprint) {
        self.with(address, |entry| {
            entry.trusted = Some(key);
            entry.password = None;
        });
    }

    pub(crate) fn trusts(&self, address: &Address, key: Fingerprint) -> bool {
        self.with(address, |entry| entry.trusted == Some(key))
    }

    /// Records the key that answered at an address, and returns its password. A new key has none.
    pub(crate) fn password_for(&self, address: &Address, key: Fingerprint) -> Option<Password> {
        self.with(address, |entry| {
            if entry.key.replace(key).is_some_and(|before| before != key) {
                entry.password = None;
            }
            entry.password.clone()
        })
    }

    fn with<T>(&self, address: &Address, work: impl FnOnce(&mut Entry) -> T) -> T {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        work(entries.entry(address.authority()).or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_goes_to_no_other_address_and_no_other_key() {
        let keyring = Keyring::default();
        let password = "sesame".parse().ok();
        let [here, there] = ["example.org:1", "example.org:2"].map(|text| text.parse().unwrap());
        let [key, other] = [1, 2].map(|byte| Fingerprint([byte; 16]));
        assert_eq!(keyring.password_for(&here, key), None);
        keyring.set(&here, password.clone());
        assert_eq!(keyring.password_for(&here, key), password);
        assert_eq!(keyring.password_for(&there, key), None);
        assert_eq!(keyring.password_for(&here, other), None);
    }
}
