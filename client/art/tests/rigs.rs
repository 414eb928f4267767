//! What the game relies on in its animated figures.

use std::collections::HashSet;

use gobsmack_art::{LIVERIES, Rig, Sprite};
use gobsmack_assets::ART;

const GOBLINS: [&str; 3] = ["grunt", "archer", "imp"];

fn rig(name: &str) -> Rig {
    Rig::load(name).unwrap_or_else(|error| panic!("{error}"))
}

fn frames(rig: &Rig, clip: &str) -> Vec<Sprite> {
    (0..rig.clip(clip).unwrap().frames).map(|frame| rig.bake(clip, frame, 1.0, None)).collect()
}

/// A foot's x in each frame of a walk, or `None` while it is off the ground.
fn footing(rig: &Rig, clip: &str, foot: &str) -> Vec<Option<f32>> {
    let ground = rig.anchor("idle", 0, foot).unwrap().y;
    let path =
        (0..rig.clip(clip).unwrap().frames).filter_map(|frame| rig.anchor(clip, frame, foot));
    path.map(|at| (at.y > ground - 0.5).then_some(at.x)).collect()
}

#[test]
fn every_frame_of_every_rig_bakes() {
    for file in ART.get_dir("rigs").unwrap().files() {
        let rig = rig(file.path().file_stem().unwrap().to_str().unwrap());
        assert!(rig.clip("idle").is_some_and(|clip| clip.looped), "{:?}", file.path());
        for sprite in rig.clips().flat_map(|clip| frames(&rig, clip)) {
            assert!(sprite.width > 10 && sprite.height > 10, "{:?}: {sprite:?}", file.path());
        }
    }
}

#[test]
fn figures_have_the_clips_that_the_game_plays() {
    let hero = ["cheer", "crawl", "down", "fall", "idle", "jump", "land", "run"];
    let goblin = ["death", "hurt", "idle", "leap", "strike", "walk", "wind_up"];
    assert_eq!(rig("hero").clips().collect::<Vec<_>>(), hero);
    assert_eq!(rig("sword").clips().collect::<Vec<_>>(), ["backswing", "idle", "swing"]);
    for name in GOBLINS {
        assert_eq!(rig(name).clips().collect::<Vec<_>>(), goblin, "{name}");
    }
}

#[test]
fn run_has_twelve_distinct_frames() {
    assert_eq!(HashSet::<Sprite>::from_iter(frames(&rig("hero"), "run")).len(), 12);
}

#[test]
fn run_has_a_flight_phase() {
    let [near, far] = ["near_foot", "far_foot"].map(|foot| footing(&rig("hero"), "run", foot));
    assert!(near.into_iter().zip(far).any(|feet| feet == (None, None)));
}

#[test]
fn planted_feet_do_not_slide() {
    for (rig, walk) in [(rig("hero"), "run"), (rig("grunt"), "walk"), (rig("archer"), "walk")] {
        let clip = rig.clip(walk).unwrap();
        let step = clip.stride.unwrap() / clip.frames as f32;
        for foot in ["near_foot", "far_foot"] {
            let footing = footing(&rig, walk, foot);
            let slip = |pair: &[Option<f32>]| Some(pair[1]? + step - pair[0]?);
            let slips: Vec<_> = footing.windows(2).filter_map(slip).collect();
            assert!(slips.len() >= 3, "{walk}: {foot} is hardly planted");
            assert!(slips.iter().all(|slip| slip.abs() < 0.1), "{walk}: {foot} slips {slips:?}");
        }
    }
}

#[test]
fn standing_hero_carries_the_gun_at_chest_height() {
    let shoulder = rig("hero").anchor("idle", 0, "shoulder").unwrap();
    assert!(shoulder.distance([2.0, -34.0].into()) < 2.0, "{shoulder}");
}

#[test]
fn wind_up_towers_over_a_walking_crowd() {
    let grunt = rig("grunt");
    let crowd = frames(&grunt, "walk").iter().map(|sprite| sprite.pivot.y).max().unwrap();
    assert!(frames(&grunt, "wind_up")[2..].iter().all(|sprite| sprite.pivot.y > crowd + 10));
}

