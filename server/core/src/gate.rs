//! Decides which callers get a handshake, and counts each address's connections.
//!
//! Anyone can put another's address on a packet. So an address counts against its limits only once
//! QUIC has validated it, by a Retry or by a finished handshake.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gobsmack_protocol::CloseReason;
use gobsmack_transport::ProbeSecret;
use quinn::Incoming;
use tokio::time::Instant;

use crate::bucket::{Buckets, Rate};
use crate::observer::RefusalLog;
use crate::{Limits, Origin};

/// Connections beyond the players': handshakes, questions and refusals. In all, and for an address.
const SPARE: usize = 512;
const SPARE_PER_ADDRESS: usize = 16;
/// QUIC remembers a closed connection for as long as three round trips, which a caller can inflate.
const MOST_CLOSING: usize = 4096;
/// Beyond this many, callers must first answer a Retry. It costs them a round trip, and us no memory.
const UNPROVEN_HANDSHAKES: usize = 32;
/// An address may use all of its connections this many times over at once, and each again this often.
const HANDSHAKE_BURST: u32 = 4;
const HANDSHAKE_EVERY: Duration = Duration::from_secs(4);

pub struct Gate {
    most_connections: usize,
    tally: Arc<Mutex<Tally>>,
    probe: ProbeSecret,
    refusals: Arc<RefusalLog>,
}

struct Tally {
    opened: Instant,
    most_per_address: usize,
    live: usize,
    unproven: usize,
    connections: HashMap<Origin, usize>,
    handshakes: Buckets,
}

/// A connection's place in the tally, which it gives up when dropped.
pub struct Slot {
    tally: Arc<Mutex<Tally>>,
    origin: Origin,
    proven: bool,
}

impl Gate {
    pub fn new(limits: Limits, probe: ProbeSecret, refusals: Arc<RefusalLog>) -> Gate {
        let most_per_address = usize::from(limits.max_per_address) + SPARE_PER_ADDRESS;
        let most = most_per_address as u32;
        let handshakes =
            Buckets::new(Rate { burst: HANDSHAKE_BURST * most, every: HANDSHAKE_EVERY / most });
        let tally = Tally {
            opened: Instant::now(),
            most_per_address,
            live: 0,
            unproven: 0,
            connections: HashMap::new(),
            handshakes,
        };
        let most_connections = usize::from(limits.max_players) + SPARE;
        Gate { most_connections, tally: Arc::new(Mutex::new(tally)), probe, refusals }
    }

    /// Lets a caller on to its handshake, or answers it here. The health probe needs no slot.
    pub fn admit(&self, incoming: Incoming, open: usize) -> Option<(Incoming, Option<Slot>)> {
        if self.probe.has_marked(&incoming) {
            return Some((incoming, None));
        }
        let ip = incoming.remote_address().ip().to_canonical();
        let origin = ip.into();
        let proven = incoming.remote_address_validated();
        let mut tally = lock(&self.tally);
        let full =
            tally.live >= self.most_connections || open >= self.most_connections + MOST_CLOSING;
        if !proven && (full || tally.unproven >= UNPROVEN_HANDSHAKES || !tally.has_room_for(origin))
        {
            incoming.retry().ok();
            return None;
        }
        if !proven {
            tally.unproven += 1;
        } else if full || !tally.count(origin) {
            self.refusals.note(ip, CloseReason::Busy.key());
            incoming.refuse();
            return None;
        }
        tally.live += 1;
        Some((incoming, Some(Slot { tally: Arc::clone(&self.tally), origin, proven })))
    }
}

impl Tally {
    fn has_room_for(&self, origin: Origin) -> bool {
        self.connections.get(&origin).is_none_or(|open| *open < self.most_per_address)
            && self.handshakes.allows(origin, self.opened.elapsed())
    }

    fn count(&mut self, origin: Origin) -> bool {
        let counted =
            self.has_room_for(origin) && self.handshakes.take(origin, self.opened.elapsed());
        if counted {
            *self.connections.entry(origin).or_default() += 1;
        }
        counted
    }
}

impl Slot {
    /// Call when the handshake is done. Says whether the address is within its limits.
    pub fn prove(&mut self) -> bool {
        let mut tally = lock(&self.tally);
        if !self.proven && tally.count(self.origin) {
            tally.unproven -= 1;
            self.proven = true;
        }
        self.proven
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut tally = lock(&self.tally);
        tally.live -= 1;
        if !self.proven {
            tally.unproven -= 1;
        } else if let Some(open @ 2..) = tally.connections.get_mut(&self.origin) {
            *open -= 1;
        } else {
            tally.connections.remove(&self.origin);
        }
    }
}

fn lock(tally: &Mutex<Tally>) -> MutexGuard<'_, Tally> {
    tally.lock().unwrap_or_else(PoisonError::into_inner)
}
