//! Where QUIC's packets go: over UDP, or through memory.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::sync::Arc;

use quinn::{Endpoint, EndpointConfig, ServerConfig, TokioRuntime};
use socket2::{Domain, Socket, Type};

use crate::coalesced_timers::CoalescedTimers;
use crate::{Address, BatchedSocket, MemoryNetwork, ProbeSecret, ServerKey, quic_config};

/// Holds the packets of hundreds of players while a tick runs. The system may grant less.
const RECEIVE_BUFFER: usize = 2 * 1024 * 1024;

#[derive(Clone)]
pub enum Network {
    Udp,
    /// UDP, with this source address in place of the one that the system would choose.
    UdpFrom(IpAddr),
    Memory(MemoryNetwork),
}

/// A server's listening endpoint.
pub struct ServerEndpoint {
    pub endpoint: Endpoint,
    /// On UDP. Packets in memory cost nothing to wake for.
    pub batched_socket: Option<Arc<BatchedSocket>>,
    pub probe: ProbeSecret,
}

impl Network {
    /// `[::]` takes IPv4 as well as IPv6.
    pub fn listen(&self, address: SocketAddr, key: &ServerKey) -> io::Result<ServerEndpoint> {
        let config = quic_config::server_endpoint(key);
        let server = Some(quic_config::server(key));
        let probe = ProbeSecret::of(key);
        if let Network::Memory(memory) = self {
            return Ok(ServerEndpoint {
                endpoint: in_memory(memory, address, config, server)?,
                batched_socket: None,
                probe,
            });
        }
        let batched_socket = Arc::new(BatchedSocket::new(bind(address)?)?);
        let socket = Arc::clone(&batched_socket);
        let runtime = Arc::new(CoalescedTimers(Arc::clone(&batched_socket)));
        let endpoint = Endpoint::new_with_abstract_socket(config, server, socket, runtime)?;
        Ok(ServerEndpoint { endpoint, batched_socket: Some(batched_socket), probe })
    }

    /// Opens an endpoint from which to connect to `server`.
    pub fn client_endpoint(&self, server: SocketAddr) -> io::Result<Endpoint> {
        let source = match self {
            Network::UdpFrom(source) => *source,
            _ if server.is_ipv4() => Ipv4Addr::UNSPECIFIED.into(),
            _ => Ipv6Addr::UNSPECIFIED.into(),
        };
        let address = SocketAddr::new(source, 0);
        let mut config = EndpointConfig::default();
        config.cid_generator(|| Box::new(quic_config::NoConnectionId));
        let mut endpoint = match self {
            Network::Memory(memory) => in_memory(memory, address, config, None)?,
            _ => Endpoint::new(config, None, bind(address)?, Arc::new(TokioRuntime))?,
        };
        endpoint.set_default_client_config(quic_config::client());
        Ok(endpoint)
    }

    pub(crate) async fn resolve(&self, address: &Address) -> io::Result<Vec<SocketAddr>> {
        match self {
            Network::Udp | Network::UdpFrom(_) => {
                Ok(tokio::net::lookup_host((&*address.host, address.port)).await?.collect())
            }
            Network::Memory(_) => Ok(MemoryNetwork::resolve(address)),
        }
    }
}

fn in_memory(
    memory: &MemoryNetwork,
    address: SocketAddr,
    mut config: EndpointConfig,
    server: Option<ServerConfig>,
) -> io::Result<Endpoint> {
    config.rng_seed(Some(memory.seed()));
    Endpoint::new_with_abstract_socket(
        config,
        server,
        memory.bind(address)?,
        Arc::new(TokioRuntime),
    )
}

fn bind(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.set_recv_buffer_size(RECEIVE_BUFFER)?;
    socket.bind(&address.into())?;
    Ok(socket.into())
}
