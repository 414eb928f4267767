//! The timetable of an expedition's flight.

use crate::seconds;

/// Nothing can hurt until this time, in which a pilot learns to flap.
pub const LESSON_ENDS: u32 = seconds(7);
/// Only coins come before this time.
pub const FIRST_HAZARD: u32 = seconds(9);
/// The airship comes into sight, and again only coins come with it.
pub const CHASE_BEGINS: u32 = seconds(60);
/// The airship gets away, if it is still up.
pub const CHASE_ENDS: u32 = seconds(90);
/// How long the flight goes on once the airship falls or gets away.
pub const CLOSING_TIME: u32 = seconds(4);
