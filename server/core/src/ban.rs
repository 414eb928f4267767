//! Bans and mutes, by key or by address.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use gobsmack_protocol::{BanTerms, ChatText, ClientId, Credentials};
use ipnet::IpNet;

use crate::IpPrefix;
use crate::room::client_id;

#[derive(Clone, Debug, PartialEq)]
pub struct Ban {
    pub kind: BanKind,
    pub target: BanTarget,
    /// The names of the players that it hit, to remind the host.
    pub names: ChatText,
    /// The players are told it.
    pub reason: ChatText,
    /// With none, it lasts until it is lifted.
    pub until: Option<SystemTime>,
}

/// What a ban keeps its target from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BanKind {
    Play,
    /// A mute.
    Chat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BanTarget {
    Key(ClientId),
    Addresses(IpNet),
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a player's key, an IP address or a range such as 192.0.2.0/24")]
pub struct ParseBanTargetError(String);

impl Ban {
    pub fn terms(&self) -> BanTerms {
        let left = |until: SystemTime| until.duration_since(SystemTime::now()).unwrap_or_default();
        let minutes = |until| left(until).as_secs().div_ceil(60).try_into().unwrap_or(u32::MAX);
        BanTerms { reason: self.reason.clone(), minutes_left: self.until.map(minutes) }
    }
}

/// Those in force, oldest first. Clones share their contents.
#[derive(Clone, Default)]
pub struct BanList(Arc<Mutex<Vec<Ban>>>);

impl BanList {
    pub fn new(bans: Vec<Ban>) -> BanList {
        BanList(Arc::new(Mutex::new(bans)))
    }

    pub fn all(&self) -> Vec<Ban> {
        self.in_force().clone()
    }

    /// Of those that a client is under, the one that lasts longest.
    pub fn find(&self, kind: BanKind, credentials: Credentials, ip: IpAddr) -> Option<Ban> {
        let bans = self.in_force();
        let applying =
            bans.iter().filter(|it| it.kind == kind && it.target.matches(credentials, ip));
        applying.max_by_key(|ban| (ban.until.is_none(), ban.until)).cloned()
    }

    /// It replaces any of its kind on the same target.
    pub fn add(&self, ban: Ban) {
        self.remove(ban.kind, ban.target);
        self.in_force().push(ban);
    }

    pub fn remove(&self, kind: BanKind, target: BanTarget) {
        self.in_force().retain(|ban| (ban.kind, ban.target) != (kind, target));
    }

    fn in_force(&self) -> MutexGuard<'_, Vec<Ban>> {
        let mut bans = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let now = SystemTime::now();
        bans.retain(|ban| ban.until.is_none_or(|until| now < until));
        bans
    }
}

impl BanTarget {
    /// A key is an installation's, or one window's.
    pub fn matches(self, credentials: Credentials, ip: IpAddr) -> bool {
        match self {
            BanTarget::Key(key) => {
                key == client_id(credentials.installation) || key == client_id(credentials.token)
            }
            BanTarget::Addresses(range) => range.contains(&ip.to_canonical()),
        }
    }
}

/// All the addresses that one household may have.
impl From<IpAddr> for BanTarget {
    fn from(ip: IpAddr) -> BanTarget {
        BanTarget::Addresses(IpPrefix::from(ip).range())
    }
}

impl fmt::Display for BanTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BanTarget::Key(client_id) => client_id.fmt(f),
            BanTarget::Addresses(IpNet::V4(one)) if one.prefix_len() == 32 => one.addr().fmt(f),
            BanTarget::Addresses(range) => range.fmt(f),
        }
    }
}

impl FromStr for BanTarget {
    type Err = ParseBanTargetError;

    fn from_str(text: &str) -> Result<BanTarget, ParseBanTargetError> {
        let trimmed = text.trim();
        let key = trimmed.parse().ok().map(BanTarget::Key);
        let address = trimmed.parse::<IpAddr>().ok().map(BanTarget::from);
        let range = trimmed.parse::<IpNet>().ok().map(|range| BanTarget::Addresses(range.trunc()));
        key.or(address).or(range).ok_or_else(|| ParseBanTargetError(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_protocol::Token;

    use super::*;

    #[test]
    fn an_address_counts_the_same_in_either_family_and_throughout_its_network() {
        for (text, target) in [
            ("::ffff:192.0.2.7", "192.0.2.7"),
            ("2001:db8:0:1ff:a:b:c:d", "2001:db8:0:100::/56"),
            ("2001:db8:0:200::/56", "2001:db8:0:200::/56"),
            (" 192.0.2.77/24", "192.0.2.0/24"),
        ] {
            assert_eq!(text.parse::<BanTarget>().unwrap().to_string(), target);
        }
    }

    #[test]
    fn a_range_holds_just_its_addresses() {
        let range: BanTarget = "192.0.2.0/25".parse().unwrap();
        let holds = |ip: &str| range.matches(Credentials::of(Token([0; 16])), ip.parse().unwrap());
        let addresses = ["192.0.2.0", "::ffff:192.0.2.127", "192.0.2.128", "2001:db8::1"];
        assert_eq!(addresses.map(holds), [true, true, false, false]);
    }
}
