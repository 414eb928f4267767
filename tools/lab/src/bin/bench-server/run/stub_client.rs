//! A client that costs little more than its packets, so that one core can run a thousand.
//!
//! It acknowledges each snapshot without decoding it, and runs about firing at random.

use std::cell::Cell;
use std::net::IpAddr;
use std::rc::Rc;

use anyhow::Result;
use gobsmack_gameplay::{Angle, Buttons, Controls, Rect, TICK, Tick, Vector, px};
use gobsmack_lab::live::ServerAddress;
use gobsmack_protocol::{Hello, Input, InputPacket, PlayerInfo, Request, Token, Viewport};
use gobsmack_transport::{Network, ServerConnection, dial, write_frame};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use tokio::time::{MissedTickBehavior, interval};

/// Ticks by which its inputs lead the last snapshot, and how many go in a packet.
const LEAD: u32 = 3;
const INPUTS: usize = 4;
/// It changes its keys in one packet of this many.
const KEY_CHANGE_ODDS: u32 = 10;

/// Plays until its connection fails, and counts the snapshots that it gets.
pub async fn play(
    target: ServerAddress,
    from: IpAddr,
    seed: u64,
    snapshots: Rc<Cell<u64>>,
) -> Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let ServerConnection { connection, mut send, mut recv, .. } =
        dial(&Network::UdpFrom(from), &target.invite()).await?;
    let hello =
        Hello::of(Token(rng.random()), PlayerInfo { bot: true, ..PlayerInfo::named("Stub") });
    write_frame(&mut send, &Request::Join(Box::new(hello))).await?;
    let mut seen = None;
    let mut controls = Controls::default();
    let mut timer = interval(2 * TICK);
    timer.set_missed_tick_behavior(MissedTickBehavior::Skip);
    loop {
        tokio::select! {
            biased;
            snapshot = connection.read_datagram() => {
                seen = seen.max(Some(postcard::take_from_bytes::<Tick>(&snapshot?)?.0));
                snapshots.update(|count| count + 1);
            }
            _ = timer.tick() => {
                if rng.random_ratio(1, KEY_CHANGE_ODDS) {
                    let buttons = Buttons::from_bits_truncate(rng.random()) - Buttons::BOMB - Buttons::MOVE;
                    controls = Controls { buttons, aim: Angle(rng.random()) };
                }
                connection.send_datagram(packet(seen, controls).encode().into())?;
            }
            message = recv.read_chunk(usize::MAX, true) => drop(message?),
        }
    }
}

/// Not knowing where it is, it asks to see the whole of any built-in arena.
fn packet(seen: Option<Tick>, controls: Controls) -> InputPacket {
    let inputs =
        [Input { controls, view_lag: 8, snapshot_lag: LEAD as u8, ..Input::default() }; INPUTS];
    InputPacket {
        seen,
        viewport: Viewport::of(Rect { min: Vector::ZERO, max: Vector::new(px(4000), px(720)) }),
        first: seen.unwrap_or_default() + LEAD,
        seats: [inputs.into_iter().collect()].into_iter().collect(),
    }
}
