//! The reliable stream: a greeting each way, then postcard frames with their length in front.
//!
//! The greeting is `GOBSMACK` and the protocol's version as four little-endian bytes. That layout never changes.

use gobsmack_protocol::{Malformed, VERSION, decode, encode};
use quinn::{RecvStream, SendStream};
use serde::{Serialize, de::DeserializeOwned};

use crate::LinkError;

/// The longest frame that a client may send. The longest hello is about 800 bytes.
pub const MAX_CLIENT_FRAME: usize = 2048;
/// The longest frame that a server may send. The longest list of rooms is about 270 kB.
pub const MAX_SERVER_FRAME: usize = 512 * 1024;

/// A greeting is these bytes and the protocol version, little-endian. That layout never changes.
const MAGIC: [u8; 8] = *b"GOBSMACK";

pub(crate) async fn write_greeting(send: &mut SendStream) -> Result<(), LinkError> {
    Ok(send.write_all(&[&MAGIC[..], &VERSION.to_le_bytes()].concat()).await?)
}

pub(crate) async fn read_greeting(recv: &mut RecvStream) -> Result<(), LinkError> {
    let magic = read_bytes(recv).await?;
    match (magic, u32::from_le_bytes(read_bytes(recv).await?)) {
        (MAGIC, VERSION) => Ok(()),
        (MAGIC, other) => Err(LinkError::VersionMismatch(other)),
        _ => Err(LinkError::NotGobsmack),
    }
}

/// The server's half of the greeting. It answers first, so that any client learns its version.
pub async fn answer_greeting(
    send: &mut SendStream,
    recv: &mut RecvStream,
) -> Result<(), LinkError> {
    write_greeting(send).await?;
    read_greeting(recv).await
}

pub async fn write_frame(send: &mut SendStream, message: &impl Serialize) -> Result<(), LinkError> {
    let body = encode(message);
    Ok(send.write_all(&[&(body.len() as u32).to_le_bytes()[..], &body].concat()).await?)
}

/// Reads one frame of at most `limit` bytes. It is not cancel-safe.
pub async fn read_frame<T: DeserializeOwned>(
    recv: &mut RecvStream,
    limit: usize,
) -> Result<T, LinkError> {
    let length = u32::from_le_bytes(read_bytes(recv).await?) as usize;
    if length > limit {
        return Err(Malformed.into());
    }
    let mut body = vec![0; length];
    recv.read_exact(&mut body).await?;
    Ok(decode(&body)?)
}

async fn read_bytes<const N: usize>(recv: &mut RecvStream) -> Result<[u8; N], LinkError> {
    let mut bytes = [0; N];
    recv.read_exact(&mut bytes).await?;
    Ok(bytes)
}
