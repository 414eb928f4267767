//! How one kind of sound shares the mix.

/// The group that a sound is mixed in.
#[derive(Clone, Copy)]
pub enum Bus {
    /// The din of a fight, held under a low ceiling.
    Crowd,
    /// What the player must not miss. The crowd cannot take these voices.
    Cue,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub bus: Bus,
    /// How many may sound at once.
    pub voices: usize,
    /// Plays of one file closer than this many seconds merge: stacked, they would only be louder.
    pub gap: f64,
    /// The pitch varies by up to this many semitones each way.
    pub detune: f64,
}

/// Jingles are in the music's key, so they keep their pitch.
pub const JINGLE: Rules = cue(1, 0.1, 0.0);

pub const fn crowd(voices: usize, gap: f64, detune: f64) -> Rules {
    Rules { bus: Bus::Crowd, voices, gap, detune }
}

pub const fn cue(voices: usize, gap: f64, detune: f64) -> Rules {
    Rules { bus: Bus::Cue, voices, gap, detune }
}
