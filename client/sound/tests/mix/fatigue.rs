use gobsmack_sound::Effect;

use crate::device::{Frame, TestDevice, difference, level};

/// Between the shots of a held gun.
const GAP: f32 = 1.0 / 7.0;

fn repeat(device: &mut TestDevice, effect: Effect, gap: f32, count: usize) -> Vec<Vec<Frame>> {
    let play = |_| {
        device.mixer.play(effect, 0.0, 1.0);
        device.render(gap)
    };
    (0..count).map(play).collect()
}

/// How many decibels each play is below the first.
fn drops(plays: &[Vec<Frame>]) -> Vec<f32> {
    plays.iter().map(|play| level(&plays[0]) - level(play)).collect()
}

#[test]
fn a_held_gun_and_its_hits_sink_over_two_seconds() {
    for (effect, sink) in [(Effect::Shot, 5.0), (Effect::Hit, 6.0)] {
        let drops = drops(&repeat(&mut TestDevice::new(), effect, GAP, 42));
        for (play, drop) in drops.into_iter().enumerate() {
            let expected = sink * (play as f32 * GAP / 2.0).min(1.0);
            // The pitch moves the level a little, and the bus's limiter holds down the first plays.
            assert!((drop - expected).abs() < 1.5, "{effect:?} {play}: {drop} dB");
        }
    }
}

#[test]
fn a_rest_restores_the_gun_and_a_stutter_does_not() {
    for (rest, expected) in [(0.1, 4.5), (0.8, 0.0)] {
        let mut device = TestDevice::new();
        let fresh = level(&repeat(&mut device, Effect::Shot, GAP, 21)[0]);
        device.render(rest);
        let drop = fresh - level(&repeat(&mut device, Effect::Shot, GAP, 1)[0]);
        assert!((drop - expected).abs() < 1.0, "{drop} dB after {rest} s");
    }
}

#[test]
fn single_shots_and_warnings_never_sink() {
    for (effect, gap) in [(Effect::Shot, 0.5), (Effect::Hurt, 0.25)] {
        let drops = drops(&repeat(&mut TestDevice::new(), effect, gap, 16));
        assert!(drops.iter().all(|drop| drop.abs() < 1.0), "{effect:?}: {drops:?}");
    }
}

#[test]
fn a_sunken_gun_still_varies() {
    let shots = repeat(&mut TestDevice::new(), Effect::Shot, GAP, 100);
    for pair in shots[14..].windows(2) {
        assert!(level(&difference(&pair[0], &pair[1])) > level(&pair[0]) - 6.0);
    }
}
