//! A hero can be moved through any stage, from any state, that a client accepts.
#![no_main]

use gobsmack_core::Prediction;
use gobsmack_motion::siege::{Arena, Hero};
use gobsmack_motion::{Buttons, Controls, Tick};
use gobsmack_protocol::OwnHero;
use gobsmack_protocol::battle::Stage;

libfuzzer_sys::fuzz_target!(|parts: (&[u8], Vec<u8>, [u8; 8])| {
    let (stage, state, keys) = parts;
    let (stage, hero) = (
        Stage::<Arena>::decode(stage),
        Prediction::<Hero>::new(&OwnHero { applied: Tick(0), state }),
    );
    let (Ok(stage), Ok(mut prediction)) = (stage, hero) else { return };
    for (tick, bits) in (1..).zip(keys) {
        let controls = Controls { buttons: Buttons::from_bits_retain(bits), ..Controls::default() };
        prediction.step(Tick(tick), controls, &stage.arena);
        prediction.hero().hitbox();
    }
});
