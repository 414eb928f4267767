//! Warren's caves, read from Tiled maps.

use gobsmack_assets::TILESETS;
use gobsmack_gameplay::battle::{Pots, Terrain};
use gobsmack_gameplay::warren::{CELL, Cave, FlowField};
use gobsmack_gameplay::{Rect, Vector, px};

use crate::map::{MAX_PROPS, Map, MapError, Placed, SNAP};

/// In cells: a little more than a screen.
const SMALLEST: Vector = Vector::new(27, 15);
/// Room for a horde.
const MIN_FLOOR: usize = 200;
const MAX_WALLS: usize = 1024;
const MAX_BURROWS: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub cave: Cave,
    pub start: Vector,
    /// Where a boss comes up, if not at a burrow.
    pub lair: Option<Vector>,
}

impl Level {
    pub fn from_map(map: &Map) -> Result<Level, MapError> {
        let tileset = map.choice("tileset", TILESETS)?;
        map.check_types(&[
            ("wall", MAX_WALLS),
            ("start", 1),
            ("lair", 1),
            ("burrow", MAX_BURROWS),
            ("trap", Cave::MAX_TRAPS),
            ("pot", Pots::MAX),
            ("prop", MAX_PROPS),
        ])?;
        let mut cave = Cave { size: size(map)?, tileset, ..Cave::default() };
        let walls = map.each("wall", |wall| {
            let rect = wall.rect()?;
            let covers_a_cell =
                rect.contains(Cave::centre_of(Cave::cell_at(rect.min + CELL / 2 - 1)));
            wall.ensure(
                covers_a_cell,
                "a wall must cover the middle of a cell of the 48 by 48 grid",
            )?;
            Ok(rect)
        })?;
        cave.rock = cave
            .cells()
            .map(|cell| walls.iter().any(|wall| wall.contains(Cave::centre_of(cell))))
            .collect();

        let start = map.require("start")?;
        let start_at = nearest_floor(start.at, &cave)
            .ok_or_else(|| start.fault("it is in a wall or outside the map"))?;
        // Floor that no hero can reach is filled in, so that no goblin can be there either.
        let flow = FlowField::toward(&cave, start_at);
        cave.rock = cave
            .cells()
            .map(|cell| flow.distance(&cave, Cave::centre_of(cell)).is_none())
            .collect();

        let floor = cave.rock.iter().filter(|rock| !**rock).count();
        start.ensure(
            floor >= MIN_FLOOR,
            format!("fewer than {MIN_FLOOR} cells of floor can be reached from it"),
        )?;

        map.require("burrow")?;
        cave.burrows = map.each("burrow", |burrow| burrow.on_floor(burrow.at, &cave))?;
        cave.pots = map.each("pot", |pot| pot.on_floor(pot.at, &cave))?;
        cave.traps = map.each("trap", |trap| trap.trap(&cave))?;
        cave.props = map.each("prop", |prop| prop.prop(cave.bounds()))?;
        let lair = map.each("lair", |lair| lair.on_floor(lair.at, &cave))?.pop();
        Ok(Level { start: start_at, lair, cave })
    }
}

fn size(map: &Map) -> Result<Vector, MapError> {
    let size = Cave::cell_at(map.size);
    let pixels = |cells| cells * CELL / px(1);
    if size.cmplt(SMALLEST).any() || size.max_element() > Cave::WIDEST {
        return Err(MapError::Size(pixels(SMALLEST.x), pixels(SMALLEST.y), pixels(Cave::WIDEST)));
    }
    Ok(size)
}

/// The point itself if it is on the floor, or else the nearest that is, within [`SNAP`].
fn nearest_floor(point: Vector, cave: &Cave) -> Option<Vector> {
    let steps = [0, -SNAP, SNAP];
    let around = steps.into_iter().flat_map(|y| steps.map(|x| Vector::new(x, y)));
    around
        .map(|step| Cave::cell_at(point + step))
        .filter(|cell| !cave.is_rock(*cell))
        .map(|cell| point.clamp(cell * CELL, (cell + 1) * CELL - px(1)))
        .min_by_key(|floor| floor.distance_squared(point))
}

impl Placed {
    fn on_floor(&self, point: Vector, cave: &Cave) -> Result<Vector, MapError> {
        nearest_floor(point, cave)
            .ok_or_else(|| self.fault("it is in a wall, or cannot be reached from the start"))
    }

    fn trap(&self, cave: &Cave) -> Result<Rect, MapError> {
        let plate = self.rect()?;
        let side =
            |length| self.snap(length, CELL / 2..=i32::MAX, "a trap is at least 24 each way");
        let size = Vector::new(side(plate.size().x)?, side(plate.size().y)?);
        // Its rim may lie under a wall.
        let rim = px(4);
        let min = self.on_floor(plate.min + rim, cave)? - rim;
        let max = self.on_floor(plate.min + size - rim, cave)? + rim;
        Ok(Rect { min: min.max(Vector::ZERO), max: max.min(cave.bounds().max) })
    }
}
