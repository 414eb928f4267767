//! Bans, by key or by address.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use gobsmack_protocol::{ChatText, ClientId, Credentials};

use crate::IpPrefix;
use crate::room::client_id;

#[derive(Clone, Debug, PartialEq)]
pub struct Ban {
    pub target: BanTarget,
    /// The names of the players that it removed, to remind the host.
    pub names: ChatText,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BanTarget {
    Key(ClientId),
    Address(IpPrefix),
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is neither a player's key nor an IP address")]
pub struct ParseBanTargetError(String);

impl BanTarget {
    /// A key is an installation's, or one window's.
    pub fn matches(self, credentials: Credentials, ip: IpAddr) -> bool {
        match self {
            BanTarget::Key(key) => {
                key == client_id(credentials.installation) || key == client_id(credentials.token)
            }
            BanTarget::Address(prefix) => prefix == ip.into(),
        }
    }
}

impl fmt::Display for BanTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BanTarget::Key(client_id) => client_id.fmt(f),
            BanTarget::Address(prefix) => prefix.fmt(f),
        }
    }
}

impl FromStr for BanTarget {
    type Err = ParseBanTargetError;

    fn from_str(text: &str) -> Result<BanTarget, ParseBanTargetError> {
        let key = text.trim().parse().map(BanTarget::Key);
        key.or(text.trim().parse().map(BanTarget::Address))
            .or(Err(ParseBanTargetError(text.to_owned())))
    }
}
