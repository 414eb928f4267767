//! The misbehaving clients, and what becomes of them.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use gobsmack_protocol::{
    ChatText, ClientMessage, CloseReason, Hello, InputPacket, MAX_OWN_SEATS, Name, PlayerInfo,
    Request, Token, Welcome,
};
use gobsmack_transport::{
    LinkError, MAX_CLIENT_FRAME, Network, ServerConnection, dial, write_frame,
};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::bad_handshakes;
use gobsmack_lab::live::{Role, ServerAddress};

/// Three times the longest that the server should put up with any of them.
const TOLERATED_AFTER: Duration = Duration::from_secs(60);
/// A flood sends this many at once, and then waits a moment.
const BURST: usize = 40;
const BURST_INTERVAL: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BadClient {
    RandomUdp,
    HandshakeFlood,
    UnfinishedHandshakes,
    UnfinishedHello,
    StreamGarbage,
    DatagramGarbage,
    OversizeFrame,
    InputFlood,
    MessageFlood,
    StopsReading,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum AttemptResult {
    /// The limit that is meant for it stopped it.
    Stopped,
    Tolerated,
    Other(String),
}

pub struct Attempts {
    pub bad_client: BadClient,
    pub results: BTreeMap<AttemptResult, usize>,
}

use BadClient::*;

impl BadClient {
    pub const ALL: [BadClient; 10] = [
        RandomUdp,
        HandshakeFlood,
        UnfinishedHandshakes,
        UnfinishedHello,
        StreamGarbage,
        DatagramGarbage,
        OversizeFrame,
        InputFlood,
        MessageFlood,
        StopsReading,
    ];

    /// What it does, and what should become of it.
    pub fn description(self) -> (&'static str, &'static str) {
        match self {
            RandomUdp => ("Bursts of random UDP", "got back less than it sent"),
            HandshakeFlood => ("Floods of handshakes", "refused past the limit"),
            UnfinishedHandshakes => {
                ("Bursts of unfinished handshakes", "sent a Retry past the limit")
            }
            UnfinishedHello => ("Unfinished hellos", "dropped as too slow"),
            StreamGarbage => ("Garbage on the stream", "dropped as malformed"),
            DatagramGarbage => ("Garbage in datagrams", "dropped as malformed"),
            OversizeFrame => ("Oversize frames", "dropped as malformed"),
            InputFlood => ("Floods of inputs", "dropped for flooding"),
            MessageFlood => ("Floods of messages", "dropped for flooding"),
            StopsReading => ("Players who stop reading", "dropped as too slow"),
        }
    }

    /// Tries again and again, each time from a new address. The first try always runs to its end.
    pub async fn run_until(self, target: ServerAddress, end: Instant) -> Attempts {
        let mut rng = ChaCha8Rng::seed_from_u64(self as u64);
        let mut results = BTreeMap::new();
        for number in (self as u32..).step_by(BadClient::ALL.len()) {
            let from = Role::BadClient.address(number);
            let attempt = timeout(TOLERATED_AFTER, self.attempt(target, from, &mut rng));
            let outcome =
                if results.is_empty() { Ok(attempt.await) } else { timeout_at(end, attempt).await };
            let result = match outcome {
                Ok(Ok(result)) => {
                    result.unwrap_or_else(|error| AttemptResult::Other(error.to_string()))
                }
                Ok(Err(_)) => AttemptResult::Tolerated,
                Err(_) => break,
            };
            *results.entry(result).or_default() += 1;
            if timeout_at(end, sleep(self.pause())).await.is_err() {
                break;
            }
        }
        Attempts { bad_client: self, results }
    }

    fn pause(self) -> Duration {
        Duration::from_millis(match self {
            RandomUdp | UnfinishedHello | StopsReading => 100,
            HandshakeFlood => 3_000,
            // By then the server should have forgotten the last burst.
            UnfinishedHandshakes => 8_000,
            _ => 1_000,
        })
    }

    async fn attempt(
        self,
        target: ServerAddress,
        from: IpAddr,
        rng: &mut ChaCha8Rng,
    ) -> Result<AttemptResult, LinkError> {
        let expected = match self {
            RandomUdp => return bad_handshakes::random_udp(target, from, rng).await,
            HandshakeFlood => return bad_handshakes::flood_of_handshakes(target, from).await,
            UnfinishedHandshakes => {
                return bad_handshakes::unfinished_handshakes(target, from).await;
            }
            UnfinishedHello | StopsReading => CloseReason::TooSlow,
            StreamGarbage | DatagramGarbage | OversizeFrame => CloseReason::Malformed,
            InputFlood | MessageFlood => CloseReason::Flooding,
        };
        let mut conn = dial(&Network::UdpFrom(from), &target.invite()).await?;
        let connection = conn.connection.clone();
        // A write fails only when the connection is ending, and its close reason says why.
        self.misbehave(&mut conn, rng).await.ok();
        match connection.closed().await.into() {
            LinkError::Closed(why) if why == expected => Ok(AttemptResult::Stopped),
            other => Err(other),
        }
    }

    async fn misbehave(
        self,
        conn: &mut ServerConnection,
        rng: &mut ChaCha8Rng,
    ) -> anyhow::Result<()> {
        if self == UnfinishedHello {
            // One byte of a frame of 200. QUIC keeps the connection alive meanwhile.
            return Ok(conn.send.write_all(&[200, 0, 0, 0, 1]).await?);
        }
        let seats = if self == StopsReading { MAX_OWN_SEATS } else { 1 };
        let seat = join(conn, Token(rng.random()), seats).await?.seats[0];
        let say = ClientMessage::Say(seat, ChatText::new("Hear ye!"));
        let inputs = InputPacket {
            seats: [Default::default()].into_iter().collect(),
            ..InputPacket::default()
        }
        .encode();
        let ServerConnection { connection, send, .. } = conn;
        if self == OversizeFrame {
            let length = rng.random_range(MAX_CLIENT_FRAME as u32 + 1..=u32::MAX);
            return Ok(send.write_all(&length.to_le_bytes()).await?);
        }
        for round in 0.. {
            let pause = ClientMessage::Pause(round % 2 == 0);
            match self {
                StreamGarbage => write_frame(send, &bad_handshakes::noise(rng, 900)).await?,
                DatagramGarbage => {
                    connection.send_datagram(bad_handshakes::noise(rng, 900).into())?
                }
                InputFlood => connection.send_datagram(inputs.clone().into())?,
                MessageFlood => write_frame(send, &pause).await?,
                // The server answers each of these, with a roster or a rate-limit notice.
                _ => write_frame(send, if round % 5 == 0 { &pause } else { &say }).await?,
            }
            match self {
                InputFlood | MessageFlood if round % BURST == 0 => sleep(BURST_INTERVAL).await,
                InputFlood | MessageFlood => {}
                // Within the rate that is allowed, so that flooding is not what it is dropped for.
                _ => sleep(Duration::from_millis(30)).await,
            }
        }
        Ok(())
    }
}

/// By quick play, and so among the honest. As a bot, since a person may pause a room of bots.
async fn join(
    conn: &mut ServerConnection,
    token: Token,
    seats: usize,
) -> Result<Welcome, LinkError> {
    // The longer the roster, the sooner it fills a stream that nobody reads.
    let player = PlayerInfo { bot: true, ..PlayerInfo::named(&"鬼".repeat(Name::MAX_CHARS)) };
    let players = player.times(seats).collect();
    let hello = Hello { players, ..Hello::of(token, player) };
    conn.request(&Request::Join(Box::new(hello)), None).await
}
