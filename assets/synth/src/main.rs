//! Renders the game's music and sound effects to WAV files. It uses no recordings and no clock,
//! so each run writes the same samples. `scripts/build-audio` runs it and encodes the result.
//!
//! From the bottom up: `dsp` makes and shapes signals, `band` builds instruments from them,
//! `score` plays written parts on those, and `music` and `effects` hold what is heard.

mod band;
mod dsp;
mod effects;
mod music;
mod score;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dsp::{SAMPLE_RATE, Stereo};
use hound::{SampleFormat, WavSpec, WavWriter};

fn main() -> Result<()> {
    let folder = std::env::args_os().nth(1).context("usage: gobsmack-synth OUTPUT_FOLDER")?;
    let folder = PathBuf::from(folder);
    std::fs::create_dir_all(&folder).with_context(|| format!("creating {}", folder.display()))?;
    for recipe in effects::RECIPES {
        write(&folder, recipe.name, &recipe.render())?;
    }
    for song in music::SONGS {
        let sound = song.render().with_context(|| format!("in the score of {}", song.name))?;
        write(&folder, song.name, &sound)?;
    }
    Ok(())
}

fn write(folder: &Path, name: &str, sound: &Stereo) -> Result<()> {
    let spec = WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let path = folder.join(name).with_extension("wav");
    let mut wav =
        WavWriter::create(&path, spec).with_context(|| format!("creating {}", path.display()))?;
    for sample in sound.interleaved() {
        ensure!(sample.abs() <= 1.0, "{name} clips: lower its level");
        wav.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    Ok(wav.finalize()?)
}
