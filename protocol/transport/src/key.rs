//! A server's key, and the fingerprint by which players know it.

use std::fmt;
use std::str::FromStr;

use gobsmack_locale::tr;
use rcgen::{CertificateParams, KeyPair, PKCS_ED25519};
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::ParsedCertificate;

/// The first 128 bits of the SHA-256 of a public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub [u8; 16]);

impl Fingerprint {
    pub(crate) fn of(certificate: &CertificateDer) -> Result<Fingerprint, rustls::Error> {
        let key = ParsedCertificate::try_from(certificate)?.subject_public_key_info();
        let digest = ring::digest::digest(&ring::digest::SHA256, &key);
        Ok(Fingerprint(std::array::from_fn(|index| digest.as_ref()[index])))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for Fingerprint {
    type Err = hex::FromHexError;

    fn from_str(digits: &str) -> Result<Fingerprint, Self::Err> {
        hex::FromHex::from_hex(digits).map(Fingerprint)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("key-file-not-a-key"))]
pub struct KeyError;

/// A private key with the certificate that it signs for itself.
pub struct ServerKey {
    pair: KeyPair,
    certificate: CertificateDer<'static>,
    fingerprint: Fingerprint,
}

impl ServerKey {
    /// Ed25519 signatures have one length, so a seeded test sends the same packets every time.
    pub fn generate() -> ServerKey {
        let key = KeyPair::generate_for(&PKCS_ED25519).ok().and_then(ServerKey::certify);
        key.expect("the system has random numbers, and a new key can sign")
    }

    pub fn from_pem(pem: &str) -> Result<ServerKey, KeyError> {
        KeyPair::from_pem(pem).ok().and_then(ServerKey::certify).ok_or(KeyError)
    }

    pub fn to_pem(&self) -> String {
        self.pair.serialize_pem()
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    pub(crate) fn credentials(&self) -> (Vec<CertificateDer<'static>>, PrivateKeyDer<'static>) {
        (vec![self.certificate.clone()], PrivateKeyDer::Pkcs8(self.pair.serialize_der().into()))
    }

    fn certify(pair: KeyPair) -> Option<ServerKey> {
        let certificate = CertificateParams::default().self_signed(&pair).ok()?.der().clone();
        Some(ServerKey { fingerprint: Fingerprint::of(&certificate).ok()?, pair, certificate })
    }
}
