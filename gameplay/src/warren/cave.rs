//! The ground that Warren is fought on: a grid of floor and rock.
//!
//! Positions are those of the picture, so hitboxes stand up from their feet as in Siege. Only a
//! square about the feet meets the walls, and its side is called the girth.

use serde::{Deserialize, Serialize};

use super::{HERO_GIRTH, Walker};
use crate::battle::{
    Armoury, BattleMode, Build, Fixture, Prop, THROW_RANGE, Terrain, Zone, shoulder, sword_reach,
};
use crate::cards::Stat;
use crate::{Angle, Rect, Vector, px};

/// The side of a cell.
pub const CELL: i32 = px(48);
/// A shot is between these heights, and stops only if it is over rock at both.
const FLYING_HEIGHTS: [i32; 2] = [px(18), px(34)];
/// A line of sight is tested at this interval.
const SIGHT_STEP: i32 = px(16);
/// How far a swing reaches behind its hero.
const BACKSWING: i32 = px(14);

/// A column and a row.
pub type Cell = Vector;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cave {
    /// In cells.
    pub size: Vector,
    /// Row by row.
    pub rock: Vec<bool>,
    pub tileset: String,
    /// Where goblins come up.
    pub burrows: Vec<Vector>,
    pub traps: Vec<Rect>,
    pub doors: Vec<Door>,
    pub zones: Vec<Zone>,
    pub fixtures: Vec<Fixture>,
    pub props: Vec<Prop>,
    pub armoury: Armoury,
}

/// Bars that stop feet, but not shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    pub cell: Cell,
    /// It opens once this many waves have been cleared.
    pub opens_after: u8,
}

impl Cave {
    /// In cells.
    pub const MAX_DOORS: usize = 64;
    /// In cells, either way.
    pub const WIDEST: i32 = 96;
    pub const MAX_TRAPS: usize = 64;

    #[inline]
    pub fn cell_at(point: Vector) -> Cell {
        point.div_euclid(Vector::splat(CELL))
    }

    pub fn centre_of(cell: Cell) -> Vector {
        cell * CELL + CELL / 2
    }

    /// In the order of `rock`.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |row| (0..size.x).map(move |column| Cell::new(column, row)))
    }

    /// A cell's index in that order.
    #[inline]
    pub fn index(&self, cell: Cell) -> Option<usize> {
        Rect { min: Cell::ZERO, max: self.size }
            .contains(cell)
            .then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    /// All is rock beyond the edges.
    #[inline]
    pub fn is_rock(&self, cell: Cell) -> bool {
        self.index(cell).is_none_or(|index| self.rock[index])
    }

    #[inline]
    pub fn fits(&self, feet: Vector, girth: i32) -> bool {
        self.fits_past_doors(feet, girth, u8::MAX)
    }

    /// The same, where the doors that this many cleared waves leave shut are in the way too.
    #[inline]
    pub fn fits_past_doors(&self, feet: Vector, girth: i32, waves_cleared: u8) -> bool {
        let first = Cave::cell_at(feet - girth / 2);
        let last = Cave::cell_at(feet + girth / 2 - 1);
        let is_barred = |door: &Door| {
            door.opens_after > waves_cleared
                && Rect { min: first, max: last + 1 }.contains(door.cell)
        };
        (first.y..=last.y)
            .all(|row| (first.x..=last.x).all(|column| !self.is_rock(Cell::new(column, row))))
            && (waves_cleared == u8::MAX || !self.doors.iter().any(is_barred))
    }

    /// A copy in which those doors are rock, for finding a way.
    pub fn with_doors_as_rock(&self, waves_cleared: u8) -> Cave {
        let mut cave = Cave { doors: Vec::new(), ..self.clone() };
        let shut = self.doors.iter().filter(|door| door.opens_after > waves_cleared);
        for index in shut.filter_map(|door| self.index(door.cell)) {
            cave.rock[index] = true;
        }
        cave
    }

    /// Where feet end up that try to move `by`: each axis goes as far as the rock lets it, so what
    /// meets a wall at a slant slides along it.
    pub fn slide(&self, feet: Vector, girth: i32, by: Vector) -> Vector {
        self.slide_past_doors(feet, girth, by, u8::MAX)
    }

    pub fn slide_past_doors(
        &self,
        mut feet: Vector,
        girth: i32,
        by: Vector,
        waves_cleared: u8,
    ) -> Vector {
        let fits = |feet| self.fits_past_doors(feet, girth, waves_cleared);
        // Hops shorter than a cell pass over no wall, and keep close to the straight line.
        let hops = by.abs().max_element() / (CELL / 4) + 1;
        for hop in 0..hops {
            let step = by * (hop + 1) / hops - by * hop / hops;
            for axis in [0, 1] {
                let mut next = feet;
                next[axis] += step[axis];
                if !fits(next) {
                    let sign = step[axis].signum();
                    let half = girth / 2;
                    let face =
                        (next[axis] + sign * half - sign.max(0)).div_euclid(CELL) - sign.min(0);
                    next[axis] = face * CELL - sign * half;
                }
                feet = if fits(next) { next } else { feet };
            }
        }
        feet
    }

    /// The middle of the floor cell that is nearest a point.
    pub fn floor_near(&self, point: Vector) -> Vector {
        let floor = self.cells().filter(|cell| !self.is_rock(*cell)).map(Cave::centre_of);
        floor.min_by_key(|centre| super::octile_distance(*centre - point)).unwrap_or(point)
    }
}

