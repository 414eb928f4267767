//! An adaptive probability model of the values in snapshots, which both ends keep alike.
//!
//! A model is kept with the view that it was updated by, so loss never puts the two ends out of step.

use super::body::BodyModel;
use super::range::{Coder, Probability};
use super::state::{ChangeModel, StateModel};
use super::table_pool::{CowTable, TablePool};
use crate::{Kind, Malformed, Packed};

/// Numbers up to this many bits long have the probabilities of their leading bits learnt too.
const LEARNT_LENGTHS: usize = 5;
const LEARNT_BITS: u32 = 2;
/// A server's model has room for this many from the start, so that a recycled one seldom has to grow.
const USUAL_KINDS: usize = 32;

/// An integer, coded as its length in bits, its sign and then its bits (an adaptive Elias gamma code).
#[derive(Clone, Copy, Default)]
pub struct IntModel {
    longer: [Probability; 16],
    negative: Probability,
    leading: [[Probability; (1 << LEARNT_BITS) - 1]; LEARNT_LENGTHS],
}

impl IntModel {
    pub fn code(&mut self, coder: &mut impl Coder, value: i32) -> i32 {
        let magnitude = value.unsigned_abs();
        let mut length = 0;
        while length < 32
            && coder.code_bit(&mut self.longer[length.min(15)], magnitude >> length != 0)
        {
            length += 1;
        }
        if length == 0 {
            return 0;
        }
        let negative = coder.code_bit(&mut self.negative, value < 0);
        let mut bits = 1_u32;
        for position in (0..length - 1).rev() {
            let mut even = Probability::default();
            let learnt =
                self.leading.get_mut(length - 2).and_then(|row| row.get_mut(bits as usize - 1));
            let bit = coder.code_bit(learnt.unwrap_or(&mut even), (magnitude >> position) & 1 == 1);
            bits = bits << 1 | u32::from(bit);
        }
        if negative { (bits as i32).wrapping_neg() } else { bits as i32 }
    }

    /// Codes how `value` differs from what the reader expects.
    pub fn code_near(&mut self, coder: &mut impl Coder, expected: i32, value: i32) -> i32 {
        expected.wrapping_add(self.code(coder, value.wrapping_sub(expected)))
    }

    pub fn code_byte(&mut self, coder: &mut impl Coder, expected: u8, value: u8) -> u8 {
        let difference = value.wrapping_sub(expected) as i8;
        expected.wrapping_add(self.code(coder, difference.into()) as u8)
    }

    /// Codes a length or an index, and refuses one above `max` before it is used.
    pub fn code_count(
        &mut self,
        coder: &mut impl Coder,
        expected: usize,
        count: usize,
        max: usize,
    ) -> Result<usize, Malformed> {
        let count = self.code_near(coder, expected as i32, count as i32);
        usize::try_from(count).ok().filter(|count| *count <= max).ok_or(Malformed)
    }
}

/// Few bytes change at once, so one bit says whether any has in a chunk of this many.
const CHUNK: usize = 16;

/// Bytes whose meaning only the mode knows, coded against their earlier values.
#[derive(Clone, Copy)]
pub struct BytesModel<const MAX: usize, const CHUNKS: usize> {
    differs: Probability,
    length: IntModel,
    chunk_differs: [Probability; CHUNKS],
    byte_differs: [[Probability; CHUNK]; CHUNKS],
    /// By its place in a chunk, since a timer, a count and a position each change in their own way.
    byte: [IntModel; CHUNK],
}

impl<const MAX: usize, const CHUNKS: usize> Default for BytesModel<MAX, CHUNKS> {
    fn default() -> Self {
        const { assert!(MAX == CHUNKS * CHUNK) };
        let even = Probability::default();
        BytesModel {
            differs: even,
            length: IntModel::default(),
            chunk_differs: [even; _],
            byte_differs: [[even; _]; _],
            byte: Default::default(),
        }
    }
}

impl<const MAX: usize, const CHUNKS: usize> BytesModel<MAX, CHUNKS> {
    pub fn code(
        &mut self,
        coder: &mut impl Coder,
        old: &[u8],
        new: &[u8],
    ) -> Result<Packed<MAX>, Malformed> {
        let mut coded = padded::<MAX>(old);
        let wanted = padded::<MAX>(new);
        let mut length = old.len();
        if coder.code_bit(&mut self.differs, old != new) {
            length = self.length.code_count(coder, length, new.len(), MAX)?;
            let chunks = coded[..length].chunks_mut(CHUNK).zip(wanted[..length].chunks(CHUNK));
            for (index, (old, new)) in chunks.enumerate() {
                if coder.code_bit(&mut self.chunk_differs[index], old != new) {
                    self.code_chunk(coder, index, old, new);
                }
            }
        }
        coded.truncate(length);
        Ok(coded)
    }

    fn code_chunk(&mut self, coder: &mut impl Coder, index: usize, old: &mut [u8], new: &[u8]) {
        for (place, (old, new)) in old.iter_mut().zip(new).enumerate() {
            if coder.code_bit(&mut self.byte_differs[index][place], old != new) {
                *old = self.byte[place].code_byte(coder, *old, *new);
            }
        }
    }
}

fn padded<const MAX: usize>(bytes: &[u8]) -> Packed<MAX> {
    let mut padded = [0; MAX];
    padded[..bytes.len()].copy_from_slice(bytes);
    padded.into()
}

