//! Finding servers on the local network, by multicast DNS.
//!
//! Anyone on the network can announce anything. So an announcement says only where to connect: the
//! server's name comes from its status, and its key is pinned by address like any other.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use gobsmack_locale::tr;
use mdns_sd::{IfKind, Receiver, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::Subnets;
use crate::subnets::is_routable;

const SERVICE: &str = "_gobsmack._udp.local.";
/// How long to wait for an announcement to be withdrawn.
const WITHDRAW_TIMEOUT: Duration = Duration::from_millis(250);

#[derive(Debug, thiserror::Error)]
pub enum MdnsError {
    #[error("{}", tr!("mdns-loopback", address = _0.to_string()))]
    Loopback(SocketAddr),
    #[error("{}", tr!("mdns-unusable", cause = _0.to_string()))]
    Daemon(#[from] mdns_sd::Error),
}

/// The library's thread, which would otherwise outlive its handle.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> Result<Daemon, MdnsError> {
        let daemon = Daemon(ServiceDaemon::new()?);
        daemon.0.disable_interface(vec![IfKind::LoopbackV4, IfKind::LoopbackV6])?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}

/// Announces a server until it is dropped.
pub struct MdnsAdvertiser(Daemon);

impl MdnsAdvertiser {
    pub fn start(listening: SocketAddr) -> Result<MdnsAdvertiser, MdnsError> {
        let ip = listening.ip().to_canonical();
        if ip.is_loopback() {
            return Err(MdnsError::Loopback(listening));
        }
        // At random, so that it tells nothing of the machine and clashes with no other.
        let name = format!("gobsmack-{:016x}", rand::random::<u64>());
        let host = format!("{name}.local.");
        let chosen = [ip];
        let addresses = if ip.is_unspecified() { &[][..] } else { &chosen };
        let mut service =
            ServiceInfo::new(SERVICE, &name, &host, addresses, listening.port(), None)?;
        service.set_requires_probe(false);
        let daemon = Daemon::start()?;
        if ip.is_ipv4() {
            daemon.0.disable_interface(IfKind::IPv6)?;
        }
        daemon.0.register(if ip.is_unspecified() {
            service.enable_addr_auto()
        } else {
            service
        })?;
        Ok(MdnsAdvertiser(daemon))
    }

    /// Withdraws it before returning, for a program that is about to end.
    pub fn stop(self) {
        if let Ok(stopped) = self.0.0.shutdown() {
            stopped.recv_timeout(WITHDRAW_TIMEOUT).ok();
        }
    }
}

/// Asks the local network for servers until it is dropped.
pub struct MdnsBrowser {
    events: Receiver<ServiceEvent>,
    found: FoundServers,
    _daemon: Daemon,
}

impl MdnsBrowser {
    pub const MAX_SERVERS: usize = 32;

    pub fn start() -> Result<MdnsBrowser, MdnsError> {
        let daemon = Daemon::start()?;
        let events = daemon.0.browse(SERVICE)?;
        Ok(MdnsBrowser { events, found: FoundServers::default(), _daemon: daemon })
    }

    /// Waits for the next mDNS event, and returns all the servers that are then known.
    pub async fn servers(&mut self) -> Option<Vec<SocketAddr>> {
        match self.events.recv_async().await.ok()? {
            ServiceEvent::ServiceResolved(found) => {
                let ips = found.addresses.iter().map(ScopedIp::to_ip_addr);
                self.found.insert(&found.fullname, ips, found.port, &Subnets::local());
            }
            ServiceEvent::ServiceRemoved(_, name) => drop(self.found.0.remove(&name)),
            _ => {}
        }
        Some(self.found.0.values().copied().collect())
    }
}

#[derive(Default)]
struct FoundServers(BTreeMap<String, SocketAddr>);

impl FoundServers {
    /// Takes only a neighbour's address, so that nobody can aim games at a machine elsewhere.
    fn insert(&mut self, name: &str, ips: impl Iterator<Item = IpAddr>, port: u16, here: &Subnets) {
        let has_room = self.0.len() < MdnsBrowser::MAX_SERVERS || self.0.contains_key(name);
        // IPv4 sorts first.
        let best = ips.filter(|ip| is_routable(*ip) && here.contains(*ip)).min();
        if has_room
            && port != 0
            && let Some(ip) = best
        {
            self.0.insert(name.to_owned(), (ip, port).into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn announce(found: &mut FoundServers, name: &str, ips: &[&str]) {
        let here = ["127.0.0.1/8", "192.0.2.1/24", "2001:db8::1/64", "fe80::1/64"];
        let here = here.iter().map(|net| net.parse().unwrap()).collect();
        found.insert(name, ips.iter().map(|ip| ip.parse().unwrap()), 9, &here);
    }

    #[test]
    fn an_announcement_can_point_only_at_a_neighbour() {
        let mut found = FoundServers::default();
        announce(&mut found, "far", &["198.51.100.7", "127.0.0.1", "::ffff:127.0.0.1", "fe80::7"]);
        announce(&mut found, "near", &["2001:db8::7", "192.0.2.7", "10.0.0.7"]);
        assert_eq!(Vec::from_iter(found.0.into_values()), ["192.0.2.7:9".parse().unwrap()]);
    }

    #[test]
    fn a_flood_of_announcements_fills_the_list_and_no_more() {
        let mut found = FoundServers::default();
        (0..1000).for_each(|number| announce(&mut found, &number.to_string(), &["192.0.2.7"]));
        assert_eq!(found.0.len(), MdnsBrowser::MAX_SERVERS);
    }
}
