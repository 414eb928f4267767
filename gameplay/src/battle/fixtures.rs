//! The things in an arena that a hero can strike. The server decides what comes of it.

use serde::{Deserialize, Serialize};

use super::Terrain;
use crate::{Rect, Vector, keyed_enum, millis, px};

keyed_enum! {
    /// Each key is its type in a map.
    pub enum FixtureKind {
        Pot = "pot",
        Chest = "chest",
        Brazier = "brazier",
        Cauldron = "cauldron",
        Icicle = "icicle",
        PowderKeg = "powder_keg",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub kind: FixtureKind,
    /// Where it stands, or where an icicle hangs from.
    pub feet: Vector,
}

impl Fixture {
    /// How long an icicle or a cauldron's oil takes to come down.
    pub const FALL_TIME: u32 = millis(300);

    pub fn hitbox(self) -> Rect {
        let size = |width, height| Vector::new(px(width), px(height));
        match self.kind {
            FixtureKind::Pot => Rect::standing(self.feet, size(34, 40)),
            FixtureKind::Icicle => Rect::standing(self.feet + size(0, 70), size(44, 70)),
            _ => Rect::standing(self.feet, size(48, 52)),
        }
    }

    /// Whether what it holds comes down on the ground below.
    pub fn falls(self) -> bool {
        matches!(self.kind, FixtureKind::Cauldron | FixtureKind::Icicle)
    }

    /// The ground on which it takes effect.
    pub fn landing(self, terrain: &impl Terrain) -> Vector {
        if self.falls() { terrain.ground_below(self.feet + Vector::Y) } else { self.feet }
    }
}

/// Some of an arena's fixtures, as a bit for each index in its list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FixtureSet([u8; 8]);

impl FixtureSet {
    pub const MAX: usize = u64::BITS as usize;

    /// Those whose indices satisfy `is_member`.
    pub fn matching(terrain: &impl Terrain, is_member: impl Fn(usize, Fixture) -> bool) -> Self {
        let fixtures = terrain.fixtures().iter().enumerate();
        let bits = fixtures.map(|(index, fixture)| u64::from(is_member(index, *fixture)) << index);
        FixtureSet(bits.sum::<u64>().to_le_bytes())
    }

    pub fn contains(self, index: usize) -> bool {
        self.bits() >> index & 1 == 1
    }

    pub fn with(self, others: FixtureSet) -> FixtureSet {
        FixtureSet((self.bits() | others.bits()).to_le_bytes())
    }

    /// Those that are not among `others`, with their indices.
    pub fn beyond(
        self,
        others: FixtureSet,
        terrain: &impl Terrain,
    ) -> impl Iterator<Item = (usize, Fixture)> {
        let fixtures = terrain.fixtures().iter().copied().enumerate();
        fixtures.filter(move |(index, _)| self.contains(*index) && !others.contains(*index))
    }

    fn bits(self) -> u64 {
        u64::from_le_bytes(self.0)
    }
}
