//! An expedition's flight: it always ends, and at 150 ms and 5 % loss it plays as it does alone.

use std::collections::BTreeSet;

use allocation_counter::measure;
use gobsmack_bots::Skill;
use gobsmack_bots::skyway::Brain;
use gobsmack_gameplay::skyway::airship::{BONUS_COINS, BONUS_POINTS, Fireball};
use gobsmack_gameplay::skyway::flight::{CHASE_BEGINS, CHASE_ENDS, CLOSING_TIME, LESSON_ENDS};
use gobsmack_gameplay::skyway::{Course, Plane};
use gobsmack_gameplay::{Controls, Predicted, Seat, Tick, millis, seconds};
use gobsmack_protocol::skyway::{Phase, Stage, Status};
use gobsmack_protocol::{ClientId, PlayerInfo, WorldState, decode};
use gobsmack_server_core::Setup;
use gobsmack_sim::{Identity, InputCommand, Rules, Skyway};
use gobsmack_transport::LinkConditions;

use crate::{hands_on, join, settled_room, skyway, truth};

const LONGEST: u32 = seconds(3) + CHASE_ENDS + CLOSING_TIME;

fn flight(seed: u64) -> Setup {
    Setup { in_expedition: true, ..skyway(seed) }
}

#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Bot(Skill),
    Idle,
    Away,
}

/// The flight's rules, played as an expedition plays them.
struct Party {
    rules: Skyway,
    course: Course,
    now: Tick,
    pilots: Vec<(Seat, Hand, Option<Brain>)>,
    allocations: u64,
}

impl Party {
    fn new(seed: u64, hands: &[Hand]) -> Party {
        let mut rules = Skyway::new(flight(seed));
        let course = decode::<Stage>(&rules.stage()).unwrap().course.for_run(0);
        let pilot = |(seat, hand): (Seat, &Hand)| {
            let index = seat.index() as u8;
            rules.join(seat, Identity(ClientId([index; 8]), 0), &PlayerInfo::default());
            rules.set_away(seat, *hand == Hand::Away);
            let brain = match hand {
                Hand::Bot(skill) => Some(Brain::new(*skill, seed * 8 + u64::from(index))),
                Hand::Idle | Hand::Away => None,
            };
            (seat, *hand, brain)
        };
        let pilots = Seat::all().zip(hands).map(pilot).collect();
        Party { rules, course, now: Tick(5000), pilots, allocations: 0 }
    }

    fn tick(&mut self) {
        self.now = self.now + 1;
        let tick = self.now;
        self.allocations += measure(|| self.rules.step(tick)).count_total;
        for (seat, _, brain) in self.pilots.iter_mut().filter(|(_, hand, _)| *hand != Hand::Away) {
            let plane = decode(&self.rules.hero(*seat)).unwrap();
            let controls = brain.as_mut().map(|brain| brain.controls(&plane, &self.course, true));
            let controls = controls.unwrap_or(Controls::default());
            let command = InputCommand::without_lag(controls, tick);
            self.allocations += measure(|| self.rules.apply(*seat, command)).count_total;
        }
        assert!(!self.rules.progress().over);
    }

    /// Shows `watch` the first plane before and after each tick. Gives the ticks flown.
    fn fly(&mut self, mut watch: impl FnMut(Plane, Plane)) -> u32 {
        let flown = (1..=LONGEST).find(|_| {
            let before = self.plane();
            self.tick();
            watch(before, self.plane());
            self.rules.is_cleared()
        });
        flown.expect("the flight ends")
    }

    fn plane(&self) -> Plane {
        decode(&self.rules.hero(self.pilots[0].0)).unwrap()
    }

    fn status(&self) -> Status {
        let mut world = WorldState::default();
        self.rules.write_world(&mut world);
        decode(&world.status).unwrap()
    }
}

#[test]
fn it_ends_with_everyone_idle_or_away_and_keeps_the_scores_carried_in() {
    for hands in [[Hand::Away; 2], [Hand::Idle; 2], [Hand::Idle, Hand::Away]] {
        let mut party = Party::new(1, &hands);
        let seats = [0, 1].map(|index| party.pilots[index].0);
        seats.into_iter().for_each(|seat| party.rules.set_score(seat, 7000));
        party.rules.set_departed_score(300);
        assert!(party.fly(|_, _| {}) > CHASE_ENDS + CLOSING_TIME);
        assert_eq!(party.status().chase.falls_at, None);
        let scores = seats.map(|seat| party.rules.score(seat));
        assert!(scores.iter().all(|score| *score >= 7000));
        assert_eq!(party.rules.progress().score, scores[0] + scores[1] + 300);
        assert!(!decode::<Stage>(&party.rules.stage()).unwrap().ranked);
    }
}

