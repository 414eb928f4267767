//! Arenas of any size, each a pattern repeated, with the bots posted evenly over them.

use std::fmt::Write;

use gobsmack_gameplay::{SEATS, Vector, px};
use gobsmack_server_core::ArenaMap;

pub struct TestArena {
    pub level: ArenaMap,
    pub posts: [Vector; SEATS],
}

/// `times` a screen's width, with two ledges on each screen.
pub fn siege(times: i32) -> TestArena {
    let mut builder = MapBuilder::default();
    builder.add("floor", [0, 628, 1280 * times, 92]);
    builder.add("start", [640 * times, 628, 0, 0]);
    for left in (0..times).map(|screen| 1280 * screen) {
        builder.add("ledge", [left + 240, 476, 280, 32]);
        builder.add("ledge", [left + 620, 326, 280, 32]);
        builder.add("box", [left + 1000, 628, 0, 0]);
    }
    let posts = std::array::from_fn(|bot| Vector::new(px(80 * times * (2 * bot as i32 + 1)), 0));
    TestArena { level: builder.level([80 * times, 45, 16], ["scenery", "dusk"]), posts }
}

/// `times` 900 cells, with a pillar in every 36.
pub fn warren(times: i32) -> TestArena {
    let cells = (900 * times).isqrt();
    let mut builder = MapBuilder::default();
    let side = 48 * cells;
    builder.add("start", [side / 2 / 288 * 288 + 24, side / 2, 0, 0]);
    builder.add("burrow", [72, 72, 0, 0]);
    for place in 0..(cells / 6).pow(2) {
        let [x, y] = [place % (cells / 6), place / (cells / 6)].map(|index| 288 * index + 144);
        builder.add("wall", [x, y, 48, 48]);
    }
    let post =
        |bot: i32| Vector::new(1 + 2 * (bot % 3), 1 + 2 * (bot / 3)) * side / 6 / 288 * 288 + 24;
    let posts = std::array::from_fn(|bot| post(bot as i32).map(px));
    TestArena { level: builder.level([cells, cells, 48], ["tileset", "crypt"]), posts }
}

/// The objects of a Tiled map.
#[derive(Default)]
struct MapBuilder(String);

impl MapBuilder {
    fn add(&mut self, kind: &str, [x, y, width, height]: [i32; 4]) {
        let shape = if width == 0 { "<point/>" } else { "" };
        let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
        write!(self.0, r#"<object type="{kind}" {place}>{shape}</object>"#).ok();
    }

    fn level(self, [columns, rows, cell]: [i32; 3], [look, name]: [&str; 2]) -> ArenaMap {
        let map = format!(
            r#"<map version="1.8" orientation="orthogonal" width="{columns}" height="{rows}" tilewidth="{cell}" tileheight="{cell}">
            <properties><property name="{look}" value="{name}"/></properties>
            <objectgroup>{}</objectgroup></map>"#,
            self.0
        );
        ArenaMap::read("plot", map.as_bytes()).expect("the map is sound")
    }
}
