mod challenges;

use gobsmack_gameplay::{Buttons, Controls, seconds};
use gobsmack_protocol::battle::{Stall, Standing, Status};
use gobsmack_protocol::expedition::{Party, STAGES};
use gobsmack_protocol::{ClientId, SavedHero, decode, skyway};

use super::*;
use crate::battle::economy::ECONOMY;
use crate::battle::player::EXPECTED_FOR;

struct Table {
    rules: Expedition,
    now: Tick,
}

fn seat(index: u8) -> Seat {
    index.try_into().unwrap()
}

impl Table {
    /// People who never move, at the map after the first stage.
    fn at_the_map(people: u8) -> Table {
        let mut table = Table::of(Setup::default());
        (0..people).for_each(|index| table.join(index));
        table.rules.advance(Outcome::Cleared);
        table.arrive();
        table
    }

    fn of(setup: Setup) -> Table {
        Table { rules: Expedition::new(Setup { mode: Mode::Expedition, ..setup }), now: Tick(0) }
    }

    fn join(&mut self, index: u8) {
        self.rules.join(seat(index), Identity(ClientId([index; 8]), 0), &PlayerInfo::default());
    }

    fn arrive(&mut self) {
        Seat::all().for_each(|seat| self.rules.set_away(seat, false));
    }

    /// The seconds until the stage changes, if that is within two minutes.
    fn wait(&mut self) -> Option<u32> {
        let before = self.rules.stage_changes();
        let ticks = (1..=seconds(120)).find(|_| {
            self.now = self.now + 1;
            self.rules.step(self.now);
            self.rules.stage_changes() != before
        });
        self.arrive();
        ticks.map(|ticks| ticks / seconds(1))
    }

    fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.now = self.now + 1;
            self.rules.step(self.now);
        }
    }

    fn hero(&mut self, index: u8) -> &mut Carried {
        &mut self.rules.members[usize::from(index)].as_mut().unwrap().hero
    }

    /// In a battle.
    fn standing(&self, index: u8) -> Standing {
        let world = self.world();
        *Status::decode(&world.status, &world.reliable).unwrap().player(seat(index)).unwrap()
    }

    /// Of the first pilot in the flight.
    fn coins(&self) -> u32 {
        decode::<skyway::Status>(&self.world().status).unwrap().pilots[0].record.coins
    }

    fn stage(&self) -> Stage {
        Stage::decode(&self.rules.stage()).unwrap()
    }

    fn world(&self) -> WorldState {
        let mut world = WorldState::default();
        self.rules.write_world(&mut world);
        world
    }

    fn lose(&mut self) {
        let defeat = gobsmack_protocol::expedition::Defeat {
            mode: Mode::Siege,
            wave: 3,
            goblins_left: 1,
            last_blow: None,
            breeds: Vec::new(),
        };
        self.rules.advance(Outcome::Lost(defeat));
        self.arrive();
    }
}

#[test]
fn a_vote_closes_sooner_the_more_have_voted_and_never_waits_for_the_idle() {
    for (people, votes, closes) in [
        (1, 0, None),
        (1, 1, Some(1)),
        (3, 0, Some(30)),
        (3, 1, Some(30)),
        (4, 2, Some(10)),
        (4, 4, Some(1)),
    ] {
        let mut table = Table::at_the_map(people);
        (0..votes).for_each(|index| table.rules.choose(seat(index), 1));
        assert_eq!(table.wait(), closes, "{votes} of {people}");
        let taken = table.stage().journey.taken.get(1).copied();
        assert_eq!(taken, closes.map(|_| u8::from(votes > 0)));
    }
}

#[test]
fn the_way_with_most_votes_wins_and_neither_the_absent_nor_a_way_that_is_not_there_counts() {
    let mut table = Table::at_the_map(4);
    table.rules.set_away(seat(3), true);
    table.play(EXPECTED_FOR);
    for (index, way) in [(0, 0), (1, 1), (2, 1), (2, 9)] {
        table.rules.choose(seat(index), way);
    }
    assert_eq!(table.wait(), Some(1));
    assert_eq!(table.stage().journey.taken[..], [0, 1]);
}

