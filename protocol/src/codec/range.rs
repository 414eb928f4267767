//! A binary range coder: a bit that was likely costs a small fraction of one.
//!
//! Both ends hold an interval of 32-bit numbers. Each bit narrows it in proportion to that bit's
//! probability, and a leading byte is sent as soon as the whole interval agrees on it.

use std::hint::select_unpredictable;

/// The chance of a 1 out of 4,096, above four bits that count the first updates.
#[derive(Clone, Copy)]
pub struct Probability(u16);

/// By that count: a probability moves toward each bit by its distance, shifted right by this much.
/// So it adapts fast at first, and never reaches certainty.
const ADAPT_SHIFT: [u16; 16] = [2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5];

impl Default for Probability {
    fn default() -> Probability {
        Probability(2048 << 4)
    }
}

impl Probability {
    fn chance(self) -> u16 {
        self.0 >> 4
    }

    fn update(&mut self, bit: bool) {
        let chance = self.chance();
        let count = self.0 & 15;
        let shift = ADAPT_SHIFT[usize::from(count)];
        let up = chance + ((4096 - chance) >> shift);
        let down = chance - (chance >> shift);
        self.0 = select_unpredictable(bit, up, down) << 4 | (count + 1).min(15);
    }
}

/// Either end of the coder, so that the format is written down once.
pub trait Coder {
    /// A writer records `bit` and returns it. A reader ignores it and returns what was written.
    fn code_bit(&mut self, probability: &mut Probability, bit: bool) -> bool;
}

struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Interval = Interval { low: 0, high: u32::MAX };

    /// The highest number that means 1.
    fn split(&self, probability: Probability) -> u32 {
        self.low
            + ((u64::from(self.high - self.low) * u64::from(probability.chance())) >> 12) as u32
    }

    fn narrow(&mut self, probability: &mut Probability, bit: bool) {
        let split = self.split(*probability);
        (self.low, self.high) =
            select_unpredictable(bit, (self.low, split), (split.wrapping_add(1), self.high));
        probability.update(bit);
    }

    fn take_settled_byte(&mut self) -> Option<u8> {
        let byte = (self.low >> 24 == self.high >> 24).then_some((self.low >> 24) as u8)?;
        self.low <<= 8;
        self.high = self.high << 8 | 0xff;
        Some(byte)
    }
}

pub struct Writer<'a> {
    interval: Interval,
    bytes: &'a mut Vec<u8>,
}

impl Writer<'_> {
    /// Writes after what `bytes` already holds.
    pub fn new(bytes: &mut Vec<u8>) -> Writer<'_> {
        Writer { interval: Interval::WHOLE, bytes }
    }

    pub fn finish(self) {
        // Followed by the zeros that a reader supplies, this byte falls inside the interval.
        self.bytes.push((self.interval.high >> 24) as u8);
    }
}

impl Coder for Writer<'_> {
    #[inline]
    fn code_bit(&mut self, probability: &mut Probability, bit: bool) -> bool {
        self.interval.narrow(probability, bit);
        while let Some(byte) = self.interval.take_settled_byte() {
            self.bytes.push(byte);
        }
        bit
    }
}

pub struct Reader<'a> {
    interval: Interval,
    /// The four bytes that are being compared with the interval.
    window: u32,
    rest: std::slice::Iter<'a, u8>,
}

impl Reader<'_> {
    pub fn new(bytes: &[u8]) -> Reader<'_> {
        let mut reader = Reader { interval: Interval::WHOLE, window: 0, rest: bytes.iter() };
        (0..4).for_each(|_| reader.slide());
        reader
    }

    fn slide(&mut self) {
        self.window = self.window << 8 | u32::from(*self.rest.next().unwrap_or(&0));
    }
}

impl Coder for Reader<'_> {
    #[inline]
    fn code_bit(&mut self, probability: &mut Probability, _: bool) -> bool {
        let bit = self.window <= self.interval.split(*probability);
        self.interval.narrow(probability, bit);
        while self.interval.take_settled_byte().is_some() {
            self.slide();
        }
        bit
    }
}
