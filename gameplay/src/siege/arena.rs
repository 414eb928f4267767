//! The ground that Siege is fought on.

use serde::{Deserialize, Serialize};

use super::Jumper;
use super::navigation::{Navigation, NavigationCache};
use crate::battle::{
    Armoury, BattleMode, Build, Fixture, MAX_ARENA_SIZE, Prop, THROW_RANGE, Terrain, Zone,
    ZoneKind, sword_reach,
};
use crate::cards::Stat;
use crate::{Angle, Rect, Tick, Vector, px};

/// How far past a ledge's end a foot still finds it, and how near to a wall it comes.
pub(super) const OVERHANG: i32 = px(10);
/// Every figure needs this much room under a roof.
const HEADROOM: i32 = px(58);
/// How close to an arena's end a hero can go.
const MARGIN: i32 = px(70);
const BOTTOM: i32 = px(720);
/// Feet that are lower than this have fallen into a chasm.
const ABYSS: i32 = px(760);
/// A wall hides two figures from each other only if it does so at both of these heights.
const SIGHT_HEIGHTS: [i32; 2] = [px(16), px(52)];

/// A surface to stand on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledge {
    pub left: i32,
    pub right: i32,
    pub top: i32,
}

impl Ledge {
    pub fn along_top_of(Rect { min, max }: Rect) -> Ledge {
        Ledge { left: min.x, right: max.x, top: min.y }
    }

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
    /// From end to end, across any chasms.
    pub floor: Ledge,
    /// The highest that a camera looks.
    pub sky: i32,
    /// The blocks that the floor is made of, from left to right. The gaps between them are chasms.
    pub ground: Vec<Rect>,
    pub walls: Vec<Rect>,
    /// These can be jumped through from below, and dropped through from above.
    pub ledges: Vec<Ledge>,
    /// Where a hero who has fallen is put back.
    pub havens: Vec<Vector>,
    pub zones: Vec<Zone>,
    pub fixtures: Vec<Fixture>,
    pub gate: Option<Vector>,
    /// Heroes jump a little higher, and stay up for much longer.
    pub has_low_gravity: bool,
    pub scenery: String,
    pub props: Vec<Prop>,
    #[serde(skip)]
    pub navigation: NavigationCache,
}

impl Arena {
    pub const MAX_LEDGES: usize = 64;
    pub const MAX_WALLS: usize = 32;
    pub const MAX_CHASMS: usize = 8;
    const MAX_HAVENS: usize = 1024;

    /// One with nothing on its floor. `chasms` are their left and right edges, in order.
    pub fn with_floor(floor: Ledge, chasms: &[(i32, i32)]) -> Arena {
        // The ground runs on out of sight, where goblins wait to come in.
        let beyond = px(MAX_ARENA_SIZE) / 4;
        let lefts = [floor.left - beyond].into_iter().chain(chasms.iter().map(|chasm| chasm.1));
        let rights = chasms.iter().map(|chasm| chasm.0).chain([floor.right + beyond]);
        let block = |(left, right)| Rect {
            min: Vector::new(left, floor.top),
            max: Vector::new(right, 2 * ABYSS),
        };
        Arena { floor, ground: lefts.zip(rights).map(block).collect(), ..Arena::default() }
    }

    /// It is baked on first use, so the arena must be complete by then.
    pub fn navigation(&self) -> &Navigation {
        self.navigation.get_or_bake(self)
    }

    pub fn solids(&self) -> impl Iterator<Item = Rect> + Clone {
        self.ground.iter().chain(&self.walls).copied()
    }

    /// Where no feet can be, because the figure on them would be in a solid.
    pub fn obstacles(&self) -> impl Iterator<Item = Rect> + Clone {
        self.solids().map(|Rect { min, max }| Rect {
            min: min + Vector::new(-OVERHANG, 1),
            max: max + Vector::new(OVERHANG + 1, HEADROOM),
        })
    }

    pub fn fits(&self, feet: Vector) -> bool {
        !self.obstacles().any(|obstacle| obstacle.contains(feet))
    }

    pub fn zones_of(&self, kind: ZoneKind) -> impl Iterator<Item = Zone> {
        self.zones.iter().copied().filter(move |zone| zone.kind == kind)
    }

    /// The first surface that feet at this point would meet by falling straight down. Over a chasm,
    /// it lies out of sight.
    pub fn surface_below(&self, feet: Vector) -> Ledge {
        self.highest_below(feet, self.ledges.iter().copied())
    }

    /// That surface, with all that adjoin it at its height.
    pub fn level_ground(&self, feet: Vector) -> Ledge {
        let surfaces = self.solids().map(Ledge::along_top_of).chain(self.ledges.iter().copied());
        let widened = |ground: &Ledge| {
            let level = surfaces.clone().filter(|other| other.top == ground.top);
            let adjoining =
                level.filter(|other| other.left <= ground.right && ground.left <= other.right);
            let wider = adjoining.fold(*ground, |all, other| Ledge {
                left: all.left.min(other.left),
                right: all.right.max(other.right),
                ..all
            });
            (wider != *ground).then_some(wider)
        };
        let first = self.surface_below(feet);
        std::iter::successors(Some(first), widened).last().unwrap_or(first)
    }

