//! What goes in front of a snapshot's coded bits.

use gobsmack_gameplay::Tick;

use crate::{Malformed, pack};

/// A baseline's age shares its byte with this flag.
const CHAINED: u8 = 0x80;
pub const MAX_AGE: u32 = CHAINED as u32 - 1;

pub struct Header {
    pub tick: Tick,
    /// The baseline's age in ticks, or 0 for the empty one.
    pub age: u8,
    /// The client has not acknowledged the baseline, and may not have it.
    pub chained: bool,
}

impl Header {
    pub fn write(&self, bytes: &mut Vec<u8>) {
        let flag = if self.chained { CHAINED } else { 0 };
        bytes.extend(pack::<8>(&(self.tick, self.age | flag)));
    }

    /// Also returns the bytes that follow it.
    pub fn read(bytes: &[u8]) -> Result<(Header, &[u8]), Malformed> {
        let ((tick, byte), rest) =
            postcard::take_from_bytes::<(Tick, u8)>(bytes).or(Err(Malformed))?;
        Ok((Header { tick, age: byte & !CHAINED, chained: byte & CHAINED != 0 }, rest))
    }
}
