//! Whom a host keeps out.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use gobsmack_protocol::{Badge, Remark};

use crate::Origin;

#[derive(Clone, Debug, PartialEq)]
pub struct Ban {
    pub target: Target,
    /// The names of those it hit, to remind the host.
    pub names: Remark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Key(Badge),
    Address(Origin),
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is neither a player's key nor an IP address")]
pub struct BadTarget(String);

impl Target {
    pub fn hits(self, badge: Badge, ip: IpAddr) -> bool {
        self == Target::Key(badge) || self == Target::Address(ip.into())
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Target::Key(badge) => badge.fmt(f),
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
