//! QUIC for both ends: addresses, keys and pinning, framing, mDNS and an in-memory network.
//!
//! This crate moves what `gobsmack-protocol` defines and knows nothing of any game's rules.

mod address;
mod alarms;
mod dial;
mod error;
mod key;
mod mdns;
mod memory;
mod network;
mod password;
mod postbox;
mod probe;
mod stream;
mod subnets;
mod transport;
mod trust;
mod weather;

use gobsmack_protocol::Farewell;

pub use address::{Address, AddressError, DEFAULT_PORT};
pub use dial::{Call, dial, probe, status};
pub use error::LinkError;
pub use key::{Fingerprint, KeyError, ServerKey};
pub use mdns::{Beacon, Lookout, MdnsError};
pub use memory::MemoryNetwork;
pub use network::{Network, Port};
pub use password::{ServerProof, challenge_client, waive_password};
pub use postbox::Postbox;
pub use probe::ProbeSecret;
pub use stream::{FROM_CLIENT, FROM_SERVER, answer_greeting, read_frame, write_frame};
pub use subnets::Subnets;
pub use weather::{Route, Weather};

/// Closes a connection and tells the other end why.
pub fn hang_up(connection: &quinn::Connection, farewell: Farewell) {
    connection.close((farewell as u32).into(), b"");
}
