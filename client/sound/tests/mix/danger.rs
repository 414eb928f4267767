use gobsmack_sound::{Music, Speaker};

use crate::device::{Frame, TICK, TestDevice, brightness, difference, frames, level, peak};
use crate::music::{PIECES, assert_seamless, twins_playing};

const STEADY: [Music; 4] = [Music::Menu, Music::Boss, Music::Flight, Music::Throne];

fn places() -> impl Iterator<Item = (Music, f32)> {
    let places = PIECES.into_iter().filter(|(music, _)| !STEADY.contains(music));
    places.map(|(music, seconds)| (music, seconds as f32))
}

fn playing(music: Music, danger: f32) -> TestDevice {
    let mut device = TestDevice::new();
    device.mixer.set_danger(danger);
    device.change_music(music, &mut TestDevice::new());
    device
}

fn dot(a: &[Frame], b: &[Frame]) -> f32 {
    a.as_flattened().iter().zip(b.as_flattened()).map(|(a, b)| a * b).sum()
}

#[test]
fn a_place_grows_louder_and_brighter_with_the_danger() {
    for (music, seconds) in places() {
        let heard = [0.0, 0.5, 1.0].map(|danger| playing(music, danger).render(seconds));
        let [lull, half, full] = heard.each_ref().map(|sound| level(sound));
        assert!(lull + 1.0 < half && half + 1.0 < full, "{music:?}: {lull}, {half}, {full}");
        assert!(full - lull < 7.0, "{music:?} is lost in a lull: {lull}, {full}");
        let [lull, half, full] = heard.each_ref().map(|sound| brightness(sound));
        assert!(lull + 2.0 < half && half + 0.5 < full, "{music:?}: {lull}, {half}, {full}");
    }
}

#[test]
fn a_lull_loops_to_the_sample_and_never_falls_silent() {
    for (music, seconds) in places() {
        let heard = playing(music, 0.0).render(seconds + 4.0);
        assert_seamless(music, &heard, frames(seconds));
        for stretch in heard[frames(2.0)..].chunks_exact(frames(2.0)) {
            assert!((-34.0..-22.0).contains(&level(stretch)), "{music:?}: {} dB", level(stretch));
        }
    }
}

#[test]
fn a_lull_is_in_phase_with_the_full_band() {
    for (music, _) in places() {
        let [calm, full] = [0.0, 1.0].map(|danger| playing(music, danger).render(10.0));
        let mismatch = |lag: usize| level(&difference(&calm[2..], &full[lag..]));
        assert!(mismatch(2) < mismatch(0).min(mismatch(4)), "{music:?}");
    }
}

#[test]
fn the_music_glides_to_a_new_danger_with_no_click_and_keeps_its_place() {
    for (from, to) in [(0.0, 1.0), (1.0, 0.0)] {
        let [old, new, gliding] = [(from, from), (to, to), (from, to)].map(|(first, then)| {
            let mut device = playing(Music::Frost, first);
            device.render(2.0);
            device.render_while(3.0, |mixer| mixer.set_danger(then))
        });
        let [moved, whole_way] = [&gliding, &new].map(|sound| difference(sound, &old));
        let ticks = moved.chunks(frames(TICK)).zip(whole_way.chunks(frames(TICK)));
        let progress: Vec<_> = ticks.map(|(moved, way)| dot(moved, way) / dot(way, way)).collect();

        assert!(progress[0] < 0.02);
        assert!(progress.windows(2).all(|pair| (-0.001..0.03).contains(&(pair[1] - pair[0]))));
        let seconds = progress.iter().position(|share| *share > 0.99).unwrap() as f32 * TICK;
        assert!((1.0..2.1).contains(&seconds), "{seconds} s");
        assert!(gliding[frames(2.2)..] == new[frames(2.2)..]);
    }
}

#[test]
fn danger_starts_at_1_and_wild_values_are_clamped_or_ignored() {
    let untouched = TestDevice::with_music(Music::Ember).render(1.0);
    for danger in [1.0, 9.0, f32::INFINITY, f32::NAN] {
        assert!(playing(Music::Ember, danger).render(1.0) == untouched, "{danger}");
    }
    assert!(playing(Music::Ember, -1.0).render(1.0) == playing(Music::Ember, 0.0).render(1.0));
}

#[test]
fn a_lull_left_over_from_a_place_does_not_touch_other_music() {
    for music in STEADY {
        let [mut device, mut twin] = twins_playing(music);
        device.mixer.set_danger(0.0);
        assert!(device.render(1.0) == twin.render(1.0), "{music:?}");
    }
}

#[test]
fn a_speaker_passes_the_danger_on_even_with_its_effects_muted() {
    let TestDevice { mixer, output } = TestDevice::with_music(Music::Crypt);
    let mut speaker = Speaker { mixer: Some(mixer), has_device: true, effects_muted: true };
    speaker.set_danger(0.0);
    let heard = TestDevice { mixer: speaker.mixer.unwrap(), output }.render(3.0);
    let lull = playing(Music::Crypt, 0.0).render(3.0);
    assert_eq!(peak(&difference(&heard, &lull)[frames(2.2)..]), 0.0);
}
