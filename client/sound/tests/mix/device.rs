//! A fake audio device, and measurements of what it renders.

use std::time::{Duration, Instant};

use gobsmack_sound::{Mixer, Music, Output};

pub const RATE: u32 = 48_000;

/// One frame of the game.
pub const TICK: f32 = 1.0 / 60.0;

/// The mixer's -1 dB. kira clamps at 1, so a test against 1 could never fail.
pub const CEILING: f32 = 0.892;

/// Left and right samples.
pub type Frame = [f32; 2];

pub struct TestDevice {
    pub mixer: Mixer,
    pub output: Output,
}

impl TestDevice {
    pub fn new() -> Self {
        let (mixer, output) = gobsmack_sound::open(RATE).unwrap();
        Self { mixer, output }
    }

    /// Asks for the music until it is decoded. Its first tick has been heard on return.
    pub fn with_music(music: Music) -> Self {
        let mut device = Self::new();
        device.change_music(music, &mut Self::new());
        device
    }

    /// The same, from any music. The change shows against a `twin` that has heard the same so far.
    pub fn change_music(&mut self, music: Music, twin: &mut Self) {
        wait_until(|| self.render_while(TICK, |mixer| mixer.music(music)) != twin.render(TICK));
    }

    pub fn render(&mut self, seconds: f32) -> Vec<Frame> {
        self.render_while(seconds, |_| {})
    }

    /// Renders until there is silence, which must come within six seconds.
    pub fn render_until_silent(&mut self) -> Vec<Frame> {
        let mut heard = self.render(0.3);
        while peak(&heard[heard.len() - frames(0.05)..]) > 0.0 {
            assert!(heard.len() < frames(6.0), "a sound goes on");
            heard.extend(self.render(0.1));
        }
        heard
    }

    /// Runs `game` before each tick of sound.
    pub fn render_while(&mut self, seconds: f32, mut game: impl FnMut(&mut Mixer)) -> Vec<Frame> {
        let mut heard = vec![[0.0; 2]; frames(seconds)];
        for tick in heard.chunks_mut(frames(TICK)) {
            game(&mut self.mixer);
            self.output.fill(tick.as_flattened_mut());
        }
        heard
    }
}

/// For what another thread does.
#[track_caller]
pub fn wait_until(mut happened: impl FnMut() -> bool) {
    let give_up = Instant::now() + Duration::from_secs(120);
    while !happened() {
        assert!(Instant::now() < give_up, "it never happened");
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub fn frames(seconds: f32) -> usize {
    (f64::from(seconds) * f64::from(RATE)).round() as usize
}

pub fn peak(sound: &[Frame]) -> f32 {
    assert!(sound.as_flattened().iter().all(|sample| sample.is_finite()));
    sound.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The RMS level, in decibels below full scale.
pub fn level(sound: &[Frame]) -> f32 {
    let samples = sound.as_flattened();
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32)
        .log10()
}

pub fn difference(a: &[Frame], b: &[Frame]) -> Vec<Frame> {
    a.iter().zip(b).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]).collect()
}

/// The level of the change from one sample to the next, against the sound's own. It is -18 dB for
/// a 1 kHz tone, and 6 dB more for each octave up.
pub fn brightness(sound: &[Frame]) -> f32 {
    level(&difference(&sound[1..], sound)) - level(sound)
}