#[test]
fn the_banner_retries_one_stage_and_a_new_run_has_another() {
    let mut table = Table::at_the_map(1);
    table.rules.choose(seat(0), 1);
    table.wait();
    table.lose();
    assert_eq!(table.stage().part, Part::Interlude(Interlude::Retry));
    table.rules.restart();
    assert_eq!(table.wait(), Some(6));
    let Stage { journey, part, .. } = table.stage();
    assert!(
        matches!(part, Part::Play { .. }) && journey.taken[..] == [0, 1] && !journey.has_banner
    );

    table.lose();
    assert!(table.rules.progress().over && table.wait().is_none());
    table.rules.restart();
    let journey = table.stage().journey;
    assert!(
        journey.has_banner
            && journey.run == Run(1)
            && journey.number() == 1
            && !table.rules.progress().over
    );
}

#[test]
fn one_who_leaves_in_one_stage_has_their_hero_and_score_back_in_a_later_one() {
    let mut table = Table::at_the_map(2);
    let hero = &mut table.rules.members[1].as_mut().unwrap().hero;
    hero.build = hero.build.with(crate::battle::test_harness::card("vigour"));
    (hero.life, hero.record.score) = (3, 700);
    let build = hero.build;
    table.rules.leave(seat(1));
    assert_eq!(decode::<Party>(&table.world().reliable).unwrap().departed_score, 700);
    table.rules.choose(seat(0), 0);
    table.wait();
    assert_eq!(table.rules.progress().score, 700);

    table.join(1);
    let world = table.world();
    let status = Status::decode(&world.status, &world.reliable).unwrap();
    let back = status.player(seat(1)).unwrap();
    assert_eq!((back.build, back.life, back.score, status.score()), (build, 3 + REST, 700, 700));
}

#[test]
fn every_way_of_every_stage_opens_and_no_two_ways_of_a_fork_are_alike() {
    for seed in 0..20 {
        let setup = Setup { mode: Mode::Expedition, seed, ..Setup::default() };
        let mut journey = Expedition::new(setup.clone()).journey;
        for stage in 0..STAGES {
            let ways = journey.route[stage].clone();
            for (index, way) in ways.iter().enumerate() {
                assert!(!ways[..index].contains(way));
                journey.cleared = stage as u8;
                journey.taken = (0..stage).map(|_| 0).chain([index as u8]).collect();
                assert_eq!(stage::open(&setup, &journey, seed).0, way.mode);
            }
        }
    }
}

#[test]
fn no_map_is_played_twice_running_unless_the_party_chooses_it_in_the_castle() {
    for seed in 0..40 {
        let mut journey = Expedition::new(Setup { seed, ..Setup::default() }).journey;
        for stage in 1..STAGES {
            let played = &journey.way_taken(stage - 1).unwrap().map;
            let ways = &journey.route[stage];
            assert_eq!(ways.iter().any(|way| way.map == *played), stage == 1, "seed {seed}");
            let way = seed as usize % ways.len();
            route::take(&mut journey, way as u8);
        }
    }
}

#[test]
fn a_newcomer_with_company_keeps_the_goblins_waiting_for_twenty_seconds_and_a_veteran_not_at_all() {
    for (is_new, starts) in [(true, 21), (false, 1)] {
        let mut table = Table {
            rules: Expedition::new(Setup { mode: Mode::Expedition, ..Setup::default() }),
            now: Tick(0),
        };
        table.join(0);
        table.rules.join(
            seat(1),
            Identity(ClientId([1; 8]), 0),
            &PlayerInfo { is_new, ..PlayerInfo::default() },
        );
        table.arrive();
        let first_fight = (1..seconds(60)).find(|tick| {
            table.rules.step(Tick(*tick));
            Status::decode(&table.world().status, &[]).unwrap().phase.is_fighting()
        });
        assert_eq!(first_fight.map(|tick| (tick - 1) / seconds(1)), Some(starts));
    }
}

