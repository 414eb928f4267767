//! Bans and the password.

use std::net::IpAddr;
use std::time::Duration;

use gobsmack_protocol::{Farewell, Pass, Password};
use ring::digest::{Digest, SHA256, digest};
use subtle::ConstantTimeEq;
use tokio::time::Instant;

use crate::Ban;
use crate::bucket::{Buckets, Rate};
use crate::room::badge;

/// For one address, which may be a party of 16 who each mistype it.
const WRONG_GUESSES: Rate = Rate { burst: 20, every: Duration::from_secs(30) };

pub struct Guard {
    pub bans: Vec<Ban>,
    /// Digests are compared, so that the time taken does not show the password's length either.
    password: Option<Digest>,
    guesses: Buckets,
    opened: Instant,
}

impl Guard {
    pub fn new(password: Option<Password>, bans: Vec<Ban>) -> Guard {
        let password = password.map(|password| digest(&SHA256, password.as_bytes()));
        Guard { bans, password, guesses: Buckets::new(WRONG_GUESSES), opened: Instant::now() }
    }

    pub fn has_password(&self) -> bool {
        self.password.is_some()
    }

    /// A client `returning` to its place gave the password before, so a neighbour's guesses cannot
    /// lock it out.
    pub fn check(&mut self, ip: IpAddr, pass: &Pass, returning: bool) -> Result<(), Farewell> {
        let badge = badge(pass.token);
        if self.bans.iter().any(|ban| ban.target.hits(badge, ip)) {
            return Err(Farewell::Banned);
        }
        let Some(right) = self.password.filter(|_| !returning) else { return Ok(()) };
        let given = pass.password.as_ref().ok_or(Farewell::PasswordNeeded)?;
        let now = self.opened.elapsed();
        if !self.guesses.allows(ip.into(), now) {
            return Err(Farewell::TooManyGuesses);
        }
        if digest(&SHA256, given.as_bytes()).as_ref().ct_eq(right.as_ref()).into() {
            return Ok(());
        }
        self.guesses.take(ip.into(), now);
        Err(Farewell::WrongPassword)
    }
}
