//! Fusions.

use gobsmack_gameplay::cards::{CardKind, Stat};

use super::*;

fn fusions() -> impl Iterator<Item = (CardId, [CardId; 2])> {
    CardId::all().filter_map(|card| match card.kind() {
        CardKind::Fusion { parts } => Some((card, parts)),
        _ => None,
    })
}

/// The harm that a hero does to a sturdy crowd on both sides, with each key in turn.
fn harm_done(build: Build) -> i32 {
    let mut harness = TestHarness::quiet(Setup { fixed_build: Some(build), ..flat() }, 1);
    let places: Vec<_> =
        (-9..=9).filter(|place| *place != 0).map(|place| 1280 + 45 * place).collect();
    let mut harm = 0;
    for key in [Buttons::GUN, Buttons::SWORD, Buttons::BOW, Buttons::UP, Buttons::MOVE] {
        harness.place(0, at(1280, FLOOR));
        harness.player(0).shield(seconds(60));
        let crowd: Vec<_> = places.iter().map(|x| harness.dummy(*x, FLOOR)).collect();
        harness.hold(key, seconds(4));
        harm += crowd.into_iter().map(|key| harness.harm(key)).sum::<i32>();
        harness.battle.horde.clear();
    }
    harm
}

#[test]
fn each_takes_one_place_keeps_both_parts_at_their_top_rank_and_does_more_than_they_do() {
    for (fusion, parts) in fusions() {
        let apart = parts.repeat(3).into_iter().fold(Build::new(Kit::Engineer), Build::with);
        let fused = apart.with(fusion);
        assert_eq!(Vec::from_iter(fused.cards()), [(fusion, 1)]);
        assert!(
            Stat::ALL.into_iter().all(|stat| fused.stat(stat) >= apart.stat(stat)),
            "{fusion:?}"
        );
        assert!(harm_done(fused) > harm_done(apart), "{fusion:?}");
        assert!(parts.into_iter().all(|part| !fused.lacks(part)));
    }
}

#[test]
fn each_needs_both_parts_at_the_second_rank() {
    for (fusion, [one, other]) in fusions() {
        let ready = [&[one, one, one, other][..], &[one, other, other], &[one, one, other, other]]
            .map(|cards| {
                cards.iter().copied().fold(Build::default(), Build::with).can_take(fusion)
            });
        assert_eq!(ready, [false, false, true], "{fusion:?}");
    }
}
