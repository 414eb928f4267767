//! The servers that a player has starred, and those where they have lately played.
//!
//! It holds no password and no invite's room, since either would let its reader in.

use std::path::Path;

use gobsmack_locale::tr;
use gobsmack_protocol::Name;
use gobsmack_transport::{Address, AddressError};
use serde::{Deserialize, Serialize};

use crate::store::{self, StoreError, Stored};

const FILE: &str = "servers.toml";

/// A server's host and port, with nothing else of an invite.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct HostPort(Address);

impl HostPort {
    pub fn of(address: &Address) -> HostPort {
        HostPort(Address { room: None, fingerprint: None, ..address.clone() })
    }

    pub fn address(&self) -> &Address {
        &self.0
    }
}

impl TryFrom<String> for HostPort {
    type Error = AddressError;

    fn try_from(text: String) -> Result<HostPort, AddressError> {
        Ok(HostPort::of(&text.parse()?))
    }
}

impl From<HostPort> for String {
    fn from(host_port: HostPort) -> String {
        host_port.0.authority()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    address: HostPort,
    /// As it last gave it, to show when it does not answer.
    #[serde(default)]
    name: Name,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AddressBook {
    favourites: Vec<Entry>,
    /// The latest first.
    recent: Vec<Entry>,
}

impl Stored for AddressBook {
    const VERSION: u32 = 1;
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}", tr!("favourites-full", count = AddressBook::MAX_FAVOURITES))]
pub struct BookFull;

impl AddressBook {
    pub const MAX_FAVOURITES: usize = 24;
    pub const MAX_RECENT: usize = 8;

    pub fn read(folder: &Path) -> Result<AddressBook, StoreError> {
        store::read(&folder.join(FILE))
    }

    pub fn save(&self, before: &AddressBook, folder: &Path) -> Result<(), StoreError> {
        store::amend(&folder.join(FILE), before, self)
    }

    pub fn favourites(&self) -> impl Iterator<Item = &HostPort> {
        self.favourites.iter().take(Self::MAX_FAVOURITES).map(|entry| &entry.address)
    }

    pub fn recent(&self) -> impl Iterator<Item = &HostPort> {
        self.recent.iter().take(Self::MAX_RECENT).map(|entry| &entry.address)
    }

    pub fn name(&self, host_port: &HostPort) -> Option<&Name> {
        let entries = self.favourites.iter().chain(&self.recent);
        entries
            .filter(|entry| entry.address == *host_port)
            .map(|entry| &entry.name)
            .find(|name| !name.is_empty())
    }

    pub fn rename(&mut self, host_port: &HostPort, name: &Name) {
        let entries = self.favourites.iter_mut().chain(&mut self.recent);
        entries
            .filter(|entry| entry.address == *host_port)
            .for_each(|entry| entry.name.clone_from(name));
    }

    /// Call when a server has let the player in.
    pub fn visit(&mut self, address: &Address) {
        let entry = self.entry(&HostPort::of(address));
        self.forget(&entry.address);
        self.recent.insert(0, entry);
        self.recent.truncate(Self::MAX_RECENT);
    }

    pub fn forget(&mut self, host_port: &HostPort) {
        self.recent.retain(|entry| entry.address != *host_port);
    }

    pub fn toggle_favourite(&mut self, host_port: &HostPort) -> Result<(), BookFull> {
        if self.favourites().any(|favourite| favourite == host_port) {
            self.favourites.retain(|entry| entry.address != *host_port);
        } else if self.favourites.len() < Self::MAX_FAVOURITES {
            self.favourites.push(self.entry(host_port));
        } else {
            return Err(BookFull);
        }
        Ok(())
    }

    fn entry(&self, host_port: &HostPort) -> Entry {
        Entry {
            address: host_port.clone(),
            name: self.name(host_port).cloned().unwrap_or_default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn server(number: usize) -> Address {
        format!("example.org:{number}").parse().unwrap()
    }

    #[test]
    fn the_latest_few_servers_are_kept_once_each() {
        let mut book = AddressBook::default();
        (1..=12).chain([9]).for_each(|number| book.visit(&server(number)));
        let ports: Vec<_> = book.recent().map(|host_port| host_port.address().port).collect();
        assert_eq!(ports, [9, 12, 11, 10, 8, 7, 6, 5]);
    }

    #[test]
    fn a_full_list_of_favourites_refuses_another_and_loses_none() {
        let mut book = AddressBook::default();
        let mut toggle = |number| book.toggle_favourite(&HostPort::of(&server(number)));
        assert_eq!((1..=24).try_for_each(&mut toggle), Ok(()));
        assert_eq!([25, 1, 25].map(toggle), [Err(BookFull), Ok(()), Ok(())]);
    }

    #[test]
    fn an_invites_room_never_reaches_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let mut book = AddressBook::default();
        let room = "07".repeat(16);
        book.visit(&format!("gobsmack://[::1]:9/{room}-siege-hard#{room}").parse().unwrap());
        book.save(&AddressBook::default(), folder.path()).unwrap();
        let text = std::fs::read_to_string(folder.path().join(FILE)).unwrap();
        assert!(text.contains("\"[::1]:9\"") && !text.contains("0707"), "{text}");
        assert_eq!(AddressBook::read(folder.path()).unwrap(), book);
    }

    #[test]
    fn two_games_at_once_keep_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let mut opened = AddressBook::default();
        let star = |book: &mut AddressBook, number| {
            book.toggle_favourite(&HostPort::of(&server(number))).unwrap()
        };
        star(&mut opened, 1);
        opened.save(&AddressBook::default(), folder.path()).unwrap();
        for numbers in [&[1, 2][..], &[3]] {
            let mut book = opened.clone();
            numbers.iter().for_each(|number| star(&mut book, *number));
            book.save(&opened, folder.path()).unwrap();
        }
        let book = AddressBook::read(folder.path()).unwrap();
        assert_eq!(
            book.favourites().map(|host_port| host_port.address().port).collect::<Vec<_>>(),
            [3, 2]
        );
    }
}
