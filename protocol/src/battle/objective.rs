//! What a wave asks for beside its kills.

use arrayvec::ArrayVec;
use gobsmack_gameplay::{Seat, Tick, Vector, keyed_enum, millis, px};
use serde::{Deserialize, Serialize};

use crate::Mode;

pub const MAX_SITES: usize = 3;

keyed_enum! {
    pub enum ObjectiveKind {
        Gate = "gate",
        Keg = "keg",
        Nests = "nests",
        Beacons = "beacons",
    }
}

impl ObjectiveKind {
    /// A cave has no gate.
    pub fn suits(self, mode: Mode) -> bool {
        match mode {
            Mode::Expedition | Mode::Siege => true,
            Mode::Warren => self != ObjectiveKind::Gate,
            Mode::Skyway => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
}

/// The gate, a nest, a beacon, or the barricade that kegs are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site {
    pub feet: Vector,
    /// The life that it has left, or how near a beacon is to being lit, up to [`Site::FULL`].
    pub level: u8,
}

impl Site {
    pub const FULL: u8 = 20;
    /// A hero within this stands by it.
    pub const RANGE: i32 = px(90);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Keg {
    Resting(Vector),
    Carried(Seat),
    Flying { from: Vector, to: Vector, thrown: Tick },
}

impl Keg {
    pub const FLIGHT: u32 = millis(550);
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Objective {
    pub kind: ObjectiveKind,
    pub outcome: Option<Outcome>,
    /// The gate has no clock: it must stand until the wave is cleared.
    pub seconds_left: Option<u8>,
    pub sites: ArrayVec<Site, MAX_SITES>,
    pub keg: Option<Keg>,
}

impl Objective {
    pub fn is_open(&self) -> bool {
        self.outcome.is_none()
    }

    /// The sites that still need something from the party.
    pub fn unfinished(&self) -> impl Iterator<Item = Site> {
        let done = if self.kind == ObjectiveKind::Beacons { Site::FULL } else { 0 };
        self.sites.iter().copied().filter(move |site| self.is_open() && site.level != done)
    }

    /// From 0 to 1: the gate's life, or how much of the work is done.
    pub fn progress(&self) -> f32 {
        let levels: f32 = self.sites.iter().map(|site| f32::from(site.level)).sum();
        let share = levels / f32::from(Site::FULL) / self.sites.len().max(1) as f32;
        match self.kind {
            ObjectiveKind::Gate | ObjectiveKind::Beacons => share,
            ObjectiveKind::Keg | ObjectiveKind::Nests => 1.0 - share,
        }
    }

    /// Whether every place in it is safe to do arithmetic with.
    pub(super) fn is_valid(&self) -> bool {
        let keg = match self.keg {
            Some(Keg::Resting(at)) => [at; 2],
            Some(Keg::Flying { from, to, .. }) => [from, to],
            Some(Keg::Carried(_)) | None => [Vector::ZERO; 2],
        };
        let most = 2 * px(gobsmack_gameplay::battle::MAX_ARENA_SIZE);
        let places = self.sites.iter().map(|site| site.feet).chain(keg);
        places.flat_map(|place| place.to_array()).all(|length| (-most..most).contains(&length))
    }
}
