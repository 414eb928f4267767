//! A flow field: the walking distance, round the walls, from anywhere to the nearest of some goals.
//!
//! One search serves a whole horde: each goblin only has to go downhill.

use std::collections::VecDeque;
use std::iter::successors;

use super::{CELL, Cave, Cell};
use crate::SEATS;
use crate::Vector;

const UNREACHED: i32 = i32::MAX;
/// A cell and its neighbours.
#[rustfmt::skip]
const STEPS: [Cell; 9] = [
    Cell::new(-1, -1), Cell::new(0, -1), Cell::new(1, -1),
    Cell::new(-1,  0), Cell::new(0,  0), Cell::new(1,  0),
    Cell::new(-1,  1), Cell::new(0,  1), Cell::new(1,  1),
];

/// It caches its first cave's walls, so it must be cleared before it is used with another.
#[derive(Default)]
pub struct FlowField {
    goals: Vec<Cell>,
    /// From the middle of each cell.
    distances: Vec<i32>,
    /// For each cell, a bit for each of `STEPS` that can be taken from it.
    exits: Vec<u16>,
    frontier: VecDeque<Cell>,
}

/// The length of an offset when walking in eight directions.
#[inline]
pub fn octile_distance(offset: Vector) -> i32 {
    let offset = offset.abs();
    offset.max_element() + offset.min_element() / 12 * 5
}

impl FlowField {
    /// One with no goal yet, which can then follow a party without growing.
    pub fn of(cave: &Cave) -> FlowField {
        FlowField {
            goals: Vec::with_capacity(SEATS),
            distances: Vec::with_capacity(cave.rock.len()),
            exits: Vec::with_capacity(cave.rock.len()),
            frontier: VecDeque::with_capacity(cave.rock.len()),
        }
    }

    pub fn toward(cave: &Cave, goal: Vector) -> FlowField {
        let mut flow = FlowField::default();
        flow.follow(cave, [goal].into_iter());
        flow
    }

    pub fn clear(&mut self) {
        self.goals.clear();
        self.exits.clear();
    }

    /// Searches again if a goal has moved to another cell.
    pub fn follow(&mut self, cave: &Cave, goals: impl Iterator<Item = Vector> + Clone) {
        let goals = goals.map(Cave::cell_at);
        if goals.clone().eq(self.goals.iter().copied()) {
            return;
        }
        self.goals.clear();
        self.goals.extend(goals);
        if self.exits.is_empty() {
            self.exits.extend(cave.cells().map(|cell| exits(cave, cell)));
        }
        self.distances.clear();
        self.distances.resize(cave.rock.len(), UNREACHED);
        for (goal, index) in self.goals.iter().filter_map(|goal| Some((*goal, cave.index(*goal)?)))
        {
            self.distances[index] = 0;
            self.frontier.push_back(goal);
        }
        self.spread(cave);
    }

    /// Steps differ so little in length that a plain queue seldom has to visit a cell twice.
    fn spread(&mut self, cave: &Cave) {
        while let Some(cell) = self.frontier.pop_front() {
            let here = index_within(cave, cell);
            for step in steps(self.exits[here]) {
                let distance = self.distances[here] + octile_distance(step * CELL);
                let known = &mut self.distances[index_within(cave, cell + step)];
                if distance < *known {
                    *known = distance;
                    self.frontier.push_back(cell + step);
                }
            }
        }
    }

    /// Nothing if no goal can be reached from there.
    pub fn distance(&self, cave: &Cave, point: Vector) -> Option<i32> {
        let cell = Cave::cell_at(point);
        let by_way_of = |step| {
            let onward = self.distances[index_within(cave, cell + step)];
            onward.saturating_add(octile_distance(Cave::centre_of(cell + step) - point))
        };
        let least = steps(*self.exits.get(cave.index(cell)?)?).map(by_way_of).min();
        least.filter(|distance| *distance != UNREACHED)
    }
}

/// [`Cave::index`], for a cell that is known to be in the cave.
fn index_within(cave: &Cave, cell: Cell) -> usize {
    (cell.y * cave.size.x + cell.x) as usize
}

fn steps(exits: u16) -> impl Iterator<Item = Cell> {
    // Visits the set bits by clearing the lowest each time.
    let rest = successors(Some(exits), |rest| Some(rest & rest.checked_sub(1)?));
    rest.take_while(|rest| *rest != 0).map(|rest| STEPS[rest.trailing_zeros() as usize])
}

/// The floor at a cell and one step from it, cutting no corner.
fn exits(cave: &Cave, cell: Cell) -> u16 {
    let is_open = |number: &usize| {
        let next = cell + STEPS[*number];
        [cell, next, cell.with_x(next.x), cell.with_y(next.y)].iter().all(|it| !cave.is_rock(*it))
    };
    (0..STEPS.len()).filter(is_open).map(|number| 1 << number).sum()
}
