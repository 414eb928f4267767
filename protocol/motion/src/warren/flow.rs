//! How far it is to walk, round the walls, from anywhere to the nearest of some goals.
//!
//! One search serves a whole horde: each goblin only has to go downhill.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{CELL, Cave, Cell};
use crate::Vector;

#[derive(Default)]
pub struct Flow {
    goals: Vec<Cell>,
    /// From the middle of each cell.
    distances: Vec<Option<i32>>,
    frontier: BinaryHeap<Reverse<(i32, [i32; 2])>>,
}

/// The length of an offset for one who walks in eight directions.
pub fn paces(offset: Vector) -> i32 {
    let offset = offset.abs();
    offset.max_element() + offset.min_element() / 12 * 5
}

impl Flow {
    pub fn toward(cave: &Cave, goal: Vector) -> Flow {
        let mut flow = Flow::default();
        flow.follow(cave, [goal].into_iter());
        flow
    }

    /// Searches again if a goal has moved to another cell.
    pub fn follow(&mut self, cave: &Cave, goals: impl Iterator<Item = Vector> + Clone) {
        let goals = goals.map(Cave::cell_at);
        if goals.clone().eq(self.goals.iter().copied()) {
            return;
        }
        self.goals.clear();
        self.goals.extend(goals);
        self.distances.clear();
        self.distances.resize(cave.rock.len(), None);
        self.frontier.extend(self.goals.iter().map(|goal| Reverse((0, goal.to_array()))));
        while let Some(Reverse((distance, cell))) = self.frontier.pop() {
            let cell = Cell::from(cell);
            let Some(index) = cave.index(cell).filter(|index| self.distances[*index].is_none())
            else {
                continue;
            };
            self.distances[index] = Some(distance);
            for next in neighbourhood(cave, cell) {
                if cave.index(next).is_some_and(|index| self.distances[index].is_none()) {
                    self.frontier
                        .push(Reverse((distance + paces((next - cell) * CELL), next.to_array())));
                }
            }
        }
    }

    /// Nothing if no goal can be reached from there.
    pub fn distance(&self, cave: &Cave, point: Vector) -> Option<i32> {
        let by_way_of = |cell| {
            Some((*self.distances.get(cave.index(cell)?)?)? + paces(Cave::centre_of(cell) - point))
        };
        neighbourhood(cave, Cave::cell_at(point)).filter_map(by_way_of).min()
    }
}

/// The floor at a cell and one step from it, cutting no corner.
fn neighbourhood(cave: &Cave, cell: Cell) -> impl Iterator<Item = Cell> {
    let around = (0..9).map(move |place| cell + Cell::new(place % 3, place / 3) - 1);
    around.filter(move |next| {
        [cell, *next, cell.with_x(next.x), cell.with_y(next.y)]
            .into_iter()
            .all(|cell| !cave.is_rock(cell))
    })
}
