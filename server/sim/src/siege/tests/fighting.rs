//! Weapons, score, and judging in the player's own frame.

use super::*;

fn grunt_points() -> u32 {
    Table::traits("grunt").points
}

#[test]
fn each_bolt_wounds_a_grunt_alike_until_it_dies_and_the_kill_scores() {
    let mut table = Table::new(1);
    let bolt = table.harm_at(Buttons::GUN, 1600) as u16;
    let grunt = table.grunt(at(1600, FLOOR));
    table[grunt].life = 3 * bolt;
    let points = table[grunt].points();
    for bolts in [3, 2, 1] {
        assert_eq!(table[grunt].life, bolts * bolt);
        table.tap(Buttons::GUN);
        table.play(20);
    }
    assert_eq!(table.heard, [Happening::Kill { goblin: grunt.id(), points }]);
    assert_eq!((table.status().score(), table.standing(0).kills()), (points, 1));
}

#[test]
fn a_bolt_stops_at_the_first_goblin_and_passes_through_teammates() {
    let mut table = Table::new(2);
    let (far, near) = (table.grunt(at(1640, FLOOR)), table.grunt(at(1600, FLOOR)));
    table.tap(Buttons::GUN);
    table.play(30);
    assert_eq!((table.harm(near) > 0, table.harm(far)), (true, 0));
    assert_eq!(table.standing(1).life, FULL_LIFE);
}

#[test]
fn quick_kills_build_a_combo_which_time_ends() {
    let mut table = Table::new(1);
    for x in [1600, 1650, 1700] {
        table.grunt(at(x, FLOOR));
    }
    table.held[0] = Buttons::GUN;
    table.until(|table| table.standing(0).kills() == 3);
    assert_eq!(
        (table.standing(0).combo, table.standing(0).score),
        (3, (1 + 2 + 3) * grunt_points())
    );
    assert_eq!(table.until(|table| table.standing(0).combo == 0), seconds(2));
}

#[test]
fn being_hurt_ends_a_combo() {
    let mut table = Table::new(1);
    table.player(0).record.kill(Weapon::Gun, 50);
    table.grunt(at(1250, FLOOR));
    assert!(table.until(|table| table.standing(0).life < FULL_LIFE) < seconds(1));
    assert_eq!(table.standing(0).combo, 0);
}

#[test]
fn bomb_kills_every_goblin_in_one_event_and_builds_no_combo() {
    let mut table = Table::new(1);
    for place in 0..300 {
        table.grunt(at(place * 8, FLOOR));
    }
    table.tap(Buttons::BOMB);
    assert_eq!(table.alive(), 0);
    assert_eq!(table.heard, [Happening::Bomb { seat: seat(0), points: 300 * grunt_points() }]);
    assert_eq!((table.standing(0).kills(), table.standing(0).combo), (300, 0));
}

#[test]
fn a_bomb_reloads_in_40_seconds_and_20_more_for_each_teammate() {
    for (players, reload) in [(1, 40), (3, 80), (8, 180)] {
        let mut table = Table::new(players);
        table.tap(Buttons::BOMB);
        table.tap(Buttons::BOMB);
        assert_eq!(table.heard.len(), 1);
        assert_eq!(table.until(|table| table.hero(0).arms.bomb_reload == 0) + 3, seconds(reload));
    }
}

#[test]
fn a_shot_hits_the_goblin_where_its_player_saw_it() {
    let mut table = Table { lag: 20, ..Table::new(1) };
    let grunt = table.grunt(at(1500, FLOOR));
    table.play(20);
    table[grunt].body.position = at(900, FLOOR);
    table.tap(Buttons::GUN);
    table.play(15);
    assert_eq!(table.harm(grunt), Table::new(1).harm_at(Buttons::GUN, 1500));
}

/// A table at which a blow has just landed on the server, 20 ticks before the player sees it.
fn blow_on_its_way() -> (Table, GoblinKey) {
    let mut table = Table { lag: 20, ..Table::new(1) };
    let grunt = table.sturdy("grunt", at(1320, FLOOR));
    table.until(|table| table[grunt].look().action == Action::Recover);
    assert_eq!(table.standing(0).life, FULL_LIFE);
    (table, grunt)
}

