//! Falling, reviving, healing, coming and going.

use super::*;

#[test]
fn a_teammate_who_stands_by_for_two_seconds_revives() {
    let mut table = Table::new(2);
    table.place(1, at(1500, FLOOR));
    table.player(0).fall();
    table.play(seconds(5));
    table.place(1, at(1320, FLOOR));
    assert_eq!(table.until(|table| table.standing(0).life > 0), seconds(2));
    assert!(table.standing(0).life < FULL_LIFE && table.standing(1).revives == 1);
    assert!(table.until(|table| !table.hero(0).is_down()) < millis(200));
}

#[test]
fn the_run_ends_when_all_are_down_and_restarts_afresh() {
    let mut table = Table::with_waves(2);
    table.tap(Buttons::BOMB);
    table.player(0).record.score = 700;
    table.until(|table| table.status().phase == Phase::Over);
    assert_eq!([0, 1].map(|index| table.standing(index).life), [0, 0]);

    table.battle.restart();
    assert_eq!(table.status().phase, Phase::Over, "results ignore input at first");
    table.play(millis(700));
    table.battle.restart();
    table.play(20);
    let status = table.status();
    assert_eq!((status.phase, status.wave, status.score()), (Phase::Lull, 1, 0));
    assert_eq!((table.scene().run, table.alive()), (Run(1), 0));
    let hero = table.hero(0);
    assert_eq!(
        (hero.position(), hero.is_down(), hero.arms.bomb_reload),
        (at(1280, FLOOR), false, 0)
    );
    assert_eq!(table.standing(0).life, FULL_LIFE);
}

#[test]
fn a_run_in_progress_cannot_be_restarted() {
    let mut table = Table::new(1);
    table.battle.restart();
    assert_eq!(table.scene().run, Run(0));
}

#[test]
fn no_second_box_comes_while_the_first_lies_there() {
    let mut table = Table::new(1);
    let wait = table.until(|table| table.count(Happening::BoxArrives) > 0);
    table.play(3 * wait);
    assert_eq!(table.count(Happening::BoxArrives), 1);
}

#[test]
fn the_box_arrives_on_a_timer_out_of_the_way_and_heals_only_its_owner() {
    let mut table = Table::new(2);
    (table.player(0).life, table.player(1).life) = (1, 1);
    let first = seconds(3) + table.until(|table| table.count(Happening::BoxArrives) > 0);
    table.battle.spoils.clear();
    table.heard.clear();
    assert_eq!(
        table.until(|table| table.count(Happening::BoxArrives) > 0),
        first + seconds(7),
        "later with a teammate"
    );
    assert!(first > seconds(10));
    table.battle.spoils.step(table.battle.now, 0, |owner| owner == seat(0));
    table.play(seconds(6));
    let scene = table.scene();
    let found = scene
        .sightings
        .iter()
        .find(|s| Figure::of(&s.entity) == Some(Figure::Loot(Loot::HealthBox)));
    let (spot, audience) = found.map(|s| (s.entity.body.position, s.audience)).unwrap();
    assert_eq!(audience, Audience::Only(seat(0)));
    assert!((spot.x - table.hero(0).position().x).abs() >= px(400));
    table.place(1, spot);
    table.play(5);
    table.place(0, spot);
    table.play(5);
    assert_eq!([0, 1].map(|index| table.standing(index).life > 1), [true, false]);
}

#[test]
fn a_late_joiner_lands_beside_a_teammate() {
    let mut table = Table::new(1);
    table.place(0, at(700, 326));
    table.play(1);
    table.join(1);
    assert_eq!(table.hero(1).position(), at(764, 326));
    assert!(table.standing(1).safe);
}

#[test]
fn leaving_and_coming_back_refills_nothing_and_costs_the_team_nothing() {
    let mut table = Table::new(2);
    table.tap(Buttons::BOMB);
    (table.player(0).life, table.player(0).record.score) = (1, 900);
    table.battle.leave(seat(0));
    assert_eq!(table.status().score(), 900);
    table.join(0);
    assert_eq!((table.standing(0).life, table.standing(0).score), (1, 900));
    assert_eq!((table.hero(0).arms.bomb_reload, table.status().score()), (60, 900));
}

#[test]
fn an_away_hero_is_ignored_and_an_empty_field_holds_the_wave() {
    let mut table = Table::with_waves(1);
    table.until(|table| table.alive() > 0);
    table.battle.set_away(seat(0), true);
    table.play(seconds(1));
    let frozen = table.scene();
    table.play(seconds(60));
    assert_eq!(table.scene(), frozen);
}

#[test]
fn a_run_with_all_present_down_waits_ten_seconds_for_the_away() {
    let mut table = Table::new(2);
    table.battle.set_away(seat(1), true);
    table.player(0).fall();
    table.play(1);
    assert_eq!(table.status().phase, Phase::Waiting { seconds: 10 });
    table.play(seconds(9));
    table.battle.set_away(seat(1), false);
    table.play(1);
    assert_eq!(table.status().phase, Phase::Lull);
    table.battle.set_away(seat(1), true);
    assert_eq!(table.until(|table| table.status().phase == Phase::Over) / seconds(1), 10);
}
