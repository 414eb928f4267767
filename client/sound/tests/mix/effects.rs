use gobsmack_sound::{Effect, Mixer, Music};

use crate::device::{CEILING, Frame, TestDevice, difference, frames, level, peak};
use crate::horde::{gain_over_horde, horde};

fn alone(effect: Effect, pan: f32, volume: f32) -> Vec<Frame> {
    let mut device = TestDevice::new();
    device.mixer.play(effect, pan, volume);
    device.render(0.3)
}

#[test]
fn every_effect_is_audible_at_once_and_ends() {
    let mut device = TestDevice::new();
    for effect in Effect::ALL {
        device.mixer.play(effect, 0.0, 1.0);
        let heard = device.render_until_silent();
        assert!(peak(&heard[..frames(0.02)]) > 0.005, "{effect:?} starts late");
        assert!(level(&heard[..frames(0.3)]) > -30.0, "{effect:?} is faint");
    }
}

#[test]
fn effects_are_listed_in_the_order_that_indexes_them() {
    assert!(Effect::ALL.into_iter().enumerate().all(|(index, effect)| effect as usize == index));
}

#[test]
fn three_hundred_kills_and_a_bomb_do_not_clip() {
    let mut device = TestDevice::with_music(Music::Boss);
    device.render(2.0);
    device.mixer.play(Effect::Bomb, 0.0, 1.0);
    let heard = device.render_while(1.0, horde);
    assert!((0.5..CEILING).contains(&peak(&heard)));
}

#[test]
fn every_effect_on_every_frame_does_not_clip() {
    let everything = |mixer: &mut Mixer| {
        for effect in Effect::ALL {
            mixer.play(effect, 1.0, 1.0);
        }
    };
    assert!(peak(&TestDevice::new().render_while(3.0, everything)) < CEILING);
}

#[test]
fn a_horde_does_not_drown_hurt_or_a_warning() {
    for effect in [Effect::Hurt, Effect::Gulp, Effect::LavaRises, Effect::BossLands] {
        let lift = gain_over_horde(|mixer| mixer.play(effect, 0.0, 1.0));
        assert!(lift > 3.0, "{effect:?} adds only {lift} dB");
    }
}

#[test]
fn a_gust_and_a_nearing_horde_swell_and_then_fade() {
    for (effect, height) in [(Effect::Gust, 0.7), (Effect::HordeNears, 2.5)] {
        let mut device = TestDevice::new();
        device.mixer.play(effect, 0.0, 1.0);
        let heard = device.render(4.0);
        let level_at = |seconds: f32| level(&heard[frames(seconds)..][..frames(0.3)]);
        assert!(level_at(height) > level_at(0.0) + 6.0, "{effect:?} does not swell");
        assert!(level_at(3.5) < level_at(height) - 20.0, "{effect:?} does not fade");
    }
}

#[test]
fn plays_in_one_frame_merge_into_the_loudest() {
    let mut device = TestDevice::new();
    for volume in [0.1, 0.5, 0.2, 0.5, 0.5] {
        device.mixer.play(Effect::Hurt, 0.0, volume);
    }
    assert!((level(&device.render(0.3)) - level(&alone(Effect::Hurt, 0.0, 0.5))).abs() < 0.5);
}

#[test]
fn every_shot_of_steady_fire_is_heard_and_none_repeats_the_last() {
    let mut device = TestDevice::new();
    let mut last = device.render(1.0 / 7.0);
    for _ in 0..30 {
        device.mixer.play(Effect::Shot, 0.0, 1.0);
        let shot = device.render(1.0 / 7.0);
        assert!(level(&shot) > -27.0);
        assert!(level(&difference(&shot, &last)) > -45.0);
        last = shot;
    }
}

#[test]
fn a_flap_is_mellow_and_over_before_the_next() {
    let mut device = TestDevice::new();
    for _ in 0..12 {
        device.mixer.play(Effect::Flap, 0.0, 1.0);
        let flap = device.render(1.0 / 3.0);
        // From one sample to the next, a 1 kHz tone changes by 18 dB less than its level.
        assert!(level(&difference(&flap[1..], &flap)) < level(&flap) - 18.0);
        assert!(level(&flap[frames(0.28)..]) < level(&flap) - 25.0);
    }
}

#[test]
fn the_interface_is_quieter_than_a_choice_in_a_menu() {
    let choice = level(&alone(Effect::MenuSelect, 0.0, 1.0));
    for effect in [Effect::MenuOpen, Effect::MenuSwitch, Effect::MenuTick, Effect::Combo] {
        assert!(level(&alone(effect, 0.0, 1.0)) < choice, "{effect:?}");
    }
}

#[test]
fn jingles_keep_their_pitch() {
    let mut device = TestDevice::new();
    let [first, second] = [(); 2].map(|()| {
        device.mixer.play(Effect::Heal, 0.0, 1.0);
        device.render(3.0)
    });
    assert!(peak(&difference(&first, &second)) < 0.001);
}

#[test]
fn pan_moves_a_sound_to_that_side() {
    let right_over_left = |pan| {
        let heard = alone(Effect::Shot, pan, 1.0);
        let side = |side: usize| level(&heard.iter().map(|f| [f[side]; 2]).collect::<Vec<_>>());
        side(1) - side(0)
    };
    assert!(right_over_left(-1.0) < -8.0);
    assert!(right_over_left(0.0).abs() < 1.0);
    assert!(right_over_left(1.0) > 8.0);
}

#[test]
fn half_volume_is_six_decibels_down() {
    let drop = level(&alone(Effect::Hurt, 0.0, 1.0)) - level(&alone(Effect::Hurt, 0.0, 0.5));
    assert!((drop - 6.0).abs() < 0.2);
}

#[test]
fn wild_pans_and_volumes_are_clamped_or_silent() {
    assert_eq!(alone(Effect::Hit, 9.0, f32::INFINITY), alone(Effect::Hit, 1.0, 1.0));
    for (pan, volume) in [(f32::NAN, 1.0), (0.0, f32::NAN), (0.0, -1.0), (0.0, 0.0)] {
        assert_eq!(peak(&alone(Effect::Hit, pan, volume)), 0.0);
    }
}

#[test]
fn a_buffer_of_any_length_is_filled_on_any_thread() {
    let TestDevice { mut mixer, mut output } = TestDevice::new();
    mixer.play(Effect::Bomb, 0.0, 1.0);
    let device = std::thread::spawn(move || {
        for length in [0, 1, 2, 255, 257, 100_001] {
            let mut buffer = vec![f32::NAN; length];
            output.fill(&mut buffer);
            assert!(buffer.iter().all(|sample| sample.abs() < CEILING));
        }
    });
    device.join().unwrap();
}

#[test]
fn an_effect_lasts_as_long_at_any_sample_rate() {
    let seconds_at = |rate: u32| {
        let (mut mixer, mut output) = gobsmack_sound::open(rate).unwrap();
        mixer.play(Effect::Heal, 0.0, 1.0);
        let mut buffer = vec![0.0; 6 * rate as usize];
        output.fill(&mut buffer);
        buffer.iter().rposition(|sample| *sample != 0.0).unwrap() as f32 / 2.0 / rate as f32
    };
    assert!((seconds_at(44_100) - seconds_at(96_000)).abs() < 0.005);
    assert!(gobsmack_sound::open(0).is_err());
}
