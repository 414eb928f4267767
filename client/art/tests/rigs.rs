//! What the game relies on in its animated figures.

use std::collections::HashSet;

use glam::Vec2;
use gobsmack_art::{Colour, LIVERIES, Rig, Sprite, picture};
use gobsmack_assets::{ART, TUNING};
use serde::Deserialize;

const HEROES: [&str; 8] =
    ["gunner", "duelist", "ranger", "bombardier", "warden", "engineer", "frostcaller", "turncoat"];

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

/// Every hero's rig of one kind, `hero` or `sword`, with its name.
fn each(kind: &str) -> [(String, Rig); 8] {
    HEROES.map(|key| format!("{kind}_{key}")).map(|name| (name.clone(), rig(&name)))
}

fn count_pixels(sprite: &Sprite, Colour { r, g, b }: Colour) -> usize {
    sprite.pixels.chunks(4).filter(|pixel| *pixel == [r, g, b, 255]).count()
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
    let clips = ["cheer", "crawl", "down", "fall", "idle", "jump", "land", "move", "run"];
    for (name, hero) in each("hero") {
        assert_eq!(hero.clips().collect::<Vec<_>>(), clips, "{name}");
    }
    for (name, sword) in each("sword") {
        assert_eq!(sword.clips().collect::<Vec<_>>(), ["backswing", "idle", "swing"], "{name}");
    }
    for goblin in goblins() {
        let mut clips = ["death", "hurt", "idle", "leap", "walk"].map(String::from).to_vec();
        clips.extend(["wind_up", "strike"].into_iter().flat_map(|stem| goblin.attack_clips(stem)));
        let own: &[&str] = match goblin.name.as_str() {
            "burrower" => &["dig", "tunnel"],
            "leech" => &["latched"],
            _ => &[],
        };
        clips.extend(own.iter().copied().map(String::from));
        clips.sort();
        assert_eq!(rig(&goblin.name).clips().collect::<Vec<_>>(), clips, "{}", goblin.name);
    }
}

#[test]
fn what_breaks_stays_broken() {
    let things = ["barricade", "castle_gate", "cauldron", "cave_door", "chest", "fire_brazier"];
    for name in things.into_iter().chain(["icicle", "powder_keg"]) {
        let rig = rig(name);
        let clip = rig.clip("break").unwrap_or_else(|| panic!("{name} has no `break`"));
        let remains = rig.bake("break", clip.frames - 1, 1.0, None);
        assert!(!clip.looped && !frames(&rig, "idle").contains(&remains), "{name}");
    }
}

#[test]
fn run_has_ten_to_fifteen_distinct_frames() {
    for (name, hero) in each("hero") {
        let distinct = HashSet::<Sprite>::from_iter(frames(&hero, "run")).len();
        assert!((10..=15).contains(&distinct), "{name}: {distinct}");
    }
}

#[test]
fn only_the_warden_runs_with_a_foot_always_down() {
    for (name, hero) in each("hero") {
        let [near, far] = ["near_foot", "far_foot"].map(|foot| footing(&hero, "run", foot));
        let flies = near.into_iter().zip(far).any(|feet| feet == (None, None));
        assert_eq!(flies, name != "hero_warden", "{name}");
    }
}

#[test]
fn move_is_brief_and_is_animated() {
    for (name, hero) in each("hero") {
        let clip = hero.clip("move").unwrap();
        assert!(!clip.looped && (0.25..=0.35).contains(&clip.seconds), "{name}: {clip:?}");
        assert!(HashSet::<Sprite>::from_iter(frames(&hero, "move")).len() >= 8, "{name}");
    }
}

