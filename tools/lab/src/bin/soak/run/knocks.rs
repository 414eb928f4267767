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

use super::bad_clients::Ending;
use gobsmack_lab::live::Target;

const DATAGRAMS: usize = 200;
/// Twice the connections that one address may have, and twice the unproven handshakes of all.
const HANDSHAKES: usize = 96;
const UNFINISHED_HANDSHAKES: usize = 64;
const GAP: Duration = Duration::from_millis(1);
const LARGEST_PACKET: usize = 1500;
/// The bits of a QUIC packet's first byte that mark a Retry.
const RETRY: u8 = 0b1011_0000;

pub fn noise(rng: &mut ChaCha8Rng, longest: usize) -> Vec<u8> {
    let mut bytes = vec![0; rng.random_range(1..=longest)];
    rng.fill(&mut bytes[..]);
    bytes
}

/// QUIC answers some noise, with a reset or its versions. That must not amplify it.
pub async fn random_udp(
    target: Target,
    from: IpAddr,
    rng: &mut ChaCha8Rng,
) -> Result<Ending, LinkError> {
    let socket = socket_to(target, from).await?;
    let mut sent = 0;
    let mut received = 0;
    for _ in 0..DATAGRAMS {
        sent += socket.send(&noise(rng, LARGEST_PACKET)).await?;
    }
    while let Ok(length) = timeout(100 * GAP, socket.recv(&mut [0; LARGEST_PACKET])).await {
        received += length?;
    }
    Ok(if received < sent { Ending::Stopped } else { Ending::Tolerated })
}

/// Keeps every connection that it gets until all have been answered.
pub async fn flood_of_handshakes(target: Target, from: IpAddr) -> Result<Ending, LinkError> {
    let mut calls = JoinSet::new();
    for _ in 0..HANDSHAKES {
        calls.spawn(async move { dial(&Network::UdpFrom(from), &target.invite()).await });
        sleep(GAP).await;
    }
    let mut ending = Ending::Tolerated;
    for call in calls.join_all().await {
        match call {
            Ok(_) => {}
            Err(LinkError::Closed(CloseReason::Busy)) => ending = Ending::Stopped,
            Err(other) => return Err(other),
        }
    }
    Ok(ending)
}

/// Sends real first packets, and never a second.
pub async fn unfinished_handshakes(target: Target, from: IpAddr) -> Result<Ending, LinkError> {
    let mut retries = 0;
    for _ in 0..UNFINISHED_HANDSHAKES {
        let socket = socket_to(target, from).await?;
        let mut answer = [0; LARGEST_PACKET];
        socket.send(&first_packet(from).await?).await?;
        let answered = timeout(Duration::from_secs(5), socket.recv(&mut answer)).await;
        answered.or(Err(LinkError::Silence(target.invite().place())))??;
        retries += usize::from(answer[0] & RETRY == RETRY);
    }
    Ok(match retries {
        0 => Ending::Tolerated,
        UNFINISHED_HANDSHAKES => Ending::Other("found the last burst still remembered".into()),
        _ => Ending::Stopped,
    })
}

/// Has a real client call a socket of ours, and keeps what it sends.
async fn first_packet(from: IpAddr) -> io::Result<Vec<u8>> {
    let ours = UdpSocket::bind((from, 0)).await?;
    let mut packet = Vec::with_capacity(LARGEST_PACKET);
    let address = ours.local_addr()?;
    let caller = Network::UdpFrom(from).caller(address)?;
    let _connecting = caller.connect(address, "gobsmack").map_err(io::Error::other)?;
    ours.recv_buf(&mut packet).await?;
    Ok(packet)
}

async fn socket_to(target: Target, from: IpAddr) -> io::Result<UdpSocket> {
    let socket = UdpSocket::bind((from, 0)).await?;
    socket.connect(target.socket()).await?;
    Ok(socket)
}
