//! What the scenes' tests share.

use gobsmack_protocol::{Hello, Mode, PlayerInfo, Token, Welcome};
use gobsmack_server_core::{Peer, Room, Setup};
use gobsmack_sound::{Output, Speaker};

const SAMPLE_RATE: u32 = 48_000;

/// What a new room of a mode tells its first player.
pub fn first_welcome(mode: Mode) -> Welcome {
    let hello = Hello::of(Token([0; 16]), PlayerInfo::named("Tam"));
    let mut room = Room::open(Setup { mode, ..Setup::default() });
    room.join(Peer::local(0), &hello).expect("there is a seat")
}

/// A speaker with the real mixer, which plays only in [`play_out`].
pub fn speaker() -> (Speaker, Output) {
    let (mixer, output) = gobsmack_sound::open(SAMPLE_RATE).unwrap();
    (Speaker { mixer: Some(mixer), has_device: true, effects_muted: false }, output)
}

/// Plays until a second of silence, and gives the loudest sample.
pub fn play_out(output: &mut Output) -> f32 {
    let mut second = vec![0.0_f32; 2 * SAMPLE_RATE as usize];
    let peaks = std::iter::repeat_with(|| {
        output.fill(&mut second);
        second.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
    });
    peaks.take_while(|peak| *peak > 0.001).fold(0.0, f32::max)
}
