//! Bans and the password.

use std::net::IpAddr;
use std::time::Duration;

use gobsmack_protocol::{CloseReason, Pass, Password};
use tokio::time::Instant;

use crate::Ban;
use crate::bucket::{Buckets, Rate};

/// For one address, which may be a party of 16 who each mistype it.
const WRONG_GUESSES: Rate = Rate { burst: 20, every: Duration::from_secs(30) };

pub struct Guard {
    pub bans: Vec<Ban>,
    password: Option<Password>,
    guesses: Buckets,
    opened: Instant,
}

impl Guard {
    pub fn new(password: Option<Password>, bans: Vec<Ban>) -> Guard {
        Guard { bans, password, guesses: Buckets::new(WRONG_GUESSES), opened: Instant::now() }
    }

    pub fn has_password(&self) -> bool {
        self.password.is_some()
    }

    pub fn check_bans(&self, ip: IpAddr, pass: Pass) -> Result<(), CloseReason> {
        let banned = self.bans.iter().any(|ban| ban.target.hits(pass, ip));
        if banned { Err(CloseReason::Banned) } else { Ok(()) }
    }

    /// The password that a caller must prove, if any. One that is `returning` to its place has
    /// proved it before, so a neighbour's guesses cannot lock it out.
    pub fn password_for(
        &self,
        ip: IpAddr,
        pass: Pass,
        returning: bool,
    ) -> Result<Option<Password>, CloseReason> {
        self.check_bans(ip, pass)?;
        Ok(self.password.clone().filter(|_| !returning))
    }

    /// Past its limit an address gets one answer, whether its guess was right or wrong.
    pub fn count_guess(&mut self, ip: IpAddr, right: bool) -> Result<(), CloseReason> {
        let now = self.opened.elapsed();
        if !self.guesses.allows(ip.into(), now) {
            return Err(CloseReason::TooManyGuesses);
        }
        if !right {
            self.guesses.take(ip.into(), now);
        }
        Ok(())
    }
}
