//! A network inside the process. Solo plays on it and so opens no port; tests give it bad
//! conditions and run it on tokio's paused clock.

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
const CLIENT_PORTS: u16 = 4_000;

#[derive(Clone, Debug)]
pub struct MemoryNetwork(Arc<Mutex<State>>);

#[derive(Debug)]
struct State {
    rng: ChaCha8Rng,
    conditions: LinkConditions,
    opened: Option<Instant>,
    sent: u64,
    ports_assigned: u16,
    /// Where new clients are, if not on the server's machine.
    client_ip: Option<IpAddr>,
    /// Nothing that is sent to this address arrives.
    blackholed: Option<IpAddr>,
    /// Added to the port of every client, to simulate NAT rebinding.
    port_offset: u16,
    /// Where clients were, and where they now seem to be.
    moved: Option<(IpAddr, IpAddr)>,
    inboxes: HashMap<SocketAddr, Inbox>,
    links: HashMap<(SocketAddr, SocketAddr), SimulatedLink>,
    /// UDP payload bytes sent by servers, and by clients.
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
        MemoryNetwork(Arc::new(Mutex::new(State {
            rng: ChaCha8Rng::seed_from_u64(seed),
            conditions,
            opened: None,
            sent: 0,
            ports_assigned: 0,
            client_ip: None,
            blackholed: None,
            port_offset: 0,
            moved: None,
            inboxes: HashMap::new(),
            links: HashMap::new(),
            traffic: (0, 0),
        })))
    }

    pub fn set_conditions(&self, conditions: LinkConditions) {
        self.state().conditions = conditions;
    }

    /// Makes every client's packets come from a new port, and loses those sent to the old one.
    pub fn rebind_clients(&self) {
        self.state().port_offset += CLIENT_PORTS;
    }

    /// The same with a new address too, as when a laptop joins another network.
    pub fn move_clients(&self, from: IpAddr, to: IpAddr) {
        self.rebind_clients();
        self.state().moved = Some((from, to));
    }

    /// Gives this address to clients from now on.
    pub fn set_client_ip(&self, ip: IpAddr) {
        self.state().client_ip = Some(ip);
    }

    /// Loses all that is sent to an address, as if its clients had spoofed it.
    pub fn blackhole(&self, ip: Option<IpAddr>) {
        self.state().blackholed = ip;
    }

    /// UDP payload bytes sent so far: down from servers, and up from clients.
    pub fn traffic(&self) -> (u64, u64) {
        self.state().traffic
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
        self.state().rng.random()
    }

    pub(crate) fn bind(&self, mut address: SocketAddr) -> io::Result<Arc<dyn AsyncUdpSocket>> {
        let mut state = self.state();
        if address.port() == 0 {
            let own = if address.is_ipv4() {
                Ipv4Addr::LOCALHOST.into()
            } else {
                Ipv6Addr::LOCALHOST.into()
            };
            address = SocketAddr::new(
                state.client_ip.unwrap_or(own),
                FIRST_FREE_PORT + state.ports_assigned % CLIENT_PORTS,
            );
            state.ports_assigned += 1;
        }
        if state.inboxes.contains_key(&address) {
            return Err(io::ErrorKind::AddrInUse.into());
        }
        state.inboxes.insert(address, Inbox::default());
        let timer = Mutex::new(Box::pin(sleep_until(Instant::now())));
        Ok(Arc::new(Socket { network: self.clone(), address, timer }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn send(&mut self, mut from: SocketAddr, mut to: SocketAddr, payload: &[u8]) {
        if from.port() >= FIRST_FREE_PORT {
            self.traffic.1 += payload.len() as u64;
            from.set_port(from.port() + self.port_offset);
            if let Some((_, new)) = self.moved.filter(|(old, _)| *old == from.ip()) {
                from.set_ip(new);
            }
        } else {
            self.traffic.0 += payload.len() as u64;
            to.set_port(to.port().saturating_sub(self.port_offset));
            if let Some((old, _)) = self.moved.filter(|(_, new)| *new == to.ip()) {
                to.set_ip(old);
            }
        }
        let opened = *self.opened.get_or_insert_with(Instant::now);
        let link =
            self.links.entry((from, to)).or_insert_with(|| SimulatedLink::new(self.rng.random()));
        let arrivals = link.arrivals(&self.conditions, opened.elapsed(), payload.len());
        if self.blackholed == Some(to.ip()) {
            return;
        }
        let Some(inbox) = self.inboxes.get_mut(&to) else { return };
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
    timer: Mutex<Pin<Box<Sleep>>>,
}

impl AsyncUdpSocket for Socket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        Box::pin(AlwaysWritable)
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        self.network.state().send(self.address, transmit.destination, transmit.contents);
        Ok(())
    }

    fn poll_recv(
        &self,
        cx: &mut Context,
        buffers: &mut [IoSliceMut<'_>],
        meta: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let mut state = self.network.state();
        let inbox = state.inboxes.entry(self.address).or_default();
        inbox.waker = Some(cx.waker().clone());
        let Some(next) = inbox.packets.first_entry() else { return Poll::Pending };
        let (arrival, _) = *next.key();
        if arrival > Instant::now() {
            let mut timer = self.timer.lock().unwrap_or_else(PoisonError::into_inner);
            timer.as_mut().reset(arrival);
            ready!(timer.as_mut().poll(cx));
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
        self.network.state().inboxes.remove(&self.address);
    }
}

#[derive(Debug)]
struct AlwaysWritable;

impl UdpPoller for AlwaysWritable {
    fn poll_writable(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
