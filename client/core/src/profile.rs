//! What a client keeps between launches: its secret, and the keys of the servers it has met.

use std::collections::BTreeMap;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use gobsmack_link::{Address, Fingerprint};
use gobsmack_protocol::Token;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

const KNOWN_SERVERS: &str = "known-servers.toml";
const FORMAT: u32 = 1;
/// Games running at once on one machine that each keep a secret.
const SECRETS: u32 = 16;

#[derive(Debug, thiserror::Error)]
#[error("{} cannot be used: {cause}", path.display())]
pub struct ProfileError {
    path: PathBuf,
    cause: String,
}

#[derive(Serialize, Deserialize)]
struct KnownServers {
    version: u32,
    /// Fingerprints by `host:port`.
    #[serde(default)]
    servers: BTreeMap<String, String>,
}

pub struct Profile {
    folder: Option<PathBuf>,
    secret: [u8; 32],
    /// Locked, so that a second game on this machine takes another secret and is another player.
    _claim: Option<File>,
}

impl Profile {
    /// A profile that reads and keeps nothing, for bots and solo.
    pub fn passing() -> Profile {
        Profile { folder: None, secret: rand::random(), _claim: None }
    }

    pub fn open(folder: &Path) -> Result<Profile, ProfileError> {
        let mut profile = Profile { folder: Some(folder.to_owned()), ..Profile::passing() };
        fs::create_dir_all(folder).map_err(at(folder))?;
        for number in 1..=SECRETS {
            let path = folder.join(format!("secret-{number}"));
            profile._claim = claim(&path, &mut profile.secret).map_err(at(&path))?;
            if profile._claim.is_some() {
                break;
            }
        }
        Ok(profile)
    }

    /// Each server gets its own token, so that none can pose as this player to another.
    pub fn token(&self, server: Fingerprint) -> Token {
        let key = ring::hmac::Key::new(ring::hmac::HMAC_SHA256, &self.secret);
        let tag = ring::hmac::sign(&key, &server.0);
        Token(std::array::from_fn(|index| tag.as_ref()[index]))
    }

    pub fn known_key(&self, address: &Address) -> Result<Option<Fingerprint>, ProfileError> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let path = folder.join(KNOWN_SERVERS);
        let digits = read_known(&path)?.servers.remove(&address.place());
        let wrong =
            |_| at(&path)(format!("the key of {} is not 32 hexadecimal digits", address.place()));
        digits.map(|digits| digits.trim().parse().map_err(wrong)).transpose()
    }

    pub fn remember_key(&self, address: &Address, key: Fingerprint) -> Result<(), ProfileError> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let path = folder.join(KNOWN_SERVERS);
        let mut known = read_known(&path)?;
        if known.servers.insert(address.place(), key.to_string()) == Some(key.to_string()) {
            return Ok(());
        }
        let text = toml::to_string(&known).map_err(at(&path))?;
        let mut file = NamedTempFile::new_in(folder).map_err(at(folder))?;
        file.write_all(text.as_bytes())
            .and_then(|()| file.as_file().sync_all())
            .map_err(at(&path))?;
        file.persist(&path).map(drop).map_err(at(&path))
    }
}

fn at<E: ToString>(path: &Path) -> impl Fn(E) -> ProfileError {
    |cause| ProfileError { path: path.to_owned(), cause: cause.to_string() }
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
        None => file.write_all(&[&[FORMAT as u8], &secret[..]].concat())?,
        Some((&version, rest)) if u32::from(version) == FORMAT && rest.len() == secret.len() => {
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

fn read_known(path: &Path) -> Result<KnownServers, ProfileError> {
    let known: KnownServers = match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            KnownServers { version: FORMAT, servers: BTreeMap::new() }
        }
        text => toml::from_str(&text.map_err(at(path))?).map_err(at(path))?,
    };
    if known.version != FORMAT {
        return Err(at(path)(format!(
            "its version is {}, and this game reads {FORMAT}",
            known.version
        )));
    }
    Ok(known)
}
