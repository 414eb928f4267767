//! Each kit's strength and handicap.

use super::*;

/// The kits that do best and worst by a measure, when one alone does.
fn extremes(measure: impl Fn(&mut TestHarness) -> i32) -> (Option<Kit>, Option<Kit>) {
    let mut scores = Kit::ALL.map(|kit| {
        let mut harness = TestHarness::new(0);
        harness.enter(0, PlayerInfo { kit: kit.index(), ..PlayerInfo::default() });
        harness.play(seconds(3));
        (measure(&mut harness), kit)
    });
    scores.sort_by_key(|(score, _)| *score);
    let [worst, third, second, best] = scores;
    ((best.0 > second.0).then_some(best.1), (worst.0 < third.0).then_some(worst.1))
}

#[test]
fn the_gunner_has_the_fastest_gun_and_the_weakest_sword() {
    assert_eq!(extremes(|harness| harness.sustained(Buttons::GUN)).0, Some(Kit::Gunner));
    assert_eq!(extremes(|harness| harness.harm_at(Buttons::SWORD, 1340)).1, Some(Kit::Gunner));
}

#[test]
fn the_duelist_has_the_strongest_sword_and_the_shortest_gun() {
    assert_eq!(extremes(|harness| harness.harm_at(Buttons::SWORD, 1340)).0, Some(Kit::Duelist));
    assert_eq!(extremes(|harness| harness.range(Buttons::GUN)).1, Some(Kit::Duelist));
}

#[test]
fn the_ranger_has_and_finds_the_most_arrows_and_has_the_fewest_hearts() {
    assert_eq!(extremes(|harness| harness.hero(0).arms.arrows.into()).0, Some(Kit::Ranger));
    assert_eq!(extremes(|harness| harness.finds(Loot::Arrows)).0, Some(Kit::Ranger));
    assert_eq!(extremes(|harness| harness.standing(0).life.into()).1, Some(Kit::Ranger));
}

#[test]
fn the_bombardier_has_the_shortest_reload_and_the_slowest_movement() {
    let reload = |harness: &mut TestHarness| {
        harness.tap(Buttons::BOMB);
        harness.until(|harness| harness.hero(0).arms.bomb_reload == 0) as i32
    };
    let run = |harness: &mut TestHarness| {
        harness.hold(Buttons::RIGHT, seconds(1));
        harness.hero(0).position().x
    };
    assert_eq!([extremes(reload).1, extremes(run).1], [Some(Kit::Bombardier); 2]);
}

#[test]
fn a_kit_that_does_not_exist_is_the_first() {
    let mut harness = TestHarness::new(0);
    harness.enter(0, PlayerInfo { kit: 200, ..PlayerInfo::default() });
    assert_eq!(harness.standing(0).build, Build::new(Kit::ALL[0]));
}
