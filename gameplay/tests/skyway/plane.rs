use gobsmack_gameplay::skyway::{Acts, Course, GROUND, Hazard, Plane, PlaneChange, Posture};
use gobsmack_gameplay::{Predicted, Seat, px, seconds};

use crate::search::{flown, way_through};
use crate::{course, ready, step};

fn touches(plane: &Plane, course: &Course) -> bool {
    let near = course.obstacles(plane.time().saturating_sub(200)).take(6);
    let mut blocks = near.flat_map(|each| each.blocks(course.place(&each, plane.time())));
    plane.hitbox().max.y >= GROUND || blocks.any(|block| block.touches(plane.hitbox()))
}

fn escorted(time: u32, course: &Course) -> Plane {
    let mut plane = ready();
    plane.withdraw();
    plane.announce(PlaneChange::Join { time }, 1);
    step(&mut plane, false, course);
    plane
}

#[test]
fn a_plane_waits_for_its_first_flap_which_lifts_it_at_once() {
    let mut plane = flown(ready(), &course(1), &[false; 600]);
    assert_eq!(plane, ready());
    assert_eq!(step(&mut plane, true, &course(1)), Acts::FLAP);
    assert!(plane.position().y < ready().position().y);
}

#[test]
fn holding_the_key_is_one_flap_and_then_a_fall_to_the_ground() {
    let mut plane = ready();
    let mut highest = i32::MAX;
    let mut acts = Vec::new();
    for _ in 0..200 {
        acts.push(step(&mut plane, true, &course(1)));
        highest = highest.min(plane.position().y);
    }
    acts.retain(|acts| !acts.is_empty());
    assert_eq!(acts, [Acts::FLAP, Acts::CRASH]);
    assert!((ready().position().y - highest - Plane::FLAP_HEIGHT).abs() < px(1));
    assert_eq!(plane.hitbox().max.y, GROUND);
}

#[test]
fn the_ceiling_is_harmless_and_no_way_over_a_pillar() {
    let plane = flown(ready(), &course(1), &[true, false].repeat(300));
    assert!(plane.is_down() && plane.hitbox().min.y > 0);
    assert_eq!((plane.record.passed, plane.time().abs_diff(250) < 15), (0, true));
}

#[test]
fn a_plane_crashes_in_the_very_tick_that_it_touches_anything() {
    let mut struck = Vec::new();
    for seed in 0..120 {
        let course = Course { first_level: 6.try_into().unwrap(), ..course(seed) };
        let mut plane = ready();
        for tick in 0..seconds(60) {
            let crashed = step(&mut plane, tick % (31 + seed as u32 % 8) == 0, &course);
            assert_eq!(crashed.contains(Acts::CRASH), touches(&plane, &course));
            if plane.is_down() {
                struck.extend(course.obstacle(plane.time()).map(|obstacle| obstacle.hazard));
                break;
            }
        }
    }
    assert!([Hazard::Pillars, Hazard::Gate, Hazard::Balloons].iter().all(|it| struck.contains(it)));
}

#[test]
fn a_coin_is_taken_once_and_a_missed_one_ends_the_streak() {
    let course = course(3);
    let [first, second] = [0, 1].map(|index| course.obstacles(0).nth(index).unwrap());
    let swept = |plane: &Plane| match plane.time() {
        time if time > first.due + 26 => plane.record.coins == 5,
        _ => true,
    };
    let flaps = way_through(ready(), &course, second.due + 60, swept).expect("there is a way");
    let between = flown(ready(), &course, &flaps[..second.due as usize - 30]);
    assert!((0..5).all(|coin| between.has_taken(&first, coin, &course)));
    assert!((0..5).all(|coin| !between.has_taken(&second, coin, &course)));
    assert_eq!((between.record.score, between.record.multiplier()), (100, 2));
    let mut plane = ready();
    let rings =
        flaps.iter().map(|flap| step(&mut plane, *flap, &course) & (Acts::COIN | Acts::SWEEP));
    let rings: Vec<_> = rings.filter(|acts| !acts.is_empty()).take(5).collect();
    assert_eq!(rings, [&[Acts::COIN; 4][..], &[Acts::COIN | Acts::SWEEP]].concat());
    let after = flown(ready(), &course, &flaps).record;
    assert_eq!((after.score, after.multiplier(), after.best_streak), (150, 1, 1));
}

#[test]
fn an_escort_earns_nothing_and_lets_go_in_a_clear_gap() {
    for (seed, time) in (0..200).zip((0..).step_by(97)) {
        let course = course(seed);
        let mut plane = escorted(time, &course);
        while plane.safe_for() > 0 {
            assert_eq!((plane.posture(), plane.record.score), (Posture::Escorted, 0));
            step(&mut plane, false, &course);
        }
        assert!(plane.time() >= time + seconds(3) && !touches(&plane, &course));
        assert!(way_through(plane, &course, seconds(5), |_| true).is_some());
    }
}

#[test]
fn a_pilot_who_takes_over_is_shielded_until_a_clear_gap() {
    for (seed, time) in (0..200).zip((0..).step_by(89)) {
        let course = course(seed);
        let mut plane = escorted(time, &course);
        assert!(step(&mut plane, true, &course).contains(Acts::FLAP));
        while plane.safe_for() > 1 {
            step(&mut plane, false, &course);
        }
        assert!(!plane.is_down() && plane.time() + 1 >= time + seconds(1));
        let next = course.next_obstacle(plane.time() + 1);
        assert!(next.due - plane.time() > next.level.interval() * 3 / 4);
    }
}

#[test]
fn a_forgiving_course_only_bumps_a_plane() {
    let course = Course { forgiving: true, ..course(1) };
    let mut plane = ready();
    let acts: Acts = (0..seconds(60)).map(|_| step(&mut plane, true, &course)).collect();
    assert!(acts.contains(Acts::BUMP) && !acts.contains(Acts::CRASH));
    assert_eq!(plane.time(), seconds(60));
}

#[test]
fn only_a_flying_plane_falls_and_it_stays_sound() {
    let mut plane = ready();
    assert_eq!(plane.body().gravity, 0);
    step(&mut plane, true, &course(1));
    assert!(plane.body().gravity > 0 && plane.is_valid());
}

#[test]
fn an_order_is_pending_until_it_is_obeyed() {
    let mut plane = ready();
    plane.announce(PlaneChange::Join { time: 60 }, 2);
    let pending = [(); 2].map(|()| {
        step(&mut plane, false, &course(1));
        plane.has_announced_change()
    });
    assert_eq!(pending, [true, false]);
}

#[test]
fn each_gap_is_passed_once() {
    let course = course(3);
    let mut plane = ready();
    let flaps = way_through(plane, &course, seconds(12), |_| true).expect("there is a way");
    let passes = flaps.iter().filter(|flap| step(&mut plane, **flap, &course).contains(Acts::PASS));
    assert_eq!(passes.count(), plane.record.passed.into());
    assert!(plane.record.passed > 2);
}

#[test]
fn a_key_that_is_held_into_the_next_run_does_not_start_it() {
    let mut plane = flown(ready(), &course(1), &[true; 9]);
    plane.announce(PlaneChange::LineUp(Seat::try_from(0).unwrap()), 1);
    assert_eq!(flown(plane, &course(1), &[true; 9]).posture(), Posture::Ready);
}
