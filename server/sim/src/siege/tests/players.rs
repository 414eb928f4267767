//! Falling, reviving, healing, coming and going.

use super::*;

#[test]
fn a_teammate_who_stands_by_for_two_seconds_revives() {
    let mut harness = TestHarness::new(2);
    harness.place(1, at(1500, FLOOR));
    harness.player(0).fall();
    harness.play(seconds(5));
    harness.place(1, at(1320, FLOOR));
    assert_eq!(harness.until(|harness| harness.standing(0).life > 0), seconds(2));
    assert!(harness.standing(0).life < FULL_LIFE && harness.standing(1).revives == 1);
    assert!(harness.until(|harness| !harness.hero(0).is_down()) < millis(200));
}

#[test]
fn each_further_fall_in_a_wave_takes_longer_to_revive_from_up_to_a_limit() {
    let mut harness = TestHarness::new(2);
    harness.place(1, at(1320, FLOOR));
    let revive = |harness: &mut TestHarness| {
        harness.play(seconds(1));
        harness.player(0).fall();
        harness.until(|harness| harness.standing(0).life > 0)
    };
    assert_eq!([(); 5].map(|()| revive(&mut harness)), [2, 4, 6, 8, 8].map(seconds));
    harness.battle.party.end_wave(&mut Default::default());
    assert_eq!(revive(&mut harness), seconds(2));
}

#[test]
fn the_run_ends_when_all_are_down_and_restarts_afresh() {
    let mut harness = TestHarness::with_waves(2);
    harness.tap(Buttons::BOMB);
    harness.player(0).record.score = 700;
    harness.until(|harness| harness.status().phase == Phase::Over);
    assert_eq!([0, 1].map(|index| harness.standing(index).life), [0, 0]);

    harness.battle.restart();
    assert_eq!(harness.status().phase, Phase::Over, "results ignore input at first");
    harness.play(millis(700));
    harness.battle.restart();
    harness.play(20);
    let status = harness.status();
    assert_eq!((status.phase, status.wave, status.score()), (Phase::Lull, 1, 0));
    assert_eq!((harness.world().run, harness.alive()), (Run(1), 0));
    let hero = harness.hero(0);
    assert_eq!(
        (hero.position(), hero.is_down(), hero.arms.bomb_reload),
        (at(1280, FLOOR), false, 0)
    );
    assert_eq!(harness.standing(0).life, FULL_LIFE);
}

#[test]
fn a_run_in_progress_cannot_be_restarted() {
    let mut harness = TestHarness::new(1);
    harness.battle.restart();
    assert_eq!(harness.world().run, Run(0));
}

#[test]
fn no_second_box_comes_while_the_first_lies_there() {
    let mut harness = TestHarness::new(1);
    let wait = harness.until(|harness| harness.count(GameEvent::BoxArrives) > 0);
    harness.play(3 * wait);
    assert_eq!(harness.count(GameEvent::BoxArrives), 1);
}

#[test]
fn the_box_arrives_on_a_timer_out_of_the_way_and_heals_only_its_owner() {
    let mut harness = TestHarness::new(2);
    harness.player(0).life = 1;
    harness.player(1).life = 1;
    let first = seconds(3) + harness.until(|harness| harness.count(GameEvent::BoxArrives) > 0);
    harness.battle.loot_drops.clear();
    harness.heard.clear();
    assert_eq!(
        harness.until(|harness| harness.count(GameEvent::BoxArrives) > 0),
        first + seconds(7),
        "later with a teammate"
    );
    assert!(first > seconds(10));
    harness.battle.loot_drops.step(harness.battle.now, |owner| owner == seat(0));
    harness.play(seconds(6));
    let world = harness.world();
    let found = world
        .entities
        .iter()
        .find(|s| EntityState::of(&s.entity) == Some(EntityState::Loot(Loot::HealthBox)));
    let (spot, audience) = found.map(|s| (s.entity.body.position, s.audience)).unwrap();
    assert_eq!(audience, Audience::Only(seat(0)));
    assert!((spot.x - harness.hero(0).position().x).abs() >= px(400));
    harness.place(1, spot);
    harness.play(5);
    harness.place(0, spot);
    harness.play(5);
    assert_eq!([0, 1].map(|index| harness.standing(index).life > 1), [true, false]);
}

#[test]
fn a_late_joiner_lands_beside_a_teammate() {
    let mut harness = TestHarness::new(1);
    harness.place(0, at(700, 326));
    harness.play(1);
    harness.join(1);
    assert_eq!(harness.hero(1).position(), at(764, 326));
    assert!(harness.standing(1).safe);
}

#[test]
fn leaving_and_coming_back_refills_nothing_and_costs_the_team_nothing() {
    let mut harness = TestHarness::new(2);
    harness.tap(Buttons::BOMB);
    harness.player(0).life = 1;
    harness.player(0).record.score = 900;
    harness.battle.leave(seat(0));
    assert_eq!(harness.status().score(), 900);
    harness.join(0);
    assert_eq!((harness.standing(0).life, harness.standing(0).score), (1, 900));
    assert_eq!((harness.hero(0).arms.bomb_reload, harness.status().score()), (70, 900));
}

#[test]
fn an_away_hero_is_ignored_and_an_empty_field_holds_the_wave() {
    let mut harness = TestHarness::with_waves(1);
    harness.until(|harness| harness.alive() > 0);
    harness.battle.set_away(seat(0), true);
    harness.play(seconds(1));
    let frozen = harness.world();
    harness.play(seconds(60));
    assert_eq!(harness.world(), frozen);
}

#[test]
fn a_run_with_all_present_down_waits_ten_seconds_for_the_away() {
    let mut harness = TestHarness::new(2);
    harness.battle.set_away(seat(1), true);
    harness.player(0).fall();
    harness.play(1);
    assert_eq!(harness.status().phase, Phase::Waiting { seconds: 10 });
    harness.play(seconds(9));
    harness.battle.set_away(seat(1), false);
    harness.play(1);
    assert_eq!(harness.status().phase, Phase::Lull);
    harness.battle.set_away(seat(1), true);
    assert_eq!(harness.until(|harness| harness.status().phase == Phase::Over) / seconds(1), 10);
}
