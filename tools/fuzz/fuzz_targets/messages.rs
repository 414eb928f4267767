//! Any reliable message that decodes means the same when it is encoded again.
#![no_main]

use std::fmt::Debug;

use gobsmack_protocol::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) {
    if let Ok(message) = decode::<T>(bytes) {
        assert_eq!(decode(&encode(&message)), Ok(message));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check::<Request>(bytes);
    check::<ClientMessage>(bytes);
    check::<Welcome>(bytes);
    check::<ServerStatus>(bytes);
    check::<Directory>(bytes);
    check::<Leaderboard>(bytes);
    check::<ServerMessage>(bytes);
    check::<battle::Status>(bytes);
    check::<battle::GameEvent>(bytes);
    check::<skyway::Status>(bytes);
    check::<expedition::Stage>(bytes);
    check::<expedition::Party>(bytes);
    if let Ok(packet) = InputPacket::decode(bytes) {
        assert_eq!(InputPacket::decode(&packet.encode()), Ok(packet));
    }
    let (packed, reliable) = bytes.split_at(bytes.len() / 2);
    if let Ok(status) = battle::Status::decode(packed, reliable) {
        let mut world = WorldState::default();
        status.encode(&mut world);
        assert_eq!(battle::Status::decode(&world.status, &world.reliable), Ok(status));
    }
});
