//! Each kit's strength and handicap.

use super::*;

/// The kits that do best and worst by a measure, when one alone does.
fn extremes(measure: impl Fn(&mut Table) -> i32) -> (Option<Kit>, Option<Kit>) {
    let mut scores = Kit::ALL.map(|kit| {
        let mut table = Table::new(0);
        table.enter(0, Entrant { kit: kit as u8, ..Entrant::default() });
        table.play(seconds(3));
        (measure(&mut table), kit)
    });
    scores.sort_by_key(|(score, _)| *score);
    let [worst, third, second, best] = scores;
    ((best.0 > second.0).then_some(best.1), (worst.0 < third.0).then_some(worst.1))
}

#[test]
fn the_gunner_has_the_fastest_gun_and_the_weakest_sword() {
    assert_eq!(extremes(|table| table.sustained(Buttons::GUN)).0, Some(Kit::Gunner));
    assert_eq!(extremes(|table| table.harm_at(Buttons::SWORD, 1340)).1, Some(Kit::Gunner));
}

#[test]
fn the_duelist_has_the_strongest_sword_and_the_shortest_gun() {
    assert_eq!(extremes(|table| table.harm_at(Buttons::SWORD, 1340)).0, Some(Kit::Duelist));
    assert_eq!(extremes(|table| table.range(Buttons::GUN)).1, Some(Kit::Duelist));
}

#[test]
fn the_ranger_has_and_finds_the_most_arrows_and_has_the_fewest_hearts() {
    assert_eq!(extremes(|table| table.hero(0).arms.arrows.into()).0, Some(Kit::Ranger));
    assert_eq!(extremes(|table| table.finds(Loot::Arrows)).0, Some(Kit::Ranger));
    assert_eq!(extremes(|table| table.standing(0).life.into()).1, Some(Kit::Ranger));
}

#[test]
fn the_bombardier_has_the_shortest_reload_and_the_slowest_legs() {
    let reload = |table: &mut Table| {
        table.tap(Buttons::BOMB);
        table.until(|table| table.hero(0).arms.bomb_reload == 0) as i32
    };
    let run = |table: &mut Table| {
        table.hold(Buttons::RIGHT, seconds(1));
        table.hero(0).position().x
    };
    assert_eq!([extremes(reload).1, extremes(run).1], [Some(Kit::Bombardier); 2]);
}

#[test]
fn a_kit_that_does_not_exist_is_the_first() {
    let mut table = Table::new(0);
    table.enter(0, Entrant { kit: 200, ..Entrant::default() });
    assert_eq!(table.standing(0).build, Build::new(Kit::ALL[0]));
}
