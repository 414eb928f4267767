//! The bus, polyphony, pitch variation and fatigue of one kind of sound.

/// The group that a sound is mixed in.
#[derive(Clone, Copy)]
pub enum Bus {
    /// Frequent sounds of a fight, which have a limiter of their own.
    Combat,
    /// What the player must not miss. Combat sounds cannot steal these voices.
    Alert,
}

#[derive(Clone, Copy)]
pub struct VoiceLimits {
    pub bus: Bus,
    /// How many may sound at once.
    pub voices: usize,
    /// Plays of one file closer than this many seconds merge: stacked, they would only be louder.
    pub gap: f64,
    /// The pitch varies by up to this many semitones each way.
    pub detune: f64,
    /// It falls by up to this many decibels while it repeats without pause.
    pub sink: f32,
}

impl VoiceLimits {
    pub const fn sinking(self, sink: f32) -> Self {
        Self { sink, ..self }
    }
}

/// Jingles are in the music's key, so they keep their pitch.
pub const JINGLE: VoiceLimits = alert(1, 0.1, 0.0);

pub const fn combat(voices: usize, gap: f64, detune: f64) -> VoiceLimits {
    VoiceLimits { bus: Bus::Combat, voices, gap, detune, sink: 0.0 }
}

pub const fn alert(voices: usize, gap: f64, detune: f64) -> VoiceLimits {
    VoiceLimits { bus: Bus::Alert, voices, gap, detune, sink: 0.0 }
}
