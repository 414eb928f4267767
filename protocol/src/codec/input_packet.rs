//! An input packet's bytes. Most of its inputs are repeats that differ little from tick to tick,
//! so each is range-coded against the one before. A packet needs no other to be read.

use arrayvec::ArrayVec;
use gobsmack_gameplay::Tick;
use serde::{Deserialize, Serialize};

use super::model::IntModel;
use super::range::{Coder, Probability, Reader, Writer};
use crate::inputs::FIELD_BITS;
use crate::{Input, InputPacket, MAX_OWN_SEATS, Malformed, REPEATED_INPUTS, Viewport, encode};

#[derive(Serialize, Deserialize)]
struct Header {
    seen: Option<Tick>,
    viewport: Viewport,
    first: Tick,
    /// How many inputs follow for each seat.
    counts: ArrayVec<u8, MAX_OWN_SEATS>,
}

impl InputPacket {
    pub fn encode(&self) -> Vec<u8> {
        let InputPacket { seen, viewport, first, .. } = *self;
        let counts = self.seats.iter().map(|inputs| inputs.len() as u8).collect();
        let mut bytes = encode(&Header { seen, viewport, first, counts });
        let mut writer = Writer::new(&mut bytes);
        let mut model = InputModel::default();
        for inputs in &self.seats {
            let mut previous = None;
            for input in inputs {
                previous = Some(model.code(&mut writer, previous, *input));
            }
        }
        writer.finish();
        bytes
    }

    pub fn decode(bytes: &[u8]) -> Result<InputPacket, Malformed> {
        let (Header { seen, viewport, first, counts }, coded) =
            postcard::take_from_bytes(bytes).map_err(|_| Malformed)?;
        if coded.is_empty() || counts.iter().any(|count| usize::from(*count) > REPEATED_INPUTS) {
            return Err(Malformed);
        }
        let mut reader = Reader::new(coded);
        let mut model = InputModel::default();
        let mut seats = ArrayVec::new();
        for count in counts {
            let mut inputs = ArrayVec::new();
            for _ in 0..count {
                inputs.push(model.code(&mut reader, inputs.last().copied(), Input::default()));
            }
            seats.push(inputs);
        }
        Ok(InputPacket { seen, viewport, first, seats })
    }
}

/// How each field of an input changes from one tick to the next.
#[derive(Default)]
struct InputModel([IntModel; FIELD_BITS.len()]);

impl InputModel {
    fn code(&mut self, coder: &mut impl Coder, previous: Option<Input>, input: Input) -> Input {
        let previous = previous.map(Input::fields);
        let mut fields = input.fields();
        for (index, field) in fields.iter_mut().enumerate() {
            let bits = FIELD_BITS[index];
            *field = match previous {
                Some(previous) => {
                    code_change(coder, &mut self.0[index], previous[index], *field, bits)
                }
                None => code_whole(coder, *field, bits),
            };
        }
        Input::from_fields(fields)
    }
}

fn code_whole(coder: &mut impl Coder, value: u16, bits: u32) -> u16 {
    let mut coded = 0;
    for position in 0..bits {
        let bit = coder.code_bit(&mut Probability::default(), (value >> position) & 1 == 1);
        coded |= u16::from(bit) << position;
    }
    coded
}

/// Goes the short way round, so an aim that passes through zero costs no more than any other.
fn code_change(coder: &mut impl Coder, model: &mut IntModel, old: u16, new: u16, bits: u32) -> u16 {
    let range = 1 << bits;
    let change = (i32::from(new) - i32::from(old) + range / 2).rem_euclid(range) - range / 2;
    i32::from(old).wrapping_add(model.code(coder, change)).rem_euclid(range) as u16
}
