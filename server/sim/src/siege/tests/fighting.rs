//! Weapons, score, and judging in the player's own frame.

use super::*;

fn grunt_points() -> u32 {
    TestHarness::stats("grunt").points
}

#[test]
fn each_bolt_wounds_a_grunt_alike_until_it_dies_and_the_kill_scores() {
    let mut harness = TestHarness::party(&[Kit::Ranger]);
    let bolt = harness.harm_at(Buttons::GUN, 1600) as u32;
    let grunt = harness.grunt(at(1600, FLOOR));
    harness[grunt].life = 3 * bolt;
    let points = harness[grunt].points();
    for bolts in [3, 2, 1] {
        assert_eq!(harness[grunt].life, bolts * bolt);
        harness.tap(Buttons::GUN);
        harness.play(20);
    }
    assert_eq!(harness.heard, [GameEvent::Kill { goblin: grunt.id(), points }]);
    assert_eq!((harness.status().score(), harness.standing(0).kills()), (points, 1));
}

#[test]
fn a_bolt_stops_at_the_first_goblin_and_passes_through_teammates() {
    let mut harness = TestHarness::new(2);
    let far = harness.grunt(at(1640, FLOOR));
    let near = harness.grunt(at(1600, FLOOR));
    harness.tap(Buttons::GUN);
    harness.play(30);
    assert_eq!((harness.harm(near) > 0, harness.harm(far)), (true, 0));
    assert_eq!(harness.standing(1).life, FULL_LIFE);
}

#[test]
fn quick_kills_build_a_combo_which_time_ends() {
    let mut harness = TestHarness::new(1);
    for x in [1600, 1650, 1700] {
        harness.grunt(at(x, FLOOR));
    }
    harness.held[0] = Buttons::GUN;
    harness.until(|harness| harness.standing(0).kills() == 3);
    assert_eq!(
        (harness.standing(0).combo, harness.standing(0).score),
        (3, (1 + 2 + 3) * grunt_points())
    );
    assert_eq!(harness.until(|harness| harness.standing(0).combo == 0), seconds(2));
}

#[test]
fn being_hurt_ends_a_combo() {
    let mut harness = TestHarness::new(1);
    harness.player(0).record.kill(Weapon::Gun, 50);
    harness.grunt(at(1250, FLOOR));
    assert!(harness.until(|harness| harness.standing(0).life < FULL_LIFE) < seconds(1));
    assert_eq!(harness.standing(0).combo, 0);
}

#[test]
fn bomb_kills_every_goblin_in_one_event_and_builds_no_combo() {
    let mut harness = TestHarness::new(1);
    for place in 0..300 {
        harness.grunt(at(place * 8, FLOOR));
    }
    harness.tap(Buttons::BOMB);
    assert_eq!(harness.alive(), 0);
    assert_eq!(harness.heard, [GameEvent::Bomb { seat: seat(0), points: 300 * grunt_points() }]);
    assert_eq!((harness.standing(0).kills(), harness.standing(0).combo), (300, 0));
}

#[test]
fn a_bomb_reloads_in_40_seconds_and_30_more_for_each_teammate() {
    for (players, reload) in [(1, 40), (3, 100), (8, 250)] {
        let mut harness = TestHarness::new(players);
        harness.tap(Buttons::BOMB);
        harness.tap(Buttons::BOMB);
        assert_eq!(harness.heard.len(), 1);
        harness.play(seconds(reload - 30));
        assert_eq!(harness.until(|harness| harness.hero(0).arms.bomb_reload == 0) + 3, seconds(30));
    }
}

#[test]
fn a_shot_hits_the_goblin_where_its_player_saw_it() {
    let mut harness = TestHarness { lag: 20, ..TestHarness::new(1) };
    let grunt = harness.grunt(at(1500, FLOOR));
    harness.play(20);
    harness[grunt].body.position = at(900, FLOOR);
    harness.tap(Buttons::GUN);
    harness.play(15);
    assert_eq!(harness.harm(grunt), TestHarness::new(1).harm_at(Buttons::GUN, 1500));
}

/// A battle in which a blow has just landed on the server, 20 ticks before the player sees it.
fn blow_on_its_way() -> (TestHarness, GoblinKey) {
    let mut harness = TestHarness { lag: 20, ..TestHarness::new(1) };
    let grunt = harness.sturdy("grunt", at(1320, FLOOR));
    harness.until(|harness| harness[grunt].look().action == Action::Recover);
    assert_eq!(harness.standing(0).life, FULL_LIFE);
    (harness, grunt)
}

#[test]
fn a_blow_hurts_when_it_lands_on_the_players_screen() {
    let (mut harness, _) = blow_on_its_way();
    assert_eq!(harness.until(|harness| harness.standing(0).life < FULL_LIFE), 20 - 4);
}