#[test]
fn a_run_continues_from_its_map_its_stage_or_its_banner_as_it_was_saved() {
    let mut table = Table::at_the_map(2);
    table.rules.members[1].as_mut().unwrap().hero.record.score = 700;
    let mut saves = vec![(table.rules.save().unwrap(), table.stage().journey)];
    (0..2).for_each(|index| table.rules.choose(seat(index), 1));
    table.wait();
    saves.push((table.rules.save().unwrap(), table.stage().journey));
    table.lose();
    saves.push((table.rules.save().unwrap(), table.stage().journey));
    for ((saved, journey), is_at_map) in saves.into_iter().zip([true, false, false]) {
        let saved = SavedRun { mode: Mode::Expedition, ranked: true, ..saved };
        let setup = Setup { seed: 77, ..Setup::default() }.continuing(saved.clone());
        let mut again = Table { rules: Expedition::new(setup), now: Tick(0) };
        again.join(0);
        assert_eq!(again.stage().journey, journey);
        assert_eq!(again.stage().part == Part::Interlude(Interlude::Map), is_at_map);
        assert_eq!(again.rules.progress().score, 700);
        assert_eq!(again.rules.save().unwrap().heroes, saved.heroes);
    }
}

#[test]
fn a_run_continues_from_any_wave_of_a_stage_and_from_those_beyond_the_king() {
    let second_stage = Setup { first_stage: Some(2), ..Setup::default() };
    let mut beyond = Table::of(Setup { first_stage: Some(10), ..Setup::default() });
    beyond.rules.advance(Outcome::Cleared);
    beyond.rules.advance(Outcome::Chosen(GO_ON));
    for mut table in [Table::of(second_stage), beyond] {
        table.join(0);
        let mut saved = SavedRun { mode: Mode::Expedition, ..table.rules.save().unwrap() };
        let wave = saved.route.as_mut().unwrap().wave.as_mut().unwrap();
        *wave += 1;
        let wave = *wave;
        let mut again = Table::of(Setup::default().continuing(saved.clone()));
        again.join(0);
        let world = again.world();
        assert_eq!(Status::decode(&world.status, &world.reliable).unwrap().wave, wave);
        assert_eq!(again.rules.save().unwrap().route, saved.route);
    }
}

#[test]
fn a_friend_who_has_left_is_in_the_save_once_whether_or_not_they_come_back() {
    let mut table = Table::at_the_map(2);
    table.rules.members[1].as_mut().unwrap().hero.record.score = 700;
    table.wait();
    let together = table.rules.save().unwrap();
    assert_eq!(together.heroes[1].score, 700);
    table.rules.leave(seat(1));
    assert_eq!(table.rules.save().unwrap(), together);
    table.join(1);
    assert_eq!(table.rules.save().unwrap(), together);
}

#[test]
fn a_save_with_any_figures_in_its_route_opens_a_stage() {
    for (next, taken) in [(0, vec![]), (5, vec![9; 40]), (10, vec![]), (u16::MAX, vec![1])] {
        let route = Some(SavedRoute { wave: None, seed: -1, taken, banner: false });
        let saved = SavedRun { mode: Mode::Expedition, next, route, ..SavedRun::default() };
        let mut table =
            Table { rules: Expedition::new(Setup::default().continuing(saved)), now: Tick(0) };
        table.join(0);
        table.arrive();
        table.rules.choose(seat(0), 0);
        table.wait();
        assert_eq!(u16::from(table.stage().journey.number()), next.clamp(1, 10));
    }
}

#[test]
fn those_who_are_slow_to_load_or_briefly_away_keep_their_votes() {
    let mut table = Table::at_the_map(3);
    (1..3).for_each(|index| table.rules.set_away(seat(index), true));
    table.rules.choose(seat(0), 0);
    table.play(seconds(4));
    table.arrive();
    (1..3).for_each(|index| table.rules.choose(seat(index), 1));
    assert_eq!(table.wait(), Some(1));
    assert_eq!(table.stage().journey.taken[..], [0, 1]);
}

#[test]
fn one_who_has_long_been_gone_is_not_waited_for_at_each_map() {
    let mut table = Table::at_the_map(2);
    table.rules.set_away(seat(1), true);
    table.play(EXPECTED_FOR);
    table.rules.advance(Outcome::Chosen(0));
    table.rules.advance(Outcome::Cleared);
    table.rules.set_away(seat(0), false);
    table.rules.choose(seat(0), 0);
    assert_eq!(table.wait(), Some(1));
}

/// Saved as the first boss's stage opens, with nothing left to pick.
fn before_the_first_boss(heroes: usize, hero: SavedHero) -> Table {
    let route = Some(SavedRoute { wave: None, seed: 1, taken: vec![0; 3], banner: true });
    let heroes = vec![SavedHero { picks: 4, hearts: 1, ..hero }; heroes];
    let saved = SavedRun { mode: Mode::Expedition, next: 3, route, heroes, ..SavedRun::default() };
    Table::of(Setup::default().continuing(saved))
}

