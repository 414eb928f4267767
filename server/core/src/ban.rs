//! Whom a host keeps out.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use gobsmack_protocol::{ChatText, ClientId, Pass};

use crate::Origin;
use crate::room::client_id;

#[derive(Clone, Debug, PartialEq)]
pub struct Ban {
    pub target: Target,
    /// The names of those it hit, to remind the host.
    pub names: ChatText,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Key(ClientId),
    Address(Origin),
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is neither a player's key nor an IP address")]
pub struct BadTarget(String);

impl Target {
    /// A key is an installation's, or one window's.
    pub fn hits(self, pass: Pass, ip: IpAddr) -> bool {
        match self {
            Target::Key(key) => key == client_id(pass.installation) || key == client_id(pass.token),
            Target::Address(origin) => origin == ip.into(),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Target::Key(client_id) => client_id.fmt(f),
            Target::Address(origin) => origin.fmt(f),
        }
    }
}

impl FromStr for Target {
    type Err = BadTarget;

    fn from_str(text: &str) -> Result<Target, BadTarget> {
        let key = text.trim().parse().map(Target::Key);
        key.or(text.trim().parse().map(Target::Address)).or(Err(BadTarget(text.to_owned())))
    }
}
