//! Marks a server's own health probe, so that it gets in however many others are connecting.

use std::sync::Arc;

use quinn::{ClientConfig, ConnectionId, Incoming};
use ring::hmac;

use crate::{ServerKey, quic_config};

/// Of a connection id's 20 bytes. The rest are random, so that two probes can connect at once.
const NONCE_BYTES: usize = 8;
const TAG_BYTES: usize = 12;

/// Only whoever can read the server's key can make it. It signs the connection id in the probe's
/// first packet, since that is all that a server sees before it decides to refuse a client.
#[derive(Clone)]
pub struct ProbeSecret(hmac::Key);

impl ProbeSecret {
    pub fn of(key: &ServerKey) -> ProbeSecret {
        ProbeSecret(hmac::Key::new(hmac::HMAC_SHA256, key.to_pem().as_bytes()))
    }

    pub fn is_probe(&self, incoming: &Incoming) -> bool {
        let id = incoming.orig_dst_cid();
        id.first_chunk().is_some_and(|nonce| self.connection_id(*nonce) == id)
    }

    pub(crate) fn client_config(&self) -> ClientConfig {
        let mut config = quic_config::client();
        let secret = self.clone();
        config.initial_dst_cid_provider(Arc::new(move || secret.connection_id(rand::random())));
        config
    }

    fn connection_id(&self, nonce: [u8; NONCE_BYTES]) -> ConnectionId {
        let tag = hmac::sign(&self.0, &nonce);
        ConnectionId::new(&[&nonce, &tag.as_ref()[..TAG_BYTES]].concat())
    }
}