#[test]
fn a_crash_spills_a_fifth_of_the_coins_and_the_plane_is_back_within_2_s() {
    let mut spills = 0;
    for seed in 0..10 {
        let mut crashed_at = 0;
        Party::new(seed, &[Hand::Bot(Skill::Novice)]).fly(|before, plane| {
            if plane.is_down() && !before.is_down() {
                crashed_at = plane.time();
                assert!(crashed_at >= LESSON_ENDS && plane.record.score >= before.record.score);
                assert_eq!(plane.spilled, (plane.record.coins + plane.spilled).div_ceil(5));
                spills += u32::from(plane.record.coins < before.record.coins);
            }
            assert!(!plane.is_down() || plane.time() - crashed_at < seconds(2));
            assert!(!before.is_down() || plane.time() == before.time() + 1);
        });
    }
    assert!(spills >= 10, "{spills}");
}

#[test]
fn every_fireball_is_aimed_in_plain_sight_before_it_can_hurt() {
    let course = Party::new(1, &[]).course;
    let mut seen = BTreeSet::new();
    for time in 0..CHASE_ENDS {
        for fireball in Fireball::all_at(time, course) {
            if seen.insert(fireball.fired) {
                assert!(time > CHASE_BEGINS && fireball.hitbox(time + millis(300)).is_none());
            }
        }
    }
    assert!(seen.len() > 10);
}

#[test]
fn idle_teammates_make_the_airship_no_tougher_and_share_its_bonus() {
    let ace = Hand::Bot(Skill::Expert);
    let [alone, carrying] = [&[ace][..], &[ace, Hand::Idle, Hand::Idle, Hand::Away]].map(|hands| {
        let mut party = Party::new(2, hands);
        let flown = party.fly(|_, _| {});
        assert_eq!(party.allocations, 0);
        (flown, party.status())
    });
    assert!(alone.1.chase.falls_at.is_some() && carrying.0 <= alone.0);
    let away = carrying.1.pilots[3].record;
    assert_eq!((away.score, away.coins), (BONUS_POINTS, BONUS_COINS));
}

/// `--nocapture` prints the table in docs/balance.md.
#[test]
fn better_pilots_crash_less_and_down_the_airship_more_often() {
    const SEEDS: u32 = 50;
    let [novice, regular, expert] = [Skill::Novice, Skill::Regular, Skill::Expert].map(|skill| {
        let [mut downed, mut crashes, mut kills, mut coins, mut ticks] = [0; 5];
        for seed in 0..SEEDS {
            let mut party = Party::new(seed.into(), &[Hand::Bot(skill)]);
            ticks += party
                .fly(|before, plane| crashes += u32::from(plane.is_down() && !before.is_down()));
            downed += u32::from(party.status().chase.falls_at.is_some());
            kills += u32::from(party.plane().record.kills);
            coins += party.plane().record.coins;
        }
        let means = [crashes, kills, coins, ticks / seconds(1)].map(|it| it as f32 / SEEDS as f32);
        println!("{skill:?}: downed {downed} of {SEEDS}; crashes, kills, coins, seconds {means:?}");
        assert!(kills > 20 * SEEDS);
        (downed, crashes)
    });
    assert!(novice.0 >= SEEDS / 3 && novice.0 <= regular.0 && regular.0 >= SEEDS * 9 / 10);
    assert!(novice.1 > regular.1 && regular.1 > expert.1);
}

/// Eight pilots of every skill, of whom two join late and one of those in the chase.
#[test]
fn every_kill_hit_and_crash_that_a_pilot_sees_is_the_servers_and_none_is_corrected() {
    let skills = [Skill::Novice, Skill::Regular, Skill::Expert].repeat(2);
    for seed in 1..=3 {
        let mut harness = settled_room(flight(seed), LinkConditions::bad(), &skills);
        let mut crashes = vec![BTreeSet::new(); 8];
        for tick in 1..=CHASE_ENDS + seconds(1) {
            if tick == seconds(20) || tick == seconds(63) {
                join(&mut harness, Skill::Novice);
            }
            hands_on(&mut harness);
            harness.tick();
            for (index, crashes) in crashes.iter_mut().enumerate().take(harness.clients.len()) {
                crashes.extend(truth(&harness, index).crashed_at().map(|time| (0, time)));
            }
        }
        let mut totals = [0; 3];
        for (index, client) in harness.clients.iter().enumerate() {
            let record = truth(&harness, index).record;
            let status = client.game.status();
            assert_eq!((client.kills_cued, client.hits_cued), (record.kills, record.hits));
            assert_eq!(client.touches, crashes[index]);
            assert_eq!((client.crashes_cued, client.game.corrections()), (crashes[index].len(), 0));
            assert!(client.worst_skew <= 1.25, "{}", client.worst_skew);
            assert!(record.hits > 0 && status.chase.falls_at.is_some());
            assert_eq!(status.phase, Phase::Flight);
            totals[0] += usize::from(record.kills);
            totals[1] += usize::from(record.hits);
            totals[2] += crashes[index].len();
        }
        println!("seed {seed}: kills, hits and crashes {totals:?}");
        assert!(totals.iter().all(|total| *total > 0));
    }
}
