//! Keeps a UDP port open on the home router. It talks to nothing beyond the local network.

mod pcp;
mod upnp;

use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::Duration;

use netdev::Interface;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, timeout};

/// The longest that a mapping outlives a crash.
const LIFETIME: Duration = Duration::from_secs(20 * 60);
/// A router may be starting up, or have just been told to allow mappings.
const RETRY_INTERVAL: Duration = Duration::from_secs(60);
/// A program that is ending waits no longer for the router.
const REMOVAL_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PortStatus {
    /// The router passes on what comes to this address.
    Mapped(SocketAddrV4),
    /// The machine has a public address of its own.
    Direct(SocketAddrV4),
    Refused,
    NoAnswer,
    /// The router has no public address, as when its provider shares one among its customers.
    Shared,
}

impl PortStatus {
    pub fn public_address(self) -> Option<SocketAddrV4> {
        match self {
            PortStatus::Mapped(address) | PortStatus::Direct(address) => Some(address),
            _ => None,
        }
    }

    /// What a host's own port is from outside, since a router may grant another than was asked for.
    pub fn outer_port(self, port: u16, listening_port: u16) -> u16 {
        self.public_address().filter(|_| port == listening_port).map_or(port, |it| it.port())
    }
}

enum Mapping {
    /// Or NAT-PMP, which is its first version.
    Pcp(pcp::Mapping),
    Upnp(Box<upnp::Mapping>),
}

/// What a router has agreed to.
struct Grant {
    outside: SocketAddrV4,
    lifetime: Duration,
}

/// Maps the port of `listening`, renews that until `stop` completes, and then removes it. Each change is reported.
pub async fn keep_mapped(
    listening: SocketAddrV4,
    mut report: impl FnMut(PortStatus),
    stop: impl Future<Output = ()>,
) {
    let mut mapping = None;
    let maintain = async {
        let mut reported = None;
        let mut expiry = Instant::now();
        loop {
            let (status, wait) = match refresh(listening, &mut mapping).await {
                Ok(grant) => {
                    expiry = Instant::now() + grant.lifetime;
                    (PortStatus::Mapped(grant.outside), grant.lifetime / 2)
                }
                // A lease outlasts a moment with no network.
                Err(PortStatus::NoAnswer) if Instant::now() < expiry => {
                    sleep(RETRY_INTERVAL.min(expiry - Instant::now())).await;
                    continue;
                }
                Err(status) => (status, RETRY_INTERVAL),
            };
            if reported.replace(status) != Some(status) {
                report(status);
            }
            sleep(wait.max(Duration::from_secs(1))).await;
        }
    };
    tokio::select! {
        biased;
        () = stop => {}
        () = maintain => {}
    }
    remove(&mut mapping).await;
}

/// Renews the mapping that is `held`, or else asks for a new one.
async fn refresh(listening: SocketAddrV4, held: &mut Option<Mapping>) -> Result<Grant, PortStatus> {
    let renewed = match held {
        Some(Mapping::Pcp(mapping)) => mapping.renew().await.ok(),
        Some(Mapping::Upnp(mapping)) => mapping.renew().await.ok(),
        None => None,
    };
    let grant = match renewed {
        Some(grant) => grant,
        None => {
            let (mapping, grant) = request(listening).await?;
            *held = Some(mapping);
            grant
        }
    };
    if is_public(*grant.outside.ip()) {
        return Ok(grant);
    }
    remove(held).await;
    Err(PortStatus::Shared)
}

async fn request(listening: SocketAddrV4) -> Result<(Mapping, Grant), PortStatus> {
    let interface = spawn_blocking(home_interface).await;
    let interface = interface.ok().flatten().ok_or(PortStatus::NoAnswer)?;
    let is_listening = |ip: &Ipv4Addr| listening.ip().is_unspecified() || listening.ip() == ip;
    let own = interface.ipv4_addrs().into_iter().find(is_listening).ok_or(PortStatus::NoAnswer)?;
    let inside = SocketAddrV4::new(own, listening.port());
    if is_public(own) {
        return Err(PortStatus::Direct(inside));
    }
    let router = interface.gateway.and_then(|gateway| gateway.ipv4.first().copied());
    let by_pcp = match pcp::Mapping::request(router.ok_or(PortStatus::NoAnswer)?, inside).await {
        Ok((mapping, grant)) => return Ok((Mapping::Pcp(mapping), grant)),
        Err(failure) => failure,
    };
    match upnp::Mapping::request(inside).await {
        Ok((mapping, grant)) => Ok((Mapping::Upnp(Box::new(mapping)), grant)),
        Err(PortStatus::NoAnswer) => Err(by_pcp),
        Err(failure) => Err(failure),
    }
}

/// A VPN's can be the default one, but seldom has a gateway.
fn home_interface() -> Option<Interface> {
    let has_router = |it: &Interface| it.gateway.as_ref().is_some_and(|it| !it.ipv4.is_empty());
    let candidates = netdev::interfaces().filter(|it| it.default || has_router(it));
    candidates.max_by_key(|it| (has_router(it), it.default))
}

async fn remove(held: &mut Option<Mapping>) {
    let removal = async {
        match held.take() {
            Some(Mapping::Pcp(mapping)) => mapping.remove().await,
            Some(Mapping::Upnp(mapping)) => mapping.remove().await,
            None => {}
        }
    };
    timeout(REMOVAL_TIMEOUT, removal).await.ok();
}

fn is_public(ip: Ipv4Addr) -> bool {
    // 100.64.0.0/10 is for carrier-grade NAT, and 192.0.0.0/29 for DS-Lite.
    let is_carriers = matches!(ip.octets(), [100, 64..128, ..] | [192, 0, 0, 0..8]);
    !(is_carriers
        || ip.is_private()
        || ip.is_link_local()
        || ip.is_loopback()
        || ip.is_unspecified())
}