#[test]
fn a_blow_hurts_when_it_lands_on_the_players_screen() {
    let (mut table, _) = blow_on_its_way();
    assert_eq!(table.until(|table| table.standing(0).life < FULL_LIFE), 20 - 4);
}

#[test]
fn a_blow_dodged_on_the_players_screen_misses() {
    let (mut table, _) = blow_on_its_way();
    table.held[0] = Buttons::LEFT;
    table.play(30);
    assert_eq!(table.standing(0).life, FULL_LIFE);
}

#[test]
fn killing_the_attacker_first_on_the_players_screen_cancels_its_blow() {
    let (mut table, grunt) = blow_on_its_way();
    table[grunt].life = 1;
    table.tap(Buttons::GUN);
    table.play(30);
    assert_eq!((table.standing(0).kills(), table.standing(0).life), (1, FULL_LIFE));
}

#[test]
fn the_sword_hits_all_in_its_arc_once_and_knocks_them_back() {
    let mut table = Table::new(1);
    let ahead = [1300, 1340, 1375].map(|x| (table.sturdy("grunt", at(x, FLOOR)), px(x)));
    let spared = [1220, 1430].map(|x| table.grunt(at(x, FLOOR)));
    table.play(1);
    table.tap(Buttons::SWORD);
    table.play(14);
    let blow = Table::new(1).harm_at(Buttons::SWORD, 1340);
    assert!(blow > 0);
    for (key, from) in ahead {
        assert!(table.harm(key) == blow && table[key].body.position.x > from + px(40));
    }
    assert_eq!(spared.map(|key| table.harm(key)), [0, 0]);
}

#[test]
fn the_sword_hurts_only_during_the_swing() {
    let mut table = Table::new(1);
    table.tap(Buttons::SWORD);
    table.play(millis(120));
    let late = table.grunt(at(1320, FLOOR));
    table.play(20);
    assert_eq!(table.harm(late), 0);
}

#[test]
fn knocking_the_attacker_back_on_the_players_screen_cancels_its_blow() {
    let (mut table, _) = blow_on_its_way();
    table.tap(Buttons::SWORD);
    table.play(30);
    assert_eq!((table.standing(0).kills(), table.standing(0).life), (0, FULL_LIFE));
}

#[test]
fn the_sword_bats_away_the_arrow_that_its_player_sees() {
    for (buttons, life) in [(Buttons::SWORD, FULL_LIFE), (NONE, FULL_LIFE - 1)] {
        let mut table = Table { lag: 20, ..Table::new(1) };
        table.goblin("archer", at(1900, FLOOR));
        let near = |arrow: &Flying| arrow.hitbox.min.x < px(1370);
        table.until(|table| {
            table.battle.history.at(table.battle.now - 20).missiles.iter().any(near)
        });
        table.tap(buttons);
        table.play(30);
        assert_eq!(table.standing(0).life, life);
    }
}

#[test]
fn an_archer_killed_on_the_players_screen_before_it_shot_never_shot() {
    let mut table = Table { lag: 30, ..Table::new(1) };
    let archer = table.goblin("archer", at(1500, FLOOR));
    table[archer].life = 1;
    table.until(|table| table.in_flight(Missile::Arrow) == 1);
    table.tap(Buttons::GUN);
    table.play(seconds(2));
    assert_eq!((table.standing(0).kills(), table.standing(0).life), (1, FULL_LIFE));
}

#[test]
fn a_frozen_goblin_takes_double_damage() {
    let mut table = Table::new(1);
    let bolt = table.harm_at(Buttons::GUN, 1600);
    let frozen = table.dummy(1500, FLOOR);
    table[frozen].jolt(Jolt::Freeze { ticks: seconds(9) }, Tick(1));
    table.tap(Buttons::GUN);
    table.play(30);
    assert_eq!(table.harm(frozen), 2 * bolt);
}

#[test]
fn a_bolt_goes_on_through_a_goblin_that_died_unknown_to_its_shooter() {
    let mut table = Table { lag: 20, ..Table::new(1) };
    let (ghost, behind) = (table.dummy(1400, FLOOR), table.dummy(1500, FLOOR));
    table.play(20);
    table.battle.horde.goblins.remove(ghost);
    table.tap(Buttons::GUN);
    table.play(30);
    assert!(table.harm(behind) > 0);
}
