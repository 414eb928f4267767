//! Siege's arenas, read from Tiled maps.

use gobsmack_assets::SCENERIES;
use gobsmack_gameplay::battle::{
    Fixture, FixtureKind, FixtureSet, MAX_ARENA_SIZE, Terrain, Zone, ZoneKind,
};
use gobsmack_gameplay::siege::{Arena, Ledge, Navigation};
use gobsmack_gameplay::{Facing, Rect, Vector, px};

use super::reach::Reach;
use crate::map::{MAX_PROPS, MAX_SITES, Map, MapError, Placed, SNAP, enough_sites};

/// In pixels. The ground is drawn for a floor at this height.
const FLOOR: i32 = 628;
const NARROWEST: i32 = 1280;
const SHORTEST_LEDGE: i32 = 96;
/// An arena is at most two screens high, with this much sky over the highest place to stand.
const HIGHEST: i32 = -520;
const SKY: i32 = 340;
/// With nothing higher than this, the camera never rises.
const FIRST_SCREEN: i32 = 200;
/// No shot is fast enough to pass through a wall this thick.
const THINNEST_WALL: i32 = 48;
/// Goblins come in over this much of each end, so no chasm lies there.
const APPROACH: i32 = 160;
const MAX_BOXES: usize = 256;
const BALLISTA: Vector = Vector::new(px(120), px(60));
const SPRING: Vector = Vector::new(px(56), px(16));

const AREAS: [ZoneKind; 6] = [
    ZoneKind::Bridge,
    ZoneKind::Facade,
    ZoneKind::Gust,
    ZoneKind::Ice,
    ZoneKind::Lava,
    ZoneKind::Lift,
];
const MACHINES: [(ZoneKind, Vector); 2] =
    [(ZoneKind::Ballista, BALLISTA), (ZoneKind::Spring, SPRING)];

/// An arena, and the places in it that only the rules need.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub arena: Arena,
    pub start: Vector,
    pub box_spots: Vec<Vector>,
    pub sites: Vec<Vector>,
    /// The ends by which goblins come.
    pub entrances: Vec<Facing>,
}

impl Level {
    /// Each type of object that a map may have, and how many.
    pub fn types() -> Vec<(&'static str, usize)> {
        let basics = [
            ("floor", 1),
            ("ledge", Arena::MAX_LEDGES),
            ("wall", Arena::MAX_WALLS),
            ("chasm", Arena::MAX_CHASMS),
            ("start", 1),
            ("box", MAX_BOXES),
            ("site", MAX_SITES),
            ("gate", 1),
            ("prop", MAX_PROPS),
        ];
        let zones = AREAS.into_iter().chain(MACHINES.map(|(kind, _)| kind));
        let zones = zones.map(|kind| (kind.key(), Zone::MAX));
        basics
            .into_iter()
            .chain(zones)
            .chain(FixtureKind::ALL.map(|it| (it.key(), FixtureSet::MAX)))
            .collect()
    }

    pub fn from_map(map: &Map) -> Result<Level, MapError> {
        let scenery = map.choice("scenery", SCENERIES)?;
        map.check_types(&Level::types())?;
        let mut arena = Arena { scenery, ..terrain(map)? };
        furnish(&mut arena, map)?;
        map.require("box")?;
        let start_object = map.require("start")?;
        let start = start_object.footing(&arena)?;

        if Navigation::count_spans(&arena) > Navigation::MAX_SPANS {
            return Err(MapError::TooManyInAll(Navigation::MAX_SPANS, "separate surfaces"));
        }
        let reach = Reach::from(start, &arena);
        if let Some((span, fault)) = reach.fault() {
            return Err(maker_of(span, map)?.fault(format!(
                "at x = {}, y = {}: {fault}",
                span.left.midpoint(span.right) / px(1),
                span.top / px(1)
            )));
        }
        let entrances = reach.entrances();
        start_object.ensure(!entrances.is_empty(), "no goblin can walk to it from either end")?;
        let unreachable = |object: &Placed| object.fault("it cannot be reached from the start");
        let needed = |object: &Placed| {
            Some(object.footing(&arena)?)
                .filter(|it| reach.includes(*it))
                .ok_or(unreachable(object))
        };
        map.each(ZoneKind::Ballista.key(), needed)?;
        let gate = map.each("gate", needed)?.pop();
        let sites = map.each("site", needed)?;
        let box_spots = map
            .each("box", |spot| reach.first_below(spot.ground(&arena)?).ok_or(unreachable(spot)))?;
        let havens = reach.havens();
        start_object.ensure(!havens.is_empty(), "there is no safe ground to stand on")?;
        let sites = enough_sites(sites, havens.iter().copied());
        Ok(Level { start, box_spots, sites, entrances, arena: Arena { havens, gate, ..arena } })
    }
}

