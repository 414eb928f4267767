//! Plays a few named notes, for tunes too short to need a score.

use crate::dsp::Signal;
use crate::instruments::Instrument;
use crate::score::Pitch;

/// Notes `gap` seconds apart. The last is held for `last` seconds.
pub fn melody(instrument: Instrument, names: &str, gap: f32, last: f32) -> Signal {
    let count = names.split(' ').count();
    let note = |(index, name)| {
        let held = if index + 1 == count { last } else { gap * 0.8 };
        chord(instrument, name, held).delay(index as f32 * gap)
    };
    names.split(' ').enumerate().map(note).sum()
}

/// Notes that start together.
pub fn chord(instrument: Instrument, names: &str, held: f32) -> Signal {
    let pitch = |name| Pitch::parse(name).expect("a jingle's notes are spelled correctly");
    names.split(' ').map(|name| instrument(pitch(name).hertz(), held)).sum()
}
