//! Renders the game's music and sound effects to WAV files. It uses no recordings and no clock,
//! so each run writes the same samples. `scripts/build-audio` runs it and encodes the result.
//!
//! From the bottom up: `dsp` makes and filters signals; `instruments`, `foley` and `voice` are
//! built from those; `score` sequences instruments; and `music`, `effects`, `heroes` and `goblins`
//! define the files.

mod dsp;
mod effects;
mod foley;
mod goblins;
mod heroes;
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
    let mut args = std::env::args_os().skip(1);
    let root = args.next().context("usage: gobsmack-synth OUTPUT_FOLDER [NAME]...")?.into();
    let output = Output { root, only: args.map(PathBuf::from).collect() };
    output.write_all("", effects::SOUNDS)?;
    for (breed, specs) in goblins::BREEDS {
        output.write_all(&format!("goblins/{breed}"), specs)?;
    }
    for (hero, specs) in &heroes::HEROES {
        output.write_all(&format!("heroes/{hero}"), specs)?;
    }
    for song in music::STEADY.iter().chain(&music::PLACES).filter(|song| output.wants(song.name)) {
        let sound = song.render().with_context(|| format!("in the score of {}", song.name))?;
        write(&output.root, song.name, &sound, SAMPLE_RATE)?;
    }
    for song in music::PLACES.iter().filter(|song| output.wants(song.name)) {
        // With no cymbals it has little treble, so half the rate will do, for half the memory.
        let calm = song.render_calm()?.decimated();
        write(&output.root, &format!("{}-calm", song.name), &calm, SAMPLE_RATE / 2)?;
    }
    Ok(())
}

struct Output {
    root: PathBuf,
    /// The sounds and folders to render. With none, all are.
    only: Vec<PathBuf>,
}

impl Output {
    fn wants(&self, name: impl AsRef<Path>) -> bool {
        self.only.is_empty() || self.only.iter().any(|wanted| name.as_ref().starts_with(wanted))
    }

    fn write_all(&self, folder: &str, specs: &[SoundSpec]) -> Result<()> {
        let mut wanted = specs.iter().filter(|spec| self.wants(Path::new(folder).join(spec.name)));
        wanted.try_for_each(|spec| {
            write(&self.root.join(folder), spec.name, &spec.render(), SAMPLE_RATE)
        })
    }
}

fn write(folder: &Path, name: &str, sound: &Stereo, sample_rate: u32) -> Result<()> {
    let spec =
        WavSpec { channels: 2, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
    std::fs::create_dir_all(folder).with_context(|| format!("creating {}", folder.display()))?;
    let path = folder.join(name).with_extension("wav");
    let mut wav =
        WavWriter::create(&path, spec).with_context(|| format!("creating {}", path.display()))?;
    for sample in sound.interleaved() {
        ensure!(sample.abs() <= 1.0, "{} clips: lower its level", path.display());
        wav.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    Ok(wav.finalize()?)
}
