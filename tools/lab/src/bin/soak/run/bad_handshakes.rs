//! Misbehaviour that never gets as far as a hello.

use std::io;
use std::net::IpAddr;
use std::time::Duration;

use gobsmack_protocol::CloseReason;
use gobsmack_transport::{LinkError, Network, dial};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use tokio::net::UdpSocket;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::bad_clients::AttemptResult;
use gobsmack_lab::live::ServerAddress;

const DATAGRAMS: usize = 200;
/// Twice the connections that one address may have, and twice the unproven handshakes of all.
const HANDSHAKES: usize = 96;
const UNFINISHED_HANDSHAKES: usize = 64;
const GAP: Duration = Duration::from_millis(1);
const MAX_PACKET: usize = 1500;
/// The bits of a QUIC packet's first byte that mark a Retry.
const RETRY: u8 = 0b1011_0000;

pub fn noise(rng: &mut ChaCha8Rng, longest: usize) -> Vec<u8> {
    let mut bytes = vec![0; rng.random_range(1..=longest)];
    rng.fill(&mut bytes[..]);
    bytes
}

/// QUIC answers some noise, with a reset or its versions. That must not amplify it.
pub async fn random_udp(
    target: ServerAddress,
    from: IpAddr,
    rng: &mut ChaCha8Rng,
) -> Result<AttemptResult, LinkError> {
    let socket = socket_to(target, from).await?;
    let mut sent = 0;
    let mut received = 0;
    for _ in 0..DATAGRAMS {
        sent += socket.send(&noise(rng, MAX_PACKET)).await?;
    }
    while let Ok(length) = timeout(100 * GAP, socket.recv(&mut [0; MAX_PACKET])).await {
        received += length?;
    }
    Ok(if received < sent { AttemptResult::Stopped } else { AttemptResult::Tolerated })
}

/// Keeps every connection that it gets until all have been answered.
pub async fn flood_of_handshakes(
    target: ServerAddress,
    from: IpAddr,
) -> Result<AttemptResult, LinkError> {
    let mut attempts = JoinSet::new();
    for _ in 0..HANDSHAKES {
        attempts.spawn(async move { dial(&Network::UdpFrom(from), &target.invite()).await });
        sleep(GAP).await;
    }
    let mut result = AttemptResult::Tolerated;
    for attempt in attempts.join_all().await {
        match attempt {
            Ok(_) => {}
            Err(LinkError::Closed(CloseReason::Busy)) => result = AttemptResult::Stopped,
            Err(other) => return Err(other),
        }
    }
    Ok(result)
}

/// Sends real first packets, and never a second.
pub async fn unfinished_handshakes(
    target: ServerAddress,
    from: IpAddr,
) -> Result<AttemptResult, LinkError> {
    let mut retries = 0;
    for _ in 0..UNFINISHED_HANDSHAKES {
        let socket = socket_to(target, from).await?;
        let mut answer = [0; MAX_PACKET];
        socket.send(&first_packet(from).await?).await?;
        let answered = timeout(Duration::from_secs(5), socket.recv(&mut answer)).await;
        answered.or(Err(LinkError::NoResponse(target.invite().authority())))??;
        retries += usize::from(answer[0] & RETRY == RETRY);
    }
    Ok(match retries {
        0 => AttemptResult::Tolerated,
        UNFINISHED_HANDSHAKES => {
            AttemptResult::Other("found the last burst still remembered".into())
        }
        _ => AttemptResult::Stopped,
    })
}

/// Has a real client connect to a socket of ours, and keeps what it sends.
async fn first_packet(from: IpAddr) -> io::Result<Vec<u8>> {
    let ours = UdpSocket::bind((from, 0)).await?;
    let mut packet = Vec::with_capacity(MAX_PACKET);
    let address = ours.local_addr()?;
    let endpoint = Network::UdpFrom(from).client_endpoint(address)?;
    let _connecting = endpoint.connect(address, "gobsmack").map_err(io::Error::other)?;
    ours.recv_buf(&mut packet).await?;
    Ok(packet)
}

async fn socket_to(target: ServerAddress, from: IpAddr) -> io::Result<UdpSocket> {
    let socket = UdpSocket::bind((from, 0)).await?;
    socket.connect(target.socket()).await?;
    Ok(socket)
}
