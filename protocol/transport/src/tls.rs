//! TLS for a game in which no authority vouches for servers.
//!
//! The handshake proves that the server holds the key in its certificate. Whether that is the
//! right key is for [`crate::dial`] to check, before it sends anything.

use std::sync::Arc;

use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{DigitallySignedStruct, Error, SignatureScheme, version::TLS13};

use crate::ServerKey;

/// The same in every version, so that a mismatch gets as far as a clear error message.
const ALPN: &[u8] = b"gobsmack";
const SUPPORTED: &str = "ring supports TLS 1.3 as QUIC uses it";

/// ring has no post-quantum key exchange, which a game's moves do not need. It builds in a
/// fraction of the time of the alternative, and with only a C compiler.
#[allow(deprecated)]
fn provider() -> CryptoProvider {
    crypto::ring::default_provider()
}

pub fn server(key: &ServerKey) -> Arc<QuicServerConfig> {
    let (chain, private_key) = key.credentials();
    let mut tls = rustls::ServerConfig::builder_with_provider(provider().into())
        .with_protocol_versions(&[&TLS13])
        .expect(SUPPORTED)
        .with_no_client_auth()
        .with_single_cert(chain, private_key)
        .expect("the key has just signed its own certificate");
    tls.alpn_protocols = vec![ALPN.to_vec()];
    tls.send_tls13_tickets = 0;
    Arc::new(tls.try_into().expect(SUPPORTED))
}

pub fn client() -> Arc<QuicClientConfig> {
    let provider = provider();
    let verifier = KeyPossessionVerifier(provider.signature_verification_algorithms);
    let mut tls = rustls::ClientConfig::builder_with_provider(provider.into())
        .with_protocol_versions(&[&TLS13])
        .expect(SUPPORTED)
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier))
        .with_no_client_auth();
    tls.alpn_protocols = vec![ALPN.to_vec()];
    Arc::new(tls.try_into().expect(SUPPORTED))
}

#[derive(Debug)]
struct KeyPossessionVerifier(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for KeyPossessionVerifier {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
