//! Each fusion does what neither of its parts does.

use gobsmack_gameplay::battle::{Fusion, ShotKind};

use super::*;

#[track_caller]
fn assert_takes_both(fusion: Fusion, happens: impl Fn(&mut TestHarness) -> bool) {
    let [first, second] = fusion.parts();
    let builds = [[first, first], [second, second], [first, second]];
    let seen = builds.map(|upgrades| happens(&mut TestHarness::built(Kit::Gunner, &upgrades)));
    assert_eq!(seen, [false, false, true]);
}

/// Whether working a key for a while launches a kind of shot that goes on to harm a dummy at `x`.
fn launches(harness: &mut TestHarness, key: Buttons, kind: ShotKind, x: i32) -> bool {
    let dummy = harness.dummy(x, FLOOR);
    let mut launched = false;
    for tick in 0..seconds(20) {
        harness.hold(if tick % 60 < 50 { key } else { NONE }, 1);
        launched |= harness.player(0).attacks.shots().iter().any(|shot| shot.kind == kind);
    }
    launched && harness.harm(dummy) > 0
}

#[test]
fn thunderstorm_calls_thunder_down_on_some_hits() {
    assert_takes_both(Fusion::Thunderstorm, |harness| {
        let harms: Vec<_> = (0..60).map(|_| harness.harm_at(Buttons::GUN, 1400)).collect();
        harms.iter().max() > harms.iter().min()
    });
}

#[test]
fn comet_flies_beyond_the_guns_range() {
    let beyond = 1280 + TestHarness::new(1).range(Buttons::GUN) + 60;
    assert_takes_both(Fusion::Comet, |harness| {
        launches(harness, Buttons::GUN, ShotKind::Comet, beyond)
    });
}

#[test]
fn tempest_sends_a_tornado_behind_as_well() {
    assert_takes_both(Fusion::Tempest, |harness| {
        launches(harness, Buttons::SWORD, ShotKind::Tornado, 1030)
    });
}

#[test]
fn shatter_bursts_an_arrows_mark_into_shards() {
    assert_takes_both(Fusion::Shatter, |harness| {
        harness.dummy(1500, FLOOR);
        let overhead = harness.dummy(1500, FLOOR - 170);
        harness.attack(Buttons::BOW, [overhead]) != [0]
    });
}

#[test]
fn earthshaker_sends_a_quake_both_ways_from_a_landing() {
    for x in [980, 1580] {
        assert_takes_both(Fusion::Earthshaker, |harness| {
            launches(harness, Buttons::UP, ShotKind::BladeWave, x)
        });
    }
}

#[test]
fn halo_strikes_lightning_from_the_orbs() {
    assert_takes_both(Fusion::Halo, |harness| {
        // Beyond the orbs, and with a nearer goblin on the other side to draw the drone's fire.
        harness.dummy(1200, FLOOR - 100);
        let dummy = harness.dummy(1440, FLOOR);
        harness.play(seconds(5));
        harness.harm(dummy) > 0
    });
}