    /// The first surface below, for one who drops through ledges.
    pub fn solid_below(&self, feet: Vector) -> Ledge {
        self.highest_below(feet, std::iter::empty())
    }

    fn highest_below(&self, feet: Vector, ledges: impl Iterator<Item = Ledge>) -> Ledge {
        let surfaces = self.solids().map(Ledge::along_top_of).chain(ledges);
        let below = surfaces.filter(|surface| surface.top >= feet.y && surface.spans(feet.x));
        below.min_by_key(|surface| surface.top).unwrap_or(Ledge { top: 2 * ABYSS, ..self.floor })
    }

    /// Where feet end up that try to move `by`: sideways, and then up or down, each as far as the
    /// solids let them. It sweeps the whole way, so no speed passes through one.
    pub fn slide(&self, mut feet: Vector, by: Vector) -> Vector {
        for (axis, across) in [(0, 1), (1, 0)] {
            let mut to = feet[axis] + by[axis];
            for Rect { min, max } in self.obstacles() {
                if !(min[across]..max[across]).contains(&feet[across]) {
                    continue;
                } else if feet[axis] < min[axis] {
                    to = to.min(min[axis] - 1);
                } else if feet[axis] >= max[axis] {
                    to = to.max(max[axis]);
                }
            }
            feet[axis] = to;
        }
        feet
    }

    /// The height at which feet come to rest on the way from one point to another, if they do.
    pub fn landing(&self, from: Vector, to: Vector) -> Option<i32> {
        let top = self.surface_below(Vector::new(to.x, from.y)).top;
        (to.y >= from.y && to.y >= top).then_some(top)
    }

    pub fn within_ends(&self, x: i32) -> i32 {
        x.max(self.floor.left + MARGIN).min(self.floor.right - MARGIN)
    }

    /// Whether one can stand here for ever.
    pub fn is_safe(&self, feet: Vector) -> bool {
        feet.y < ABYSS && self.fits(feet) && !self.zones.iter().any(|zone| zone.can_flood(feet))
    }

    pub fn nearest_haven(&self, point: Vector) -> Vector {
        let havens = self.havens.iter().copied();
        havens.min_by_key(|haven| (*haven - point).abs().element_sum()).unwrap_or(point)
    }

    /// The ground below a point if that is safe, and otherwise the nearest that is.
    pub fn safe_ground(&self, point: Vector) -> Vector {
        let ground = self.ground_below(point.with_x(self.within_ends(point.x)));
        if self.is_safe(ground) { ground } else { self.nearest_haven(point) }
    }
}

impl Terrain for Arena {
    fn bounds(&self) -> Rect {
        let Ledge { left, right, .. } = self.floor;
        Rect { min: Vector::new(left, self.sky), max: Vector::new(right, BOTTOM) }
    }

    fn ground_below(&self, point: Vector) -> Vector {
        point.with_y(self.surface_below(point).top)
    }

    fn impact(&self, point: Vector) -> Option<Vector> {
        let Rect { min, max } = self.solids().find(|solid| solid.contains(point))?;
        let faces =
            [point.with_y(min.y), point.with_x(min.x), point.with_x(max.x), point.with_y(max.y)];
        faces.into_iter().min_by_key(|face| (*face - point).abs().max_element())
    }

    fn has_wall_between(&self, one: Vector, other: Vector) -> bool {
        SIGHT_HEIGHTS.map(|height| Vector::Y * height).into_iter().all(|height| {
            self.walls.iter().any(|wall| wall.is_crossed(one - height, other - height))
        })
    }

    /// It clears what a hero could jump, and can be thrown up to a ledge.
    fn throw_landing(&self, feet: Vector, way: Angle, _: u8) -> Vector {
        let reach = way.times(THROW_RANGE);
        let highest = self.slide(feet, Vector::Y * (reach.y.min(0) - px(100)));
        self.safe_ground(self.slide(highest, reach.with_y(0)))
    }

    fn is_deadly(&self, feet: Vector, tick: Tick) -> bool {
        feet.y > ABYSS || self.zones.iter().any(|zone| zone.floods(feet, tick))
    }

    fn zones(&self) -> &[Zone] {
        &self.zones
    }

    fn fixtures(&self) -> &[Fixture] {
        &self.fixtures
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
        let most = px(MAX_ARENA_SIZE);
        let limits = Rect { min: Vector::splat(-most), max: Vector::splat(2 * most) };
        let ledges = self.ledges.iter().chain([&self.floor]).map(|ledge| Rect {
            min: Vector::new(ledge.left, ledge.top),
            max: Vector::new(ledge.right, ledge.top),
        });
        let props = self.props.iter().map(|prop| prop.feet);
        let mut places = props.chain(self.havens.iter().copied()).chain(self.gate);
        self.ledges.len() <= Arena::MAX_LEDGES
            && self.walls.len() <= Arena::MAX_WALLS
            && self.ground.len() <= Arena::MAX_CHASMS + 1
            && self.havens.len() <= Arena::MAX_HAVENS
            && (-most..=0).contains(&self.sky)
            && ledges.chain(self.solids()).all(|Rect { min, max }| {
                limits.contains(min) && limits.contains(max) && min.cmple(max).all()
            })
            && places.all(|place| limits.contains(place))
            && self.is_furnished_within(limits)
            && (1..=Navigation::MAX_SPANS).contains(&Navigation::count_spans(self))
    }
}
