//! Reading arenas from Tiled maps.

use gobsmack_protocol::battle::Stage;

use super::*;
use crate::map::Map;
use crate::siege;

fn read(tmx: &[u8]) -> Result<siege::Level, MapError> {
    siege::Level::from_map(&Map::read(tmx)?)
}

const FLOOR_OBJECT: &str =
    r#"<object id="1" type="floor" x="0" y="628" width="2560" height="92"/>"#;

fn saved(name: &str) -> &'static str {
    gobsmack_assets::LEVELS.get_file(format!("siege/{name}.tmx")).unwrap().contents_utf8().unwrap()
}

fn edited(from: &str, to: &str) -> Result<siege::Level, MapError> {
    assert!(saved("ramparts").contains(from), "{from}");
    read(saved("ramparts").replace(from, to).as_bytes())
}

fn with(objects: &str) -> Result<siege::Level, MapError> {
    edited(FLOOR_OBJECT, &format!("{FLOOR_OBJECT}{objects}"))
}

#[track_caller]
fn assert_refused(map: Result<siege::Level, MapError>, cause: &str) {
    let error = map.expect_err(cause).to_string();
    assert!(error.contains(cause), "{error:?} should say {cause:?}");
}

#[test]
fn the_three_arenas_load_as_tiled_saved_them_and_differ_in_layout_and_scenery() {
    let arenas = ARENAS.map(|name| {
        assert!(saved(name).contains(r#"tiledversion="1.8.2""#));
        let table = Table::set(Setup { level: Level::built_in(name), ..Setup::default() }, 1);
        Stage::<Arena>::decode(&table.battle.stage()).unwrap().arena
    });
    for (one, other) in arenas.iter().zip(arenas.iter().cycle().skip(1)) {
        assert!(one.ledges != other.ledges && one.scenery != other.scenery);
        assert!((px(2 * 1280)..=px(3 * 1280)).contains(&one.floor.right));
    }
}

#[test]
fn with_no_arena_chosen_the_seed_picks_one() {
    let picked = [0, 1, 2]
        .map(|seed| crate::level::Layout::Siege(open(Setup { seed, ..Setup::default() }).ground));
    assert!(ARENAS.into_iter().all(|name| picked.contains(&Level::built_in(name).unwrap().layout)));
    assert_eq!(Level::built_in("nowhere"), None);
}

#[test]
fn a_layers_offset_moves_its_objects_and_a_point_settles_on_the_ground() {
    let level = edited(r#"name="places""#, r#"name="places" offsetx="30" offsety="-40""#).unwrap();
    assert_eq!(level.start, at(1310, FLOOR));
    assert!(level.box_spots.contains(&at(745, 326)));
}

#[test]
fn a_file_that_is_not_a_whole_map_is_refused() {
    let map = saved("ramparts").as_bytes();
    for file in [b"".as_slice(), b"{}", &[0xff; 64], &map[..map.len() / 2]] {
        assert_refused(read(file), "not a map that Tiled saved");
    }
    let tileset = r#"<tileset firstgid="1" source="tiles.tsx"/><properties>"#;
    assert_refused(edited("<properties>", tileset), "with its tilesets embedded");
}

#[test]
fn a_map_that_lacks_something_is_refused_with_what_it_lacks() {
    for kind in ["floor", "start", "box"] {
        let map = edited(&format!(r#"type="{kind}""#), r#"name="torch" type="prop""#);
        assert_refused(map, &format!("no object of the type `{kind}`"));
    }
    assert_refused(edited(r#"name="scenery""#, r#"name="view""#), "`scenery` should be one of");
    assert_refused(edited(r#"value="dusk""#, r#"value="noon""#), "dusk");
}

#[test]
fn a_map_with_too_many_of_something_is_refused_with_the_limit() {
    for (kind, most) in [("floor", 1), ("start", 1), ("ledge", Arena::MOST_LEDGES), ("prop", 256)] {
        let objects = format!(r#"<object id="99" type="{kind}" x="500" y="400"/>"#).repeat(most);
        assert_refused(
            with(&objects),
            &format!("objects of the type `{kind}`: the most is {most}"),
        );
    }
}

#[test]
fn a_floor_of_the_wrong_place_or_size_is_refused() {
    for (from, to) in
        [(r#"x="0""#, r#"x="16""#), ("628", "600"), ("2560", "1279"), ("2560", "12801")]
    {
        let map = edited(FLOOR_OBJECT, &FLOOR_OBJECT.replace(from, to));
        assert_refused(map, "object 1: the floor starts at x = 0");
    }
}

#[test]
fn a_broken_object_is_refused_with_its_number_and_the_rule() {
    let cases = [
        (r#"type="legde" x="500" y="400""#, r#"its type is "legde""#),
        (r#"x="500" y="400""#, r#"its type is """#),
        (r#"type="ledge" x="500" y="400""#, "it should be a rectangle"),
        (r#"type="ledge" x="500" y="400" width="200" rotation="5""#, "it should be a rectangle"),
        (r#"type="ledge" x="500" y="400" width="95""#, "a ledge is at least 96 wide"),
        (r#"type="ledge" x="-1" y="400" width="200""#, "a ledge lies over the floor"),
        (r#"type="ledge" x="2400" y="400" width="200""#, "a ledge lies over the floor"),
        (r#"type="ledge" x="500" y="199" width="200""#, "a ledge lies over the floor"),
        (r#"type="ledge" x="500" y="628" width="200""#, "a ledge lies over the floor"),
        (r#"type="ledge" x="1e30" y="400" width="1e30""#, "a ledge lies over the floor"),
        (r#"type="prop" name="piano" x="500" y="400""#, "a prop's name is one of"),
        (r#"type="prop" name="torch" x="3000" y="400""#, "it is outside the arena"),
        (r#"type="prop" name="torch" x="500" y="800""#, "it is outside the arena"),
        (r#"type="box" x="10" y="628""#, "it is nearer an end than a hero can go"),
    ];
    for (object, rule) in cases {
        assert_refused(
            with(&format!(r#"<object id="99" {object}/>"#)),
            &format!("object 99: {rule}"),
        );
    }
}

#[test]
fn notes_hidden_objects_capitals_and_a_floor_snapped_to_the_grid_change_nothing() {
    let clean = read(saved("ramparts").as_bytes()).unwrap();
    let extras = r#"<object id="98" x="9" y="9"><text>To do</text></object><object id="99" type="start" x="500" y="400" visible="0"/>"#;
    let untidy = [
        with(extras),
        edited(r#"type="ledge""#, r#"type="Ledge ""#),
        edited(r#"x="0" y="628""#, r#"x="0" y="624""#),
    ];
    for map in untidy {
        assert_eq!(map.unwrap(), clean);
    }
}
