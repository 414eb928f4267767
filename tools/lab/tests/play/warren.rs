//! Warren with bots, on the bad link.

use gobsmack_bots::Skill;
use gobsmack_bots::battle::Brain;
use gobsmack_gameplay::battle::{Acts, Armoury, Kit, Posture};
use gobsmack_gameplay::warren::Cave;
use gobsmack_gameplay::{Buttons, Controls, Vector};
use gobsmack_lab::{Exploit, Fairness, InputSource, LagCompensation, RoomHarness, Scenario, Trial};
use gobsmack_protocol::Mode;
use gobsmack_protocol::battle::Phase;
use gobsmack_server_core::Setup;
use gobsmack_session::battle::Cue;
use gobsmack_transport::LinkConditions;

use super::fairness::{assert_as_fair_as_waves, assert_fair, assert_late_game_fair};

#[test]
fn ordinary_waves_are_fair() {
    assert_as_fair_as_waves::<Cave>(Scenario::Waves, 3);
}

#[test]
fn so_is_a_late_game() {
    assert_late_game_fair::<Cave>();
}

#[test]
fn so_is_the_last_wave() {
    assert_as_fair_as_waves::<Cave>(Scenario::LastWave, 1);
}

#[test]
fn a_horde_is_fair_in_the_halls_and_at_a_doorway() {
    // Few goblins get a blow in at the doorway, so it takes longer to have any to judge.
    for (load, minutes) in [(Scenario::BunchedHorde, 1), (Scenario::Doorway, 4)] {
        assert_fair(&Fairness::measure::<Cave>(load, LagCompensation::On, 1, minutes));
    }
}

#[test]
fn a_regular_outlasts_a_novice_and_one_who_stands_still_and_no_wave_hangs() {
    let regular = Trial::<Cave>::alone(Skill::Regular);
    let camper = Trial {
        exploit: Some(Exploit::stand(|cave: &Cave| cave.floor_near(Vector::ZERO))),
        ..regular
    };
    let [regular, novice, camper] =
        [regular, Trial::alone(Skill::Novice), camper].map(|trial| trial.repeat(48));
    assert!((7..=12).contains(&regular.wave(0.5)), "{}", regular.wave(0.5));
    assert!(regular.mean_wave() > novice.mean_wave().max(camper.mean_wave()) + 2.0);
    assert_eq!(regular.hung() + novice.hung() + camper.hung(), 0);
}

#[test]
fn the_ninth_button_reaches_the_server() {
    assert_eq!(Buttons::MOVE.bits(), 1 << 8);
    let setup = Setup { mode: Mode::Warren, ..Setup::default() };
    let mut harness = RoomHarness::new(setup, LinkConditions::bad());
    harness.join(InputSource::<Cave>::idle());
    harness.run(2.0);
    harness.clients[0].input_source =
        InputSource::Keys(Controls { buttons: Buttons::MOVE, ..Controls::default() });
    harness.until(|harness| harness.hero(0).posture() == Posture::Dashing);
    harness.run(2.0);
    assert!(harness.agrees(0));
    assert_eq!(harness.clients[0].corrections(), 0);
}

#[test]
fn bots_swing_shoot_roll_break_pots_and_revive_with_no_correction() {
    let mut harness = RoomHarness::new(
        Setup { mode: Mode::Warren, seed: 2, ..Setup::default() },
        LinkConditions::bad(),
    );
    for (seed, kit) in (0..4).zip(Armoury::SwordAndBow.kits().iter().cycle()) {
        harness.join_as(*kit, InputSource::<Cave>::Bot(Box::new(Brain::new(Skill::Novice, seed))));
    }
    // This one does not defend itself, so there is someone to revive.
    harness.join(InputSource::<Cave>::idle());
    harness.until(|harness| harness.status().wave == 7 || harness.status().phase == Phase::Over);
    let cues = &harness.clients[0].cues;
    let acts = cues
        .iter()
        .filter_map(|cue| if let Cue::Acted { acts, .. } = cue { Some(*acts) } else { None });
    // Whether this one carries a keg is up to the seed.
    assert_eq!(
        acts.collect::<Acts>() - Acts::THROW,
        Acts::SWING | Acts::LOOSE | Acts::MOVE | Acts::LAND
    );
    assert!(cues.iter().any(|cue| matches!(cue, Cue::Smashed { .. })));
    assert!(harness.status().players.iter().any(|player| player.revives > 0));
    assert!(harness.clients.iter().all(|client| client.corrections() == 0));
}

#[test]
fn in_an_expedition_bots_also_shoot_and_bomb_with_no_correction() {
    let setup =
        Setup { mode: Mode::Warren, in_expedition: true, first_wave: Some(10), ..Setup::default() };
    let mut harness = RoomHarness::new(setup, LinkConditions::bad());
    for (seed, kit) in (0..).zip(Kit::ALL) {
        harness.join_as(kit, InputSource::<Cave>::bot(seed));
    }
    harness.until(|harness| harness.status().wave == 13 || harness.status().phase == Phase::Over);
    let acts = harness.clients[0]
        .cues
        .iter()
        .filter_map(|cue| if let Cue::Acted { acts, .. } = cue { Some(*acts) } else { None });
    let from_the_side = Acts::JUMP | Acts::AIR_JUMP | Acts::FALL | Acts::SPRING;
    assert_eq!(acts.collect::<Acts>() | Acts::THROW, Acts::all() - from_the_side);
    assert!(harness.clients.iter().all(|client| client.corrections() == 0));
}
