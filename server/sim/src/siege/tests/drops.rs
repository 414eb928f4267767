//! What kills leave behind, and what it does.

use gobsmack_gameplay::battle::Power;

use super::*;

fn having_taken(loot: Loot) -> Table {
    let mut table = Table::new(1);
    table.toss(loot, 0, 1280);
    table.play(millis(300));
    assert_eq!(table.count(Happening::Took(loot)), 1);
    table
}

#[test]
fn kills_sometimes_drop_hearts_arrows_and_each_of_three_power_ups() {
    let drops = Table::new(1).drops();
    let powers = [Power::Frenzy, Power::Might, Power::Aegis].map(Loot::Power);
    for loot in [Loot::Heart, Loot::Arrows].into_iter().chain(powers) {
        assert!(drops.contains(&loot), "{loot:?}");
    }
    assert!(drops.len() < 1000);
}

#[test]
fn a_heart_heals_one_and_never_past_full() {
    for (before, after) in [(2, 3), (FULL_LIFE, FULL_LIFE)] {
        let mut table = Table::new(1);
        table.player(0).life = before;
        table.toss(Loot::Heart, 0, 1280);
        table.play(5);
        assert_eq!((table.standing(0).life, table.loot().count()), (after, 0));
    }
}

#[test]
fn dropped_arrows_go_into_the_quiver() {
    assert!(having_taken(Loot::Arrows).hero(0).arms.arrows > Table::new(1).hero(0).arms.arrows);
}

#[test]
fn frenzy_nearly_doubles_the_pace_of_gun_and_sword() {
    for weapon in [Buttons::GUN, Buttons::SWORD] {
        let frenzied = having_taken(Loot::Power(Power::Frenzy)).sustained(weapon);
        assert!(2 * frenzied > 3 * Table::new(1).sustained(weapon), "{weapon:?}");
    }
}

#[test]
fn might_doubles_the_damage_of_every_weapon() {
    for weapon in [Buttons::GUN, Buttons::SWORD, Buttons::BOW] {
        let mighty = having_taken(Loot::Power(Power::Might)).harm_at(weapon, 1340);
        assert!(mighty > 0 && mighty == 2 * Table::new(1).harm_at(weapon, 1340), "{weapon:?}");
    }
}

#[test]
fn under_the_aegis_nothing_hurts_until_its_time_runs_out() {
    let mut table = having_taken(Loot::Power(Power::Aegis));
    table.grunt(at(1300, FLOOR));
    assert!(table.until(|table| table.standing(0).power.is_none()) > seconds(3));
    assert!(!table.is_hurt());
    assert!(table.until(Table::is_hurt) < seconds(3));
}

#[test]
fn a_drop_is_seen_and_taken_only_by_its_owner_and_fades_if_left() {
    let mut table = Table::new(2);
    table.place(1, at(300, FLOOR));
    table.toss(Loot::Heart, 1, 1280);
    table.play(seconds(2));
    let mut sightings = table.scene().sightings.into_iter();
    let heart = sightings.find(|seen| Figure::of(&seen.entity) == Some(Figure::Loot(Loot::Heart)));
    assert_eq!(heart.unwrap().audience, Audience::Only(seat(1)));
    table.until(|table| table.loot().all(|loot| loot != Loot::Heart));
    assert_eq!(table.count(Happening::Took(Loot::Heart)), 0);
}

#[test]
fn a_downed_hero_picks_nothing_up() {
    let mut table = Table::new(2);
    table.place(1, at(300, FLOOR));
    table.player(0).fall();
    table.toss(Loot::Heart, 0, 1280);
    table.play(seconds(2));
    assert_eq!((table.standing(0).life, table.loot().count()), (0, 1));
}
