//! Saves pictures of the game as numbered PNG files, on a thread so that no frame waits for one.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};
use directories::UserDirs;
use gobsmack_input::Event;
use gobsmack_input::commands::SCREENSHOT;
use gobsmack_locale::tr;
use gobsmack_render::{Painter, Picture};
use gobsmack_storage::{Folders, short_path};
use gobsmack_ui::Toasts;

/// At 4K each holds 25 MB until it is written, so a further one waits its turn.
const MAX_AT_ONCE: usize = 2;

pub struct Screenshots {
    /// They go here if the user has no pictures folder.
    data_folder: Option<PathBuf>,
    wanted: bool,
    saving: Vec<JoinHandle<Result<PathBuf>>>,
}

impl Screenshots {
    pub fn new(folders: &Folders) -> Screenshots {
        Screenshots { data_folder: folders.data.clone(), wanted: false, saving: Vec::new() }
    }

    pub fn event(&mut self, event: &Event) {
        self.wanted |= SCREENSHOT.is_given(event);
    }

    /// Call once all that belongs in the picture has been drawn.
    pub fn update(&mut self, painter: &mut Painter, toasts: &mut Toasts) {
        for saved in self.saving.extract_if(.., |saving| saving.is_finished()) {
            report(saved, toasts);
        }
        if painter.is_visible()
            && self.saving.len() < MAX_AT_ONCE
            && std::mem::take(&mut self.wanted)
        {
            let picture = painter.read_back();
            let data_folder = self.data_folder.clone();
            self.saving.push(thread::spawn(move || {
                let folder =
                    folder(data_folder).with_context(|| tr!("toast-screenshot-failed.no-home"))?;
                save(&folder, &picture?)
            }));
        }
    }
}

impl Drop for Screenshots {
    fn drop(&mut self) {
        self.saving.drain(..).for_each(|saving| report(saving, &mut Toasts::default()));
    }
}

fn report(saving: JoinHandle<Result<PathBuf>>, toasts: &mut Toasts) {
    match saving.join().expect("saving does not panic") {
        Ok(file) => toasts.show(tr!("toast-screenshot-saved", file = short_path(&file))),
        Err(why) => toasts.warn(&tr!("toast-screenshot-failed", reason = format!("{why:#}"))),
    }
}

fn folder(data_folder: Option<PathBuf>) -> Option<PathBuf> {
    let pictures = UserDirs::new().and_then(|own| Some(own.picture_dir()?.join("Gobsmack")));
    pictures.or_else(|| Some(data_folder?.join("screenshots")))
}

fn save(folder: &Path, picture: &Picture) -> Result<PathBuf> {
    let (path, file) = new_file(folder)
        .with_context(|| tr!("toast-screenshot-failed.folder", folder = short_path(folder)))?;
    picture
        .write_png(file)
        .inspect_err(|_| drop(fs::remove_file(&path)))
        .with_context(|| tr!("toast-screenshot-failed.file", file = short_path(&path)))?;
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
