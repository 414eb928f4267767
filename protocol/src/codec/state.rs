//! Codes which parts of an entity have changed, and its four bytes of state.

use super::context::{Activity, Motion};
use super::model::IntModel;
use super::range::{Coder, Probability};

/// Whether an entity has changed at all, by whether it [`is_afflicted`], its old activity and its motion.
pub type ChangeModel = [[[Probability; Motion::COUNT]; Activity::COUNT]; 2];

/// The upper flags of the second byte tend to mark what is in the thick of a fight, and about to change.
pub fn is_afflicted(state: [u8; 4]) -> bool {
    state[1] >> 4 != 0
}

/// The last part of an entity that was found to have changed. If none was, a later one is likely to.
#[derive(Clone, Copy)]
pub enum Changed {
    Nothing,
    Activity,
    Body,
    SecondByte,
}

impl Changed {
    const COUNT: usize = 4;
}

#[derive(Clone, Copy, Default)]
pub struct StateModel {
    /// By its old activity, and by the size of its third byte, which tends to be what it has left.
    pub removed: [[Probability; 16]; Activity::COUNT],
    /// By its old activity.
    pub first_byte: [IntModel; Activity::COUNT],
    /// By its new activity, by whether that has changed, and by its motion.
    pub body_changed: [[[Probability; Motion::COUNT]; 2]; Activity::COUNT],
    /// By what has changed, by the byte's lowest bit, and by the sign of the horizontal speed.
    second_changed: [[[Probability; 3]; 2]; Changed::COUNT],
    /// Whether each of its bits has flipped, by that bit's old value and by whether a lower one has.
    second_flipped: [[[Probability; 2]; 2]; 8],
    /// By whether it is afflicted, by its new activity, and by what has changed.
    last_two_changed: [[[Probability; Changed::COUNT]; Activity::COUNT]; 2],
    last_two: [IntModel; 2],
}

impl StateModel {
    /// Updates all but the first byte of `coded`. They come after the body, because the second
    /// holds flags, of which the lowest tends to say which way it faces.
    pub fn code_rest(
        &mut self,
        coder: &mut impl Coder,
        coded: &mut [u8; 4],
        new: [u8; 4],
        mut changed: Changed,
        speed_x: i32,
    ) {
        let low_bit = usize::from(coded[1] & 1);
        let direction = (speed_x.signum() + 1) as usize;
        let probability = &mut self.second_changed[changed as usize][low_bit][direction];
        if coder.code_bit(probability, new[1] != coded[1]) {
            coded[1] = self.code_flags(coder, coded[1], new[1]);
            changed = Changed::SecondByte;
        }
        let activity = Activity::of(coded[0]);
        let probability = &mut self.last_two_changed[usize::from(is_afflicted(*coded))]
            [activity.index()][changed as usize];
        if coder.code_bit(probability, new[2..] != coded[2..]) {
            coded[2] = self.last_two[0].code_byte(coder, coded[2], new[2]);
            coded[3] = self.last_two[1].code_byte(coder, coded[3], new[3]);
        }
    }

    fn code_flags(&mut self, coder: &mut impl Coder, old: u8, new: u8) -> u8 {
        let mut flipped = 0;
        for (bit, probabilities) in self.second_flipped.iter_mut().enumerate() {
            let probability =
                &mut probabilities[usize::from(old >> bit & 1)][usize::from(flipped != 0)];
            flipped |= u8::from(coder.code_bit(probability, (old ^ new) >> bit & 1 == 1)) << bit;
        }
        old ^ flipped
    }
}
