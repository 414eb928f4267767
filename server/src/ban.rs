//! Whom a host keeps out.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use gobsmack_protocol::{Badge, Pass, Remark};

use crate::Origin;
use crate::room::badge;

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
    /// A key is an installation's, or one window's.
    pub fn hits(self, pass: Pass, ip: IpAddr) -> bool {
        match self {
            Target::Key(key) => key == badge(pass.installation) || key == badge(pass.token),
            Target::Address(origin) => origin == ip.into(),
        }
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
