use std::collections::HashSet;

use gobsmack_sound::Music;

use crate::device::{Frame, TICK, TestDevice, difference, frames, level, peak, wait_until};

/// Each piece, and the length of its score in seconds: bars × 4 beats ÷ tempo.
pub const PIECES: [(Music, f64); 10] = [
    (Music::Menu, 28.0 * 4.0 * 60.0 / 100.0),
    (Music::Fight, 48.0 * 4.0 * 60.0 / 150.0),
    (Music::Boss, 48.0 * 4.0 * 60.0 / 180.0),
    (Music::Flight, 44.0 * 4.0 * 60.0 / 160.0),
    (Music::Tunnels, 36.0 * 4.0 * 60.0 / 128.0),
    (Music::Frost, 40.0 * 4.0 * 60.0 / 144.0),
    (Music::Ember, 32.0 * 4.0 * 60.0 / 112.5),
    (Music::Crystal, 36.0 * 4.0 * 60.0 / 120.0),
    (Music::Crypt, 28.0 * 4.0 * 60.0 / 96.0),
    (Music::Throne, 40.0 * 4.0 * 60.0 / 150.0),
];

/// The limiter's look-ahead, in frames.
const LATENCY: usize = 64;

/// One pass and four seconds of the next, and the length of a pass in frames.
fn render_loop(music: Music, seconds: f64) -> (Vec<Frame>, usize) {
    let heard = TestDevice::with_music(music).render(seconds as f32 + 4.0);
    (heard, frames(seconds as f32))
}

/// Two devices at the same place in a piece, past its fade.
pub fn twins_playing(music: Music) -> [TestDevice; 2] {
    [music; 2].map(|music| {
        let mut device = TestDevice::with_music(music);
        device.render(2.0);
        device
    })
}

/// The loop's seam is `pass` frames into the piece, whose first tick is not in `heard`.
#[track_caller]
pub fn assert_seamless(music: Music, heard: &[Frame], pass: usize) {
    let after_fade = &heard[frames(2.0)..frames(4.0)];
    assert!(peak(&difference(after_fade, &heard[pass + frames(2.0)..])) < 1e-4, "{music:?}");

    let seam = pass + LATENCY - frames(TICK);
    let at_seam = peak(&second_derivative(&heard[seam - 4..seam + 4]));
    let nearby = |from: usize| peak(&second_derivative(&heard[from..from + frames(0.005)]));
    let beside = nearby(seam - 4 - frames(0.005)).max(nearby(seam + 4));
    assert!(at_seam < 1.5 * beside, "{music:?} clicks: {at_seam} against {beside}");

    let around = &heard[seam - frames(0.05)..seam + frames(0.05)];
    assert!(around.chunks(frames(0.002)).all(|bit| level(bit) > -55.0), "{music:?} has a gap");
}

/// A click shows as a value far larger than its neighbours.
fn second_derivative(sound: &[Frame]) -> Vec<Frame> {
    let slopes = difference(&sound[1..], sound);
    difference(&slopes[1..], &slopes)
}

#[test]
fn music_runs_45_seconds_then_loops_to_the_sample_with_no_click_or_gap() {
    for (music, seconds) in PIECES {
        let (heard, pass) = render_loop(music, seconds);
        assert!(seconds >= 45.0);
        assert_seamless(music, &heard, pass);
        for stretch in heard[frames(2.0)..].chunks_exact(frames(2.0)) {
            assert!((-28.0..-18.0).contains(&level(stretch)), "{music:?}: {} dB", level(stretch));
        }
    }
}

#[test]
fn every_scenery_and_tileset_has_a_piece_of_its_own() {
    let places = [gobsmack_assets::SCENERIES, gobsmack_assets::TILESETS].join(", ");
    let pieces: HashSet<_> = places.split(", ").map(|it| Music::of_place(it).expect(it)).collect();
    assert_eq!(pieces.len(), places.split(", ").count());
    assert_eq!(Music::of_place("dusk"), Some(Music::Fight));
    assert_eq!(Music::of_place("earth"), Some(Music::Tunnels));
    assert_eq!(Music::of_place("moon"), None);
    assert_eq!(
        [Music::Crypt, Music::Throne].map(Music::against_boss),
        [Music::Boss, Music::Throne]
    );
}

#[test]
fn music_fades_in() {
    let (heard, pass) = render_loop(PIECES[0].0, PIECES[0].1);
    let below_full = |seconds| {
        let from = |start: usize| level(&heard[start..start + frames(0.05)]);
        from(pass + frames(seconds)) - from(frames(seconds))
    };
    assert!(below_full(0.0) > 40.0);
    assert!((4.0..15.0).contains(&below_full(0.7)));
    assert!(below_full(1.6) < 0.1);
}

#[test]
fn asking_again_for_the_same_music_changes_nothing() {
    let nagged = TestDevice::with_music(Music::Menu).render_while(2.0, |mixer| {
        mixer.music(Music::Menu);
        mixer.duck(false);
    });
    assert!(nagged == TestDevice::with_music(Music::Menu).render(2.0));
}

#[test]
fn new_music_fades_out_the_old() {
    let [mut device, mut twin] = twins_playing(Music::Fight);
    device.change_music(Music::Menu, &mut twin);
    let fight = difference(&device.render(2.0), &TestDevice::with_music(Music::Menu).render(2.0));
    assert!(level(&fight[..frames(0.2)]) > -30.0);
    assert!(peak(&fight[frames(1.0)..]) < 1e-4);
}

#[test]
fn prefetched_music_is_silent_until_it_is_asked_for_and_then_starts_at_once() {
    let [mut device, mut twin] = twins_playing(Music::Menu);
    for music in [Music::Frost, Music::Ember] {
        wait_until(|| {
            device.mixer.music(Music::Menu);
            device.mixer.prefetch_music(music);
            device.mixer.has_prefetched(music)
        });
    }
    assert!(device.render(0.5) == twin.render(0.5));
    device.mixer.music(Music::Ember);
    assert!(device.render(0.5) != twin.render(0.5));
}

#[test]
fn music_that_is_called_off_never_plays_but_can_be_asked_for_again() {
    let [mut device, mut twin] = twins_playing(Music::Flight);
    device.mixer.music(Music::Boss);
    device.mixer.music(Music::Flight);
    for music in [Music::Tunnels, Music::Boss, Music::Flight] {
        device.change_music(music, &mut twin);
        twin = TestDevice::with_music(music);
        let others = difference(&device.render(2.0), &twin.render(2.0));
        assert!(peak(&others[frames(1.0)..]) < 1e-4, "{music:?} is not alone");
        // Once the old piece has gone, the two must agree exactly for the next change to show.
        assert!(device.render(0.1) == twin.render(0.1));
    }
}

#[test]
fn every_piece_is_about_as_loud_as_the_fight() {
    let levels = PIECES.map(|(music, seconds)| level(&render_loop(music, seconds).0));
    assert!(levels.iter().all(|level| (level - levels[1]).abs() < 1.5), "{levels:?}");
}

#[test]
fn ducking_lowers_the_music_until_it_is_lifted() {
    let [mut ducked, mut plain] = [Music::Menu; 2].map(TestDevice::with_music);
    for (duck, expected) in [(true, 12.0), (false, 0.0)] {
        let heard = ducked.render_while(1.0, |mixer| mixer.duck(duck));
        let drop = level(&plain.render(1.0)[frames(0.5)..]) - level(&heard[frames(0.5)..]);
        assert!((drop - expected).abs() < 0.1);
    }
}