#[test]
fn planted_feet_do_not_slide() {
    let walkers = goblins().into_iter().filter(|goblin| !goblin.flies);
    let heroes = HEROES.map(|key| (format!("hero_{key}"), "run"));
    for (name, walk) in walkers.map(|goblin| (goblin.name, "walk")).chain(heroes) {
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
    for (name, hero) in each("hero") {
        let shoulder = hero.anchor("idle", 0, "shoulder").unwrap();
        assert!(shoulder.distance([0.0, -34.0].into()) < 4.5, "{name}: {shoulder}");
    }
}

#[test]
fn heroes_are_near_enough_one_height_to_share_a_hitbox() {
    for (name, hero) in each("hero") {
        let height = hero.bake("idle", 0, 1.0, None).pivot.y;
        assert!((74..=98).contains(&height), "{name}: {height}");
    }
}

#[test]
fn every_hero_has_its_icons_and_weapons_that_reach_the_muzzle() {
    for key in HEROES {
        for icon in [format!("icon_{key}"), format!("icon_move_{key}")] {
            let tile = picture(&icon, 1.0, 0.0).unwrap();
            assert_eq!((tile.width, tile.height), (64, 64), "{icon}");
        }
        for arm in [format!("gun_{key}"), format!("bow_{key}")] {
            let sprite = picture(&arm, 1.0, 0.0).unwrap();
            let reach = sprite.width as i32 - sprite.pivot.x;
            assert!((36..=50).contains(&reach), "{arm}: {reach}");
        }
    }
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
    let red = |sprite: &Sprite| count_pixels(sprite, Colour::hex(0xff3d3d));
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
    for (sword_name, sword) in each("sword") {
        for name in ["swing", "backswing"] {
            let sprite = sword.bake(name, sword.clip(name).unwrap().frame_at(0.09), 1.0, None);
            let [left, top] = (-sprite.pivot).to_array();
            let edges = [left, top, left + sprite.width as i32, top + sprite.height as i32];
            for (edge, hurtbox) in edges.into_iter().zip([-16, -70, 92, 34]) {
                assert!((edge - hurtbox).abs() <= 8, "{sword_name} {name}: {edges:?}");
            }
        }
    }
}

#[test]
fn swings_end_in_the_idle_pose() {
    for (_, sword) in each("sword") {
        for name in ["swing", "backswing"] {
            assert_eq!(frames(&sword, name).pop().unwrap(), sword.bake("idle", 0, 1.0, None));
        }
    }
}

#[test]
fn each_livery_covers_much_of_each_hero_even_under_a_hat() {
    for key in HEROES {
        let hero = Rig::load_without(&format!("hero_{key}"), "headgear").unwrap();
        for worn in LIVERIES {
            let sprite = hero.bake("idle", 0, 2.0, Some(worn));
            let cloth = count_pixels(&sprite, worn.main) + count_pixels(&sprite, worn.shade);
            assert!(cloth > 800, "{key} in {}: {cloth}", worn.main);
            for other in LIVERIES.into_iter().filter(|other| *other != worn) {
                assert_eq!(count_pixels(&sprite, other.main), 0, "{key} in {}", worn.main);
            }
        }
    }
}

#[test]
fn pose_turns_clockwise_about_its_pivot() {
    let hero = rig("hero_gunner");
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
    let upright = centre(&picture("hat_top", 2.0, 0.0).unwrap());
    for (name, hero) in each("hero") {
        let mut widest_tilt = 0.0_f32;
        // A move may shrink the hero to nothing.
        for clip in hero.clips().filter(|clip| *clip != "move") {
            for frame in 0..hero.clip(clip).unwrap().frames {
                let hat = hero.bake_attachment(clip, frame, 2.0, "head", "hat_top").unwrap();
                let offset = centre(&hat) - 2.0 * hero.anchor(clip, frame, "head").unwrap();
                // Some poses squash or stretch the hero.
                let stretch = offset.length() / upright.length();
                assert!((0.75..1.25).contains(&stretch), "{name} {clip} {frame}: {offset}");
                widest_tilt = widest_tilt.max(upright.angle_to(offset).abs().to_degrees());
            }
        }
        assert!(widest_tilt > 10.0, "{name}: {widest_tilt}");
    }
}

#[test]
fn every_hat_sits_on_top_of_every_head() {
    for (name, hero) in each("hero") {
        let neck = hero.anchor("idle", 0, "head").unwrap();
        let files = ART.get_dir("pictures").unwrap().files();
        let pictures = files.filter_map(|file| file.path().file_stem()?.to_str());
        for hat in pictures.filter(|picture| picture.starts_with("hat_")) {
            let offset = centre(&hero.bake_attachment("idle", 0, 1.0, "head", hat).unwrap()) - neck;
            let on_top = offset.x.abs() < 12.0 && (-60.0..-15.0).contains(&offset.y);
            assert!(on_top, "{hat} on {name}: {offset}");
        }
    }
}

#[test]
fn without_headgear_every_head_is_as_high_as_hats_are_drawn_for() {
    for key in HEROES {
        let hero = Rig::load_without(&format!("hero_{key}"), "headgear").unwrap();
        let crown = hero.bake_bones(&["head", "headgear", "plume"], 1.0, LIVERIES[0]).pivot.y;
        assert!((31..=34).contains(&crown), "{key}: {crown}");
    }
}

#[test]
fn frame_past_the_end_wraps_or_holds() {
    let hero = rig("hero_gunner");
    assert_eq!(hero.bake("run", 13, 1.0, None), hero.bake("run", 1, 1.0, None));
    assert_eq!(hero.bake("land", 99, 1.0, None), frames(&hero, "land").pop().unwrap());
}

#[test]
fn unknown_names_are_refused() {
    let error = Rig::load("dragon").err().unwrap();
    assert_eq!(error.to_string(), "assets/art/rigs/dragon.svg: no such file");
    assert_eq!(rig("hero_gunner").anchor("dance", 0, "shoulder"), None);
    assert_eq!(rig("hero_gunner").anchor("idle", 0, "tail"), None);
    let error = Rig::load_without("hero_gunner", "tail").err().unwrap();
    assert_eq!(error.file, "rigs/hero_gunner.toml");
    let error = rig("hero_gunner").bake_attachment("idle", 0, 1.0, "head", "teapot").unwrap_err();
    assert_eq!(error.file, "pictures/teapot.svg");
}
