//! How long bots of each skill last in Skyway. `--nocapture` prints the table in docs/balance.md.

use gobsmack_bots::Skill;
use gobsmack_bots::skyway::Brain;
use gobsmack_gameplay::skyway::{Course, Grade, Plane};
use gobsmack_gameplay::{Predicted, Seat, Tick, seconds};

const SEEDS: usize = 200;

fn wreck(skill: Skill, grade: Grade, seed: u64) -> Plane {
    let course = Course {
        seed,
        grade,
        first_level: 1.try_into().unwrap(),
        forgiving: false,
        is_flight: false,
    };
    let mut brain = Brain::new(skill, seed);
    let mut plane = Plane::new(Seat::try_from(0).unwrap());
    while !plane.is_down() {
        plane.step(Tick(0), brain.controls(&plane, &course, true), &course);
        assert!(plane.time() < seconds(1800), "every bot crashes in the end");
    }
    plane
}

/// In seconds.
fn median_flight(skill: Skill, grade: Grade) -> u32 {
    let wrecks: Vec<_> = (0..SEEDS as u64).map(|seed| wreck(skill, grade, seed)).collect();
    let quartiles = |measure: fn(&Plane) -> u32| {
        let mut values: Vec<_> = wrecks.iter().map(measure).collect();
        values.sort();
        [1, 2, 3].map(|quarter| values[SEEDS * quarter / 4])
    };
    let time = quartiles(|it| it.time() / seconds(1));
    let score = quartiles(|it| it.record.score);
    println!("{skill:?} on {grade:?}: {time:?} s, {score:?} points");
    time[1]
}

#[test]
fn a_novice_lasts_half_a_minute_an_expert_minutes_and_each_longer_on_a_gentler_course() {
    let [novice, regular, expert] = [Skill::Novice, Skill::Regular, Skill::Expert].map(|skill| {
        [Grade::Fierce, Grade::Fair, Grade::Gentle].map(|grade| median_flight(skill, grade))
    });
    assert!((20..=40).contains(&novice[1]));
    assert!((60..expert[1]).contains(&regular[1]));
    assert!(expert[1] >= 180);
    for by_grade in [novice, regular, expert] {
        assert!(by_grade.is_sorted_by(|harder, easier| harder < easier));
    }
}
