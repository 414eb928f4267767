//! Reads the text that parts are written in. `|` ends a bar, and each bar must add up.
//!
//! A line of notes is words of the form `what:sixteenths`, where a length of 1 may be left out:
//! `F#5` is that pitch, `5` is that degree of the current chord, `*` is the whole chord and `-`
//! is a rest. A drum grid has one character a sixteenth: `X` hard, `x` medium, `o` soft, `.` none.

use anyhow::{Context, Result, bail, ensure};

use super::{Pitch, STEPS_PER_BAR};

#[derive(Clone, Copy)]
pub enum Tone {
    Pitch(Pitch),
    Degree(u8),
    Chord,
    Rest,
}

#[derive(Clone, Copy)]
pub struct Note {
    pub tone: Tone,
    pub steps: usize,
}

pub fn notes(line: &str) -> Result<Vec<Note>> {
    let mut notes = Vec::new();
    for bar in line.split('|') {
        let read: Vec<_> = bar.split_whitespace().map(note).collect::<Result<_>>()?;
        check_bar(bar, read.iter().map(|note| note.steps).sum())?;
        notes.extend(read);
    }
    Ok(notes)
}

/// The velocity of the hit on each step, where 0 is none.
pub fn drum_hits(grid: &str) -> Result<Vec<f32>> {
    let mut drum_hits = Vec::new();
    for bar in grid.split('|').map(str::trim) {
        check_bar(bar, bar.len())?;
        drum_hits.extend(bar.chars().map(velocity).collect::<Result<Vec<_>>>()?);
    }
    Ok(drum_hits)
}

fn note(word: &str) -> Result<Note> {
    let (tone, steps) = word.split_once(':').unwrap_or((word, "1"));
    let tone = match (tone, tone.parse()) {
        ("-", _) => Tone::Rest,
        ("*", _) => Tone::Chord,
        (_, Ok(degree)) => Tone::Degree(degree),
        (name, Err(_)) => Tone::Pitch(Pitch::parse(name)?),
    };
    Ok(Note { tone, steps: steps.parse().with_context(|| format!("`{word}` has a bad length"))? })
}

fn velocity(mark: char) -> Result<f32> {
    Ok(match mark {
        'X' => 1.0,
        'x' => 0.6,
        'o' => 0.3,
        '.' => 0.0,
        _ => bail!("`{mark}` is not a drum stroke"),
    })
}

fn check_bar(bar: &str, steps: usize) -> Result<()> {
    ensure!(steps == STEPS_PER_BAR, "`{}` lasts {steps} sixteenths, not a bar", bar.trim());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_that_does_not_add_up_is_named() {
        let error = notes("D5:16 | A4:8 -:7").err().unwrap();
        assert_eq!(error.to_string(), "`A4:8 -:7` lasts 15 sixteenths, not a bar");
        assert!(drum_hits("X...x...").is_err());
    }

    #[test]
    fn unknown_marks_are_refused() {
        for line in ["H4:16", "D:16", "D4:long", ""] {
            assert!(notes(line).is_err(), "{line}");
        }
        assert!(drum_hits("X...?...X...x...").is_err());
    }
}
