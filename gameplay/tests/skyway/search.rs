//! Every course can be flown, by a finger no quicker than a person's.

use std::collections::HashSet;

use gobsmack_gameplay::skyway::{COINS, Course, Plane};
use gobsmack_gameplay::{Predicted, seconds};

use crate::{GRADES, course, ready, step};

/// Six flaps a second.
const BETWEEN_FLAPS: u32 = 10;

/// Searches depth first for whether to flap in each tick, through planes that are `allowed`.
pub fn way_through(
    start: Plane,
    course: &Course,
    ticks: u32,
    allowed: impl Fn(&Plane) -> bool,
) -> Option<Vec<bool>> {
    let mut flaps = Vec::new();
    let mut dead_ends = HashSet::new();
    // Each plane on the way, with its ticks since a flap and the number of choices tried from it.
    let mut way = vec![(start, BETWEEN_FLAPS, 0)];
    let key = |plane: &Plane, rested: u32| {
        (plane.time(), plane.position().y, plane.body().velocity.y, rested, plane.record.coins)
    };
    while flaps.len() < ticks as usize {
        let (plane, rested, tried) = way.last_mut()?;
        let mut next = *plane;
        let rested = *rested;
        *tried += 1;
        if *tried > 2 {
            dead_ends.insert(key(&next, rested));
            way.pop();
            flaps.pop();
            continue;
        }
        let gap = course.next_obstacle(next.time());
        let is_low = next.position().y > gap.height(gap.due) + Plane::FLAP_HEIGHT / 2;
        let flap = is_low == (*tried == 1);
        if flap && rested < BETWEEN_FLAPS || !flap && !next.is_airborne() {
            continue;
        }
        step(&mut next, flap, course);
        let rested = if flap { 1 } else { BETWEEN_FLAPS.min(rested + 1) };
        if !next.is_down() && allowed(&next) && !dead_ends.contains(&key(&next, rested)) {
            way.push((next, rested, 0));
            flaps.push(flap);
        }
    }
    Some(flaps)
}

pub fn flown(mut plane: Plane, course: &Course, flaps: &[bool]) -> Plane {
    for flap in flaps {
        step(&mut plane, *flap, course);
    }
    plane
}

#[track_caller]
fn assert_flyable(course: Course, ticks: u32) {
    let flaps = way_through(ready(), &course, ticks, |_| true);
    let plane = flown(ready(), &course, &flaps.unwrap_or_else(|| panic!("no way: {course:?}")));
    let behind = course.obstacles(0).take_while(|obstacle| obstacle.passed() <= ticks).count();
    assert!(!plane.is_down());
    assert_eq!((plane.time(), usize::from(plane.record.passed)), (ticks, behind));
}

#[test]
fn the_first_five_minutes_of_200_seeds_can_be_flown() {
    for seed in 0..200 {
        assert_flyable(course(seed), seconds(300));
    }
}

#[test]
fn an_hour_can_be_flown_at_every_grade() {
    for grade in GRADES {
        assert_flyable(Course { grade, ..course(7) }, seconds(3600));
    }
}

#[test]
fn a_run_that_starts_at_a_late_level_can_be_flown() {
    for (seed, grade) in (0..60).zip(GRADES.into_iter().cycle()) {
        let first_level = (seed as u8 + 1).try_into().unwrap();
        assert_flyable(Course { grade, first_level, ..course(seed) }, seconds(30));
    }
}

#[test]
fn every_coin_of_the_first_minute_can_be_taken_and_multiplies_the_score() {
    let course = course(3);
    let ticks = seconds(60);
    let behind = |time| course.obstacles(0).take_while(move |gap| gap.due + 26 <= time).count();
    let greedy = |plane: &Plane| plane.record.coins as usize >= COINS * behind(plane.time());
    let flaps = way_through(ready(), &course, ticks, greedy).expect("there is a way");
    let record = flown(ready(), &course, &flaps).record;
    let arcs = behind(ticks) as u32;
    assert_eq!((record.coins, u32::from(record.best_streak)), (5 * arcs, arcs));
    assert_eq!(record.score, 50 * arcs + 50 * (1 + 2 + 3 + 4) + 250 * (arcs - 4));
}
