//! Finds the few hitboxes near a place without looking at the many.

use gobsmack_gameplay::{Rect, Vector, px};

const CELL: i32 = px(64);

/// Hitboxes sorted by the cell that holds their centre, column by column.
///
/// Unlike a table of cells, this is no larger for a large arena, and keeps its storage.
pub struct Grid<T> {
    entries: Vec<((i32, i32), T, Rect)>,
    /// How far any hitbox reaches from its centre.
    reach: Vector,
}

impl<T> Default for Grid<T> {
    fn default() -> Grid<T> {
        Grid { entries: Vec::new(), reach: Vector::ZERO }
    }
}

impl<T: Copy> Grid<T> {
    pub fn with_capacity(hitboxes: usize) -> Grid<T> {
        Grid { entries: Vec::with_capacity(hitboxes), reach: Vector::ZERO }
    }

    pub fn refill(&mut self, hitboxes: impl Iterator<Item = (T, Rect)>) {
        self.entries.clear();
        self.entries.extend(hitboxes.map(|(owner, rect)| (cell(rect.centre()), owner, rect)));
        self.entries.sort_unstable_by_key(|(cell, ..)| *cell);
        let sizes = self.entries.iter().map(|(.., rect)| rect.size());
        self.reach = sizes.fold(Vector::ZERO, Vector::max) / 2 + 1;
    }

    pub fn touching(&self, area: Rect) -> impl Iterator<Item = (T, Rect)> {
        let (left, top) = cell(area.min - self.reach);
        let (right, bottom) = cell(area.max + self.reach);
        let near = (left..=right).flat_map(move |column| {
            let first = self.entries.partition_point(|entry| entry.0 < (column, top));
            self.entries[first..].iter().take_while(move |entry| entry.0 <= (column, bottom))
        });
        near.filter(move |(.., rect)| rect.touches(area)).map(|&(_, owner, rect)| (owner, rect))
    }
}

fn cell(point: Vector) -> (i32, i32) {
    point.div_euclid(Vector::splat(CELL)).into()
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

    use super::*;

    #[test]
    fn the_grid_finds_what_a_full_search_finds() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut any =
            |most| Vector::new(rng.random_range(1..px(most)), rng.random_range(1..px(most)));
        let rects: Vec<_> = (0..300).map(|_| Rect::around(any(900) - px(300), any(150))).collect();
        let mut grid = Grid::default();
        grid.refill(rects.iter().copied().enumerate());
        for area in &rects {
            let mut found: Vec<_> = grid.touching(*area).map(|(index, _)| index).collect();
            found.sort();
            assert_eq!(found, (0..300).filter(|&i| rects[i].touches(*area)).collect::<Vec<_>>());
        }
    }
}
