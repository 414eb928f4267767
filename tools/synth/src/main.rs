//! Renders the game's music and sound effects to WAV files. It uses no recordings and no clock,
//! so each run writes the same samples. `scripts/build-audio` runs it and encodes the result.
//!
//! From the bottom up: `dsp` makes and filters signals; `instruments`, `foley` and `voice` are
//! built from those; `score` sequences instruments; and `music`, `effects` and `goblins` define the
//! files.

mod dsp;
mod effects;
mod foley;
mod goblins;
mod instruments;
mod music;
mod score;
mod sound_spec;
mod voice;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dsp::{SAMPLE_RATE, Stereo};
use hound::{SampleFormat, WavSpec, WavWriter};
use sound_spec::SoundSpec;

fn main() -> Result<()> {
    let folder = std::env::args_os().nth(1).context("usage: gobsmack-synth OUTPUT_FOLDER")?;
    let folder = PathBuf::from(folder);
    write_all(&folder, effects::SOUNDS)?;
    for (breed, specs) in goblins::BREEDS {
        write_all(&folder.join("goblins").join(breed), specs)?;
    }
    for song in music::STEADY.iter().chain(&music::PLACES) {
        let sound = song.render().with_context(|| format!("in the score of {}", song.name))?;
        write(&folder, song.name, &sound, SAMPLE_RATE)?;
    }
    for song in music::PLACES {
        // With no cymbals it has little treble, so half the rate will do, for half the memory.
        let calm = song.render_calm()?.decimated();
        write(&folder, &format!("{}-calm", song.name), &calm, SAMPLE_RATE / 2)?;
    }
    Ok(())
}

fn write_all(folder: &Path, specs: &[SoundSpec]) -> Result<()> {
    std::fs::create_dir_all(folder).with_context(|| format!("creating {}", folder.display()))?;
    specs.iter().try_for_each(|spec| write(folder, spec.name, &spec.render(), SAMPLE_RATE))
}

fn write(folder: &Path, name: &str, sound: &Stereo, sample_rate: u32) -> Result<()> {
    let spec =
        WavSpec { channels: 2, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let path = folder.join(name).with_extension("wav");
    let mut wav =
        WavWriter::create(&path, spec).with_context(|| format!("creating {}", path.display()))?;
    for sample in sound.interleaved() {
        ensure!(sample.abs() <= 1.0, "{} clips: lower its level", path.display());
        wav.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    Ok(wav.finalize()?)
}
