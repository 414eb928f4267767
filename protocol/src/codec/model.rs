//! An adaptive probability model of the values in snapshots, which both ends keep alike.
//!
//! A model is kept with the view that taught it, so loss never puts the two ends out of step.

use super::range::{Coder, Probability};
use super::shared::{Shared, Spares};
use crate::{Kind, Malformed, Packed};

/// Numbers up to this many bits long have the probabilities of their leading bits learnt too.
const LEARNT_LENGTHS: usize = 9;
const LEARNT_BITS: u32 = 2;

/// The probabilities for one whole number, coded as its length in bits, its sign and then its bits.
#[derive(Clone, Copy, Default)]
pub struct Number {
    longer: [Probability; 16],
    negative: Probability,
    leading: [[Probability; (1 << LEARNT_BITS) - 1]; LEARNT_LENGTHS],
}

impl Number {
    pub fn code(&mut self, coder: &mut impl Coder, value: i32) -> i32 {
        let size = value.unsigned_abs();
        let mut length = 0;
        while length < 32 && coder.ask(&mut self.longer[length.min(15)], size >> length != 0) {
            length += 1;
        }
        if length == 0 {
            return 0;
        }
        let negative = coder.ask(&mut self.negative, value < 0);
        let mut bits = 1_u32;
        for place in (0..length - 1).rev() {
            let mut even = Probability::default();
            let learnt =
                self.leading.get_mut(length - 2).and_then(|l| l.get_mut(bits as usize - 1));
            bits = bits << 1
                | u32::from(coder.ask(learnt.unwrap_or(&mut even), size >> place & 1 == 1));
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

    /// Codes a length or an index, and refuses one above `most` before it is used.
    pub fn code_count(
        &mut self,
        coder: &mut impl Coder,
        expected: usize,
        count: usize,
        most: usize,
    ) -> Result<usize, Malformed> {
        let count = self.code_near(coder, expected as i32, count as i32);
        usize::try_from(count).ok().filter(|count| *count <= most).ok_or(Malformed)
    }
}

/// Few of a record's bytes change at once, so it is asked about in stretches of this many.
const STRETCH: usize = 16;

/// The probabilities for bytes whose meaning only the mode knows, coded against their earlier values.
#[derive(Clone, Copy)]
pub struct Record<const MOST: usize, const STRETCHES: usize> {
    differs: Probability,
    length: Number,
    stretch_differs: [Probability; STRETCHES],
    byte_differs: [[Probability; STRETCH]; STRETCHES],
    byte: Number,
}

impl<const MOST: usize, const STRETCHES: usize> Default for Record<MOST, STRETCHES> {
    fn default() -> Self {
        const { assert!(MOST == STRETCHES * STRETCH) };
        let (differs, length, byte) = Default::default();
        let stretch_differs = [differs; _];
        let byte_differs = [[differs; _]; _];
        Record { differs, length, stretch_differs, byte_differs, byte }
    }
}

impl<const MOST: usize, const STRETCHES: usize> Record<MOST, STRETCHES> {
    pub fn code(
        &mut self,
        coder: &mut impl Coder,
        old: &[u8],
        new: &[u8],
    ) -> Result<Packed<MOST>, Malformed> {
        let mut coded = padded::<MOST>(old);
        let wanted = padded::<MOST>(new);
        let mut length = old.len();
        if coder.ask(&mut self.differs, old != new) {
            length = self.length.code_count(coder, length, new.len(), MOST)?;
            let stretches =
                coded[..length].chunks_mut(STRETCH).zip(wanted[..length].chunks(STRETCH));
            for (index, (old, new)) in stretches.enumerate() {
                if coder.ask(&mut self.stretch_differs[index], old != new) {
                    self.code_stretch(coder, index, old, new);
                }
            }
        }
        coded.truncate(length);
        Ok(coded)
    }

    fn code_stretch(&mut self, coder: &mut impl Coder, index: usize, old: &mut [u8], new: &[u8]) {
        for ((old, new), differs) in old.iter_mut().zip(new).zip(&mut self.byte_differs[index]) {
            if coder.ask(differs, old != new) {
                *old = self.byte.code_byte(coder, *old, *new);
            }
        }
    }
}

fn padded<const MOST: usize>(bytes: &[u8]) -> Packed<MOST> {
    let mut padded = [0; MOST];
    padded[..bytes.len()].copy_from_slice(bytes);
    padded.into()
}

/// The probabilities for a number that keeps taking the same few values, such as a ledge's height.
#[derive(Clone, Copy, Default)]
pub struct Familiar {
    /// A value moves up a place each time it is seen, and a strange one takes the last.
    values: [i32; 12],
    known: Probability,
    at_place: [Probability; 11],
    negative: Probability,
    strange: Number,
}

impl Familiar {
    pub fn code(&mut self, coder: &mut impl Coder, value: i32) -> i32 {
        let wanted = value.wrapping_abs();
        let last = self.values.len() - 1;
        let size = if coder.ask(&mut self.known, self.values.contains(&wanted)) {
            let place = (0..last)
                .find(|&place| coder.ask(&mut self.at_place[place], self.values[place] == wanted));
            let place = place.unwrap_or(last);
            self.values.swap(place, place.saturating_sub(1));
            self.values[place.saturating_sub(1)]
        } else {
            self.values[last] = self.strange.code(coder, wanted);
            self.values[last]
        };
        if size != 0 && coder.ask(&mut self.negative, value < 0) {
            size.wrapping_neg()
        } else {
            size
        }
    }
}

/// The probabilities for one component of a velocity. Most changes are a stop or an about-turn.
#[derive(Clone, Copy, Default)]
pub struct Speed {
    held: [Probability; 2],
    stopped: Probability,
    reversed: Probability,
    other: Familiar,
}

impl Speed {
    pub fn code(&mut self, coder: &mut impl Coder, old: i32, new: i32) -> i32 {
        let moving = old != 0;
        if coder.ask(&mut self.held[usize::from(moving)], new == old) {
            old
        } else if moving && coder.ask(&mut self.stopped, new == 0) {
            0
        } else if moving && coder.ask(&mut self.reversed, new == -old) {
            -old
        } else {
            self.other.code(coder, new)
        }
    }
}

/// The probabilities for how one kind of entity changes its course.
#[derive(Clone, Copy, Default)]
pub struct Course {
    /// These go by whether it was falling, or is.
    pub gravity: [Familiar; 2],
    pub since_turn: [Number; 2],
    pub speed: [[Speed; 2]; 2],
    pub landing: Familiar,
    pub gap: [Number; 2],
}

/// The probabilities for whether one kind of entity has changed, and how.
#[derive(Clone, Copy, Default)]
pub struct ChangeModel {
    /// By whether it was moving.
    pub disturbed: [Probability; 2],
    pub gone: Probability,
    pub turned: Probability,
    /// Its state, as well as its course.
    pub also_changed: Probability,
}

/// The probabilities for one kind of entity's state.
#[derive(Clone, Copy, Default)]
pub struct State {
    /// The first byte tends to say what the entity is doing, so these go by what it was.
    first: [Number; 6],
    /// These go by whether the first has changed.
    rest: [[Number; 3]; 2],
}

impl State {
    pub fn code(&mut self, coder: &mut impl Coder, old: [u8; 4], new: [u8; 4]) -> [u8; 4] {
        let probability = &mut self.first[usize::from(old[0]) % self.first.len()];
        let first = probability.code_byte(coder, old[0], new[0]);
        let probability = &mut self.rest[usize::from(first != old[0])];
        let [second, third, fourth] =
            [1, 2, 3].map(|at| probability[at - 1].code_byte(coder, old[at], new[at]));
        [first, second, third, fourth]
    }
}

/// The probabilities for a new entity of one kind.
#[derive(Clone, Copy, Default)]
pub struct Entrance {
    pub x: Number,
    pub y: Familiar,
    pub speed: [Familiar; 2],
    pub gravity: Familiar,
    pub state: Familiar,
}

/// The probabilities that nearly every snapshot uses.
#[derive(Clone, Copy, Default)]
pub struct Staples {
    /// For the run and the number of heroes, which hardly ever change.
    pub steady: Number,
    pub newest_input: Number,
    pub slack: Number,
    pub applied: Number,
    pub hero: Record<256, 16>,
    pub status: Record<512, 32>,
    pub partial: Probability,
    pub event_count: Number,
    pub event_age: Number,
    pub event: Record<32, 2>,
    pub arrival_count: Number,
    pub slot: Number,
    pub generation: Number,
    pub kind: Familiar,
    pub change_models: [ChangeModel; KINDS],
}

#[derive(Default)]
pub struct Model {
    pub staples: Staples,
    /// These are most of its size, so a copy shares each until it has something to learn.
    pub courses: [Shared<Course>; KINDS],
    pub states: [Shared<State>; KINDS],
    pub entrances: [Shared<Entrance>; KINDS],
}

/// The first few kinds each have probabilities of their own, and the rest share.
const KINDS: usize = 14;

pub fn place_of(kind: Kind) -> usize {
    usize::from(kind.0).min(KINDS - 1)
}

/// Tables of probabilities that no model uses any more.
#[derive(Default)]
pub struct SpareTables {
    pub courses: Spares<Course>,
    pub states: Spares<State>,
    pub entrances: Spares<Entrance>,
}

impl Model {
    pub fn copy_from(&mut self, other: &Model, spares: &mut SpareTables) {
        self.staples = other.staples;
        spares.courses.share(&mut self.courses, &other.courses);
        spares.states.share(&mut self.states, &other.states);
        spares.entrances.share(&mut self.entrances, &other.entrances);
    }
}
