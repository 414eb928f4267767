//! Whatever a host or a player types is refused, or means the same when it is written out again.
#![no_main]

use std::fmt::Display;
use std::str::FromStr;

use gobsmack_protocol::{Challenge, RoomCode, RoomName};
use gobsmack_server_core::BanTarget;

fn check<T: FromStr + Display + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert!(value.to_string().parse().ok() == Some(value), "{text:?}");
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<BanTarget>(text);
    check::<Challenge>(text);
    check::<RoomCode>(text);
    check::<RoomName>(text);
});
