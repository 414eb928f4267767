//! Pitches and chords, by their usual names.

use anyhow::{Context, Result, bail, ensure};

use super::STEPS_PER_BAR;

/// A MIDI note number: semitones, with middle C (`C4`) at 60.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pitch(pub i32);

impl Pitch {
    /// Reads a name such as `D5`, `C#4` or `Bb2`.
    pub fn parse(name: &str) -> Result<Self> {
        let (class, octave) = split_class(name)?;
        let octave: u8 = octave.parse().with_context(|| format!("`{name}` has no octave"))?;
        Ok(Self(class + 12 * (i32::from(octave) + 1)))
    }

    pub fn hertz(self) -> f32 {
        440.0 * ((self.0 - 69) as f32 / 12.0).exp2()
    }

    /// The first pitch of this class at or above `self`.
    fn next(self, class: i32) -> Self {
        Self(self.0 + (class - self.0).rem_euclid(12))
    }
}

/// A major or minor triad.
#[derive(Clone, Copy)]
pub struct Chord {
    root: i32,
    third: i32,
}

impl Chord {
    fn parse(name: &str) -> Result<Self> {
        match split_class(name)? {
            (root, "") => Ok(Self { root, third: 4 }),
            (root, "m") => Ok(Self { root, third: 3 }),
            _ => bail!("`{name}` is not a major or minor chord"),
        }
    }

    /// A note by its degree, counted from the first root at or above `floor`.
    pub fn degree(self, degree: u8, floor: Pitch) -> Result<Pitch> {
        let interval = match degree {
            1 => 0,
            3 => self.third,
            5 => 7,
            8 => 12,
            10 => 12 + self.third,
            12 => 19,
            _ => bail!("a triad has no degree {degree}"),
        };
        Ok(Pitch(floor.next(self.root).0 + interval))
    }

    /// All three notes in the octave above `floor`, so that voices move little between chords.
    pub fn voicing(self, floor: Pitch) -> [Pitch; 3] {
        [0, self.third, 7].map(|interval| floor.next(self.root + interval))
    }
}

/// A section's chords, one for each half bar.
pub struct Progression(Vec<Chord>);

impl Progression {
    pub fn parse(text: &str) -> Result<Self> {
        let halves = text.split_whitespace().flat_map(|bar| {
            let (first, second) = bar.split_once(',').unwrap_or((bar, bar));
            [first, second]
        });
        let chords: Vec<_> = halves.map(Chord::parse).collect::<Result<_>>()?;
        ensure!(!chords.is_empty(), "a section needs a chord");
        Ok(Self(chords))
    }

    pub fn steps(&self) -> usize {
        self.0.len() * STEPS_PER_BAR / 2
    }

    pub fn at(&self, step: usize) -> Chord {
        self.0[step * 2 / STEPS_PER_BAR]
    }
}

/// Splits a letter and its accidental, as semitones above C, from the rest of a name.
fn split_class(name: &str) -> Result<(i32, &str)> {
    let letters = [('C', 0), ('D', 2), ('E', 4), ('F', 5), ('G', 7), ('A', 9), ('B', 11)];
    let found =
        letters.iter().find_map(|&(letter, class)| Some((class, name.strip_prefix(letter)?)));
    let (class, rest) = found.with_context(|| format!("`{name}` does not start with A to G"))?;
    Ok(match rest.split_at_checked(1) {
        Some(("#", rest)) => (class + 1, rest),
        Some(("b", rest)) => (class - 1, rest),
        _ => (class, rest),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pitches_are_equal_tempered_from_a_440() {
        for (name, hertz) in [("A4", 440.0), ("C4", 261.63), ("Bb2", 116.54), ("C#5", 554.37)] {
            assert!((Pitch::parse(name).unwrap().hertz() - hertz).abs() < 0.01, "{name}");
        }
    }

    #[test]
    fn a_split_bar_changes_chord_half_way() {
        let chords = Progression::parse("Gm,A").unwrap();
        assert_eq!(chords.at(7).voicing(Pitch(60)), [67, 70, 62].map(Pitch));
        assert_eq!(chords.at(8).voicing(Pitch(60)), [69, 61, 64].map(Pitch));
    }
}
