use gobsmack_sound::{GoblinSound, Mixer};

use crate::device::{CEILING, Frame, TestDevice, frames, level, peak};
use crate::horde::{BOSSES, COMMON, TINY, gain_over_horde};

fn alone(breed: &str, attack: u8, cry: GoblinSound) -> Vec<Frame> {
    let mut device = TestDevice::new();
    device.mixer.play_goblin(breed, attack, cry, 0.0, 1.0);
    device.render_until_silent()
}

/// Every breed, with each of its attacks.
fn attacks() -> impl Iterator<Item = (&'static str, u8)> {
    let bosses = BOSSES.into_iter().flat_map(|boss| [(boss, 0), (boss, 1), (boss, 2)]);
    COMMON.into_iter().chain(TINY).map(|breed| (breed, 0)).chain(bosses)
}

#[test]
fn cries_are_listed_in_the_order_that_indexes_them() {
    assert!(GoblinSound::ALL.into_iter().enumerate().all(|(index, cry)| cry as usize == index));
}

#[test]
fn every_breed_and_attack_has_its_own_cries_which_start_at_once() {
    for cry in GoblinSound::ALL {
        let mut others = Vec::new();
        let by_attack = matches!(cry, GoblinSound::WindUp | GoblinSound::Strike);
        for (breed, attack) in attacks().filter(|(_, attack)| by_attack || *attack == 0) {
            let heard = alone(breed, attack, cry);
            assert!(peak(&heard[..frames(0.02)]) > 0.005, "{breed} {attack} {cry:?} starts late");
            assert!(!others.contains(&heard), "{breed} {attack} {cry:?} is borrowed");
            others.push(heard);
        }
    }
}

#[test]
fn unknown_breeds_and_attacks_fall_back() {
    for cry in GoblinSound::ALL {
        assert!(alone("dragon", 2, cry) == alone("grunt", 0, cry));
        assert!(alone("imp", 2, cry) == alone("imp", 0, cry));
    }
    assert!(alone("tinker", 255, GoblinSound::Strike) == alone("tinker", 0, GoblinSound::Strike));
    assert!(alone("tinker", 2, GoblinSound::Hurt) == alone("tinker", 0, GoblinSound::Hurt));
}

#[test]
fn a_horde_does_not_drown_a_wind_up() {
    for (breed, attack) in attacks() {
        let lift = gain_over_horde(|mixer| {
            mixer.play_goblin(breed, attack, GoblinSound::WindUp, 0.0, 1.0)
        });
        let needed = if TINY.contains(&breed) { 2.0 } else { 3.0 };
        assert!(lift > needed, "{breed} {attack} adds only {lift} dB");
    }
}

#[test]
fn wind_ups_are_loud_from_the_start_and_over_by_the_attack() {
    for (breed, attack) in attacks() {
        let seconds = match breed {
            "runt" | "gnat" => 0.35,
            "grunt" | "leaper" | "shield_bearer" | "leech" => 0.45,
            "banner_bearer" => 0.5,
            "imp" => 0.55,
            "archer" | "sapper" | "brute" | "shaman" | "burrower" => 0.7,
            "wolf_rider" => 0.8,
            "battering_ram" | "nest" => 0.9,
            _ => 0.92,
        };
        let mut device = TestDevice::new();
        device.mixer.play_goblin(breed, attack, GoblinSound::WindUp, 0.0, 1.0);
        let heard = device.render(seconds);
        assert!(level(&heard[..frames(0.1)]) > -22.0, "{breed} {attack} starts softly");
        assert!(level(&device.render(0.1)) < -38.0, "{breed} {attack} outlasts its wind-up");
    }
}

#[test]
fn breeds_share_their_voices_and_the_loudest_keep_them() {
    let wind_up = |breeds: &[&str]| {
        let mut device = TestDevice::new();
        breeds
            .iter()
            .for_each(|breed| device.mixer.play_goblin(breed, 0, GoblinSound::WindUp, 0.0, 1.0));
        device.render(0.3)
    };
    let four = wind_up(&["brute", "shaman", "sapper", "leaper"]);
    assert!(four == wind_up(&["brute", "shaman", "sapper", "leaper", "runt", "gnat"]));
    assert!(four != wind_up(&["brute", "shaman", "sapper", "leaper", "warlord"]));
    assert!(four != wind_up(&["brute", "shaman", "sapper"]));
}

#[test]
fn a_near_wind_up_takes_a_voice_from_far_ones() {
    let mut device = TestDevice::new();
    COMMON
        .iter()
        .for_each(|breed| device.mixer.play_goblin(breed, 0, GoblinSound::WindUp, 0.0, 0.05));
    device.mixer.play_goblin("runt", 0, GoblinSound::WindUp, 0.0, 1.0);
    assert!(level(&device.render(0.3)) > -22.0);
}

#[test]
fn every_cry_on_every_frame_does_not_clip() {
    let everything = |mixer: &mut Mixer| {
        for (breed, attack) in attacks() {
            GoblinSound::ALL
                .into_iter()
                .for_each(|cry| mixer.play_goblin(breed, attack, cry, 1.0, 1.0));
        }
    };
    assert!(peak(&TestDevice::new().render_while(2.0, everything)) < CEILING);
}
