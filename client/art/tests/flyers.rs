//! What Skyway relies on in its rigs.

use std::collections::HashSet;

use gobsmack_art::{LIVERIES, Rig};

#[test]
fn plane_has_its_clips_and_an_exhaust_behind_its_centre() {
    let plane = Rig::load("plane").unwrap();
    for (clip, looped) in [("idle", true), ("flap", false), ("crash", true)] {
        assert_eq!(plane.clip(clip).unwrap().looped, looped, "{clip}");
        assert!(plane.anchor(clip, 0, "exhaust").unwrap().x < 0.0, "{clip}");
    }
}

#[test]
fn plane_stays_red_under_a_scarf_of_any_livery() {
    let plane = Rig::load("plane").unwrap();
    for livery in LIVERIES {
        let sprite = plane.bake("idle", 0, 2.0, Some(livery));
        let count =
            |[r, g, b]: [u8; 3]| sprite.pixels.chunks(4).filter(|p| *p == [r, g, b, 255]).count();
        let scarf = count([livery.main.r, livery.main.g, livery.main.b]);
        assert!(scarf > 100 && count([0xee, 0x34, 0x40]) > scarf, "{scarf}");
    }
}

#[test]
fn coin_spins_through_at_least_eight_distinct_frames() {
    let coin = Rig::load("coin").unwrap();
    let frames = (0..coin.clip("idle").unwrap().frames).map(|at| coin.bake("idle", at, 1.0, None));
    assert!(frames.collect::<HashSet<_>>().len() >= 8);
}

#[test]
fn plane_is_animated_frame_by_frame() {
    let plane = Rig::load("plane").unwrap();
    for clip in ["idle", "flap"] {
        let frames =
            (0..plane.clip(clip).unwrap().frames).map(|at| plane.bake(clip, at, 1.0, None));
        assert!(frames.collect::<HashSet<_>>().len() >= 4, "{clip}");
    }
}
