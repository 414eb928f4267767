//! The bow.

use super::*;

#[test]
fn an_arrow_pierces_a_whole_line_and_hits_the_first_hardest() {
    let mut harness = TestHarness::new(1);
    let line: [_; 10] = std::array::from_fn(|place| harness.dummy(1400 + 50 * place as i32, FLOOR));
    let harms = harness.attack(Buttons::BOW, line);
    assert!(harms.is_sorted_by(|nearer, farther| nearer >= farther), "{harms:?}");
    assert!(harms[0] > harms[9] && harms[9] > 0, "{harms:?}");
}

#[test]
fn an_arrow_outreaches_and_outdoes_a_bolt() {
    let mut harness = TestHarness::new(1);
    let beyond = 1280 + harness.range(Buttons::GUN) + 50;
    assert!(harness.harm_at(Buttons::BOW, beyond) > harness.harm_at(Buttons::GUN, 1400));
}

#[test]
fn each_shot_spends_an_arrow_and_time_brings_none_back() {
    let mut harness = TestHarness::new(1);
    for left in (0..harness.hero(0).arms.arrows).rev() {
        assert!(harness.harm_at(Buttons::BOW, 1500) > 0);
        assert_eq!(harness.hero(0).arms.arrows, left);
    }
    harness.play(seconds(60));
    assert_eq!(harness.harm_at(Buttons::BOW, 1500), 0);
}

#[test]
fn the_bow_takes_both_hands() {
    let mut harness = TestHarness::new(1);
    harness.tap(Buttons::BOW);
    harness.play(5);
    let dummy = harness.dummy(1320, FLOOR);
    assert_eq!(harness.attack(Buttons::GUN | Buttons::SWORD, [dummy]), [0]);
}

#[test]
fn a_kill_is_credited_to_its_weapon() {
    let keys = [Buttons::GUN, Buttons::SWORD, Buttons::BOW, Buttons::BOMB];
    for (key, weapon) in keys.into_iter().zip(Weapon::ALL) {
        let mut harness = TestHarness::new(1);
        let dummy = harness.dummy(1340, FLOOR);
        harness[dummy].life = 1;
        harness.attack(key, []);
        assert_eq!(harness.standing(0).kills_by, Weapon::ALL.map(|each| u16::from(each == weapon)));
    }
}
