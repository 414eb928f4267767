//! QUIC for both ends: addresses, keys and pinning, framing, mDNS and an in-memory network.
//!
//! This crate moves what `gobsmack-protocol` defines and knows nothing of any game's rules.

mod address;
mod batched_socket;
mod coalesced_timers;
mod dial;
mod error;
mod key;
mod link_conditions;
mod mdns;
mod memory;
mod network;
mod password;
mod probe;
mod quic_config;
mod stream;
mod subnets;
mod tls;

use gobsmack_protocol::CloseReason;

pub use address::{Address, AddressError, DEFAULT_PORT};
pub use batched_socket::BatchedSocket;
pub use dial::{ServerConnection, dial, probe, status};
pub use error::LinkError;
pub use key::{Fingerprint, KeyError, ServerKey};
pub use link_conditions::{LinkConditions, SimulatedLink};
pub use mdns::{MdnsAdvertiser, MdnsBrowser, MdnsError};
pub use memory::MemoryNetwork;
pub use network::{Network, ServerEndpoint};
pub use password::{ServerProof, challenge_client, send_no_challenge};
pub use probe::ProbeSecret;
pub use stream::{MAX_CLIENT_FRAME, MAX_SERVER_FRAME, answer_greeting, read_frame, write_frame};
pub use subnets::{Subnets, ipv4_side};

/// Closes a connection and tells the other end why.
pub fn close_with(connection: &quinn::Connection, reason: CloseReason) {
    connection.close((reason as u32).into(), b"");
}
