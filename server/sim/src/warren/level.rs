//! Warren's caves, read from Tiled maps.

use gobsmack_assets::TILESETS;
use gobsmack_gameplay::battle::{Fixture, FixtureKind, FixtureSet, Terrain, Zone, ZoneKind};
use gobsmack_gameplay::warren::{CELL, Cave, Door, FlowField};
use gobsmack_gameplay::{Rect, Vector, px};

use crate::map::{MAX_PROPS, MAX_SITES, Map, MapError, Placed, SNAP, enough_sites};

/// In cells: a little more than a screen.
const SMALLEST: Vector = Vector::new(27, 15);
/// Room for a horde.
const MIN_FLOOR: usize = 200;
const MAX_WALLS: usize = 1024;
const MAX_BURROWS: usize = 32;
const LATEST_DOOR: u8 = 4;
const POOL: Vector = Vector::new(px(170), px(100));
/// With no sites on the map, there is one on every open cell whose column and row this divides.
const SITE_SPACING: i32 = 5;
const SITE_ROOM: i32 = px(96);
const FIXTURES: [FixtureKind; 4] =
    [FixtureKind::Pot, FixtureKind::Chest, FixtureKind::Brazier, FixtureKind::PowderKeg];

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub cave: Cave,
    pub start: Vector,
    /// Where a boss comes up, if it is in view.
    pub lair: Option<Vector>,
    /// In the order that doors open them. Each includes those before it.
    pub parts: Vec<OpenPart>,
}

/// All that can be walked to once so many waves have been cleared.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenPart {
    pub opens_after: u8,
    /// The rest is rock in it, and it has only its own burrows.
    pub cave: Cave,
    pub sites: Vec<Vector>,
}

impl Level {
    /// Each type of object that a map may have, and how many.
    pub fn types() -> Vec<(&'static str, usize)> {
        let basics = [
            ("wall", MAX_WALLS),
            ("start", 1),
            ("lair", 1),
            ("burrow", MAX_BURROWS),
            ("trap", Cave::MAX_TRAPS),
            ("door", Cave::MAX_DOORS),
            (ZoneKind::Pool.key(), Zone::MAX),
            ("site", MAX_SITES),
            ("prop", MAX_PROPS),
        ];
        basics.into_iter().chain(FIXTURES.map(|kind| (kind.key(), FixtureSet::MAX))).collect()
    }

    pub fn from_map(map: &Map) -> Result<Level, MapError> {
        let tileset = map.choice("tileset", TILESETS)?;
        map.check_types(&Level::types())?;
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
        fill_unreachable(&mut cave, start_at);
        start.ensure(
            floor_cells(&cave) >= MIN_FLOOR,
            format!("fewer than {MIN_FLOOR} cells of floor can be reached from it"),
        )?;

        map.require("burrow")?;
        cave.burrows = map.each("burrow", |burrow| burrow.on_floor(burrow.at, &cave))?;
        for kind in FIXTURES {
            let places = map.each(kind.key(), |it| it.on_floor(it.at, &cave))?;
            cave.fixtures.extend(places.into_iter().map(|feet| Fixture { kind, feet }));
        }
        cave.zones = map.each(ZoneKind::Pool.key(), |pool| pool.pool(&cave))?;
        MapError::check_furniture(&cave)?;
        cave.doors = map.each("door", |door| door.doors(&cave))?.concat();
        if cave.doors.len() > Cave::MAX_DOORS {
            return Err(MapError::TooManyInAll(Cave::MAX_DOORS, "cells of door"));
        }
        cave.traps = map.each("trap", |trap| trap.trap(&cave))?;
        cave.props = map.each("prop", |prop| prop.prop(cave.bounds()))?;
        let lair = map.each("lair", |lair| lair.on_floor(lair.at, &cave))?.pop();
        let sites = map.each("site", |site| site.on_floor(site.at, &cave))?;
        let is_opening =
            |waves: &u8| *waves == 0 || cave.doors.iter().any(|it| it.opens_after == *waves);
        let openings = (0..=LATEST_DOOR).filter(is_opening);
        let parts: Vec<_> =
            openings.map(|waves| OpenPart::of(&cave, start_at, &sites, waves)).collect();
        start.ensure(
            !parts[0].cave.burrows.is_empty() && floor_cells(&parts[0].cave) >= MIN_FLOOR,
            format!("with the doors shut, it needs a burrow and {MIN_FLOOR} cells of floor"),
        )?;
        Ok(Level { start: start_at, lair, cave, parts })
    }
}

impl OpenPart {
    fn of(whole: &Cave, start: Vector, sites: &[Vector], opens_after: u8) -> OpenPart {
        let mut cave = whole.with_doors_as_rock(opens_after);
        fill_unreachable(&mut cave, start);
        let is_open = |place: &Vector| !cave.is_rock(Cave::cell_at(*place));
        let burrows = whole.burrows.iter().copied().filter(is_open).collect();
        let spaced = cave.cells().filter(|cell| *cell % SITE_SPACING == Vector::ZERO);
        let roomy = spaced.map(Cave::centre_of).filter(|site| cave.fits(*site, SITE_ROOM));
        let automatic = roomy.chain([start]);
        let sites = enough_sites(sites.iter().copied().filter(is_open).collect(), automatic);
        OpenPart { opens_after, sites, cave: Cave { burrows, ..cave } }
    }
}

/// Floor that no hero can reach is filled in, so that no goblin can be there either.
fn fill_unreachable(cave: &mut Cave, start: Vector) {
    let flow = FlowField::toward(cave, start);
    cave.rock =
        cave.cells().map(|cell| flow.distance(cave, Cave::centre_of(cell)).is_none()).collect();
}

fn floor_cells(cave: &Cave) -> usize {
    cave.rock.iter().filter(|rock| !**rock).count()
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

    fn pool(&self, cave: &Cave) -> Result<Zone, MapError> {
        let Rect { min, max } = Rect::around(self.on_floor(self.at, cave)?, POOL);
        let area = Rect { min: min.max(Vector::ZERO), max: max.min(cave.bounds().max) };
        Ok(Zone { kind: ZoneKind::Pool, area })
    }

    /// One for each cell of floor whose middle it covers. Its name is the wave after which it opens.
    fn doors(&self, cave: &Cave) -> Result<Vec<Door>, MapError> {
        let opens_after = if self.name().is_empty() { Some(1) } else { self.name().parse().ok() };
        let opens_after =
            opens_after.filter(|wave| (1..=LATEST_DOOR).contains(wave)).ok_or_else(|| {
                self.fault(format!(
                    "a door's name is the wave after which it opens, from 1 to {LATEST_DOOR}"
                ))
            })?;
        let rect = self.rect()?;
        let cells =
            cave.cells().filter(|it| !cave.is_rock(*it) && rect.contains(Cave::centre_of(*it)));
        let doors: Vec<_> = cells.map(|cell| Door { cell, opens_after }).collect();
        self.ensure(!doors.is_empty(), "a door must cover the middle of a cell of floor")?;
        Ok(doors)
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
