//! A network inside the process. Solo plays on it and so opens no port; tests give it bad conditions
//! and run it on tokio's paused clock.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, IoSliceMut};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker, ready};

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tokio::time::{Instant, Sleep, sleep_until};

use crate::{Address, LinkConditions, SimulatedLink};

const FIRST_FREE_PORT: u16 = 40_000;
const CALLER_PORTS: u16 = 4_000;

#[derive(Clone, Debug)]
pub struct MemoryNetwork(Arc<Mutex<Wires>>);

#[derive(Debug)]
struct Wires {
    rng: ChaCha8Rng,
    conditions: LinkConditions,
    opened: Option<Instant>,
    sent: u64,
    ports_given: u16,
    /// Where new callers are, if not on the server's machine.
    caller_ip: Option<IpAddr>,
    /// Nothing that is sent to this address arrives.
    forged: Option<IpAddr>,
    /// Added to the port of every caller, as a router that lost its table would.
    renumbering: u16,
    /// Where callers were, and where they now seem to be.
    moved: Option<(IpAddr, IpAddr)>,
    inboxes: HashMap<SocketAddr, Inbox>,
    routes: HashMap<(SocketAddr, SocketAddr), SimulatedLink>,
    /// UDP payload bytes sent by servers, and by callers.
    traffic: (u64, u64),
}

#[derive(Debug, Default)]
struct Inbox {
    /// By time of arrival, then by order of sending.
    packets: BTreeMap<(Instant, u64), (SocketAddr, Vec<u8>)>,
    waker: Option<Waker>,
}

impl MemoryNetwork {
    pub fn new(seed: u64, conditions: LinkConditions) -> MemoryNetwork {
        MemoryNetwork(Arc::new(Mutex::new(Wires {
            rng: ChaCha8Rng::seed_from_u64(seed),
            conditions,
            opened: None,
            sent: 0,
            ports_given: 0,
            caller_ip: None,
            forged: None,
            renumbering: 0,
            moved: None,
            inboxes: HashMap::new(),
            routes: HashMap::new(),
            traffic: (0, 0),
        })))
    }

    pub fn set_conditions(&self, conditions: LinkConditions) {
        self.wires().conditions = conditions;
    }

    /// Makes every caller's packets come from a new port, and loses those sent to the old one.
    pub fn renumber_callers(&self) {
        self.wires().renumbering += CALLER_PORTS;
    }

    /// The same with a new address too, as when a laptop joins another network.
    pub fn move_callers(&self, from: IpAddr, to: IpAddr) {
        self.renumber_callers();
        self.wires().moved = Some((from, to));
    }

    /// Gives this address to callers from now on.
    pub fn call_from(&self, ip: IpAddr) {
        self.wires().caller_ip = Some(ip);
    }

    /// Loses all that is sent to an address, as if its callers had only claimed to be there.
    pub fn forge(&self, ip: Option<IpAddr>) {
        self.wires().forged = ip;
    }

    /// UDP payload bytes sent so far: down from servers, and up from callers.
    pub fn traffic(&self) -> (u64, u64) {
        self.wires().traffic
    }

    /// As on many machines, `localhost` is IPv6 first. No other name exists.
    pub(crate) fn resolve(address: &Address) -> Vec<SocketAddr> {
        let ips: Vec<IpAddr> = match address.host.as_str() {
            "localhost" => vec![Ipv6Addr::LOCALHOST.into(), Ipv4Addr::LOCALHOST.into()],
            host => host.parse().into_iter().collect(),
        };
        ips.into_iter().map(|ip| SocketAddr::new(ip, address.port)).collect()
    }

    pub(crate) fn seed(&self) -> [u8; 32] {
        self.wires().rng.random()
    }

    pub(crate) fn bind(&self, mut address: SocketAddr) -> io::Result<Arc<dyn AsyncUdpSocket>> {
        let mut wires = self.wires();
        if address.port() == 0 {
            let own = if address.is_ipv4() {
                Ipv4Addr::LOCALHOST.into()
            } else {
                Ipv6Addr::LOCALHOST.into()
            };
            address = SocketAddr::new(
                wires.caller_ip.unwrap_or(own),
                FIRST_FREE_PORT + wires.ports_given % CALLER_PORTS,
            );
            wires.ports_given += 1;
        }
        if wires.inboxes.contains_key(&address) {
            return Err(io::ErrorKind::AddrInUse.into());
        }
        wires.inboxes.insert(address, Inbox::default());
        let alarm = Mutex::new(Box::pin(sleep_until(Instant::now())));
        Ok(Arc::new(Socket { network: self.clone(), address, alarm }))
    }

    fn wires(&self) -> MutexGuard<'_, Wires> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Wires {
    fn send(&mut self, mut from: SocketAddr, mut to: SocketAddr, payload: &[u8]) {
        if from.port() >= FIRST_FREE_PORT {
            self.traffic.1 += payload.len() as u64;
            from.set_port(from.port() + self.renumbering);
            if let Some((_, new)) = self.moved.filter(|(old, _)| *old == from.ip()) {
                from.set_ip(new);
            }
        } else {
            self.traffic.0 += payload.len() as u64;
            to.set_port(to.port().saturating_sub(self.renumbering));
            if let Some((old, _)) = self.moved.filter(|(_, new)| *new == to.ip()) {
                to.set_ip(old);
            }
        }
        let opened = *self.opened.get_or_insert_with(Instant::now);
        let route =
            self.routes.entry((from, to)).or_insert_with(|| SimulatedLink::new(self.rng.random()));
        let arrivals = route.arrivals(&self.conditions, opened.elapsed(), payload.len());
        let reachable = self.forged != Some(to.ip());
        let Some(inbox) = self.inboxes.get_mut(&to).filter(|_| reachable) else { return };
        for arrival in arrivals {
            self.sent += 1;
            inbox.packets.insert((opened + arrival, self.sent), (from, payload.to_vec()));
        }
        if let Some(waker) = inbox.waker.take() {
            waker.wake();
        }
    }
}

#[derive(Debug)]
struct Socket {
    network: MemoryNetwork,
    address: SocketAddr,
    alarm: Mutex<Pin<Box<Sleep>>>,
}

impl AsyncUdpSocket for Socket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        Box::pin(AlwaysWritable)
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        self.network.wires().send(self.address, transmit.destination, transmit.contents);
        Ok(())
    }

    fn poll_recv(
        &self,
        cx: &mut Context,
        buffers: &mut [IoSliceMut<'_>],
        meta: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let mut wires = self.network.wires();
        let inbox = wires.inboxes.entry(self.address).or_default();
        inbox.waker = Some(cx.waker().clone());
        let Some(next) = inbox.packets.first_entry() else { return Poll::Pending };
        let (arrival, _) = *next.key();
        if arrival > Instant::now() {
            let mut alarm = self.alarm.lock().unwrap_or_else(PoisonError::into_inner);
            alarm.as_mut().reset(arrival);
            ready!(alarm.as_mut().poll(cx));
        }
        let (addr, payload) = next.remove();
        let len = payload.len();
        buffers[0][..len].copy_from_slice(&payload);
        meta[0] = RecvMeta { addr, len, stride: len, ..RecvMeta::default() };
        Poll::Ready(Ok(1))
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok(self.address)
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.network.wires().inboxes.remove(&self.address);
    }
}

#[derive(Debug)]
struct AlwaysWritable;

impl UdpPoller for AlwaysWritable {
    fn poll_writable(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
