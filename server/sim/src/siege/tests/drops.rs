//! What kills leave behind, and what it does.

use gobsmack_gameplay::battle::Power;

use super::*;

fn having_taken(loot: Loot) -> TestHarness {
    let mut harness = TestHarness::new(1);
    harness.toss(loot, 0, 1280);
    harness.play(millis(300));
    assert_eq!(harness.count(GameEvent::Took(loot)), 1);
    harness
}

#[test]
fn kills_sometimes_drop_hearts_arrows_and_each_of_three_power_ups() {
    let drops = TestHarness::new(1).drops();
    let powers = [Power::Frenzy, Power::Might, Power::Aegis].map(Loot::Power);
    for loot in [Loot::Heart, Loot::Arrows].into_iter().chain(powers) {
        assert!(drops.contains(&loot), "{loot:?}");
    }
    assert!(drops.len() < 1000);
}

#[test]
fn a_heart_heals_one_and_never_past_full() {
    for (before, after) in [(2, 3), (FULL_LIFE, FULL_LIFE)] {
        let mut harness = TestHarness::new(1);
        harness.player(0).life = before;
        harness.toss(Loot::Heart, 0, 1280);
        harness.play(5);
        assert_eq!((harness.standing(0).life, harness.loot().count()), (after, 0));
    }
}

#[test]
fn dropped_arrows_go_into_the_quiver() {
    assert!(
        having_taken(Loot::Arrows).hero(0).arms.arrows > TestHarness::new(1).hero(0).arms.arrows
    );
}

#[test]
fn frenzy_nearly_doubles_the_pace_of_gun_and_sword() {
    for weapon in [Buttons::GUN, Buttons::SWORD] {
        let frenzied = having_taken(Loot::Power(Power::Frenzy)).sustained(weapon);
        assert!(2 * frenzied > 3 * TestHarness::new(1).sustained(weapon), "{weapon:?}");
    }
}

#[test]
fn might_doubles_the_damage_of_every_weapon() {
    for weapon in [Buttons::GUN, Buttons::SWORD, Buttons::BOW] {
        let mighty = having_taken(Loot::Power(Power::Might)).harm_at(weapon, 1340);
        assert!(
            mighty > 0 && mighty == 2 * TestHarness::new(1).harm_at(weapon, 1340),
            "{weapon:?}"
        );
    }
}

#[test]
fn under_the_aegis_nothing_hurts_until_its_time_runs_out() {
    let mut harness = having_taken(Loot::Power(Power::Aegis));
    harness.grunt(at(1300, FLOOR));
    assert!(harness.until(|harness| harness.standing(0).power.is_none()) > seconds(3));
    assert!(!harness.is_hurt());
    assert!(harness.until(TestHarness::is_hurt) < seconds(3));
}

#[test]
fn a_drop_is_seen_and_taken_only_by_its_owner_and_fades_if_left() {
    let mut harness = TestHarness::new(2);
    harness.place(1, at(300, FLOOR));
    harness.toss(Loot::Heart, 1, 1280);
    harness.play(seconds(2));
    let mut entities = harness.world().entities.into_iter();
    let heart =
        entities.find(|seen| EntityState::of(&seen.entity) == Some(EntityState::Loot(Loot::Heart)));
    assert_eq!(heart.unwrap().audience, Audience::Only(seat(1)));
    harness.until(|harness| harness.loot().all(|loot| loot != Loot::Heart));
    assert_eq!(harness.count(GameEvent::Took(Loot::Heart)), 0);
}

#[test]
fn a_downed_hero_picks_nothing_up() {
    let mut harness = TestHarness::new(2);
    harness.place(1, at(300, FLOOR));
    harness.player(0).fall();
    harness.toss(Loot::Heart, 0, 1280);
    harness.play(seconds(2));
    assert_eq!((harness.standing(0).life, harness.loot().count()), (0, 1));
}