#[test]
fn one_who_is_slow_to_load_still_has_the_camp() {
    let mut table = before_the_first_boss(2, SavedHero::default());
    (0..2).for_each(|index| table.join(index));
    table.rules.set_away(seat(0), false);
    table.play(1);
    let offer = table.standing(0).offer.unwrap();
    table.rules.choose(seat(0), offer.encode(gobsmack_protocol::battle::Answer::Leave));
    table.play(seconds(6));
    table.arrive();
    table.play(1);
    assert_eq!(table.standing(1).offer.map(|offer| offer.stall), Some(Stall::Camp));
}

#[test]
fn a_save_gives_no_camp_twice_and_still_owes_the_gold_of_missed_waves() {
    for (visited, paid, stall, gold) in
        [(5, 4, None, 0), (0, 3, Some(Stall::Camp), ECONOMY.wave_gold(4))]
    {
        let mut table =
            before_the_first_boss(1, SavedHero { visited, paid, ..SavedHero::default() });
        table.join(0);
        let saved = table.rules.save().unwrap().heroes.remove(0);
        assert_eq!((saved.visited, saved.paid), (visited, paid));
        table.arrive();
        table.play(1);
        let standing = table.standing(0);
        assert_eq!((standing.offer.map(|offer| offer.stall), standing.gold), (stall, gold));
    }
}

#[test]
fn the_way_to_a_boss_heals_no_more_than_any_other() {
    let mut table = Table::at_the_map(1);
    table.rules.advance(Outcome::Chosen(0));
    table.rules.advance(Outcome::Cleared);
    assert!(table.stage().journey.ways()[0].boss.is_some());
    table.hero(0).life = 1;
    table.rules.advance(Outcome::Chosen(0));
    assert_eq!(table.standing(0).life, 1 + REST);
}

#[test]
fn one_who_leaves_while_down_is_healed_with_the_party_in_the_run_and_in_its_save() {
    for spends_banner in [false, true] {
        let mut table = Table::at_the_map(2);
        table.hero(1).life = 0;
        let hearts = if spends_banner { table.hero(1).build.hearts() } else { REST };
        table.rules.leave(seat(1));
        table.rules.advance(Outcome::Chosen(0));
        if spends_banner {
            table.lose();
            table.wait();
        }
        assert_eq!(table.rules.save().unwrap().heroes[1].hearts, hearts);
        table.join(1);
        assert_eq!(table.standing(1).life, hearts);
    }
}

/// A lone pilot, who has flapped along until their coins are worth some gold.
fn with_coins_in_the_flight() -> Table {
    let fly = |seed: u64| {
        let mut table = Table::of(Setup { seed, first_stage: Some(4), ..Setup::default() });
        table.join(0);
        table.arrive();
        for _ in 0..seconds(40) {
            table.play(1);
            let tick = table.now;
            let flaps = tick.0.is_multiple_of(20 + seed as u32);
            let buttons = if flaps { Buttons::UP } else { Buttons::empty() };
            let controls = Controls { buttons, ..Controls::default() };
            let command = InputCommand::without_lag(controls, tick);
            table.rules.apply(seat(0), command);
            if table.coins() >= ECONOMY.coins_each {
                return Some(table);
            }
        }
        None
    };
    (0..40).find_map(fly).unwrap()
}

#[test]
fn one_who_leaves_the_flight_is_paid_for_their_coins_once() {
    for comes_back_in_time in [false, true] {
        let mut table = with_coins_in_the_flight();
        let gold = (table.coins() / ECONOMY.coins_each) as u16;
        table.rules.leave(seat(0));
        if comes_back_in_time {
            table.join(0);
        }
        table.rules.advance(Outcome::Cleared);
        if !comes_back_in_time {
            table.join(0);
        }
        assert_eq!(table.hero(0).gold, gold);
    }
}

#[test]
fn the_flight_leaves_nothing_of_the_map_in_the_world() {
    let mut world = Table::at_the_map(1).world();
    Table::of(Setup { first_stage: Some(4), ..Setup::default() }).rules.write_world(&mut world);
    assert!(world.reliable.is_empty());
}
