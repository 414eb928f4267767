//! Saves pictures of the game as numbered PNG files, on a thread so that no frame waits for one.

use std::fs::{self, File};
use std::io::{BufWriter, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};
use directories::UserDirs;

use crate::folders::data_folder;
use crate::notes::{Notes, short};
use crate::painter::Painter;

/// At 4K each holds 25 MB until it is written, so a further one waits its turn.
const MOST_AT_ONCE: usize = 2;

#[derive(Default)]
pub struct Screenshots {
    pub wanted: bool,
    saving: Vec<JoinHandle<Result<PathBuf>>>,
}

impl Screenshots {
    /// Call once all that belongs in the picture has been drawn.
    pub fn follow(&mut self, painter: &mut Painter, notes: &mut Notes) {
        for saved in self.saving.extract_if(.., |saving| saving.is_finished()) {
            report(saved, notes);
        }
        if painter.is_seen() && self.saving.len() < MOST_AT_ONCE && std::mem::take(&mut self.wanted)
        {
            let picture = painter.read_back();
            self.saving.push(thread::spawn(move || {
                let (size, pixels) = picture?;
                save(&folder().context("there is no home folder")?, size, &pixels)
            }));
        }
    }
}

impl Drop for Screenshots {
    fn drop(&mut self) {
        self.saving.drain(..).for_each(|saving| report(saving, &mut Notes::default()));
    }
}

fn report(saving: JoinHandle<Result<PathBuf>>, notes: &mut Notes) {
    match saving.join().expect("saving does not panic") {
        Ok(file) => notes.tell(format!("Screenshot saved as {}", short(&file))),
        Err(why) => notes.warn(&format!("The screenshot was not saved: {why:#}")),
    }
}

fn folder() -> Option<PathBuf> {
    let pictures = UserDirs::new().and_then(|own| Some(own.picture_dir()?.join("Gobsmack")));
    pictures.or_else(|| Some(data_folder()?.join("screenshots")))
}

fn save(folder: &Path, (width, height): (u32, u32), rgb: &[u8]) -> Result<PathBuf> {
    let (path, file) =
        new_file(folder).with_context(|| format!("cannot write in {}", short(folder)))?;
    let mut encoder = png::Encoder::new(BufWriter::new(file), width, height);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut png| {
        png.write_image_data(rgb)?;
        png.finish()
    });
    written
        .inspect_err(|_| drop(fs::remove_file(&path)))
        .with_context(|| format!("cannot write {}", short(&path)))?;
    Ok(path)
}

/// Its number follows the highest there, so that names stay in order when some are deleted.
fn new_file(folder: &Path) -> std::io::Result<(PathBuf, File)> {
    fs::create_dir_all(folder)?;
    let numbers = fs::read_dir(folder)?.flatten().filter_map(|entry| {
        entry
            .file_name()
            .to_str()?
            .strip_prefix("gobsmack-")?
            .strip_suffix(".png")?
            .parse::<u32>()
            .ok()
    });
    let mut number = u64::from(numbers.max().unwrap_or(0));
    loop {
        number += 1;
        let path = folder.join(format!("gobsmack-{number:04}.png"));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => return Ok((path, file?)),
        }
    }
}
