//! Why a link failed, in words for the player.

use std::io;

use gobsmack_protocol::{CloseReason, Malformed, VERSION};
use quinn::{ConnectionError, ReadError, ReadExactError, WriteError};

use crate::Fingerprint;

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("No computer called \"{0}\" was found. Check the spelling and your network.")]
    UnknownHost(String),
    #[error(
        "Nothing answered at {0}. Check the address, that the server is running, and that its \
         port is open for UDP. In Docker, publish the port with /udp."
    )]
    Silence(String),
    #[error("Something answered, but it is not a Gobsmack server. Check the address and port.")]
    NotGobsmack,
    #[error(
        "The server speaks protocol version {0} and this game speaks version {VERSION}. \
         Update whichever is older."
    )]
    OtherVersion(u32),
    #[error(
        "The server's key is {found}, not the expected {expected}. It was reinstalled, or someone \
         is posing as it. Ask its host which key is right."
    )]
    OtherKey { expected: Fingerprint, found: Fingerprint },
    #[error(
        "The server asked for a password, but did not prove that it knows it. The link failed, or \
         someone is posing as the server. The password was not sent."
    )]
    PasswordUnproven,
    #[error(transparent)]
    Closed(#[from] CloseReason),
    #[error("The connection was lost: {0}.")]
    Lost(String),
    #[error("The network could not be used: {0}.")]
    Network(#[from] io::Error),
}

impl LinkError {
    /// Whether the error may be transient, so that a retry makes sense.
    pub fn may_pass(&self) -> bool {
        use LinkError::*;
        matches!(
            self,
            UnknownHost(_) | Silence(_) | Closed(CloseReason::Busy) | Lost(_) | Network(_)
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
                CloseReason::from_code(close.error_code.into())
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
