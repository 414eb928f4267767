use gobsmack_gameplay::seconds;
use gobsmack_protocol::battle::Status;
use gobsmack_protocol::expedition::{Party, STAGES};
use gobsmack_protocol::{Token, decode};

use super::*;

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
        let mut table = Table {
            rules: Expedition::new(Setup { mode: Mode::Expedition, ..Setup::default() }),
            now: Tick(0),
        };
        (0..people).for_each(|index| table.join(index));
        table.rules.advance(Outcome::Cleared);
        table.arrive();
        table
    }

    fn join(&mut self, index: u8) {
        self.rules.join(seat(index), Identity(Token([index; 16]), 0), &PlayerInfo::default());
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
    assert_eq!((back.build, back.life, back.score, status.score()), (build, 3, 700, 700));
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
                assert_eq!(stage::open(&setup, &journey, seed, seed).0, way.mode);
            }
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
            Identity(Token([1; 16]), 0),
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
        again.join(5);
        assert_eq!(again.stage().journey, journey);
        assert_eq!(again.stage().part == Part::Interlude(Interlude::Map), is_at_map);
        assert_eq!(again.rules.progress().score, 700);
        assert_eq!(again.rules.save().unwrap().heroes, saved.heroes);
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
        let route = Some(SavedRoute { seed: -1, taken, banner: false });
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
