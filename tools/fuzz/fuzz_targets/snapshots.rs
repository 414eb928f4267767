//! No snapshots make a client panic. Real ones are damaged, so that the fuzzer gets past the header.
#![no_main]

use std::sync::LazyLock;
use std::time::Duration;

use gobsmack_bots::bot;
use gobsmack_gameplay::TICK;
use gobsmack_protocol::{Hello, PlayerInfo, Token, Welcome};
use gobsmack_server_core::{ConnectionId, Outgoing, Peer, Room, Setup};
use gobsmack_session::Session;

/// The start of a real game.
static RECORDING: LazyLock<(Welcome, Vec<Vec<u8>>)> = LazyLock::new(|| {
    let mut room = Room::open(Setup { practice: Some(12), ..Setup::default() });
    let hello = Hello::of(Token([0; 16]), PlayerInfo::named("Tam"));
    let welcome = room.join(Peer::local(0), &hello).expect("there is a seat");
    let mut session = Session::new(welcome.clone(), Duration::ZERO, Duration::ZERO);
    let mut player = bot(&welcome, 0).expect("it is real");
    let mut snapshots = Vec::new();
    for tick in 0..48 {
        room.tick();
        session.set_time(TICK * tick);
        for (_, outgoing) in room.outgoing() {
            if let Outgoing::Snapshot(bytes) = outgoing {
                session.receive(&bytes).expect("it is real");
                snapshots.push(bytes.to_vec());
            }
        }
        player.play(&mut session).expect("it is real");
        for outgoing in session.outgoing() {
            if let gobsmack_session::Outgoing::Inputs(packet) = outgoing {
                room.receive(ConnectionId(0), &packet);
            }
        }
    }
    (welcome, snapshots)
});

libfuzzer_sys::fuzz_target!(|masks: Vec<&[u8]>| {
    let (welcome, snapshots) = &*RECORDING;
    let mut session = Session::new(welcome.clone(), Duration::ZERO, Duration::ZERO);
    let mut player = bot(welcome, 0).expect("it is real");
    for (index, real) in snapshots.iter().enumerate() {
        let mask = masks.get(index).copied().unwrap_or_default();
        let mut bytes = real.clone();
        bytes.resize(real.len().max(mask.len()), 0);
        bytes.iter_mut().zip(mask).for_each(|(byte, flip)| *byte ^= flip);
        session.set_time(TICK * 8 * index as u32);
        if session.receive(&bytes).and_then(|()| player.play(&mut session)).is_err() {
            return;
        }
    }
});
