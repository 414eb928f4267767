//! What the game relies on in its animated figures.

use std::collections::HashSet;

use glam::Vec2;
use gobsmack_art::{LIVERIES, Rig, Sprite, picture};
use gobsmack_assets::{ART, TUNING};
use serde::Deserialize;

/// A row of any mode's `goblins.toml`, so that a new goblin is checked without being named here.
#[derive(Deserialize)]
struct Goblin {
    name: String,
    #[serde(default)]
    flies: bool,
    attack: Vec<toml::Table>,
}

impl Goblin {
    /// `wind_up`, `wind_up_2` and so on: one for each attack.
    fn attack_clips(&self, stem: &str) -> Vec<String> {
        let later = (2..=self.attack.len()).map(|number| format!("{stem}_{number}"));
        [stem.to_owned()].into_iter().chain(later).collect()
    }
}

fn goblins() -> Vec<Goblin> {
    #[derive(Deserialize)]
    struct File {
        goblin: Vec<Goblin>,
    }
    let files = TUNING.dirs().filter_map(|mode| TUNING.get_file(mode.path().join("goblins.toml")));
    let mut goblins: Vec<_> =
        files.flat_map(|file| toml::from_slice::<File>(file.contents()).unwrap().goblin).collect();
    goblins.sort_by(|one, other| one.name.cmp(&other.name));
    goblins.dedup_by(|one, other| one.name == other.name && one.attack.len() == other.attack.len());
    assert!(goblins.iter().any(|goblin| goblin.name == "delver"), "every mode's file is read");
    goblins
}

fn rig(name: &str) -> Rig {
    Rig::load(name).unwrap_or_else(|error| panic!("{error}"))
}

fn frames(rig: &Rig, clip: &str) -> Vec<Sprite> {
    (0..rig.clip(clip).unwrap().frames).map(|frame| rig.bake(clip, frame, 1.0, None)).collect()
}

/// The centre of what is drawn, from the pivot.
fn centre(sprite: &Sprite) -> Vec2 {
    let mut sum = Vec2::ZERO;
    let mut weight = 0.0;
    for (at, pixel) in (0..).zip(sprite.pixels.chunks(4)) {
        let place = Vec2::new((at % sprite.width) as f32, (at / sprite.width) as f32) + 0.5;
        sum += place * f32::from(pixel[3]);
        weight += f32::from(pixel[3]);
    }
    sum / weight - sprite.pivot.as_vec2()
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
    let hero = ["cheer", "crawl", "down", "fall", "idle", "jump", "land", "roll", "run"];
    assert_eq!(rig("hero").clips().collect::<Vec<_>>(), hero);
    assert_eq!(rig("sword").clips().collect::<Vec<_>>(), ["backswing", "idle", "swing"]);
    for goblin in goblins() {
        let mut clips = ["death", "hurt", "idle", "leap", "walk"].map(String::from).to_vec();
        clips.extend(["wind_up", "strike"].into_iter().flat_map(|stem| goblin.attack_clips(stem)));
        clips.sort();
        assert_eq!(rig(&goblin.name).clips().collect::<Vec<_>>(), clips, "{}", goblin.name);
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
    let walkers = goblins().into_iter().filter(|goblin| !goblin.flies);
    for (name, walk) in walkers.map(|goblin| (goblin.name, "walk")).chain([("hero".into(), "run")])
    {
        let rig = rig(&name);
        let clip = rig.clip(walk).unwrap();
        let step = clip.stride.unwrap() / clip.frames as f32;
        for foot in ["near_foot", "far_foot"] {
            let footing = footing(&rig, walk, foot);
            let slip = |pair: &[Option<f32>]| Some(pair[1]? + step - pair[0]?);
            let slips: Vec<_> = footing.windows(2).filter_map(slip).collect();
            assert!(slips.len() >= 3, "{name}: {foot} is hardly planted");
            assert!(slips.iter().all(|slip| slip.abs() < 0.1), "{name}: {foot} slips {slips:?}");
        }
    }
}

#[test]
fn flyers_beat_their_wings_by_the_clock() {
    for Goblin { name, .. } in goblins().into_iter().filter(|goblin| goblin.flies) {
        let rig = rig(&name);
        for clip in ["idle", "walk", "leap"].map(|clip| rig.clip(clip).unwrap()) {
            assert!(clip.looped && clip.stride.is_none(), "{name}: {clip:?}");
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
    let red = |sprite: &Sprite| {
        sprite.pixels.chunks(4).filter(|pixel| *pixel == [0xff, 0x3d, 0x3d, 0xff]).count()
    };
    let mut faults = Vec::new();
    for goblin in goblins() {
        let rig = rig(&goblin.name);
        let wind_ups = goblin.attack_clips("wind_up");
        for clip in rig.clips() {
            let reds: Vec<_> = frames(&rig, clip).iter().map(red).collect();
            let sound = if wind_ups.iter().any(|wind_up| wind_up == clip) {
                reds[3..].iter().all(|red| *red > 100)
            } else {
                reds.iter().all(|red| *red <= 100)
            };
            faults.extend((!sound).then(|| format!("{} {clip}: {reds:?}", goblin.name)));
        }
    }
    assert!(faults.is_empty(), "red pixels by frame: {faults:#?}");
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
fn pose_turns_clockwise_about_its_pivot() {
    let hero = rig("hero");
    let livery = Some(LIVERIES[1]);
    let upright = hero.bake("run", 3, 2.0, livery);
    assert_eq!(hero.bake_rotated("run", 3, 2.0, livery, 0.0), upright);
    for degrees in [37.0_f32, 90.0, 180.0, -90.0] {
        let found = centre(&hero.bake_rotated("run", 3, 2.0, livery, degrees));
        // With y pointing down, a positive angle is clockwise.
        let wanted = Vec2::from_angle(degrees.to_radians()).rotate(centre(&upright));
        assert!(found.distance(wanted) < 1.0, "{degrees}°: {found}, not {wanted}");
    }
}

#[test]
fn hat_moves_and_turns_with_the_head() {
    let hero = rig("hero");
    let upright = centre(&picture("hat_top", 2.0, 0.0).unwrap());
    let mut widest_tilt = 0.0_f32;
    for clip in hero.clips() {
        for frame in 0..hero.clip(clip).unwrap().frames {
            let hat = hero.bake_attachment(clip, frame, 2.0, "head", "hat_top").unwrap();
            let offset = centre(&hat) - 2.0 * hero.anchor(clip, frame, "head").unwrap();
            // Some poses squash or stretch the hero.
            let stretch = offset.length() / upright.length();
            assert!((0.75..1.25).contains(&stretch), "{clip} {frame}: {offset}");
            widest_tilt = widest_tilt.max(upright.angle_to(offset).abs().to_degrees());
        }
    }
    assert!(widest_tilt > 10.0, "{widest_tilt}");
}

#[test]
fn every_hat_sits_on_top_of_the_head() {
    let hero = rig("hero");
    let neck = hero.anchor("idle", 0, "head").unwrap();
    let files = ART.get_dir("pictures").unwrap().files();
    let names = files.filter_map(|file| file.path().file_stem()?.to_str());
    for hat in names.filter(|name| name.starts_with("hat_")) {
        let offset = centre(&hero.bake_attachment("idle", 0, 1.0, "head", hat).unwrap()) - neck;
        assert!(offset.x.abs() < 12.0 && (-60.0..-15.0).contains(&offset.y), "{hat}: {offset}");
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
    let error = rig("hero").bake_attachment("idle", 0, 1.0, "head", "teapot").unwrap_err();
    assert_eq!(error.file, "pictures/teapot.svg");
}
