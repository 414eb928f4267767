//! The ground that Siege is fought on.

use serde::{Deserialize, Serialize};

use super::Jumper;
use crate::battle::{Armoury, BattleMode, Build, MAX_ARENA_SIZE, Prop, Terrain, sword_reach};
use crate::cards::Stat;
use crate::{Angle, Rect, Vector, px};

/// How far past a ledge's end a foot still finds it.
const OVERHANG: i32 = px(10);
/// How close to an arena's end a hero can go.
const WALL: i32 = px(70);
const HEIGHT: i32 = px(720);

/// A surface to stand on. All but the floor can be jumped through from below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledge {
    pub left: i32,
    pub right: i32,
    pub top: i32,
}

impl Ledge {
    pub fn spans(self, x: i32) -> bool {
        (self.left - OVERHANG..=self.right + OVERHANG).contains(&x)
    }

    /// The place on the ledge closest to `x`.
    pub fn nearest(self, x: i32) -> i32 {
        x.max(self.left).min(self.right)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arena {
    pub floor: Ledge,
    pub ledges: Vec<Ledge>,
    pub scenery: String,
    pub props: Vec<Prop>,
}

impl Arena {
    pub const MAX_LEDGES: usize = 64;

    /// The first surface that feet at this point would meet by falling straight down.
    pub fn surface_below(&self, feet: Vector) -> Ledge {
        let below = self.ledges.iter().filter(|ledge| ledge.top >= feet.y && ledge.spans(feet.x));
        below.copied().min_by_key(|ledge| ledge.top).unwrap_or(self.floor)
    }

    /// The height at which feet come to rest on the way from one point to another, if they do.
    pub fn landing(&self, from: Vector, to: Vector) -> Option<i32> {
        let top = self.surface_below(Vector::new(to.x, from.y)).top;
        (to.y >= from.y && to.y >= top).then_some(top)
    }

    pub fn within_walls(&self, x: i32) -> i32 {
        x.max(self.floor.left + WALL).min(self.floor.right - WALL)
    }
}

impl Terrain for Arena {
    fn bounds(&self) -> Rect {
        Rect { min: Vector::new(self.floor.left, 0), max: Vector::new(self.floor.right, HEIGHT) }
    }

    fn ground_below(&self, point: Vector) -> Vector {
        point.with_y(self.surface_below(point).top)
    }

    fn impact(&self, point: Vector) -> Option<Vector> {
        (point.y >= self.floor.top).then_some(point.with_y(self.floor.top))
    }

    fn orb_damage(&self) -> u16 {
        3
    }

    fn swing(&self, aim: Angle) -> Angle {
        Angle::ahead(aim.facing())
    }

    /// It reaches overhead, for imps.
    fn sword_arc(&self, build: Build, feet: Vector, way: Angle) -> Rect {
        let reach = sword_reach(build);
        let height = px(104) + (reach - sword_reach(Build::default())).max(0) / 2;
        let behind = if build.stat(Stat::Whirl) > 0 { reach } else { px(16) };
        let arc = Rect { min: Vector::new(-behind, -height), max: Vector::new(reach, 0) };
        arc.placed(feet, way.facing())
    }
}

impl BattleMode for Arena {
    type Movement = Jumper;
    // Steep enough to reach a goblin on the ledge overhead.
    const AIM_ASSIST: i32 = 300;

    fn armoury(&self) -> Armoury {
        Armoury::Full
    }

    fn is_valid(&self) -> bool {
        let ledges = self.ledges.iter().chain([&self.floor]);
        let mut lengths = ledges
            .flat_map(|ledge| {
                [ledge.left, ledge.right, ledge.right.wrapping_sub(ledge.left), ledge.top]
            })
            .chain(self.props.iter().flat_map(|prop| prop.feet.to_array()));
        self.ledges.len() <= Arena::MAX_LEDGES
            && lengths.all(|length| (0..=px(MAX_ARENA_SIZE)).contains(&length))
    }
}
