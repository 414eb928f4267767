//! How a battle shares out the entity slots that follow the heroes'.

use std::ops::Range;

use gobsmack_protocol::{EntityId, MAX_ENTITIES};
use slotmap::Key;

pub const LOOT: Range<u16> = 8..128;
pub const MISSILES: Range<u16> = 128..512;
pub const GOBLINS: Range<u16> = 512..MAX_ENTITIES as u16;

/// No slot is reused this often within the second of history. More would cost bits in snapshots.
const GENERATIONS: u8 = 8;

pub fn id(range: Range<u16>, key: impl Key) -> EntityId {
    // A key is a version, odd while the slot is in use, above an index that starts at 1.
    let bits = key.data().as_ffi();
    EntityId { slot: range.start + bits as u16, generation: (bits >> 33) as u8 % GENERATIONS }
}