/// All that can be stood on or bumped into.
fn terrain(map: &Map) -> Result<Arena, MapError> {
    let floor = map.require("floor")?.floor()?;
    let mut chasms = map.each("chasm", |chasm| chasm.chasm(floor))?;
    chasms.sort_unstable();
    // Those that overlap are one.
    chasms.dedup_by(|later, earlier| {
        let overlaps = later.0 <= earlier.1;
        earlier.1 = if overlaps { earlier.1.max(later.1) } else { earlier.1 };
        overlaps
    });
    let mut arena = Arena::with_floor(floor, &chasms);
    arena.walls = map.each("wall", |wall| wall.wall(floor))?;
    arena.ledges = map.each("ledge", |ledge| ledge.ledge(floor, floor.top - 1))?;
    arena.ledges.extend(map.each("bridge", |bridge| bridge.bridge(floor))?);
    if arena.ledges.len() > Arena::MAX_LEDGES {
        return Err(MapError::TooManyInAll(Arena::MAX_LEDGES, "ledges and bridges"));
    }
    let tops =
        arena.walls.iter().map(|wall| wall.min.y).chain(arena.ledges.iter().map(|it| it.top));
    arena.sky = tops.min().filter(|top| *top < px(FIRST_SCREEN)).map_or(0, |top| top - px(SKY));
    Ok(arena)
}

fn furnish(arena: &mut Arena, map: &Map) -> Result<(), MapError> {
    for kind in AREAS {
        let areas = map.each(kind.key(), |zone| zone.area(kind, arena))?;
        arena.zones.extend(areas.into_iter().map(|area| Zone { kind, area }));
    }
    for (kind, size) in MACHINES {
        let places = map.each(kind.key(), |machine| machine.footing(arena))?;
        arena
            .zones
            .extend(places.into_iter().map(|at| Zone { kind, area: Rect::standing(at, size) }));
    }
    for kind in FixtureKind::ALL {
        let places = map.each(kind.key(), |fixture| match kind {
            FixtureKind::Icicle => fixture.within(arena.bounds()),
            _ => fixture.footing(arena),
        })?;
        arena.fixtures.extend(places.into_iter().map(|feet| Fixture { kind, feet }));
    }
    arena.props = map.each("prop", |prop| prop.prop(arena.bounds()))?;
    MapError::check_furniture(arena)
}

/// The wall, ledge or bridge whose top a span is part of, or else the floor.
fn maker_of(span: Ledge, map: &Map) -> Result<&Placed, MapError> {
    let is_under = |object: &&Placed| {
        object.rect().is_ok_and(|rect| {
            (rect.min.y - span.top).abs() <= SNAP && Ledge::along_top_of(rect).spans(span.left)
        })
    };
    let mut surfaces = ["wall", "ledge", "bridge"].into_iter().flat_map(|kind| map.all(kind));
    surfaces.find(is_under).map_or_else(|| map.require("floor"), Ok)
}

impl Placed {
    fn floor(&self) -> Result<Ledge, MapError> {
        let rect = self.rect()?;
        let rule = format!(
            "the floor starts at x = 0, y = {FLOOR}, and is {NARROWEST} to {MAX_ARENA_SIZE} wide"
        );
        Ok(Ledge {
            left: self.snap(rect.min.x, 0..=0, &rule)?,
            right: self.snap(rect.size().x, px(NARROWEST)..=px(MAX_ARENA_SIZE), &rule)?,
            top: self.snap(rect.min.y, px(FLOOR)..=px(FLOOR), &rule)?,
        })
    }

    fn ledge(&self, floor: Ledge, lowest: i32) -> Result<Ledge, MapError> {
        let rect = self.rect()?;
        let shortest = px(SHORTEST_LEDGE);
        let rule = format!("a ledge is at least {SHORTEST_LEDGE} wide");
        let width = self.snap(rect.size().x, shortest..=i32::MAX, rule)?;
        let rule = format!("a ledge lies over the floor, with y from {HIGHEST} to {FLOOR}");
        self.ensure(rect.min.y <= lowest, &rule)?;
        let left = self.snap(rect.min.x, 0..=floor.right - shortest, &rule)?;
        Ok(Ledge {
            left,
            right: self.snap(rect.min.x + width, left + shortest..=floor.right, &rule)?,
            top: self.snap(rect.min.y, px(HIGHEST)..=floor.top, &rule)?,
        })
    }

