//! The misbehaving clients, and what becomes of them.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use gobsmack_protocol::{
    ChatText, ClientMessage, CloseReason, Hello, InputPacket, MAX_OWN_SEATS, Name, PlayerInfo,
    Request, Token, Welcome, encode,
};
use gobsmack_transport::{Call, FROM_CLIENT, LinkError, Network, dial, write_frame};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::knocks;
use gobsmack_lab::live::{Role, Target};

/// Three times the longest that the server should put up with any of them.
const TOLERATED_AFTER: Duration = Duration::from_secs(60);
/// A flood sends this many at once, and then waits a moment.
const BURST: usize = 40;
const MOMENT: Duration = Duration::from_millis(5);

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
    Deaf,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    /// The guard that is meant for it stopped it.
    Stopped,
    Tolerated,
    Other(String),
}

pub struct Record {
    pub bad_client: BadClient,
    pub endings: BTreeMap<Ending, usize>,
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
        Deaf,
    ];

    /// What it does, and what should become of it.
    pub fn story(self) -> (&'static str, &'static str) {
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
            Deaf => ("Players who stop reading", "dropped as too slow"),
        }
    }

    /// Tries again and again, each time from a new address. The first try is always seen through.
    pub async fn keep_at_it(self, target: Target, end: Instant) -> Record {
        let mut rng = ChaCha8Rng::seed_from_u64(self as u64);
        let mut endings = BTreeMap::new();
        for number in (self as u32..).step_by(BadClient::ALL.len()) {
            let from = Role::BadClient.address(number);
            let attempt = timeout(TOLERATED_AFTER, self.attempt(target, from, &mut rng));
            let outcome =
                if endings.is_empty() { Ok(attempt.await) } else { timeout_at(end, attempt).await };
            let ending = match outcome {
                Ok(Ok(ending)) => ending.unwrap_or_else(|error| Ending::Other(error.to_string())),
                Ok(Err(_)) => Ending::Tolerated,
                Err(_) => break,
            };
            *endings.entry(ending).or_default() += 1;
            if timeout_at(end, sleep(self.rest())).await.is_err() {
                break;
            }
        }
        Record { bad_client: self, endings }
    }

    fn rest(self) -> Duration {
        Duration::from_millis(match self {
            RandomUdp | UnfinishedHello | Deaf => 100,
            HandshakeFlood => 3_000,
            // By then the server should have forgotten the last burst.
            UnfinishedHandshakes => 8_000,
            _ => 1_000,
        })
    }

    async fn attempt(
        self,
        target: Target,
        from: IpAddr,
        rng: &mut ChaCha8Rng,
    ) -> Result<Ending, LinkError> {
        let deserved = match self {
            RandomUdp => return knocks::random_udp(target, from, rng).await,
            HandshakeFlood => return knocks::flood_of_handshakes(target, from).await,
            UnfinishedHandshakes => return knocks::unfinished_handshakes(target, from).await,
            UnfinishedHello | Deaf => CloseReason::TooSlow,
            StreamGarbage | DatagramGarbage | OversizeFrame => CloseReason::Malformed,
            InputFlood | MessageFlood => CloseReason::Flooding,
        };
        let mut call = dial(&Network::UdpFrom(from), &target.invite()).await?;
        let connection = call.connection.clone();
        // A write fails only when the connection is ending, and the ending says why.
        self.misbehave(&mut call, rng).await.ok();
        match connection.closed().await.into() {
            LinkError::Closed(why) if why == deserved => Ok(Ending::Stopped),
            other => Err(other),
        }
    }

    async fn misbehave(self, call: &mut Call, rng: &mut ChaCha8Rng) -> anyhow::Result<()> {
        if self == UnfinishedHello {
            // One byte of a frame of 200. QUIC keeps the connection alive meanwhile.
            return Ok(call.send.write_all(&[200, 0, 0, 0, 1]).await?);
        }
        let seats = if self == Deaf { MAX_OWN_SEATS } else { 1 };
        let seat = join(call, Token(rng.random()), seats).await?.seats[0];
        let say = ClientMessage::Say(seat, ChatText::new("Hear ye!"));
        let inputs = encode(&InputPacket {
            seats: [Default::default()].into_iter().collect(),
            ..InputPacket::default()
        });
        let Call { connection, send, .. } = call;
        if self == OversizeFrame {
            let length = rng.random_range(FROM_CLIENT as u32 + 1..=u32::MAX);
            return Ok(send.write_all(&length.to_le_bytes()).await?);
        }
        for round in 0.. {
            let pause = ClientMessage::Pause(round % 2 == 0);
            match self {
                StreamGarbage => write_frame(send, &knocks::noise(rng, 900)).await?,
                DatagramGarbage => connection.send_datagram(knocks::noise(rng, 900).into())?,
                InputFlood => connection.send_datagram(inputs.clone().into())?,
                MessageFlood => write_frame(send, &pause).await?,
                // The server answers each of these, with a roster or a rebuke.
                _ => write_frame(send, if round % 5 == 0 { &pause } else { &say }).await?,
            }
            match self {
                InputFlood | MessageFlood if round % BURST == 0 => sleep(MOMENT).await,
                InputFlood | MessageFlood => {}
                // Within the rate that is allowed, so that flooding is not what it is dropped for.
                _ => sleep(Duration::from_millis(30)).await,
            }
        }
        Ok(())
    }
}

/// By quick play, and so among the honest. As a bot, since a person may pause a room of bots.
async fn join(call: &mut Call, token: Token, seats: usize) -> Result<Welcome, LinkError> {
    // The longer the roster, the sooner it fills a stream that nobody reads.
    let player = PlayerInfo { bot: true, ..PlayerInfo::named(&"鬼".repeat(Name::MOST_CHARS)) };
    let players = player.times(seats).collect();
    let hello = Hello { players, ..Hello::of(token, player) };
    call.request(&Request::Join(Box::new(hello)), None).await
}