impl Terrain for Cave {
    fn bounds(&self) -> Rect {
        Rect { min: Vector::ZERO, max: self.size * CELL }
    }

    fn ground_below(&self, point: Vector) -> Vector {
        point
    }

    fn impact(&self, point: Vector) -> Option<Vector> {
        let is_over_rock = |height| self.is_rock(Cave::cell_at(point + Vector::Y * height));
        FLYING_HEIGHTS.into_iter().all(is_over_rock).then_some(point)
    }

    fn orb_damage(&self) -> u16 {
        1
    }

    fn swing(&self, aim: Angle) -> Angle {
        aim
    }

    /// A square that lies along the aim, or all round for a whirl.
    fn sword_arc(&self, build: Build, feet: Vector, way: Angle) -> Rect {
        let reach = sword_reach(build);
        if build.stat(Stat::Whirl) > 0 {
            return Rect::around(shoulder(feet), Vector::splat(2 * reach - BACKSWING));
        }
        Rect::around(
            shoulder(feet) + way.times((reach - BACKSWING) / 2),
            Vector::splat(reach + BACKSWING),
        )
    }

    fn has_wall_between(&self, one: Vector, other: Vector) -> bool {
        let steps = (other - one).abs().max_element() / SIGHT_STEP + 1;
        (1..steps).any(|step| self.is_rock(Cave::cell_at(one + (other - one) / steps * step)))
    }

    fn traps(&self) -> &[Rect] {
        &self.traps
    }

    fn throw_landing(&self, feet: Vector, way: Angle, waves_cleared: u8) -> Vector {
        self.slide_past_doors(feet, HERO_GIRTH, way.times(THROW_RANGE), waves_cleared)
    }

    fn zones(&self) -> &[Zone] {
        &self.zones
    }

    fn fixtures(&self) -> &[Fixture] {
        &self.fixtures
    }
}

impl BattleMode for Cave {
    type Movement = Walker;
    // A little more than the gap between eight directions.
    const AIM_ASSIST: i32 = 45;

    fn armoury(&self) -> Armoury {
        self.armoury
    }

    fn is_valid(&self) -> bool {
        let traps = self.traps.iter().flat_map(|trap| [trap.min, trap.max]);
        let props = self.props.iter().map(|prop| prop.feet);
        let mut places = traps.chain(props).chain(self.burrows.iter().copied());
        self.size.to_array().iter().all(|side| (1..=Cave::WIDEST).contains(side))
            && self.rock.len() == self.size.element_product() as usize
            && self.is_furnished_within(self.bounds().grown(1))
            && self.doors.len() <= Cave::MAX_DOORS
            && self.doors.iter().all(|door| self.index(door.cell).is_some())
            && self.traps.len() <= Cave::MAX_TRAPS
            && places.all(|place| self.bounds().grown(1).contains(place))
    }
}
