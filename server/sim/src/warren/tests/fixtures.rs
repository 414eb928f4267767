//! Pots and traps.

use gobsmack_gameplay::Tick;
use gobsmack_gameplay::battle::{Spikes, Weapon};

use super::*;

const POT: &str = r#"<object id="3" type="pot" x="1270" y="672"/>"#;

fn is_broken(table: &Table) -> bool {
    table.status().broken.contains(0)
}

/// A fight with no goblins, in which the traps are armed and the hero can be hurt.
fn fight(objects: &str) -> Table {
    let mut table = Table::around(open(Setup { practice: Some(0), ..hall(objects) }), 1);
    table.play(seconds(3));
    table
}

fn spikes(tick: Tick) -> Spikes {
    Spikes::at(0, tick).0
}

#[test]
fn a_pot_blocks_nobody() {
    let walk = |objects| {
        let mut table = Table::new(hall(objects));
        let grunt = table.goblin("grunt", at(1600, 672));
        table.play(150);
        table.hold(Buttons::RIGHT, 40);
        assert!(!is_broken(&table));
        (table.feet(), table[grunt].feet())
    };
    assert_eq!(walk(POT), walk(""));
}

#[test]
fn sword_or_arrow_breaks_a_pot_and_the_next_wave_has_a_new_one() {
    for weapon in [Buttons::SWORD, Buttons::BOW] {
        let mut table = Table::around(open(hall(POT)), 1);
        table.hold(weapon, 1);
        table.play(40);
        assert!(is_broken(&table));
        table.clear_wave();
        assert!(!is_broken(&table));
    }
}

#[test]
fn pots_spill_once_and_for_every_player() {
    let mut table = Table::around(open(hall(&POT.repeat(20))), 2).quieted();
    table.place(1, at(300, 300));
    table.hold(Buttons::SWORD, 10);
    let spilt = table.loot().count();
    table.hold(Buttons::SWORD, seconds(2));
    let scene = table.scene();
    let has_loot = |owner| {
        scene
            .sightings
            .iter()
            .any(|piece| piece.audience == gobsmack_protocol::Audience::Only(seat(owner)))
    };
    assert!(has_loot(0) && has_loot(1) && table.loot().count() == spilt);
}

#[test]
fn a_trap_warns_and_then_hurts_a_hero_when_their_own_screen_shows_it_up() {
    for lag in [0, 20] {
        let mut table = fight(&rect("trap", [288, 288, 48, 48]));
        table.lag = lag;
        table.until(|table| spikes(table.battle.now - lag) == Spikes::Down);
        table.place(0, at(312, 312));
        table.until(|table| spikes(table.battle.now - lag) == Spikes::Warning);
        assert!(table.until(Table::is_hurt) >= gobsmack_gameplay::millis(300));
        let view = table.battle.now - lag;
        assert_eq!([spikes(view - 1), spikes(view)], [Spikes::Warning, Spikes::Up]);
    }
}

#[test]
fn a_trap_kills_goblins_on_foot_and_the_hero_scores() {
    let mut table = fight(&rect("trap", [288, 288, 96, 48]));
    let [grunt, imp] =
        [("grunt", 312), ("imp", 360)].map(|(kind, x)| table.goblin(kind, at(x, 312)));
    [grunt, imp].into_iter().for_each(|key| table[key].doze());
    table.play(seconds(7));
    assert_eq!((table.alive(), table[imp].life), (1, table[imp].full_life));
    assert!(table.standing(0).score > 0 && table.standing(0).kills_by[Weapon::Gear as usize] == 1);
}

#[test]
fn traps_rest_between_waves() {
    let mut table = Table::new(hall(&rect("trap", [1152, 624, 96, 96])));
    table.play(seconds(10));
    assert!(!table.is_hurt());
}
