//! One instrument's line in one section, and its settings in the mix.

use anyhow::{Result, ensure};

use super::harmony::{Chord, Progression};
use super::notation::{self, Tone};
use super::{Pitch, STEPS_PER_BAR};
use crate::dsp::{Stereo, samples};
use crate::instruments::{Drum, Instrument};

/// Each note ends a little early, as a player's does, so that a repeated pitch is heard twice.
const NOTE_GAP_SECONDS: f32 = 0.02;

/// How far the notes of a chord stand to either side of their part.
const CHORD_SPREAD: f32 = 0.65;

/// About 10 dB down: the tune can still be followed, behind the accompaniment.
const RECEDED_GAIN: f32 = 0.3;

#[derive(Clone, Copy)]
enum Source {
    Notes(Instrument),
    Drum(Drum),
}

/// A line that repeats until its section ends.
#[derive(Clone, Copy)]
pub struct Part {
    source: Source,
    line: &'static str,
    /// The loudest moment, in decibels against the other parts.
    level: f32,
    pan: f32,
    floor: &'static str,
    octaves: i32,
    first_bar: usize,
    last_bar: usize,
    pub(super) reverb: f32,
    pub(super) echo: f32,
    /// How much of it is in the calm mix.
    pub(super) calm_gain: f32,
}

impl Part {
    pub const fn notes(instrument: Instrument, level: f32, line: &'static str) -> Self {
        Self::new(Source::Notes(instrument), level, line)
    }

    pub const fn drum(drum: Drum, level: f32, grid: &'static str) -> Self {
        Self::new(Source::Drum(drum), level, grid).drops_out()
    }

    const fn new(source: Source, level: f32, line: &'static str) -> Self {
        Self {
            source,
            line,
            level,
            pan: 0.0,
            floor: "A3",
            octaves: 0,
            first_bar: 1,
            last_bar: usize::MAX,
            reverb: 0.0,
            echo: 0.0,
            calm_gain: 1.0,
        }
    }

    /// The same instrument with another line.
    pub const fn playing(self, line: &'static str) -> Self {
        Self { line, ..self }
    }

    pub const fn level(self, level: f32) -> Self {
        Self { level, ..self }
    }

    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// The lowest pitch that a chord or a degree may take.
    pub const fn floor(self, floor: &'static str) -> Self {
        Self { floor, ..self }
    }

    pub const fn octaves(self, octaves: i32) -> Self {
        Self { octaves, ..self }
    }

    /// Plays only from the first of these bars to the last, counting from 1.
    pub const fn bars(self, first_bar: usize, last_bar: usize) -> Self {
        Self { first_bar, last_bar, ..self }
    }

    pub const fn reverb(self, reverb: f32) -> Self {
        Self { reverb, ..self }
    }

    pub const fn echo(self, echo: f32) -> Self {
        Self { echo, ..self }
    }

    /// Plays softly in the calm mix, as a lead should.
    pub const fn recedes(self) -> Self {
        Self { calm_gain: RECEDED_GAIN, ..self }
    }

    /// Is left out of the calm mix, as every unpitched drum is.
    pub const fn drops_out(self) -> Self {
        Self { calm_gain: 0.0, ..self }
    }

    pub(super) fn render(&self, chords: &Progression, step_seconds: f32) -> Result<Stereo> {
        ensure!(!self.steps(chords).is_empty(), "`{}` starts after its section", self.line);
        let track = match self.source {
            Source::Notes(instrument) => self.play_notes(instrument, chords, step_seconds)?,
            Source::Drum(drum) => self.play_drum(drum, chords, step_seconds)?,
        };
        Ok(track.normalise_peak_loudness(self.level))
    }

    fn steps(&self, chords: &Progression) -> std::ops::Range<usize> {
        let end = self.last_bar.saturating_mul(STEPS_PER_BAR).min(chords.steps());
        (self.first_bar - 1) * STEPS_PER_BAR..end
    }

    fn play_notes(
        &self,
        play: Instrument,
        chords: &Progression,
        step_seconds: f32,
    ) -> Result<Stereo> {
        let mut track = Stereo::default();
        let steps = self.steps(chords);
        let mut step = steps.start;
        for note in notation::notes(self.line)?.into_iter().cycle() {
            if step >= steps.end {
                break;
            }
            let held = note.steps as f32 * step_seconds - NOTE_GAP_SECONDS;
            for (Pitch(pitch), pan) in self.pitches(note.tone, chords.at(step))? {
                let sound = play(Pitch(pitch + 12 * self.octaves).hertz(), held).gain(accent(step));
                track.mix_mono(&sound, step * samples(step_seconds), pan.clamp(-1.0, 1.0));
            }
            step += note.steps;
        }
        Ok(track)
    }

    /// What a written note sounds as, and where each pitch is panned.
    fn pitches(&self, tone: Tone, chord: Chord) -> Result<Vec<(Pitch, f32)>> {
        let floor = Pitch::parse(self.floor)?;
        let spread = [0.0, -CHORD_SPREAD, CHORD_SPREAD].map(|side| self.pan + side);
        Ok(match tone {
            Tone::Pitch(pitch) => vec![(pitch, self.pan)],
            Tone::Degree(degree) => vec![(chord.degree(degree, floor)?, self.pan)],
            Tone::Chord => chord.voicing(floor).into_iter().zip(spread).collect(),
            Tone::Rest => Vec::new(),
        })
    }

    fn play_drum(&self, drum: Drum, chords: &Progression, step_seconds: f32) -> Result<Stereo> {
        let mut track = Stereo::default();
        let velocities = notation::drum_hits(self.line)?.into_iter().cycle();
        for (step, velocity) in
            self.steps(chords).zip(velocities).filter(|(_, velocity)| *velocity > 0.0)
        {
            track.mix_mono(
                &drum(step as u32).gain(velocity),
                step * samples(step_seconds),
                self.pan,
            );
        }
        Ok(track)
    }
}

/// Accenting the beat keeps a run of notes from sounding mechanical.
fn accent(step: usize) -> f32 {
    [1.0, 0.8, 0.9, 0.8][step % 4]
}
