//! No input packets make a room panic, or cost another player their connection.
#![no_main]

use gobsmack_protocol::{Hello, PlayerInfo, Token};
use gobsmack_server_core::{ConnectionId, Outgoing, Peer, Room, Setup};

libfuzzer_sys::fuzz_target!(|packets: Vec<&[u8]>| {
    let mut room = Room::open(Setup { practice: Some(6), ..Setup::default() });
    for id in [0, 1] {
        let hello = Hello::of(Token([id; 16]), PlayerInfo::named("Tam"));
        room.join(Peer::local(id.into()), &hello).expect("there is a seat");
    }
    for packet in packets.into_iter().take(40) {
        room.receive(ConnectionId(0), packet);
        (0..8).for_each(|_| room.tick());
        assert!(!room.outgoing().any(|sent| matches!(sent, (ConnectionId(1), Outgoing::Close(_)))));
    }
});
