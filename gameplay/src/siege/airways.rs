//! How a flyer gets round the walls: a visibility graph of their corners.

use smallvec::SmallVec;

use super::Arena;
use crate::{Vector, px};

/// A waypoint is this far out from its corner.
const BERTH: i32 = px(16);
/// Nearer than this, a flyer has reached it.
const REACHED: i32 = px(6);
const NO_WAY: i32 = i32::MAX / 4;

#[derive(Debug)]
pub struct Airways {
    waypoints: Vec<Vector>,
    /// Of the shortest flight between each pair.
    lengths: Vec<Vec<i32>>,
}

fn length(offset: Vector) -> i32 {
    (i64::from(offset.x).pow(2) + i64::from(offset.y).pow(2)).isqrt() as i32
}

impl Airways {
    pub(super) fn of(arena: &Arena) -> Airways {
        let corners = arena
            .obstacles()
            .map(|it| it.grown(BERTH))
            .flat_map(|it| [it.min, it.max, it.min.with_x(it.max.x), it.min.with_y(it.max.y)]);
        let is_open = |point: &Vector| {
            point.y <= arena.floor.top
                && arena.within_ends(point.x) == point.x
                && arena.fits(*point)
        };
        let waypoints: Vec<Vector> = corners.filter(is_open).collect();
        let straight = |from: Vector, to: Vector| {
            if Airways::is_clear(arena, from, to) { length(to - from) } else { NO_WAY }
        };
        let from = |from: &Vector| waypoints.iter().map(|to| straight(*from, *to)).collect();
        let mut lengths: Vec<Vec<i32>> = waypoints.iter().map(from).collect();
        for by in 0..waypoints.len() {
            for from in 0..waypoints.len() {
                for to in 0..waypoints.len() {
                    lengths[from][to] = lengths[from][to].min(lengths[from][by] + lengths[by][to]);
                }
            }
        }
        Airways { waypoints, lengths }
    }

    pub fn is_clear(arena: &Arena, from: Vector, to: Vector) -> bool {
        !arena.obstacles().any(|obstacle| obstacle.is_crossed(from, to))
    }

    /// The first place to make for on the shortest way round the walls, if there is one.
    pub fn waypoint(&self, arena: &Arena, from: Vector, to: Vector) -> Option<Vector> {
        let in_sight = |point: Vector| {
            let waypoints = self.waypoints.iter().enumerate();
            let seen = waypoints.filter(move |(_, it)| Airways::is_clear(arena, point, **it));
            seen.map(move |(index, waypoint)| (index, length(*waypoint - point)))
        };
        let last: SmallVec<[_; 4 * Arena::MAX_WALLS + 2 * Arena::MAX_CHASMS]> =
            in_sight(to).collect();
        let whole = |(first, to_first): (usize, i32)| {
            let rest = last.iter().map(|(last, from_last)| self.lengths[first][*last] + from_last);
            Some((to_first + rest.min().filter(|rest| *rest < NO_WAY)?, first))
        };
        let ahead = in_sight(from).filter(|(_, distance)| *distance > REACHED);
        ahead.filter_map(whole).min().map(|(_, first)| self.waypoints[first])
    }
}
