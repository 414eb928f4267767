//! Joins the speaker's mixer to an audio device, if there is one.

mod skipped_music;

use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use anyhow::Result;
use gobsmack_locale::tr;
use gobsmack_platform::{OutputDevice, Platform, SAMPLE_RATE};
use gobsmack_sound::{Mixer, Output};
use gobsmack_storage::Settings;
use gobsmack_ui::Ui;

use skipped_music::SkippedMusic;

pub struct Audio {
    decoding: Option<JoinHandle<Result<(Mixer, Output)>>>,
    device: Option<OutputDevice>,
    skipped: SkippedMusic,
}

impl Audio {
    /// Decoding the effects takes a few tenths of a second, which the first frame does not wait for.
    pub fn start(music_folder: Option<PathBuf>) -> Audio {
        let decoding = thread::spawn(|| {
            let (mut mixer, output) = gobsmack_sound::open(SAMPLE_RATE.into())?;
            if let Some(folder) = music_folder {
                mixer.set_music_folder(folder)?;
            }
            Ok((mixer, output))
        });
        Audio { decoding: Some(decoding), device: None, skipped: SkippedMusic::default() }
    }

    /// Call each frame. It is silent while the window is minimised.
    pub fn update(&mut self, platform: &Platform, settings: &Settings, ui: &mut Ui) {
        if let Some(decoded) = self.decoding.take_if(|thread| thread.is_finished()) {
            match decoded.join().expect("decoding does not panic") {
                Ok((mixer, output)) => {
                    ui.speaker.mixer = Some(mixer);
                    self.device = Some(platform.output_device(output));
                }
                Err(why) => tracing::warn!("{}", tr!("terminal-no-sound", cause = why.to_string())),
            }
        }
        let (Some(mixer), Some(device)) = (&mut ui.speaker.mixer, &mut self.device) else { return };
        let paused = !ui.painter.is_visible();
        device.update(paused, ui.now);
        mixer.set_volumes(settings.music.share(), settings.effects.share());
        self.skipped.update(mixer.skipped(), ui.now, &mut ui.toasts);
        ui.speaker.has_device = device.is_open();
        ui.speaker.effects_muted = paused;
    }
}
