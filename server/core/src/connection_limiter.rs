//! Decides which incoming connections get a handshake, and counts each address's connections.
//!
//! A packet's source address can be spoofed, so an address counts against its limits only once
//! QUIC has validated it, by a Retry or by a finished handshake.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gobsmack_protocol::CloseReason;
use gobsmack_transport::ProbeSecret;
use quinn::Incoming;
use tokio::time::Instant;

use crate::observer::RefusalLog;
use crate::rate_limit::{AddressRateLimiter, Rate};
use crate::{IpPrefix, Limits};

/// Connections beyond the player limit, for handshakes, queries and refusals.
const SPARE_CONNECTIONS: usize = 512;
const SPARE_PER_ADDRESS: usize = 16;
/// QUIC remembers a closed connection for as long as three round trips, which a client can inflate.
const MAX_CLOSING: usize = 4096;
/// Beyond this many, clients must first answer a Retry. It costs them a round trip, and us no
/// memory.
const MAX_UNVALIDATED: usize = 32;
/// For each connection that an address may have: so many handshakes at once, then one per interval.
const HANDSHAKE_BURST: u32 = 4;
const HANDSHAKE_INTERVAL: Duration = Duration::from_secs(4);

/// Clones share their counts.
#[derive(Clone)]
pub struct ConnectionLimiter {
    counts: Arc<Mutex<Counts>>,
    probe: ProbeSecret,
    refusals: Arc<RefusalLog>,
}

struct Counts {
    opened: Instant,
    max_connections: usize,
    max_per_address: usize,
    live: usize,
    unvalidated: usize,
    connections: HashMap<IpPrefix, usize>,
    handshakes: AddressRateLimiter,
}

/// Counts one connection against the limits until it is dropped.
pub struct Permit {
    counts: Arc<Mutex<Counts>>,
    prefix: IpPrefix,
    validated: bool,
}

impl ConnectionLimiter {
    pub fn new(limits: Limits, probe: ProbeSecret, refusals: Arc<RefusalLog>) -> ConnectionLimiter {
        let counts = Counts {
            opened: Instant::now(),
            max_connections: max_connections(limits),
            max_per_address: max_per_address(limits),
            live: 0,
            unvalidated: 0,
            connections: HashMap::new(),
            handshakes: AddressRateLimiter::new(handshake_rate(limits)),
        };
        ConnectionLimiter { counts: Arc::new(Mutex::new(counts)), probe, refusals }
    }

    /// Connections that are open stay so.
    pub fn set_limits(&self, limits: Limits) {
        let mut counts = lock(&self.counts);
        counts.max_connections = max_connections(limits);
        counts.max_per_address = max_per_address(limits);
        counts.handshakes = AddressRateLimiter::new(handshake_rate(limits));
    }

    /// Admits a connection to its handshake, or else retries or refuses it. The health probe needs
    /// no permit.
    pub fn admit(&self, incoming: Incoming, open: usize) -> Option<(Incoming, Option<Permit>)> {
        if self.probe.is_probe(&incoming) {
            return Some((incoming, None));
        }
        let ip = incoming.remote_address().ip().to_canonical();
        let prefix = ip.into();
        let validated = incoming.remote_address_validated();
        let mut counts = lock(&self.counts);
        let full =
            counts.live >= counts.max_connections || open >= counts.max_connections + MAX_CLOSING;
        if !validated
            && (full || counts.unvalidated >= MAX_UNVALIDATED || !counts.has_room_for(prefix))
        {
            incoming.retry().ok();
            return None;
        }
        if !validated {
            counts.unvalidated += 1;
        } else if full || !counts.try_add(prefix) {
            self.refusals.record(ip, CloseReason::Busy.key());
            incoming.refuse();
            return None;
        }
        counts.live += 1;
        Some((incoming, Some(Permit { counts: Arc::clone(&self.counts), prefix, validated })))
    }
}

impl Counts {
    fn has_room_for(&self, prefix: IpPrefix) -> bool {
        self.connections.get(&prefix).is_none_or(|open| *open < self.max_per_address)
            && self.handshakes.allows(prefix, self.opened.elapsed())
    }

    fn try_add(&mut self, prefix: IpPrefix) -> bool {
        let counted =
            self.has_room_for(prefix) && self.handshakes.try_acquire(prefix, self.opened.elapsed());
        if counted {
            *self.connections.entry(prefix).or_default() += 1;
        }
        counted
    }
}

impl Permit {
    /// Call when the handshake is done. Returns whether the address is within its limits.
    pub fn validate(&mut self) -> bool {
        let mut counts = lock(&self.counts);
        if !self.validated && counts.try_add(self.prefix) {
            counts.unvalidated -= 1;
            self.validated = true;
        }
        self.validated
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts);
        counts.live -= 1;
        if !self.validated {
            counts.unvalidated -= 1;
        } else if let Some(open @ 2..) = counts.connections.get_mut(&self.prefix) {
            *open -= 1;
        } else {
            counts.connections.remove(&self.prefix);
        }
    }
}

fn max_connections(limits: Limits) -> usize {
    usize::from(limits.max_players) + SPARE_CONNECTIONS
}

fn max_per_address(limits: Limits) -> usize {
    usize::from(limits.max_per_address) + SPARE_PER_ADDRESS
}

fn handshake_rate(limits: Limits) -> Rate {
    let connections = max_per_address(limits) as u32;
    Rate { burst: HANDSHAKE_BURST * connections, interval: HANDSHAKE_INTERVAL / connections }
}

fn lock(counts: &Mutex<Counts>) -> MutexGuard<'_, Counts> {
    counts.lock().unwrap_or_else(PoisonError::into_inner)
}
