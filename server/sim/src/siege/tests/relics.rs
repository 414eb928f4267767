//! The triggers and effects that relics are made of, each through one relic that uses it.

use gobsmack_gameplay::battle::Power;

use super::*;

/// The first of two heroes has the relic.
fn pair_with(relic: &str) -> TestHarness {
    let mut harness = TestHarness::new(2);
    let crate::battle::Battle { party, .. } = &mut harness.battle;
    party.get_mut(seat(0)).unwrap().gain(card(relic), &mut Default::default());
    harness.play(seconds(1));
    harness
}

fn hurt(harness: &mut TestHarness, index: u8, hearts: u8) {
    harness.player(index).hurt(hearts, true, &mut Default::default());
    harness.play(millis(400));
}

#[test]
fn every_fifth_shot_is_a_shell() {
    let mut harness = TestHarness::built(Kit::Engineer, &["fifth_shell"]);
    harness.dummy(1500, FLOOR);
    let shelled: Vec<_> = (1..=15)
        .filter(|_| {
            let before = harness.dealt_by(Source::Card(card("fifth_shell")));
            harness.attack(Buttons::GUN, []);
            harness.dealt_by(Source::Card(card("fifth_shell"))) > before
        })
        .collect();
    assert_eq!(shelled, [5, 10, 15]);
}

#[test]
fn a_spare_heart_goes_to_the_weakest_teammate() {
    let mut harness = pair_with("loving_cup");
    harness.player(1).life = 2;
    harness.toss(Loot::Heart, 0, 1280);
    harness.play(seconds(2));
    assert_eq!(harness.standing(1).life, 3);
}

#[test]
fn damage_doubles_at_the_last_heart() {
    let mut harness = TestHarness::built(Kit::Engineer, &["last_candle"]);
    let plain = harness.harm_at(Buttons::BOW, 1500);
    hurt(&mut harness, 0, 4);
    assert!((harness.harm_at(Buttons::BOW, 1500) - 2 * plain).abs() <= 2);
}

#[test]
fn the_bomb_leaves_the_floor_burning_and_gives_the_party_might() {
    let mut harness = TestHarness::built(Kit::Gunner, &["dragon_egg"]);
    harness.tap(Buttons::BOMB);
    assert!(harness.harm_at(NONE, 1600) > 0);

    let mut harness = pair_with("battle_standard");
    harness.attack(Buttons::BOMB, []);
    assert!(harness.hero(1).has(Power::Might));
}

#[test]
fn a_revive_sets_off_a_blast() {
    let mut harness = pair_with("angel_trumpet");
    let dummy = harness.dummy(1100, FLOOR);
    harness.player(1).fall();
    harness.until(|harness| harness.standing(1).life > 0);
    harness.play(5);
    assert!(harness.harm(dummy) > 0);
}

#[test]
fn a_second_soul_raises_a_lone_hero_before_the_run_ends_but_not_twice_in_a_row() {
    let mut harness = TestHarness::built(Kit::Gunner, &["second_soul"]);
    harness.sturdy("grunt", at(1320, FLOOR));
    harness.until(|harness| harness.status().phase == Phase::Over);
    assert_eq!(harness.count(GameEvent::Revived { seat: seat(0) }), 1);
    assert_eq!(harness.count(GameEvent::Hurt { seat: seat(0) }), 5 + 3);
}

#[test]
fn a_kill_by_a_relics_blast_sets_off_no_relic() {
    let mut harness = TestHarness::built(Kit::Engineer, &["thorn_mail", "hourglass"]);
    for _ in 0..60 {
        let dummy = harness.dummy(1400, FLOOR);
        harness[dummy].life = 1;
    }
    hurt(&mut harness, 0, 1);
    assert_eq!(harness.alive(), 0);
    assert!(harness.heard.iter().all(|what| !matches!(what, GameEvent::Boon { .. })));
}

#[test]
fn a_cost_is_paid_for_as_long_as_its_relic_is_held() {
    let mut harness = pair_with("glass_cannon");
    hurt(&mut harness, 0, 1);
    assert_eq!(harness.standing(0).life, FULL_LIFE - 2);
    harness.player(0).lose(card("glass_cannon"));
    hurt(&mut harness, 0, 1);
    assert_eq!(harness.standing(0).life, FULL_LIFE - 3);
    assert_eq!(harness.hero(0).build(), Build::default());
}

#[test]
fn nor_does_a_kill_by_a_relics_lightning_but_one_by_the_bomb_does() {
    let mut harness = TestHarness::built(Kit::Engineer, &["storm_bell", "hourglass"]);
    let is_boon = |what: &GameEvent| matches!(what, GameEvent::Boon { .. });
    let add_crowd = |harness: &mut TestHarness| {
        for _ in 0..60 {
            let dummy = harness.dummy(1400, FLOOR);
            harness[dummy].life = 1;
        }
    };
    add_crowd(&mut harness);
    harness.until(|harness| harness.alive() == 0);
    assert!(!harness.heard.iter().any(is_boon));
    add_crowd(&mut harness);
    harness.tap(Buttons::BOMB);
    assert!(harness.heard.iter().any(is_boon));
}

#[test]
fn a_teammates_gift_of_a_power_ends_no_other() {
    let mut harness = pair_with("battle_standard");
    harness.player(1).announce(gobsmack_gameplay::battle::Change::Empower(Power::Aegis));
    harness.tap(Buttons::BOMB);
    harness.play(seconds(1));
    assert!(harness.hero(1).has(Power::Might) && harness.hero(1).has(Power::Aegis));
}

#[test]
fn more_damage_in_all_reaches_burning_too() {
    let [plain, cursed] = [&["tinderbox"][..], &["tinderbox", "glass_cannon"]].map(|cards| {
        let mut harness = TestHarness::built(Kit::Gunner, cards);
        harness.dummy(1340, FLOOR);
        harness.tap(Buttons::SWORD);
        harness.play(seconds(3));
        harness.dealt_by(Source::Burning)
    });
    assert!(plain > 0 && cursed > plain, "{plain} {cursed}");
}
