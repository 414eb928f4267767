use glam::Vec2;
use gobsmack_gameplay::Facing;

use super::*;
use crate::offscreen::{self, are_alike};
use crate::palette::WHITE;
use crate::{Painter, Style};

fn picture_of(painter: &mut Painter, art: Art, allowance: Duration) -> Vec<u8> {
    painter.begin(painter.fit, true);
    painter.sprite_cache.allowance = allowance;
    painter.draw(art, Vec2::splat(300.0));
    painter.read_back().unwrap().rgb
}

/// Plays frames until the worker has nothing left to do.
fn settle(painter: &mut Painter, frame: impl Fn(&mut Painter)) {
    let (start, mut quiet) = (Instant::now(), 0);
    while quiet < 20 {
        assert!(start.elapsed() < Duration::from_secs(300), "the worker never rests");
        frame(painter);
        quiet = if painter.sprite_cache.worker.is_idle() { quiet + 1 } else { 0 };
        painter.sprite_cache.next_frame(&mut *painter.renderer).unwrap();
        std::thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn art_that_is_baked_ahead_is_the_same_and_takes_none_of_the_frame() {
    let painter = &mut offscreen::painter();
    let grunt = painter.rig("grunt").unwrap();
    let art = Art::Pose(Pose { facing: Facing::Left, ..Pose::new(grunt, "walk", 3) });
    let on_demand = picture_of(painter, art, Duration::MAX);
    assert!(painter.sprite_cache.allowance < Duration::MAX);
    painter.sprite_cache.rescale(1.0, 1280.0);
    settle(painter, |painter| painter.prefetch_clips(grunt, &["no such clip", "walk"], None));
    assert!(picture_of(painter, art, Duration::MAX) == on_demand);
    assert_eq!(painter.sprite_cache.allowance, Duration::MAX);
}

#[test]
fn a_frame_with_no_time_left_shows_the_nearest_pose_until_the_worker_has_the_right_one() {
    let painter = &mut offscreen::painter();
    let grunt = painter.rig("grunt").unwrap();
    let walk = |frame| Art::Pose(Pose::new(grunt, "walk", frame));
    let resting = picture_of(painter, at_rest(grunt, None), Duration::MAX);
    assert!(picture_of(painter, walk(9), Duration::ZERO) == resting);
    let [_, near] = [0, 4].map(|frame| picture_of(painter, walk(frame), Duration::MAX));
    assert!(picture_of(painter, walk(5), Duration::ZERO) == near);
    settle(painter, |_| {});
    let ordered = picture_of(painter, walk(5), Duration::ZERO);
    assert!(ordered != near && ordered == picture_of(painter, walk(5), Duration::MAX));
}

#[test]
fn when_more_is_expected_than_fits_the_most_pressing_is_kept_and_the_baking_ends() {
    let painter = &mut offscreen::painter();
    let plate = |index| Art::plate(Vec2::new(40.0 + index as f32, 20.0), WHITE, 1.0, None);
    painter.sprite_cache.cache = LruCache::new(8 << 20);
    let mut last_baked = 0;
    for frame in 0..200 {
        (0..1000).for_each(|index| painter.prefetch(plate(index)));
        // The faster the worker, the sooner it could push out what is more pressing.
        while !painter.sprite_cache.worker.is_idle() {
            last_baked = frame;
            painter.sprite_cache.receive(&mut *painter.renderer).unwrap();
            std::thread::yield_now();
        }
        painter.sprite_cache.next_frame(&mut *painter.renderer).unwrap();
    }
    assert!(last_baked < 100, "it was still baking in frame {last_baked}");
    let kept: Vec<_> =
        (0..1000).map(|index| painter.sprite_cache.cache.touch((plate(index), 100))).collect();
    assert!(kept[..300].iter().all(Option::is_some) && kept[999].is_none());
    assert!(kept.iter().flatten().sum::<usize>() <= 8 << 20);
}

#[test]
fn art_that_is_mirrored_and_turned_as_it_is_drawn_lies_where_it_would_if_baked_so() {
    let painter = &mut offscreen::painter();
    let sword = painter.rig("sword_gunner").unwrap();
    for (facing, turn) in [(Facing::Right, 40), (Facing::Left, 40), (Facing::Left, 216)] {
        let pose = Pose { facing, turn: Angle(turn), ..Pose::new(sword, "swing", 3) };
        let [baked, swung] =
            [Art::Pose(pose), Art::Swung(pose)].map(|art| picture_of(painter, art, Duration::MAX));
        assert!(are_alike(&baked, &swung), "{facing:?} at {turn}");
    }
}

#[test]
fn art_that_is_stretched_while_the_camera_zooms_looks_like_what_is_baked_for_the_zoom() {
    let painter = &mut offscreen::painter();
    let grunt = Art::Pose(Pose::new(painter.rig("brute").unwrap(), "walk", 3));
    let near = picture_of(painter, grunt, Duration::MAX);
    painter.zoomed(Zoom::FAR, |painter| {
        let stretched = picture_of(painter, grunt, Duration::ZERO);
        let baked = picture_of(painter, grunt, Duration::MAX);
        assert!(stretched != baked && are_alike(&baked, &stretched) && !are_alike(&baked, &near));
    });
}

#[test]
fn a_page_whose_baking_is_deferred_fills_in_over_the_next_frames() {
    let painter = &mut offscreen::painter();
    let crown = Art::picture("crown");
    let mut frame = |defers: bool| {
        offscreen::begin_caught_up(painter);
        if defers {
            painter.defer_baking();
        }
        painter.draw(crown, Vec2::ZERO);
        for line in ["a", "b", "c", "d", "e"] {
            painter.text(line, Vec2::ZERO, Style::display(20, WHITE));
        }
        let lines = painter.lines_drawn().count();
        painter.finish().unwrap();
        assert_eq!(painter.frame_work().baked, []);
        (lines, painter.frame_work().deferred.clone())
    };
    assert_eq!([true, false, false].map(&mut frame), [(2, vec![crown]), (4, vec![]), (5, vec![])]);
}
