//! What a client keeps between launches: its secret, and the keys of the servers it has met.

use std::collections::BTreeMap;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gobsmack_link::{Address, Fingerprint};
use gobsmack_protocol::Token;
use serde::{Deserialize, Serialize};

use crate::store::{self, StoreError, Stored, at};

const KNOWN_SERVERS: &str = "known-servers.toml";
/// The first byte of a secret's file.
const FORMAT: u8 = 1;
/// Games running at once on one machine that each keep a secret.
const SECRETS: u32 = 16;

#[derive(Default, Serialize, Deserialize)]
struct KnownServers {
    /// Fingerprints by `host:port`.
    #[serde(default)]
    servers: BTreeMap<String, String>,
}

impl Stored for KnownServers {
    const VERSION: u32 = 1;
}

#[derive(Clone)]
pub struct Profile {
    folder: Option<PathBuf>,
    secret: [u8; 32],
    /// Locked, so that a second game on this machine takes another secret and is another player.
    _claim: Option<Arc<File>>,
}

impl Profile {
    /// A profile that reads and keeps nothing, for bots and solo.
    pub fn passing() -> Profile {
        Profile { folder: None, secret: rand::random(), _claim: None }
    }

    pub fn open(folder: &Path) -> Result<Profile, StoreError> {
        let mut profile = Profile { folder: Some(folder.to_owned()), ..Profile::passing() };
        fs::create_dir_all(folder).map_err(at(folder))?;
        for number in 1..=SECRETS {
            let path = folder.join(format!("secret-{number}"));
            profile._claim = claim(&path, &mut profile.secret).map_err(at(&path))?.map(Arc::new);
            if profile._claim.is_some() {
                break;
            }
        }
        Ok(profile)
    }

    pub(crate) fn is_kept(&self) -> bool {
        self.folder.is_some()
    }

    /// Each server gets its own token, so that none can pose as this player to another.
    pub fn token(&self, server: Fingerprint) -> Token {
        let key = ring::hmac::Key::new(ring::hmac::HMAC_SHA256, &self.secret);
        let tag = ring::hmac::sign(&key, &server.0);
        Token(std::array::from_fn(|index| tag.as_ref()[index]))
    }

    pub fn known_key(&self, address: &Address) -> Result<Option<Fingerprint>, StoreError> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let path = folder.join(KNOWN_SERVERS);
        let digits = store::read::<KnownServers>(&path)?.servers.remove(&address.place());
        let wrong =
            |_| at(&path)(format!("the key of {} is not 32 hexadecimal digits", address.place()));
        digits.map(|digits| digits.trim().parse().map_err(wrong)).transpose()
    }

    pub fn remember_key(&self, address: &Address, key: Fingerprint) -> Result<(), StoreError> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let path = folder.join(KNOWN_SERVERS);
        let mut known: KnownServers = store::read(&path)?;
        if known.servers.insert(address.place(), key.to_string()) == Some(key.to_string()) {
            return Ok(());
        }
        store::write(&path, &known)
    }
}

/// Locks a secret's file and reads it, or fills it if it is new. Gives nothing if it is in use.
fn claim(path: &Path, secret: &mut [u8; 32]) -> io::Result<Option<File>> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.read(true).append(true).create(true).open(path)?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => return Ok(None),
        locked => locked?,
    }
    let mut kept = Vec::new();
    file.read_to_end(&mut kept)?;
    match kept.split_first() {
        None => file.write_all(&[&[FORMAT], &secret[..]].concat())?,
        Some((&FORMAT, rest)) if rest.len() == secret.len() => {
            secret.copy_from_slice(rest);
        }
        Some(_) => {
            return Err(io::Error::other(
                "it is damaged or from a newer game; delete it to get a new one",
            ));
        }
    }
    Ok(Some(file))
}
