//! The bus, polyphony and pitch variation of one kind of sound.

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
}

/// Jingles are in the music's key, so they keep their pitch.
pub const JINGLE: VoiceLimits = alert(1, 0.1, 0.0);

pub const fn combat(voices: usize, gap: f64, detune: f64) -> VoiceLimits {
    VoiceLimits { bus: Bus::Combat, voices, gap, detune }
}

pub const fn alert(voices: usize, gap: f64, detune: f64) -> VoiceLimits {
    VoiceLimits { bus: Bus::Alert, voices, gap, detune }
}
