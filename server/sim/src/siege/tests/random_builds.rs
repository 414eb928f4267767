//! Random builds of every hero, mashing keys in a crowd, from the side and from above.

use gobsmack_gameplay::Angle;
use gobsmack_gameplay::cards::{Stat, Trigger};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::*;
use crate::battle::ModeRules;
use crate::battle::player::Carried;
use crate::battle::player::shopping::Picks;
use crate::battle::test_harness::TestHarness;

const PARTIES: u64 = 24;
const CROWD: u16 = 120;

fn random_build(kit: Kit, rng: &mut ChaCha8Rng) -> Build {
    let take_one = |build: Build, _| {
        CardId::all()
            .filter(|card| build.can_take(*card))
            .choose(rng)
            .map_or(build, |card| build.with(card))
    };
    (0..40).fold(Build::new(kit), take_one)
}

/// A panic, an overflow, or a status, hero or event that does not fit, fails it by itself.
fn play<M: ModeRules>(battle: Battle<M>, seed: u64) {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut harness = TestHarness::around(battle, 8);
    let builds = Kit::ALL.map(|kit| random_build(kit, rng));
    for (index, build) in (0..).zip(builds) {
        let mut hero = Carried::new(build);
        hero.picks = Picks { upgrades: 99, relics: 99, visited: 99, ..hero.picks };
        harness.player(index).resume(&hero);
    }
    for _ in 0..80 {
        harness.held = rng.random::<[u16; 8]>().map(Buttons::from_bits_truncate);
        harness.aim = Angle(rng.random());
        harness.lag = rng.random_range(0..20);
        // Some last long enough for statuses to meet.
        for goblin in harness.battle.horde.goblins.values_mut().step_by(3) {
            goblin.life = STURDY;
        }
        harness.play(8);
        assert_eq!(harness.status().players.len(), 8);
        for (index, build) in (0..).zip(builds) {
            assert!(
                harness.hero(index).is_valid() && harness.hero(index).build() == build,
                "{build:?}"
            );
        }
    }
    assert!(harness.status().score() > 0);

    // With no keys held and no gear that acts by itself, every chain of effects runs out, though
    // goblins are left to carry it.
    harness.held = [NONE; 8];
    harness.no_waves = true;
    for (index, build) in (0..).zip(builds) {
        let is_self_starting = |card: &CardId| {
            let level = card.card().level(1);
            level.adds(Stat::Orbs) > 0
                || level.rules.iter().any(|rule| rule.trigger == Trigger::Timer)
        };
        let cards = build.cards().map(|(card, _)| card);
        for card in cards.filter(|card| is_self_starting(card) || card.kind().is_fusion()) {
            harness.player(index).lose(card);
        }
        harness.player(index).shield(seconds(60));
    }
    harness.battle.horde.goblins.values_mut().for_each(|goblin| goblin.life = STURDY);
    harness.play(seconds(20));
    harness.heard.clear();
    harness.play(seconds(1));
    assert!(!harness.heard.iter().any(|what| matches!(what, GameEvent::Blast(_))), "seed {seed}");
    for index in 0..8 {
        let attacks = &harness.player(index).attacks;
        assert!(attacks.shots().is_empty() && attacks.placed().is_empty(), "seed {seed}");
    }
}

#[test]
fn none_panics_overflows_outgrows_a_snapshot_or_sets_off_effects_without_end() {
    for seed in 0..PARTIES {
        // Real waves start, end and bring heroes down, which practice does not.
        let (practice, first_wave) =
            if seed % 3 == 0 { (None, Some(7)) } else { (Some(CROWD), None) };
        let setup = Setup { seed, practice, first_wave, in_expedition: true, ..Setup::default() };
        if seed.is_multiple_of(2) {
            play(open(setup), seed);
        } else {
            play(
                crate::warren::open(Setup { mode: gobsmack_protocol::Mode::Warren, ..setup }),
                seed,
            );
        }
    }
}
