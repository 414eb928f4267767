//! The timetable of an expedition's flight.

use crate::seconds;

/// Nothing can hurt until this time, in which a pilot learns to flap.
pub const LESSON_ENDS: u32 = seconds(7);
pub const CHASE_ENDS: u32 = seconds(90);
