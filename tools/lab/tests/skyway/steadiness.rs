//! The flight is the same at any frame rate, and after any length of time.

use std::time::Duration;

use allocation_counter::measure;
use gobsmack_bots::Skill;
use gobsmack_bots::skyway::Brain;
use gobsmack_gameplay::skyway::{Hazard, Plane};
use gobsmack_gameplay::{Predicted, SEATS, Seat, Tick, seconds};
use gobsmack_protocol::skyway::Stage;
use gobsmack_protocol::{ClientId, PlayerInfo, decode};
use gobsmack_server_core::Setup;
use gobsmack_sim::{Identity, InputCommand};
use gobsmack_transport::LinkConditions;

use crate::{hands_on, settled_room, skyway};

fn practice() -> Setup {
    Setup { practice: Some(0), ..skyway(1) }
}

/// Where the ground is in each frame of a pilot whose teammate starts the run.
fn scrolls(frames_per_second: u32) -> Vec<f64> {
    let mut harness = settled_room(practice(), LinkConditions::bad(), &[Skill::Expert; 2]);
    harness.clients[1].frame = Duration::from_secs(1) / frames_per_second;
    harness.run(3.0);
    harness.clients[1].scrolls = Some(Vec::new());
    harness.run(1.0);
    harness.clients[0].hands_on = true;
    harness.run(30.0);
    let scrolls = harness.clients[1].scrolls.take().unwrap();
    scrolls.iter().map(|scroll| scroll - scrolls[0]).collect()
}

#[test]
fn the_ground_moves_alike_and_without_a_jolt_at_30_and_144_frames_a_second() {
    let slow = scrolls(30);
    let fast = scrolls(144);
    for (scrolls, rate) in [(&slow, 30.0), (&fast, 144.0)] {
        for pair in scrolls.windows(2) {
            // The first three levels fly 330 to 353 px a second, and a clock steers by 3 %.
            let speed = (pair[1] - pair[0]) * rate;
            assert!((320.0..364.0).contains(&speed), "{speed} px/s at {rate}");
        }
    }
    // Six times a second the two have a frame at the same moment. Their clocks may be 2 ticks apart.
    let together = slow.iter().step_by(5).zip(fast.iter().step_by(24));
    let apart: Vec<_> = together.map(|(slow, fast)| (slow - fast).abs()).collect();
    assert!(apart.len() > 180 && apart.iter().all(|pixels| *pixels < 12.0), "{apart:?}");
}

#[test]
fn flying_and_looking_at_the_course_allocate_nothing() {
    let course = settled_room(practice(), LinkConditions::default(), &[Skill::Expert]).clients[0]
        .game
        .course();
    let mut brain = Brain::new(Skill::Expert, 1);
    let mut plane = Plane::new(Seat::try_from(0).unwrap());
    let heap = measure(|| {
        for _ in 0..seconds(600) {
            plane.step(Tick(0), brain.controls(&plane, &course, true), &course);
            for obstacle in course.obstacles(plane.time()).take(4) {
                let place = course.place(&obstacle, plane.time());
                std::hint::black_box((obstacle.blocks(place), obstacle.coins(place)));
            }
        }
    });
    assert!(plane.record.coins > 500);
    assert_eq!(heap.count_total, 0);
}

#[test]
fn the_rules_of_a_full_room_step_without_allocating() {
    let mut rules = practice().rules();
    let course = decode::<Stage>(&rules.stage()).unwrap().course.for_run(0);
    let mut pilots: Vec<_> = (0..SEATS as u8)
        .map(|index| {
            let seat = Seat::try_from(index).unwrap();
            rules.join(seat, Identity(ClientId([index; 8]), 0), &PlayerInfo::default());
            (seat, Brain::new(Skill::Expert, index.into()))
        })
        .collect();
    let mut allocations = 0;
    for tick in (1..seconds(120)).map(Tick) {
        allocations += measure(|| rules.step(tick)).count_total;
        for (seat, brain) in &mut pilots {
            let controls = brain.controls(&decode(&rules.hero(*seat)).unwrap(), &course, true);
            let command = InputCommand::without_lag(controls, tick);
            allocations += measure(|| rules.apply(*seat, command)).count_total;
        }
    }
    for (seat, _) in pilots {
        let record = decode::<Plane>(&rules.hero(seat)).unwrap().record;
        assert!(record.coins > 50 && record.passed > 50, "{record:?}");
    }
    assert_eq!(allocations, 0);
}

#[test]
fn an_hour_of_flight_grows_no_memory_and_loses_no_precision() {
    let mut harness = settled_room(practice(), LinkConditions::bad(), &[Skill::Expert; 2]);
    hands_on(&mut harness);
    harness.run(60.0);
    // Server and clients together. Each snapshot that happens to be kept is tens of kilobytes.
    let grown = measure(|| harness.run(3600.0)).bytes_current;
    println!("{grown} bytes");
    assert!(grown < 100_000, "{grown} bytes");

    // Pillars stand on the ground, so the two must still move as one.
    let course = harness.clients[0].game.course();
    let mut ahead = course.obstacles(harness.clients[0].plane().time() + 30);
    let pillars = ahead.find(|obstacle| obstacle.hazard == Hazard::Pillars).unwrap();
    let mut rooted_at = || {
        harness.tick();
        let course_view = harness.clients[0].game.course_view();
        course_view.scroll() + f64::from(course_view.place(&pillars, &course).x)
    };
    let first = rooted_at();
    assert!(first > 3e6 && (0..60).all(|_| (rooted_at() - first).abs() < 0.01));
    let game = &harness.clients[0].game;
    assert!(game.level().number > 300 && game.corrections() == 0 && game.teammates().len() == 1);
}
