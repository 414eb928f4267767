//! Reading arenas from Tiled maps.

use std::collections::BTreeSet;

use gobsmack_protocol::battle::Stage;

use super::*;
use crate::map::Map;
use crate::siege;

fn read(tmx: &[u8]) -> Result<siege::Level, MapError> {
    siege::Level::from_map(&Map::read(tmx, &template)?)
}

fn template(path: &str) -> std::io::Result<Vec<u8>> {
    let object = match path {
        "parts/ledge.tx" => r#"<object type="ledge" width="200" height="32"/>"#,
        "torch.tx" => r#"<object name="torch" class="prop"><point/></object>"#,
        "empty.tx" => "",
        _ => return Err(std::io::ErrorKind::NotFound.into()),
    };
    Ok(format!(r#"<template><tileset firstgid="1" source="a.tsx"/>{object}</template>"#).into())
}

const FLOOR_OBJECT: &str =
    r#"<object id="1" type="floor" x="0" y="628" width="2560" height="92"/>"#;

fn edited(from: &str, to: &str) -> Result<siege::Level, MapError> {
    assert!(RELEASED[0].contains(from), "{from}");
    read(RELEASED[0].replace(from, to).as_bytes())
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
fn each_scenery_has_two_arenas_with_its_own_things_and_no_two_are_alike() {
    let arenas = ARENAS.map(|name| {
        let harness =
            TestHarness::set(Setup { level: ArenaMap::built_in(name), ..Setup::default() }, 1);
        Stage::<Arena>::decode(&harness.battle.stage()).unwrap().arena
    });
    let own_things = [
        ("dusk", ["ballista", "cauldron"].as_slice()),
        ("frost", &["ice", "gust", "bridge", "icicle"]),
        ("ember", &["lava", "spring", "powder_keg"]),
    ];
    for (pair, (scenery, things)) in arenas.chunks(2).zip(own_things) {
        assert!(pair[0].walls != pair[1].walls && pair[0].sky == 0 && pair[1].sky < 0);
        for arena in pair {
            let zones = arena.zones.iter().map(|zone| zone.kind.key());
            let keys: Vec<_> = zones.chain(arena.fixtures.iter().map(|it| it.kind.key())).collect();
            assert!(arena.scenery == scenery && things.iter().all(|thing| keys.contains(thing)));
        }
    }
}

#[test]
fn with_no_arena_chosen_the_seed_picks_one() {
    let picked = [0, 1, 2, 3, 4, 5]
        .map(|seed| crate::level::Layout::Siege(open(Setup { seed, ..Setup::default() }).mode));
    assert!(
        ARENAS.into_iter().all(|name| picked.contains(&ArenaMap::built_in(name).unwrap().layout))
    );
    assert_eq!(ArenaMap::built_in("nowhere"), None);
}

#[test]
fn a_hero_can_reach_every_surface_of_the_built_in_arenas() {
    for name in ARENAS {
        let level = open(Setup { level: ArenaMap::built_in(name), ..Setup::default() }).mode;
        let navigation = level.arena.navigation();
        let start = navigation.span_at(level.start);
        for (index, span) in navigation.spans.iter().enumerate() {
            assert!(navigation.heroes.connects(start, index), "{name}: {span:?}");
        }
    }
}

#[test]
fn a_map_on_which_something_cannot_be_reached_is_refused_naming_the_object() {
    let shelf = ("ledge", [1200, -100, 1400, -68].as_slice());
    let well = [("wall", [2200, 100, 2250, 628].as_slice()), ("ledge", &[2040, 200, 2180, 232])];
    let cases: [(&[Object], &str); 7] = [
        (&[shelf, ("site", &[1300, -100])], "object 101: it cannot be reached from the start"),
        (&[shelf, ("ballista", &[1300, -100])], "object 101: it cannot be reached from the start"),
        (
            &[("wall", &[1150, 500, 1250, 628]), ("gate", &[1200, 600])],
            "object 101: it is in a wall",
        ),
        (&[("chasm", &[1200, 628, 1400, 720])], "object 9: it is over a chasm"),
        (&[("lift", &[1200, 200, 1320, 250])], "object 100: a lift ends on the ground"),
        (&well, "object 1: at x = 2375, y = 628: a hero who gets there has no way back"),
        (
            &[("wall", &[0, 0, 60, 628]), ("wall", &[2500, 0, 2560, 628])],
            "object 9: no goblin can walk to it",
        ),
    ];
    for (objects, cause) in cases {
        let error = furnished(objects).expect_err(cause).to_string();
        assert!(error.contains(cause), "{error:?} should say {cause:?}");
    }
}

#[test]
fn a_box_or_a_start_on_a_ledge_that_is_too_high_still_plays_as_it_did_in_0_1_0() {
    let high = r#"<object id="98" type="ledge" x="100" y="200" width="100" height="32"/>"#;
    let level = with(&format!(r#"{high}<object id="99" type="box" x="150" y="200"/>"#)).unwrap();
    assert!(level.box_spots.contains(&at(150, FLOOR)));
    let start = r#"<object id="9" type="start" x="1280" y="628">"#;
    let level = edited(start, &format!(r#"{high}<object id="9" type="start" x="150" y="200">"#));
    assert_eq!(level.unwrap().start, at(150, 200));
}

#[test]
fn a_layers_offset_moves_its_objects_and_a_point_settles_on_the_ground() {
    let level = edited(r#"name="places""#, r#"name="places" offsetx="30" offsety="-40""#).unwrap();
    assert_eq!(level.start, at(1310, FLOOR));
    assert!(level.box_spots.contains(&at(745, 326)));
}

#[test]
fn a_file_that_is_not_a_whole_map_is_refused() {
    let map = RELEASED[0].as_bytes();
    for file in [b"".as_slice(), b"{}", &[0xff; 64], &map[..map.len() / 2]] {
        assert_refused(read(file), "not a map that Tiled saved");
    }
    assert_refused(with(r#"<object id="99" x="far"/>"#), ": x is no number");
    assert_refused(with(&"<object/>".repeat(10_000)), "more than 10000 objects");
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
    for (kind, most) in [("floor", 1), ("start", 1), ("ledge", Arena::MAX_LEDGES), ("prop", 256)] {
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
        [(r#"x="0""#, r#"x="17""#), ("628", "600"), ("2560", "1263"), ("2560", "12817")]
    {
        let map = edited(FLOOR_OBJECT, &FLOOR_OBJECT.replace(from, to));
        assert_refused(map, "object 1: the floor starts at x = 0");
    }
}

#[test]
fn a_broken_object_is_refused_with_its_number_and_the_rule() {
    let cases = [
        (r#"type="legde" x="500" y="400""#, r#"its type is "legde""#),
        (r#"x="500" y="400""#, "it has no Type or Class"),
        (r#"type="ledge" x="500" y="400""#, "it should be a rectangle"),
        (r#"type="ledge" x="500" y="400" width="200" rotation="5""#, "it should be a rectangle"),
        (r#"type="ledge" x="500" y="400" width="79""#, "a ledge is at least 96 wide"),
        (r#"type="ledge" x="-17" y="400" width="200""#, "a ledge lies over the floor"),
        (r#"type="ledge" x="2400" y="400" width="200""#, "a ledge lies over the floor"),
        (r#"type="ledge" x="500" y="-537" width="200""#, "a ledge lies over the floor"),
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
    let clean = read(RELEASED[0].as_bytes()).unwrap();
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

#[test]
fn tilesets_tile_layers_images_and_other_properties_are_never_read() {
    let clean = read(RELEASED[0].as_bytes()).unwrap();
    let deep = format!("{}{}", "<group>".repeat(50_000), "</group>".repeat(50_000));
    for extra in [
        r#"<tileset firstgid="1" source="../missing.tsx"/>"#,
        r#"<tileset name="a"><tile id="0"><objectgroup><object id="1" type="floor"/></objectgroup></tile></tileset>"#,
        r#"<layer width="999999" height="999999"><data encoding="base64" compression="lz4">?</data></layer>"#,
        r#"<layer><data encoding="csv"><chunk x="-16" y="0" width="16" height="16">1,2</chunk></data></layer>"#,
        r#"<imagelayer><image source="sketch.png"/></imagelayer>"#,
        r#"<group><properties><property name="scenery" type="color" value=""/></properties></group>"#,
        r#"<objectgroup><object id="99" gid="2147483655" x="9" y="9" width="16" height="16"/></objectgroup>"#,
        &deep,
    ] {
        assert_eq!(edited("</map>", &format!("{extra}</map>")).unwrap(), clean, "{extra:.80}");
    }
    let others = r#"<properties><property name="tint" type="color" value=""/><property name="notes">a
b</property><property name="c" type="class"><properties><property name="scenery" value="no"/></properties></property>"#;
    assert_eq!(edited("<properties>", others).unwrap(), clean);
}

#[test]
fn a_map_is_the_same_as_notepad_saves_it() {
    let text = format!("\u{feff}{}", RELEASED[0].replace('\n', "\r\n"));
    let wide: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [text.as_bytes(), &wide] {
        assert_eq!(read(file).unwrap(), read(RELEASED[0].as_bytes()).unwrap());
    }
}

#[test]
fn an_object_takes_from_its_template_what_it_does_not_say_itself() {
    let from_templates = with(
        r#"<object id="97" template="parts/ledge.tx" x="500" y="400"/>
           <object id="98" template="parts/ledge.tx" x="900" y="300" width="120"/>
           <object id="99" template="torch.tx" x="300" y="628"/>"#,
    );
    let written_out = with(
        r#"<object id="97" type="ledge" x="500" y="400" width="200" height="32"/>
           <object id="98" type="ledge" x="900" y="300" width="120" height="32"/>
           <object id="99" type="prop" name="torch" x="300" y="628"/>"#,
    );
    assert_eq!(from_templates.unwrap(), written_out.unwrap());
    for (file, cause) in [("gone.tx", "entity not found"), ("empty.tx", "line 1: it has no object")]
    {
        let map = with(&format!(r#"<object id="99" template="{file}"/>"#));
        assert_refused(map, &format!("its template {file:?} cannot be read: {cause}"));
    }
}

#[test]
fn what_is_a_few_pixels_out_goes_where_it_was_meant_to() {
    let floor = |x| edited(FLOOR_OBJECT, &FLOOR_OBJECT.replace(r#"x="0""#, x)).unwrap();
    for x in [r#"x="0.7""#, r#"x="-16""#, r#"x="5" rotation="0.2""#, r#"x="0" rotation="360""#] {
        assert_eq!(floor(x), floor(r#"x="0""#));
    }
    for (kind, rough, exact) in [
        ("ledge", r#"x="-3" y="400" width="203""#, r#"x="0" y="400" width="200""#),
        ("ledge", r#"x="2400" y="400" width="166""#, r#"x="2400" y="400" width="160""#),
        ("ledge", r#"x="500" y="-526" width="93""#, r#"x="500" y="-520" width="96""#),
        ("box", r#"x="64" y="633""#, r#"x="70" y="628""#),
        ("prop", r#"name="torch" x="2563" y="724""#, r#"name="torch" x="2560" y="720""#),
    ] {
        let map = |place| with(&format!(r#"<object id="99" type="{kind}" {place}/>"#)).unwrap();
        assert_eq!(map(rough), map(exact), "{rough}");
    }
}

#[test]
fn the_tiled_project_lists_every_type_of_object_and_no_other() {
    let text = |name| gobsmack_assets::LEVELS.get_file(name).unwrap().contents_utf8().unwrap();
    assert!(text("gobsmack.tiled-project").contains(r#""objectTypesFile": "objecttypes.xml""#));
    let listed = text("objecttypes.xml").split(r#"<objecttype name=""#).skip(1);
    let listed: BTreeSet<_> = listed.filter_map(|rest| rest.split('"').next()).collect();
    let known = siege::Level::types().into_iter().chain(crate::warren::Level::types());
    assert_eq!(listed, known.map(|(name, _)| name).collect());
}

#[test]
fn a_map_that_walls_cut_into_too_many_surfaces_is_refused_before_its_routes_are_baked() {
    let ledges = (0..56).map(|row| ("ledge", [0, 600 - 10 * row, 2560, 620 - 10 * row]));
    let walls = (0..32).map(|column| ("wall", [75 + 75 * column, 0, 123 + 75 * column, 560]));
    let objects: Vec<_> = ledges.chain(walls).collect();
    let objects: Vec<_> = objects.iter().map(|(kind, sides)| (*kind, sides.as_slice())).collect();
    let error = furnished(&objects).unwrap_err().to_string();
    assert_eq!(error, "it has more than 128 separate surfaces");
}