#[test]
fn a_blow_dodged_on_the_players_screen_misses() {
    let (mut harness, _) = blow_on_its_way();
    harness.held[0] = Buttons::LEFT;
    harness.play(30);
    assert_eq!(harness.standing(0).life, FULL_LIFE);
}

#[test]
fn killing_the_attacker_first_on_the_players_screen_cancels_its_blow() {
    let (mut harness, grunt) = blow_on_its_way();
    harness[grunt].life = 1;
    harness.tap(Buttons::GUN);
    harness.play(30);
    assert_eq!((harness.standing(0).kills(), harness.standing(0).life), (1, FULL_LIFE));
}

#[test]
fn the_sword_hits_all_in_its_arc_once_and_knocks_them_back() {
    let mut harness = TestHarness::new(1);
    let ahead = [1300, 1340, 1375].map(|x| (harness.sturdy("grunt", at(x, FLOOR)), px(x)));
    let spared = [1220, 1430].map(|x| harness.grunt(at(x, FLOOR)));
    harness.play(1);
    harness.tap(Buttons::SWORD);
    harness.play(14);
    let blow = TestHarness::new(1).harm_at(Buttons::SWORD, 1340);
    assert!(blow > 0);
    for (key, from) in ahead {
        assert!(harness.harm(key) == blow && harness[key].body.position.x > from + px(40));
    }
    assert_eq!(spared.map(|key| harness.harm(key)), [0, 0]);
}

#[test]
fn the_sword_hurts_only_during_the_swing() {
    let mut harness = TestHarness::new(1);
    harness.tap(Buttons::SWORD);
    harness.play(millis(120));
    let late = harness.grunt(at(1320, FLOOR));
    harness.play(20);
    assert_eq!(harness.harm(late), 0);
}

#[test]
fn knocking_the_attacker_back_on_the_players_screen_cancels_its_blow() {
    let (mut harness, _) = blow_on_its_way();
    harness.tap(Buttons::SWORD);
    harness.play(30);
    assert_eq!((harness.standing(0).kills(), harness.standing(0).life), (0, FULL_LIFE));
}

#[test]
fn the_sword_bats_away_the_arrow_that_its_player_sees() {
    for (buttons, life) in [(Buttons::SWORD, FULL_LIFE), (NONE, FULL_LIFE - 1)] {
        let mut harness = TestHarness { lag: 20, ..TestHarness::new(1) };
        harness.goblin("archer", at(1900, FLOOR));
        let near = |arrow: &Flying| arrow.hitbox.min.x < px(1370);
        harness.until(|harness| {
            harness.battle.history.at(harness.battle.now - 20).missiles.iter().any(near)
        });
        harness.tap(buttons);
        harness.play(30);
        assert_eq!(harness.standing(0).life, life);
    }
}

#[test]
fn an_archer_killed_on_the_players_screen_before_it_shot_never_shot() {
    let mut harness = TestHarness { lag: 30, ..TestHarness::new(1) };
    let archer = harness.goblin("archer", at(1500, FLOOR));
    harness[archer].life = 1;
    harness.until(|harness| harness.in_flight(Missile::Arrow) == 1);
    harness.tap(Buttons::GUN);
    harness.play(seconds(2));
    assert_eq!((harness.standing(0).kills(), harness.standing(0).life), (1, FULL_LIFE));
}

#[test]
fn a_frozen_goblin_takes_half_as_much_damage_again() {
    let mut harness = TestHarness::new(1);
    let bolt = harness.harm_at(Buttons::GUN, 1600);
    let frozen = harness.dummy(1500, FLOOR);
    harness[frozen].jolt(Jolt::Freeze { ticks: seconds(9) }, Tick(1));
    harness.tap(Buttons::GUN);
    harness.play(30);
    assert_eq!(2 * harness.harm(frozen), 3 * bolt);
}

#[test]
fn a_bolt_goes_on_through_a_goblin_that_died_unknown_to_its_shooter() {
    let mut harness = TestHarness { lag: 20, ..TestHarness::new(1) };
    let ghost = harness.dummy(1400, FLOOR);
    let behind = harness.dummy(1500, FLOOR);
    harness.play(20);
    harness.battle.horde.goblins.remove(ghost);
    harness.tap(Buttons::GUN);
    harness.play(30);
    assert!(harness.harm(behind) > 0);
}

#[test]
fn a_client_that_always_claims_to_have_lost_snapshots_is_still_hurt() {
    let missed = gobsmack_protocol::MissedSnapshots::around(Tick(20), [Tick(0), Tick(40)]);
    let mut harness = TestHarness { lag: 10, missed, ..TestHarness::new(1) };
    harness.sturdy("grunt", at(1320, FLOOR));
    assert!(harness.until(|harness| harness.status().phase == Phase::Over) < seconds(30));
}
