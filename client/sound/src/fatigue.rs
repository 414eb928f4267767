//! Turns down a sound that repeats without pause, so that a held gun does not tire the ear.

/// Plays further apart than this many seconds have a rest between them.
const PAUSE: f32 = 0.3;

/// From fresh to fully sunk.
const SINK_SECONDS: f32 = 2.0;
/// And back, once the rest has begun.
const RECOVERY_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct Fatigue {
    last_play: Option<f64>,
    /// From 0, fresh, to 1.
    level: f32,
}

impl Fatigue {
    /// Counts a play at `now`, in seconds, and returns the fatigue from 0 to 1.
    pub fn play(&mut self, now: f64) -> f32 {
        let gap = self.last_play.replace(now).map_or(0.0, |last| (now - last) as f32);
        let change =
            if gap <= PAUSE { gap / SINK_SECONDS } else { (PAUSE - gap) / RECOVERY_SECONDS };
        self.level = (self.level + change).clamp(0.0, 1.0);
        self.level
    }
}
