use gobsmack_gameplay::skyway::{Course, GROUND, Hazard, LEVEL_TIME, Obstacle, PLANE_X};
use gobsmack_gameplay::{Rect, Vector, px, seconds};

use crate::{GRADES, course};

fn first(count: usize, course: Course) -> Vec<Obstacle> {
    course.obstacles(0).take(count).collect()
}

#[test]
fn the_seed_and_the_run_make_the_course() {
    assert_eq!(first(50, course(1).for_run(0)), first(50, course(1).for_run(0)));
    assert_ne!(first(50, course(1).for_run(0)), first(50, course(2).for_run(0)));
    assert_ne!(first(50, course(1).for_run(0)), first(50, course(1).for_run(1)));
}

#[test]
fn every_12_s_the_course_gets_faster_and_its_obstacles_come_sooner() {
    for grade in GRADES {
        let course = Course { grade, ..course(1) };
        let interval = |time| {
            let mut dues = course.obstacles(time).map(|obstacle| obstacle.due);
            dues.next().unwrap().abs_diff(dues.next().unwrap())
        };
        let speed = |time| course.distance(time + 1) - course.distance(time);
        for rise in 1..=300 {
            let time = seconds(12) * rise;
            assert_eq!([time - 1, time].map(|time| course.level(time).number), [rise, rise + 1]);
            assert_eq!(speed(time - 1), speed(time - LEVEL_TIME), "it never jumps");
            assert!(speed(time) > speed(time - 1));
            assert!(rise > 24 || interval(time) < interval(time - LEVEL_TIME));
        }
    }
}

#[test]
fn a_harder_grade_is_faster_and_tighter() {
    for time in [0, seconds(100), seconds(1000)] {
        let levels = GRADES.map(|grade| Course { grade, ..course(1) }.level(time));
        assert!(levels.is_sorted_by(|easier, harder| easier.speed() < harder.speed()
            && easier.gap() > harder.gap()
            && easier.interval() > harder.interval()));
    }
}

#[test]
fn gates_come_from_the_second_level_and_balloons_from_the_fourth() {
    let all: Vec<_> = (0..20).flat_map(|seed| first(60, course(seed))).collect();
    let earliest = |hazard| {
        all.iter().filter(|each| each.hazard == hazard).map(|each| each.level.number).min()
    };
    let hazards = [Hazard::Pillars, Hazard::Gate, Hazard::Balloons];
    assert_eq!(hazards.map(earliest), [Some(1), Some(2), Some(4)]);
}

#[test]
fn a_gate_moves_on_a_sine_wave_and_pillars_stand_still() {
    let find = |hazard| course(1).obstacles(0).find(|each| each.hazard == hazard).unwrap();
    let gate = find(Hazard::Gate);
    let pillars = find(Hazard::Pillars);
    let rest = (gate.height(0) + gate.height(128)) / 2;
    let [sine, cosine] = [0, 64].map(|time| f64::from(gate.height(time) - rest));
    for time in 0..600 {
        let turned = f64::from(time) / 256.0 * std::f64::consts::TAU + sine.atan2(cosine);
        let wanted = f64::from(rest) + f64::from(px(60)) * turned.sin();
        assert!((f64::from(gate.height(time)) - wanted).abs() < 2.0);
        assert_eq!(pillars.height(time), pillars.height(0));
    }
}

#[test]
fn coins_skim_an_edge_of_a_gap_that_is_always_in_the_open_sky() {
    for course in GRADES.map(|grade| Course { grade, ..course(5) }) {
        for obstacle in first(400, course) {
            let place = course.place(&obstacle, obstacle.due);
            let [upper, lower] = obstacle.blocks(place)[..] else { panic!("it is no pair") };
            let coins = obstacle.coins(place);
            assert_eq!(place.x, PLANE_X);
            assert!(upper.max.y > 0 && lower.min.y < GROUND);
            assert_eq!((coins[2].y - upper.max.y).min(lower.min.y - coins[2].y), px(30));
            for coin in coins.into_iter().map(|coin| Rect::around(coin, Vector::splat(px(32)))) {
                assert!(!coin.touches(upper) && !coin.touches(lower));
            }
        }
    }
}

#[test]
fn nothing_is_on_the_screen_while_the_clocks_are_set() {
    for (level, grade) in (1..=50).zip(GRADES.into_iter().cycle()) {
        let course = Course { grade, first_level: level.try_into().unwrap(), ..course(1) };
        let obstacle = course.next_obstacle(0);
        assert!(course.place(&obstacle, Course::EMPTY_SKY).x - px(48) > px(1280));
    }
}

#[test]
fn a_day_into_a_flight_pillars_still_move_by_exactly_the_speed() {
    let course = course(1);
    for start in [seconds(3600), seconds(24 * 3600)] {
        let pillars = course.obstacles(start).find(|each| each.hazard == Hazard::Pillars).unwrap();
        for time in pillars.due - 20..pillars.due + 20 {
            let moved = course.place(&pillars, time) - course.place(&pillars, time + 1);
            assert_eq!(moved, Vector::new(pillars.level.speed(), 0));
        }
    }
}
