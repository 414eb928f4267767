//! Plays a written song: sections of parts over chords, in 4/4 on a grid of sixteenths.

mod harmony;
mod notation;
mod part;

use anyhow::{Context, Result};
pub use harmony::Pitch;
use harmony::Progression;
pub use part::Part;

use crate::dsp::{Stereo, samples};

const STEPS_PER_BAR: usize = 16;

/// A dotted eighth, which falls between the notes of most tunes.
const ECHO_STEPS: usize = 3;

/// How much quieter the calm mix is, in decibels.
const CALM_DROP: f32 = 5.0;

pub struct Song {
    pub name: &'static str,
    pub beats_per_minute: f32,
    pub reverb_seconds: f32,
    /// The average loudness, in LUFS. The game plays the file as it is.
    pub level: f32,
    pub sections: &'static [Section],
}

pub struct Section {
    pub name: &'static str,
    /// One word a bar, which also sets the section's length. `Gm,A` splits a bar in two.
    pub chords: &'static str,
    pub parts: &'static [Part],
}

/// Gives a part's gain in one mix.
type Fader = fn(&Part) -> f32;

/// The dry mix, and what is sent on to the reverb and the echo.
#[derive(Default)]
struct Buses {
    dry: Stereo,
    to_reverb: Stereo,
    to_echo: Stereo,
    /// Where the next section starts, in samples.
    end: usize,
}

impl Song {
    /// Renders one pass, whose end runs into its start.
    pub fn render(&self) -> Result<Stereo> {
        Ok(self.mix_down(|_| 1.0)?.normalise_loudness(self.level))
    }

    /// The same pass, to the sample, as it is played in a lull: with no drums, and a soft lead.
    pub fn render_calm(&self) -> Result<Stereo> {
        Ok(self.mix_down(|part| part.calm_gain)?.normalise_loudness(self.level - CALM_DROP))
    }

    fn mix_down(&self, fader: Fader) -> Result<Stereo> {
        let step_seconds = 15.0 / self.beats_per_minute;
        let mut buses = Buses::default();
        for section in self.sections {
            buses
                .record(section, step_seconds, fader)
                .with_context(|| format!("in {}", section.name))?;
        }
        let mut mix = buses.dry;
        mix.mix(&buses.to_echo.echo(ECHO_STEPS * samples(step_seconds)), 0, 1.0);
        mix.mix(&buses.to_reverb.reverb(self.reverb_seconds), 0, 1.0);
        // Filters have state, so they must run before the tail is wrapped.
        Ok(mix.map_channels(|side| side.high_pass(30.0)).wrapped(buses.end))
    }
}

impl Buses {
    fn record(&mut self, section: &Section, step_seconds: f32, fader: Fader) -> Result<()> {
        let chords = Progression::parse(section.chords)?;
        for part in section.parts.iter().filter(|part| fader(part) > 0.0) {
            let gain = fader(part);
            let track = part.render(&chords, step_seconds)?;
            self.dry.mix(&track, self.end, gain);
            self.to_reverb.mix(&track, self.end, gain * part.reverb);
            self.to_echo.mix(&track, self.end, gain * part.echo);
        }
        self.end += chords.steps() * samples(step_seconds);
        Ok(())
    }
}
