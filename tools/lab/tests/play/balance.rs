//! Whole runs by bots. The tables in `docs/balance.md` take more runs than a test has time for.

use std::collections::HashSet;

use gobsmack_bots::Skill;
use gobsmack_bots::battle::Brain;
use gobsmack_gameplay::Vector;
use gobsmack_gameplay::battle::{Acts, Kit};
use gobsmack_lab::Exploit;
use gobsmack_protocol::battle::{GameEvent, Phase};
use gobsmack_session::battle::Cue;

use super::*;

#[test]
fn a_seed_plays_the_same_run_every_time() {
    assert_eq!(Trial::alone(Skill::Novice).play(5), Trial::alone(Skill::Novice).play(5));
}

#[test]
fn a_regular_outlasts_a_novice_and_one_who_stands_still_and_no_wave_hangs() {
    let regular = Trial::alone(Skill::Regular);
    let camper = Trial {
        exploit: Some(Exploit::stand(|arena: &Arena| {
            arena.safe_ground(Vector::new(0, arena.floor.top))
        })),
        ..regular
    };
    let [regular, novice, camper] =
        [regular, Trial::alone(Skill::Novice), camper].map(|trial| trial.repeat(48));
    assert!((7..=12).contains(&regular.wave(0.5)), "{}", regular.wave(0.5));
    assert!(
        regular.mean_wave() > novice.mean_wave() + 2.0
            && regular.mean_wave() > camper.mean_wave() + 2.0
    );
    assert_eq!(regular.hung() + novice.hung() + camper.hung(), 0);
}

#[test]
fn bots_use_every_weapon_pick_cards_heal_and_revive_with_no_correction_on_the_bad_link() {
    let mut harness =
        RoomHarness::new(Setup { seed: 2, ..Setup::default() }, LinkConditions::bad());
    for (seed, kit) in (0..).zip(Kit::ALL) {
        harness.join_as(kit, InputSource::Bot(Box::new(Brain::new(Skill::Novice, seed))));
    }
    harness.until(|harness| harness.status().wave == 10 || harness.status().phase == Phase::Over);
    let mut used = Acts::empty();
    let mut healed = HashSet::new();
    for cue in &harness.clients[0].cues {
        match cue {
            Cue::Acted { acts, .. } => used |= *acts,
            Cue::Heard(GameEvent::Healed { seat }) => drop(healed.insert(*seat)),
            _ => {}
        }
    }
    assert!(
        used.contains(Acts::SHOOT | Acts::SWING | Acts::LOOSE | Acts::BOMB) && healed.len() > 1
    );
    let players = harness.status().players;
    assert!(players.iter().any(|player| player.revives > 0));
    assert!(players.iter().all(|player| player.build.upgrades().count() > 1));
    assert!(harness.clients.iter().all(|client| client.corrections() == 0));
}
