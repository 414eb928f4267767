//! What a client keeps between launches: its secret, and the keys of the servers it has met.
//!
//! What cannot be written, as on a full disk, is kept in memory until the game ends.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gobsmack_locale::tr;
use gobsmack_protocol::{Credentials, Token};
use gobsmack_transport::{Address, Fingerprint};
use serde::{Deserialize, Serialize};

use crate::store::{self, StoreError, Stored, unusable, unwritable};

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

type Secret = [u8; 32];

#[derive(Clone)]
pub struct Profile {
    folder: Option<PathBuf>,
    secret: Secret,
    /// The first window's secret.
    installation: Secret,
    /// Locked, so that a second game on this machine takes another secret and is another player.
    _claim: Option<Arc<File>>,
    unsaved: Arc<Mutex<Unsaved>>,
}

#[derive(Default)]
struct Unsaved {
    keys: BTreeMap<String, Fingerprint>,
    cause: Option<StoreError>,
}

impl Profile {
    /// A profile that reads and keeps nothing, for bots and solo.
    pub fn ephemeral() -> Profile {
        let secret = rand::random();
        Profile {
            folder: None,
            secret,
            installation: secret,
            _claim: None,
            unsaved: Arc::default(),
        }
    }

    /// Fails only for a secret that is there and cannot be used.
    pub fn open(folder: &Path) -> Result<Profile, StoreError> {
        let mut profile = Profile { folder: Some(folder.to_owned()), ..Profile::ephemeral() };
        profile.installation = profile.secret_of(folder, 1)?;
        match claim_window(folder) {
            Ok(Some((number, lock))) => {
                profile.secret = profile.secret_of(folder, number)?;
                profile._claim = Some(Arc::new(lock));
            }
            Ok(None) => {}
            Err(error) => profile.unsaved().cause = Some(unwritable(folder)(error)),
        }
        Ok(profile)
    }

    pub fn is_kept(&self) -> bool {
        self.folder.is_some()
    }

    /// Why something could not be written, if anything could not.
    pub fn write_failure(&self) -> Option<StoreError> {
        self.unsaved().cause.clone()
    }

    /// Each server gets its own tokens, so that none can pose as this player to another.
    pub fn credentials(&self, server: Fingerprint) -> Credentials {
        let token = |secret: &Secret| {
            let key = ring::hmac::Key::new(ring::hmac::HMAC_SHA256, secret);
            let tag = ring::hmac::sign(&key, &server.0);
            Token(std::array::from_fn(|index| tag.as_ref()[index]))
        };
        Credentials { token: token(&self.secret), installation: token(&self.installation) }
    }

    pub fn known_key(&self, address: &Address) -> Result<Option<Fingerprint>, StoreError> {
        let Some(folder) = &self.folder else { return Ok(None) };
        if let Some(key) = self.unsaved().keys.get(&address.authority()) {
            return Ok(Some(*key));
        }
        let path = folder.join(KNOWN_SERVERS);
        let digits = store::read::<KnownServers>(&path)?.servers.remove(&address.authority());
        let wrong = |_| unusable(&path)(tr!("file-bad-server-key", address = address.authority()));
        digits.map(|digits| digits.trim().parse().map_err(wrong)).transpose()
    }

    pub fn remember_key(&self, address: &Address, key: Fingerprint) -> Result<(), StoreError> {
        let Some(folder) = &self.folder else { return Ok(()) };
        self.unsaved().keys.remove(&address.authority());
        let path = folder.join(KNOWN_SERVERS);
        let mut known: KnownServers = store::read(&path)?;
        if known.servers.insert(address.authority(), key.to_string()) == Some(key.to_string()) {
            return Ok(());
        }
        if let Err(error) = store::write(&path, &known) {
            let mut unsaved = self.unsaved();
            unsaved.keys.insert(address.authority(), key);
            unsaved.cause = Some(error);
        }
        Ok(())
    }

    /// Reads a window's secret, or makes it.
    fn secret_of(&self, folder: &Path, window: u32) -> Result<Secret, StoreError> {
        let path = folder.join(format!("secret-{window}"));
        if let Some(secret) = read_secret(&path)? {
            return Ok(secret);
        }
        let secret: Secret = rand::random();
        // A full disk can leave an empty file.
        let write = if path.exists() { gobsmack_files::replace } else { gobsmack_files::create };
        let Err(error) = write(&path, &[&[FORMAT], &secret[..]].concat()) else {
            return Ok(secret);
        };
        // Another window may have made it first.
        Ok(read_secret(&path)?.unwrap_or_else(|| {
            self.unsaved().cause = Some(unwritable(&path)(error));
            secret
        }))
    }

    fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn read_secret(path: &Path) -> Result<Option<Secret>, StoreError> {
    let bytes = store::read_bytes(path)?.unwrap_or_default();
    match bytes.split_first().map(|(format, rest)| (*format, rest.try_into())) {
        None => Ok(None),
        Some((FORMAT, Ok(secret))) => Ok(Some(secret)),
        Some(_) => Err(unusable(path)(tr!("file-bad-secret"))),
    }
}

/// Locks the lowest window number that is free. The secrets themselves are not locked, since
/// Windows would then keep other windows from reading the first.
fn claim_window(folder: &Path) -> io::Result<Option<(u32, File)>> {
    fs::create_dir_all(folder)?;
    for number in 1..=SECRETS {
        let path = folder.join(format!("window-{number}.lock"));
        let lock = File::options().create(true).truncate(false).write(true).open(path)?;
        match lock.try_lock() {
            Ok(()) => return Ok(Some((number, lock))),
            Err(TryLockError::WouldBlock) => {}
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    Ok(None)
}
