//! Why a link failed, in words for the player.

use std::io;

use gobsmack_locale::tr;
use gobsmack_protocol::{BanTerms, CloseReason, Malformed, VERSION, decode};
use quinn::{ConnectionError, ReadError, ReadExactError, WriteError};

use crate::Fingerprint;

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("{}", tr!("link-unknown-host", host = _0))]
    UnknownHost(String),
    #[error("{}", tr!("link-silence", address = _0))]
    NoResponse(String),
    #[error("{}", tr!("link-not-gobsmack"))]
    NotGobsmack,
    #[error("{}", tr!("link-other-version", server = _0, client = VERSION))]
    VersionMismatch(u32),
    #[error("{}", tr!("link-other-key", found = found.to_string(), expected = expected.to_string()))]
    KeyMismatch { expected: Fingerprint, found: Fingerprint },
    #[error("{}", tr!("link-password-unproven"))]
    PasswordUnproven,
    #[error(transparent)]
    Closed(#[from] CloseReason),
    #[error("{}", tr!("link-banned", terms = _0.to_string()))]
    Banned(BanTerms),
    #[error("{}", tr!("link-lost", cause = _0))]
    Lost(String),
    #[error("{}", tr!("link-network", cause = _0.to_string()))]
    Network(#[from] io::Error),
}

impl LinkError {
    /// Whether the error may be transient, so that a retry makes sense.
    pub fn is_transient(&self) -> bool {
        use LinkError::*;
        matches!(
            self,
            UnknownHost(_) | NoResponse(_) | Closed(CloseReason::Busy) | Lost(_) | Network(_)
        )
    }
}

impl From<Malformed> for LinkError {
    fn from(_: Malformed) -> LinkError {
        CloseReason::Malformed.into()
    }
}

impl From<ConnectionError> for LinkError {
    fn from(error: ConnectionError) -> LinkError {
        let reason = match &error {
            ConnectionError::ApplicationClosed(close) => {
                let reason = CloseReason::from_code(close.error_code.into());
                if let (Some(CloseReason::Banned), Ok(terms)) = (reason, decode(&close.reason)) {
                    return LinkError::Banned(terms);
                }
                reason
            }
            ConnectionError::LocallyClosed => Some(CloseReason::Left),
            _ => None,
        };
        reason.map_or_else(|| LinkError::Lost(error.to_string()), LinkError::Closed)
    }
}

impl From<ReadExactError> for LinkError {
    fn from(error: ReadExactError) -> LinkError {
        match error {
            ReadExactError::ReadError(ReadError::ConnectionLost(error)) => error.into(),
            _ => CloseReason::Left.into(),
        }
    }
}

impl From<WriteError> for LinkError {
    fn from(error: WriteError) -> LinkError {
        match error {
            WriteError::ConnectionLost(error) => error.into(),
            _ => CloseReason::Left.into(),
        }
    }
}