/// A number that keeps taking the same few values, such as a ledge's height. It is coded as its
/// index in a cache of recent magnitudes, and its sign.
#[derive(Clone, Copy, Default)]
pub struct CacheModel {
    /// A hit moves its value up by one, and a miss replaces the last.
    values: [i32; 12],
    hit: Probability,
    at_index: [Probability; 11],
    negative: Probability,
    miss: IntModel,
}

impl CacheModel {
    /// What the cache holds, without signs. Unused entries are 0.
    pub fn magnitudes(&self) -> &[i32] {
        &self.values
    }

    pub fn code(&mut self, coder: &mut impl Coder, value: i32) -> i32 {
        let wanted = value.wrapping_abs();
        let last = self.values.len() - 1;
        let magnitude = if coder.code_bit(&mut self.hit, self.values.contains(&wanted)) {
            let index = (0..last)
                .find(|&index| {
                    coder.code_bit(&mut self.at_index[index], self.values[index] == wanted)
                })
                .unwrap_or(last);
            let magnitude = self.values[index];
            self.values.swap(index, index.saturating_sub(1));
            magnitude
        } else {
            self.values[last] = self.miss.code(coder, wanted);
            self.values[last]
        };
        if magnitude != 0 && coder.code_bit(&mut self.negative, value < 0) {
            magnitude.wrapping_neg()
        } else {
            magnitude
        }
    }
}

/// An entity that the baseline lacks.
#[derive(Clone, Copy, Default)]
pub struct SpawnModel {
    pub x: IntModel,
    pub y: CacheModel,
    pub speed: [CacheModel; 2],
    pub gravity: CacheModel,
    pub state: CacheModel,
}

/// What nearly every snapshot uses.
#[derive(Clone, Copy, Default)]
pub struct CommonModel {
    /// For the run and the number of heroes, which hardly ever change.
    pub constant: IntModel,
    pub newest_input: IntModel,
    pub slack: IntModel,
    pub applied: IntModel,
    pub hero: BytesModel<256, 16>,
    pub status: BytesModel<512, 32>,
    pub partial: Probability,
    pub event_count: IntModel,
    pub event_age: IntModel,
    pub event: BytesModel<32, 2>,
    pub spawn_count: IntModel,
    pub slot: IntModel,
    pub generation: IntModel,
    /// For a slot that the baseline has another entity in.
    pub next_generation: IntModel,
    pub kind: CacheModel,
    /// The heights at which bodies have landed or taken off. A negative one is never predicted.
    pub ground: CacheModel,
}

/// What is learnt for each kind of entity. The tables are most of a model's size, so a copy shares
/// each until it has something to learn.
#[derive(Default)]
pub struct KindModel {
    pub change: ChangeModel,
    pub body: CowTable<BodyModel>,
    pub state: CowTable<StateModel>,
    pub spawn: CowTable<SpawnModel>,
}

#[derive(Default)]
pub struct TablePools {
    pub body: TablePool<BodyModel>,
    pub state: TablePool<StateModel>,
    pub spawn: TablePool<SpawnModel>,
    /// One more than the highest kind that any model of these pools has met.
    kinds: usize,
    /// The least number of kinds that each model has room for.
    reserved_kinds: usize,
}

impl TablePools {
    /// For a server, whose ticks must not allocate.
    pub fn with_room_to_spare() -> TablePools {
        TablePools { reserved_kinds: USUAL_KINDS, ..TablePools::default() }
    }

    fn room_for_kinds(&self) -> usize {
        self.kinds.max(self.reserved_kinds)
    }
}

#[derive(Default)]
pub struct Model {
    pub common: CommonModel,
    pub kinds: KindModels,
}

impl Model {
    pub fn copy_from(&mut self, other: &Model, pools: &mut TablePools) {
        self.common = other.common;
        self.kinds.copy_from(&other.kinds, pools);
    }
}

/// Indexed by kind. A kind beyond the end has learnt nothing yet.
#[derive(Default)]
pub struct KindModels(Vec<KindModel>);

impl KindModels {
    pub fn get(&mut self, kind: Kind, pools: &mut TablePools) -> &mut KindModel {
        let index = usize::from(kind.0);
        if index >= self.0.len() {
            pools.kinds = pools.kinds.max(index + 1);
            pools.body.reserve_for_kinds(pools.kinds);
            pools.state.reserve_for_kinds(pools.kinds);
            pools.spawn.reserve_for_kinds(pools.kinds);
            self.0.reserve_exact(pools.room_for_kinds() - self.0.len());
            self.0.resize_with(index + 1, KindModel::default);
        }
        &mut self.0[index]
    }

    pub fn release_tables(&mut self, pools: &mut TablePools) {
        self.truncate(0, pools);
    }

    fn truncate(&mut self, kinds: usize, pools: &mut TablePools) {
        for mut own in self.0.drain(kinds.min(self.0.len())..) {
            own.body.share(&CowTable::default(), &mut pools.body);
            own.state.share(&CowTable::default(), &mut pools.state);
            own.spawn.share(&CowTable::default(), &mut pools.spawn);
        }
    }

    fn copy_from(&mut self, other: &KindModels, pools: &mut TablePools) {
        self.truncate(other.0.len(), pools);
        self.0.reserve_exact(pools.room_for_kinds().saturating_sub(self.0.len()));
        self.0.resize_with(other.0.len(), KindModel::default);
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            own.change = other.change;
            own.body.share(&other.body, &mut pools.body);
            own.state.share(&other.state, &mut pools.state);
            own.spawn.share(&other.spawn, &mut pools.spawn);
        }
    }
}
