//! QUIC, set up for a game rather than for downloads.

use std::any::Any;
use std::sync::Arc;
use std::time::{Duration, Instant};

use quinn::congestion::{Controller, ControllerFactory};
use quinn::{
    AckFrequencyConfig, ConnectionId, ConnectionIdGenerator, EndpointConfig, IdleTimeout,
    TransportConfig, VarInt,
};
use quinn_proto::HashedConnectionIdGenerator;
use ring::hmac;

use crate::{ServerKey, tls};

/// A second of the largest snapshots.
const WINDOW: u64 = 32 * 1024;

pub fn server(key: &ServerKey) -> quinn::ServerConfig {
    let mut config = quinn::ServerConfig::with_crypto(tls::server(key));
    config.transport_config(transport_config(1));
    // Clients are answered at once, so these fill only in a flood. quinn would allow it 100 MB.
    config
        .max_incoming(1024)
        .incoming_buffer_size(4 * 1024)
        .incoming_buffer_size_total(1024 * 1024);
    config
}

pub fn client() -> quinn::ClientConfig {
    let mut config = quinn::ClientConfig::new(tls::client());
    config.transport_config(transport_config(0));
    config
}

fn transport_config(streams_from_peer: u32) -> Arc<TransportConfig> {
    // Datagrams flow both ways all the time, so acknowledgements can wait to ride with one.
    let mut acks = AckFrequencyConfig::default();
    acks.ack_eliciting_threshold(VarInt::from_u32(10))
        .max_ack_delay(Some(Duration::from_millis(100)))
        .reordering_threshold(VarInt::from_u32(0));
    let mut config = TransportConfig::default();
    config
        .ack_frequency_config(Some(acks))
        .congestion_controller_factory(Arc::new(FixedWindow))
        // A snapshot that has to queue is better replaced by the next.
        .datagram_send_buffer_size(2 * 1024)
        .datagram_receive_buffer_size(Some(16 * 1024))
        // Nothing needs more than the 1,200 bytes that every path carries.
        .mtu_discovery_config(None)
        // A lost handshake packet is sent again after three of these.
        .initial_rtt(Duration::from_millis(100))
        .keep_alive_interval(Some(Duration::from_secs(1)))
        .max_idle_timeout(Some(IdleTimeout::from(VarInt::from_u32(5_000))))
        .max_concurrent_bidi_streams(streams_from_peer.into())
        .max_concurrent_uni_streams(VarInt::from_u32(0))
        .stream_receive_window(VarInt::from_u32(16 * 1024))
        .receive_window(VarInt::from_u32(16 * 1024))
        .send_window(WINDOW);
    Arc::new(config)
}

/// A client's socket has one connection, so packets to it need no id. That saves 8 bytes in each.
pub struct NoConnectionId;

impl ConnectionIdGenerator for NoConnectionId {
    fn generate_cid(&mut self) -> ConnectionId {
        ConnectionId::new(&[])
    }

    fn cid_len(&self) -> usize {
        0
    }

    fn cid_lifetime(&self) -> Option<Duration> {
        None
    }
}

/// A congestion window that neither shrinks nor grows.
///
/// Cubic takes Wi-Fi's random loss for congestion and holds snapshots back for hundreds of
/// milliseconds, so it needs a floor; and the game never fills that floor, so Cubic would never
/// rise above it. Backing off is the room's job: it watches the round trip and sends less.
#[derive(Clone)]
struct FixedWindow;

impl Controller for FixedWindow {
    fn on_congestion_event(&mut self, _: Instant, _: Instant, _: bool, _: u64) {}

    fn on_mtu_update(&mut self, _: u16) {}

    fn window(&self) -> u64 {
        WINDOW
    }

    fn initial_window(&self) -> u64 {
        WINDOW
    }

    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(FixedWindow)
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}

impl ControllerFactory for FixedWindow {
    fn build(self: Arc<Self>, _: Instant, _: u16) -> Box<dyn Controller> {
        Box::new(FixedWindow)
    }
}

/// Its secrets come from the key, so a server that has crashed and started again can send its old
/// connections a stateless reset. Their players then rejoin at once, and not after the idle timeout.
pub fn server_endpoint(key: &ServerKey) -> EndpointConfig {
    let secret = hmac::Key::new(hmac::HMAC_SHA256, key.to_pem().as_bytes());
    let derive = |purpose: &str| hmac::sign(&secret, purpose.as_bytes());
    let reset_key = hmac::Key::new(hmac::HMAC_SHA256, derive("stateless reset").as_ref());
    let id_key = derive("connection ids");
    let id_key = u64::from_le_bytes(std::array::from_fn(|index| id_key.as_ref()[index]));
    let mut config = EndpointConfig::new(Arc::new(reset_key));
    config.cid_generator(move || Box::new(HashedConnectionIdGenerator::from_key(id_key)));
    config
}
