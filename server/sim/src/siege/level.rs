//! Siege's arenas, read from Tiled maps.

use gobsmack_assets::SCENERIES;
use gobsmack_motion::battle::{LONGEST, Terrain};
use gobsmack_motion::siege::{Arena, Ledge};
use gobsmack_motion::{Vector, px};

use crate::map::{MOST_PROPS, Map, MapError, Placed};

/// In pixels. The ground is drawn for a floor at this height.
const FLOOR: i32 = 628;
/// A floor that was snapped to a grid may be this far out.
const SNAP: i32 = 16;
const NARROWEST: i32 = 1280;
const SHORTEST_LEDGE: i32 = 96;
const HIGHEST_LEDGE: i32 = 200;
const MOST_BOXES: usize = 256;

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
            ("ledge", Arena::MOST_LEDGES),
            ("start", 1),
            ("box", MOST_BOXES),
            ("prop", MOST_PROPS),
        ])?;
        let floor = map.first("floor")?.floor()?;
        let ledges = map.each("ledge", |ledge| ledge.ledge(floor))?;
        let mut arena = Arena { floor, ledges, scenery, props: Vec::new() };
        arena.props = map.each("prop", |prop| prop.prop(arena.bounds()))?;
        let box_spots = map.first("box").and(map.each("box", |spot| spot.footing(&arena)))?;
        Ok(Level { start: map.first("start")?.footing(&arena)?, box_spots, arena })
    }
}

impl Placed {
    fn surface(&self) -> Result<Ledge, MapError> {
        self.rect().map(|rect| Ledge { left: rect.min.x, right: rect.max.x, top: rect.min.y })
    }

    fn floor(&self) -> Result<Ledge, MapError> {
        let floor = self.surface()?;
        let sound = self.at.x == 0
            && (self.at.y - px(FLOOR)).abs() <= px(SNAP)
            && (px(NARROWEST)..=px(LONGEST)).contains(&floor.right);
        self.ensure(
            sound,
            format!("the floor starts at x = 0, y = {FLOOR}, and is {NARROWEST} to {LONGEST} wide"),
        )?;
        Ok(Ledge { top: px(FLOOR), ..floor })
    }

    fn ledge(&self, floor: Ledge) -> Result<Ledge, MapError> {
        let ledge = self.surface()?;
        self.ensure(
            ledge.right - ledge.left >= px(SHORTEST_LEDGE),
            format!("a ledge is at least {SHORTEST_LEDGE} wide"),
        )?;
        let sound = ledge.left >= 0
            && ledge.right <= floor.right
            && (px(HIGHEST_LEDGE)..floor.top).contains(&ledge.top);
        self.ensure(
            sound,
            format!("a ledge lies over the floor, with y from {HIGHEST_LEDGE} to {FLOOR}"),
        )?;
        Ok(ledge)
    }

    /// The ground under a point. One placed a little too low counts as on the surface just above.
    fn footing(&self, arena: &Arena) -> Result<Vector, MapError> {
        self.ensure(
            arena.within_walls(self.at.x) == self.at.x,
            "it is nearer an end than a hero can go",
        )?;
        Ok(self.at.with_y(arena.surface_below(self.at - Vector::Y * px(16)).top))
    }
}