#[test]
fn club_is_at_full_reach_within_a_tenth_of_a_second() {
    let grunt = rig("grunt");
    let sprite = grunt.bake("strike", grunt.clip("strike").unwrap().frame_at(0.09), 1.0, None);
    let reach = sprite.width as i32 - sprite.pivot.x;
    assert!((50..=58).contains(&reach), "{reach}");
}

#[test]
fn only_a_wind_up_wears_the_warning_red() {
    let warns = |sprite: &Sprite| {
        sprite.pixels.chunks(4).filter(|pixel| *pixel == [0xff, 0x3d, 0x3d, 0xff]).count() > 100
    };
    for name in GOBLINS {
        let goblin = rig(name);
        assert!(frames(&goblin, "wind_up")[3..].iter().all(warns), "{name}");
        for clip in goblin.clips().filter(|clip| *clip != "wind_up") {
            assert!(!frames(&goblin, clip).iter().any(warns), "{name}: {clip}");
        }
    }
}

#[test]
fn drawn_arrow_lies_where_the_game_looses_it() {
    let nock = rig("archer").anchor("wind_up", 12, "arrow").unwrap();
    assert!(nock.x <= 0.0 && (nock.y + 36.0).abs() < 1.0, "{nock}");
}

#[test]
fn imp_flies_by_the_clock_inside_its_hitbox() {
    let imp = rig("imp");
    for name in ["idle", "walk", "leap", "strike"] {
        let clip = imp.clip(name).unwrap();
        assert!(clip.looped && clip.stride.is_none(), "{name}");
        for frame in 0..clip.frames {
            let neck = imp.anchor(name, frame, "head").unwrap();
            assert!(neck.distance([0.0, -20.0].into()) < 12.0, "{name}: {neck}");
        }
    }
}

#[test]
fn smear_spans_the_hurtbox_while_the_sword_cuts() {
    let sword = rig("sword");
    for name in ["swing", "backswing"] {
        let sprite = sword.bake(name, sword.clip(name).unwrap().frame_at(0.09), 1.0, None);
        let [left, top] = (-sprite.pivot).to_array();
        let edges = [left, top, left + sprite.width as i32, top + sprite.height as i32];
        for (edge, hurtbox) in edges.into_iter().zip([-16, -70, 92, 34]) {
            assert!((edge - hurtbox).abs() <= 8, "{name}: {edges:?}");
        }
    }
}

#[test]
fn swings_end_in_the_idle_pose() {
    let sword = rig("sword");
    for name in ["swing", "backswing"] {
        assert_eq!(frames(&sword, name).pop().unwrap(), sword.bake("idle", 0, 1.0, None));
    }
}

#[test]
fn each_livery_recolours_the_hero() {
    let hero = rig("hero");
    let has = |sprite: &Sprite, [r, g, b]: [u8; 3]| {
        sprite.pixels.chunks(4).any(|pixel| pixel == [r, g, b, 255])
    };
    for worn in LIVERIES {
        let sprite = hero.bake("idle", 0, 2.0, Some(worn));
        for other in LIVERIES {
            assert_eq!(has(&sprite, [other.main.r, other.main.g, other.main.b]), other == worn);
        }
    }
}

#[test]
fn frame_past_the_end_wraps_or_holds() {
    let hero = rig("hero");
    assert_eq!(hero.bake("run", 13, 1.0, None), hero.bake("run", 1, 1.0, None));
    assert_eq!(hero.bake("land", 99, 1.0, None), frames(&hero, "land").pop().unwrap());
}

#[test]
fn unknown_names_are_refused() {
    let error = Rig::load("dragon").err().unwrap();
    assert_eq!(error.to_string(), "assets/art/rigs/dragon.svg: no such file");
    assert_eq!(rig("hero").anchor("dance", 0, "shoulder"), None);
    assert_eq!(rig("hero").anchor("idle", 0, "tail"), None);
}