    /// A ledge that may be level with the floor.
    fn bridge(&self, floor: Ledge) -> Result<Ledge, MapError> {
        let ledge = self.ledge(floor, floor.top + SNAP)?;
        Ok(Ledge {
            top: if floor.top - ledge.top <= SNAP { floor.top } else { ledge.top },
            ..ledge
        })
    }

    /// One that ends near the floor, or in it, stands on it.
    fn wall(&self, floor: Ledge) -> Result<Rect, MapError> {
        let Rect { min, max } = self.rect()?;
        let thinnest = px(THINNEST_WALL);
        let rule = format!("a wall lies over the floor, with y from {HIGHEST}");
        let min = Vector::new(
            self.snap(min.x, 0..=floor.right - thinnest, &rule)?,
            self.snap(min.y, px(HIGHEST)..=floor.top - thinnest, &rule)?,
        );
        let right = self.snap(max.x, 0..=floor.right, &rule)?;
        let bottom = if max.y >= floor.top - SNAP { floor.top } else { max.y };
        let rule = format!("a wall is at least {THINNEST_WALL} each way");
        let side = |length| self.snap(length, thinnest..=i32::MAX, &rule);
        Ok(Rect { min, max: min + Vector::new(side(right - min.x)?, side(bottom - min.y)?) })
    }

    /// Its left and right edges.
    fn chasm(&self, floor: Ledge) -> Result<(i32, i32), MapError> {
        let rect = self.rect()?;
        let (first, last) = (px(APPROACH), floor.right - px(APPROACH));
        let rule =
            format!("a chasm is at least {SHORTEST_LEDGE} wide, and {APPROACH} from each end");
        let left = self.snap(rect.min.x, first..=last - px(SHORTEST_LEDGE), &rule)?;
        Ok((left, self.snap(rect.max.x, left + px(SHORTEST_LEDGE)..=last, &rule)?))
    }

    fn area(&self, kind: ZoneKind, arena: &Arena) -> Result<Rect, MapError> {
        let bounds = Rect { min: Vector::Y * px(HIGHEST - SKY), ..arena.bounds() };
        let Rect { min, max } = self.rect()?;
        let [min, max] = [min, max].map(|corner| corner.clamp(bounds.min, bounds.max));
        self.ensure(min.x < max.x, "it is outside the arena")?;
        let middle = min.x.midpoint(max.x);
        let surface = |y: i32| arena.surface_below(Vector::new(middle, y - SNAP)).top;
        let (top, bottom) = match kind {
            ZoneKind::Bridge => {
                let Ledge { left, right, top } = self.bridge(arena.floor)?;
                return Ok(Rect { min: Vector::new(left, top), max: Vector::new(right, top) });
            }
            ZoneKind::Ice => {
                let ground = surface(min.y);
                self.ensure(ground <= arena.floor.top, "ice lies on the ground or on a ledge")?;
                (ground - px(4), ground)
            }
            // Or a hero could stay on it for ever, out of any goblin's reach.
            ZoneKind::Lift => {
                self.ensure(
                    surface(max.y) - max.y <= SNAP,
                    "a lift ends on the ground or on a ledge",
                )?;
                (min.y, surface(max.y))
            }
            _ => (min.y, max.y),
        };
        self.ensure(top < bottom, "it should have a height")?;
        Ok(Rect { min: min.with_y(top), max: max.with_y(bottom) })
    }

    /// The ground under a point. One placed a little too low counts as on the surface just above.
    fn ground(&self, arena: &Arena) -> Result<Vector, MapError> {
        let x = arena.within_ends(self.at.x);
        self.ensure((x - self.at.x).abs() <= SNAP, "it is nearer an end than a hero can go")?;
        let raised = Vector::new(x, (self.at.y - SNAP).min(arena.floor.top));
        self.ensure(!arena.walls.iter().any(|wall| wall.contains(raised)), "it is in a wall")?;
        Ok(arena.ground_below(raised))
    }

    fn footing(&self, arena: &Arena) -> Result<Vector, MapError> {
        let ground = self.ground(arena)?;
        self.ensure(arena.is_safe(ground), "it is over a chasm, in lava or against a wall")?;
        Ok(ground)
    }
}
