//! Which piece of a tileset goes where.
//!
//! The pieces of a wall sit on the grid's corners, each across the line between two cells, so
//! that the joints in the picture do not show the grid.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use glam::{IVec2, Vec2};

const CELL: f32 = 48.0;
/// No piece reaches more than this many cells from its own.
const REACH: i32 = 3;

/// The shape of a cave, on a grid of 48 pixels. All that lies outside it is wall.
#[derive(Clone, Debug, PartialEq)]
pub struct FloorPlan {
    /// Whether each cell is wall, row by row from the top.
    pub walls: Vec<Vec<bool>>,
    /// The rig and place of each prop, for the light that it casts.
    pub props: Vec<(String, Vec2)>,
}

/// Back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Piece {
    Ground,
    Patch,
    Floor,
    Decal,
    Shadow,
    Litter,
    Face,
    Pillar,
    Top,
    Vein,
    Gloom,
    RimAcross,
    RimAlong,
    RimCorner,
    Growth,
}

impl Piece {
    /// Each with the stem of its groups' ids.
    pub const ALL: [(Piece, &str); 15] = [
        (Piece::Ground, "ground"),
        (Piece::Patch, "patch"),
        (Piece::Floor, "floor"),
        (Piece::Decal, "decal"),
        (Piece::Shadow, "shadow"),
        (Piece::Litter, "litter"),
        (Piece::Face, "face"),
        (Piece::Pillar, "pillar"),
        (Piece::Top, "top"),
        (Piece::Vein, "vein"),
        (Piece::Gloom, "gloom"),
        (Piece::RimAcross, "rim_across"),
        (Piece::RimAlong, "rim_along"),
        (Piece::RimCorner, "rim_corner"),
        (Piece::Growth, "growth"),
    ];

    /// It is drawn in one of this many of the places that would suit it.
    fn rarity(self) -> u32 {
        match self {
            Piece::Litter | Piece::Decal => 2,
            Piece::Growth => 3,
            Piece::Patch => 5,
            Piece::Vein => 7,
            _ => 1,
        }
    }
}

pub(super) struct Placement {
    pub piece: Piece,
    pub at: Vec2,
    /// Picks the variant.
    pub hash: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum CellKind {
    Open,
    /// Wall with open floor to its south.
    Face,
    Top,
}

impl FloorPlan {
    /// Every piece that may show between two corners, in the order to draw them.
    pub(super) fn placements(&self, min: Vec2, max: Vec2) -> Vec<Placement> {
        let [min, max] = [min, max].map(|corner| (corner / CELL).floor().as_ivec2());
        let mut placements = Vec::new();
        for cell in block(min - REACH, max + REACH) {
            let pieces = [self.in_cell(cell), self.faces_at(cell), self.tops_at(cell)];
            for (piece, offset) in pieces.into_iter().flatten() {
                let at = (cell.as_vec2() + offset) * CELL;
                let hash = hash(piece, at.as_ivec2());
                if hash.is_multiple_of(piece.rarity()) {
                    placements.push(Placement { piece, at, hash: hash / piece.rarity() });
                }
            }
        }
        placements.sort_by_key(|placement| placement.piece);
        placements
    }

    /// The pieces in the middle of a cell. Here and below, offsets are in cells from its top left.
    fn in_cell(&self, cell: IVec2) -> Vec<(Piece, Vec2)> {
        let walls = block(cell - 1, cell + 1).filter(|near| self.is_wall(*near)).count();
        let pieces: &[Piece] = match (self.is_wall(cell), walls) {
            // Decals are wider than a cell, so they keep apart.
            (false, 0) if cell.x % 3 == 0 && cell.y % 2 == cell.x % 2 => {
                &[Piece::Patch, Piece::Floor, Piece::Decal]
            }
            (false, 0..3) => &[Piece::Patch, Piece::Floor],
            (false, _) => &[Piece::Patch, Piece::Floor, Piece::Litter],
            (true, 9) => &[],
            (true, _) => &[Piece::Shadow],
        };
        pieces.iter().chain(&[Piece::Ground]).map(|&piece| (piece, Vec2::splat(0.5))).collect()
    }

    /// The front of a wall, where a cell meets the one to its west.
    fn faces_at(&self, cell: IVec2) -> Vec<(Piece, Vec2)> {
        let mut pieces = match [cell - IVec2::X, cell].map(|cell| self.cell(cell) == CellKind::Face)
        {
            [true, true] => vec![(Piece::Face, Vec2::Y)],
            [true, false] => vec![(Piece::Pillar, Vec2::new(-0.25, 1.0))],
            [false, true] => vec![(Piece::Pillar, Vec2::new(0.25, 1.0))],
            [false, false] => vec![],
        };
        // A wall that is one cell thick has no room for a top, so the rim goes on its face.
        if self.cell(cell) == CellKind::Face && !self.is_wall(cell - IVec2::Y) {
            pieces.push((Piece::RimAcross, Vec2::new(0.5, 0.25)));
        }
        pieces
    }

    /// The top of a wall, where four cells meet at the top left of this one.
    fn tops_at(&self, cell: IVec2) -> Vec<(Piece, Vec2)> {
        let quarters: Vec<_> = block(cell - 1, cell)
            .filter(|near| self.cell(*near) == CellKind::Top)
            .map(|near| (near - cell).as_vec2() / 2.0 + 0.25)
            .collect();
        let rim = |piece, at: Vec2| vec![(piece, at), (Piece::Growth, at)];
        match quarters[..] {
            [_, _, _, _] => {
                let over = if self.is_deep(cell) { Piece::Gloom } else { Piece::Vein };
                vec![(Piece::Top, Vec2::ZERO), (over, Vec2::ZERO)]
            }
            [a, b] if a.y == b.y => rim(Piece::RimAcross, a.midpoint(b)),
            [a, b] if a.x == b.x => rim(Piece::RimAlong, a.midpoint(b)),
            _ => quarters.iter().map(|&at| (Piece::RimCorner, at)).collect(),
        }
    }

    /// Whether a corner is well inside the rock, and not just in the middle of an island.
    fn is_deep(&self, corner: IVec2) -> bool {
        let tops = |reach: i32| {
            let near = block(corner - reach, corner + reach - 1);
            near.filter(|near| self.cell(*near) == CellKind::Top).count()
        };
        tops(2) == 16 && tops(4) >= 36
    }

    fn cell(&self, cell: IVec2) -> CellKind {
        match (self.is_wall(cell), self.is_wall(cell + IVec2::Y)) {
            (false, _) => CellKind::Open,
            (true, false) => CellKind::Face,
            (true, true) => CellKind::Top,
        }
    }

    fn is_wall(&self, cell: IVec2) -> bool {
        let row = usize::try_from(cell.y).ok().and_then(|y| self.walls.get(y));
        row.and_then(|row| row.get(usize::try_from(cell.x).ok()?)).is_none_or(|wall| *wall)
    }
}

/// The cells from one corner to the other, row by row.
fn block(min: IVec2, max: IVec2) -> impl Iterator<Item = IVec2> {
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
}

/// A number that depends on the place alone, so that neighbouring chunks agree.
fn hash(piece: Piece, at: IVec2) -> u32 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one((piece, at)) as u32
}
