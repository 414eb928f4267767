//! A hero can be moved through any stage, from any state, that a client accepts, in every mode.
#![no_main]

use gobsmack_gameplay::battle::{BattleMode, Hero};
use gobsmack_gameplay::{Buttons, Controls, Predicted, Tick, siege, skyway, warren};
use gobsmack_protocol::battle::Stage;
use gobsmack_protocol::{OwnHero, decode};
use gobsmack_session::Prediction;

fn steer<H: Predicted>(terrain: &H::Terrain, hero: &OwnHero, keys: [u16; 8]) {
    let Ok(mut prediction) = Prediction::<H>::new(hero) else { return };
    for (tick, bits) in (1..).zip(keys) {
        let controls = Controls { buttons: Buttons::from_bits_retain(bits), ..Controls::default() };
        prediction.step(Tick(tick), controls, terrain);
    }
}

fn fight<B: BattleMode>(stage: &[u8], hero: &OwnHero, keys: [u16; 8]) {
    if let Ok(stage) = Stage::<B>::decode(stage) {
        steer::<Hero<B>>(&stage.arena, hero, keys);
    }
}

libfuzzer_sys::fuzz_target!(|parts: (&[u8], Vec<u8>, [u16; 8])| {
    let (stage, state, keys) = parts;
    let hero = OwnHero { applied: Tick(0), state: state.into_iter().take(256).collect() };
    fight::<siege::Arena>(stage, &hero, keys);
    fight::<warren::Cave>(stage, &hero, keys);
    if let Ok(stage) = decode::<gobsmack_protocol::skyway::Stage>(stage) {
        steer::<skyway::Plane>(&stage.course, &hero, keys);
    }
});
