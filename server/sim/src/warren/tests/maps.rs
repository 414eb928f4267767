//! Reading caves from Tiled maps.

use gobsmack_protocol::battle::Stage;

use super::*;

#[test]
fn the_three_caves_load_and_differ_in_layout_and_tileset() {
    assert_eq!(ArenaMap::names(Mode::Warren), CAVES);
    let caves = CAVES.map(|name| Stage::<Cave>::decode(&open(cave(name)).stage()).unwrap().arena);
    for (one, other) in caves.iter().zip(caves.iter().cycle().skip(1)) {
        assert!(one.rock != other.rock && one.tileset != other.tileset);
        assert!(!one.fixtures.is_empty() && !one.traps.is_empty());
    }
}

#[test]
fn a_wall_a_little_off_the_grid_is_the_same_wall() {
    let level = |wall| hall(&rect("wall", wall)).level;
    assert_eq!(level([487, 474, 90, 55]), level([480, 480, 96, 48]));
    assert_ne!(level([480, 480, 48, 48]), level([480, 480, 96, 48]));
}

#[test]
fn what_is_a_few_pixels_into_a_wall_comes_out_of_it() {
    let level = |things: &str| hall(&(rect("wall", [480, 480, 96, 96]) + things)).level;
    let pot = |x: i32| format!(r#"<object id="7" type="pot" x="{x}" y="500"/>"#);
    assert_eq!(level(&pot(570)), level(&pot(576)));
    assert_eq!(level(&rect("trap", [566, 490, 58, 48])), level(&rect("trap", [572, 490, 52, 48])));
}

#[test]
fn floor_that_no_hero_can_reach_becomes_rock() {
    let harness = TestHarness::new(hall(&rect("wall", [1680, 0, 48, 1344])));
    assert!(harness.cave().is_rock(Cave::cell_at(at(1800, 600))));
    assert!(!harness.cave().is_rock(Cave::cell_at(at(1650, 600))));
}

#[test]
fn a_broken_map_is_refused_with_its_cause() {
    let pot = r#"<object id="7" type="pot" x="500" y="500"/>"#;
    let maps = [
        (tmx(&rect("wall", [1152, 624, 96, 96])), "object 1: it is in a wall"),
        (tmx(&rect("wall", [480, 0, 48, 1344])), "object 2: it is in a wall, or cannot be reached"),
        (tmx(&(rect("wall", [480, 480, 48, 48]) + pot)), "object 7: it is in a wall"),
        (tmx(&pot.repeat(65)), "`pot`: the most is 64"),
        (tmx(&rect("trap", [1900, 480, 96, 48])), "object 9: it is in a wall"),
        (tmx(&rect("ledge", [480, 480, 96, 48])), "should be one of: wall"),
        (tmx("").replace("burrow", "pot"), "no object of the type `burrow`"),
        (tmx(&rect("wall", [480, 96, 20, 960])), "must cover the middle of a cell"),
        (
            tmx(&(rect("wall", [0, 0, 1920, 624]) + &rect("wall", [0, 720, 1920, 624]))),
            "fewer than 200 cells",
        ),
        (tmx("").replace("tileset", "tilset"), "`scenery` for Siege, or `tileset` for Warren"),
        (tmx("").replace("earth", "cheese"), "`tileset` should be one of"),
        (tmx("").replace(r#"width="40""#, r#"width="4000""#), "to 4608 by 4608"),
    ];
    for (map, cause) in maps {
        let error = ArenaMap::read("hall", map.as_bytes()).expect_err(cause).to_string();
        assert!(error.contains(cause), "{error:?} should say {cause:?}");
    }
}
