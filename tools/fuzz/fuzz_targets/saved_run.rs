//! A saved run can be continued and saved again, whatever figures have been typed into its file.
#![no_main]

use gobsmack_gameplay::Seat;
use gobsmack_protocol::{Hello, PlayerInfo, SavedRun, Token};
use gobsmack_server_core::{Peer, Room, Setup};

// Postcard reaches the same fields as TOML does, and far more of its inputs parse.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok((saved, _)) = postcard::take_from_bytes::<SavedRun>(bytes) else { return };
    let mut room = Room::open(Setup::default().continuing(saved));
    let hello = Hello::of(Token([0; 16]), PlayerInfo::named("Tam"));
    room.join(Peer::local(0), &hello).expect("there is a seat");
    for _ in 0..20 {
        room.tick();
        room.outgoing().for_each(drop);
    }
    for seat in Seat::all() {
        room.rules().score(seat);
    }
    room.rules().save();
});
