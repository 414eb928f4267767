//! Bans, the password, and each address's rate limits on guesses and joins.

use std::net::IpAddr;
use std::time::Duration;

use gobsmack_protocol::{CloseReason, Credentials, Password};
use tokio::time::Instant;

use crate::rate_limit::{AddressRateLimiter, Rate};
use crate::{BanKind, BanList, Config};

/// Of the password or of a room's code, from one address. That may be a party of 16 who each mistype.
const WRONG_GUESS_RATE: Rate = Rate { burst: 20, interval: Duration::from_secs(30) };

pub struct AccessControl {
    bans: BanList,
    password: Option<Password>,
    wrong_guesses: AddressRateLimiter,
    joins: AddressRateLimiter,
    started: Instant,
}

impl AccessControl {
    pub fn new(config: &Config, bans: BanList) -> AccessControl {
        AccessControl {
            bans,
            password: config.password.clone(),
            wrong_guesses: AddressRateLimiter::new(WRONG_GUESS_RATE),
            joins: AddressRateLimiter::new(join_rate(config)),
            started: Instant::now(),
        }
    }

    pub fn reload(&mut self, config: &Config) {
        self.password = config.password.clone();
        self.joins = AddressRateLimiter::new(join_rate(config));
    }

    pub fn check_bans(&self, ip: IpAddr, credentials: Credentials) -> Result<(), CloseReason> {
        match self.bans.find(BanKind::Play, credentials, ip) {
            Some(_) => Err(CloseReason::Banned),
            None => Ok(()),
        }
    }

    /// The password that a client must prove, if any. One that is `returning` to its room has
    /// proved it before, so wrong guesses by others at its address cannot lock it out.
    pub fn password_for(
        &self,
        ip: IpAddr,
        credentials: Credentials,
        returning: bool,
    ) -> Result<Option<Password>, CloseReason> {
        self.check_bans(ip, credentials)?;
        Ok(if returning { None } else { self.password.clone() })
    }

    /// Past its limit, an address gets the same answer whether or not its guess was correct.
    pub fn count_guess(&mut self, ip: IpAddr, correct: bool) -> Result<(), CloseReason> {
        let now = self.started.elapsed();
        if !self.wrong_guesses.allows(ip.into(), now) {
            return Err(CloseReason::TooManyGuesses);
        }
        if !correct {
            self.wrong_guesses.try_acquire(ip.into(), now);
        }
        Ok(())
    }

    pub fn count_join(&mut self, ip: IpAddr) -> Result<(), CloseReason> {
        let allowed = self.joins.try_acquire(ip.into(), self.started.elapsed());
        if allowed { Ok(()) } else { Err(CloseReason::Busy) }
    }
}

/// Each join is logged, so an address may fill its slots four times at once, then once a minute.
fn join_rate(config: &Config) -> Rate {
    let slots = u32::from(config.limits.max_per_address);
    Rate { burst: 4 * slots, interval: Duration::from_secs(60) / slots }
}
