use gobsmack_sound::{Effect, Music};

use crate::device::{TestDevice, frames, level, peak};

#[test]
fn half_the_volume_is_ten_decibels_less_and_none_is_silence_within_a_tenth_of_a_second() {
    let [mut turned, mut plain] = [Music::Menu; 2].map(TestDevice::with_music);
    for (share, less) in [(0.5, 10.0), (0.25, 20.0), (0.0, f32::INFINITY), (1.0, 0.0)] {
        turned.mixer.set_volumes(share, 0.0);
        let [turned, plain] =
            [&mut turned, &mut plain].map(|it| level(&it.render(2.0)[frames(0.1)..]));
        assert!(plain - turned == less || (plain - turned - less).abs() < 0.1, "{share}");
    }
}

#[test]
fn the_effects_volume_turns_both_their_buses_and_is_not_the_musics() {
    for effect in [Effect::Shot, Effect::Explosion] {
        let [full, half, none] = [1.0, 0.5, 0.0].map(|share| {
            let mut device = TestDevice::new();
            device.mixer.set_volumes(0.0, share);
            device.render(0.1);
            device.mixer.play(effect, 0.0, 0.5);
            device.render(0.3)
        });
        assert!((level(&full) - level(&half) - 10.0).abs() < 0.1 && peak(&none) == 0.0);
    }
}
