//! Siege's arenas, read from Tiled maps.

use gobsmack_assets::SCENERIES;
use gobsmack_gameplay::battle::{MAX_ARENA_SIZE, Terrain};
use gobsmack_gameplay::siege::{Arena, Ledge};
use gobsmack_gameplay::{Vector, px};

use crate::map::{MAX_PROPS, Map, MapError, Placed, SNAP};

/// In pixels. The ground is drawn for a floor at this height.
const FLOOR: i32 = 628;
const NARROWEST: i32 = 1280;
const SHORTEST_LEDGE: i32 = 96;
const HIGHEST_LEDGE: i32 = 200;
const MAX_BOXES: usize = 256;

/// An arena, and the places in it that only the rules need.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub arena: Arena,
    pub start: Vector,
    pub box_spots: Vec<Vector>,
}

impl Level {
    pub fn from_map(map: &Map) -> Result<Level, MapError> {
        let scenery = map.choice("scenery", SCENERIES)?;
        map.check_types(&[
            ("floor", 1),
            ("ledge", Arena::MAX_LEDGES),
            ("start", 1),
            ("box", MAX_BOXES),
            ("prop", MAX_PROPS),
        ])?;
        let floor = map.require("floor")?.floor()?;
        let ledges = map.each("ledge", |ledge| ledge.ledge(floor))?;
        let mut arena = Arena { floor, ledges, scenery, props: Vec::new() };
        arena.props = map.each("prop", |prop| prop.prop(arena.bounds()))?;
        map.require("box")?;
        let box_spots = map.each("box", |spot| spot.footing(&arena))?;
        Ok(Level { start: map.require("start")?.footing(&arena)?, box_spots, arena })
    }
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

    fn ledge(&self, floor: Ledge) -> Result<Ledge, MapError> {
        let rect = self.rect()?;
        let shortest = px(SHORTEST_LEDGE);
        let rule = format!("a ledge is at least {SHORTEST_LEDGE} wide");
        let width = self.snap(rect.size().x, shortest..=i32::MAX, rule)?;
        let rule = format!("a ledge lies over the floor, with y from {HIGHEST_LEDGE} to {FLOOR}");
        self.ensure(rect.min.y < floor.top, &rule)?;
        let left = self.snap(rect.min.x, 0..=floor.right - shortest, &rule)?;
        Ok(Ledge {
            left,
            right: self.snap(rect.min.x + width, left + shortest..=floor.right, &rule)?,
            top: self.snap(rect.min.y, px(HIGHEST_LEDGE)..=floor.top, &rule)?,
        })
    }

    /// The ground under a point. One placed a little too low counts as on the surface just above.
    fn footing(&self, arena: &Arena) -> Result<Vector, MapError> {
        let x = arena.within_walls(self.at.x);
        self.ensure((x - self.at.x).abs() <= SNAP, "it is nearer an end than a hero can go")?;
        Ok(Vector::new(x, arena.surface_below(Vector::new(x, self.at.y - SNAP)).top))
    }
}
