//! Finishes a short sound: puts it in a room and sets its loudness.

use crate::dsp::{Signal, Stereo};

pub struct Recipe {
    pub name: &'static str,
    make: fn() -> Signal,
    /// The loudest moment, in LUFS. The music averages -20.
    level: f32,
    room: Room,
}

pub struct Room {
    seconds: f32,
    wet: f32,
}

/// Frequent sounds stay nearly dry, or their tails would pile up into a wash.
pub const CLOSE: Room = Room { seconds: 0.35, wet: 0.14 };
pub const YARD: Room = Room { seconds: 0.9, wet: 0.22 };
pub const HALL: Room = Room { seconds: 1.7, wet: 0.3 };

pub const fn recipe(name: &'static str, make: fn() -> Signal, level: f32, room: Room) -> Recipe {
    Recipe { name, make, level, room }
}

impl Recipe {
    pub fn render(&self) -> Stereo {
        let mut sound = Stereo::default();
        sound.place(&(self.make)(), 0, 0.0);
        sound.mix(&sound.reverb(self.room.seconds), 0, self.room.wet);
        sound.each(|side| side.high_pass(28.0)).with_loudest(self.level).trimmed()
    }
}
