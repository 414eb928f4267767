//! The instruments, shared by the music and the jingles so that both sound like one game.

pub mod drums;
pub mod struck;
pub mod sustained;

use crate::dsp::Signal;

/// Plays one note, given its pitch in hertz and how many seconds it is held. It may ring longer.
pub type Instrument = fn(f32, f32) -> Signal;

/// Plays one stroke, given a seed for its noise so that no two strokes are quite alike.
pub type Drum = fn(u32) -> Signal;
