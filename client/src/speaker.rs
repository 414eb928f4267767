//! Joins the mixer to SDL's audio device, if there is one.

mod device;
mod skipped;

use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;
use gobsmack_sound::{Cry, Effect, Mixer, Music, Output};
use sdl2::Sdl;

use crate::console;
use crate::folders::music_folder;
use crate::notes::Notes;
use crate::settings::Settings;
use device::{OutputDevice, SAMPLE_RATE};
use skipped::SkippedMusic;

type Mixing = JoinHandle<Result<(Mixer, Output)>>;

pub struct Speaker {
    opening: Option<(Sdl, Mixing)>,
    opened: Option<(Mixer, OutputDevice)>,
    skipped: SkippedMusic,
    /// Plays the music only.
    pub hushed: bool,
    paused: bool,
}

impl Speaker {
    /// Decoding the effects takes a few tenths of a second, which the first frame does not wait for.
    pub fn open(sdl: &Sdl) -> Speaker {
        Speaker {
            opening: Some((sdl.clone(), thread::spawn(mix))),
            opened: None,
            skipped: SkippedMusic::default(),
            hushed: false,
            paused: false,
        }
    }

    /// Call each frame.
    pub fn follow(&mut self, settings: &Settings, paused: bool, now: Duration, notes: &mut Notes) {
        if let Some((sdl, mixing)) = self.opening.take_if(|(_, mixing)| mixing.is_finished()) {
            match mixing.join().expect("mixing does not panic") {
                Ok((mixer, output)) => self.opened = Some((mixer, OutputDevice::new(&sdl, output))),
                Err(why) => console::warn(format_args!("playing without sound: {why}")),
            }
        }
        let Some((mixer, device)) = &mut self.opened else { return };
        self.paused = paused;
        device.update(paused, now);
        mixer.set_volumes(settings.music.share(), settings.effects.share());
        self.skipped.update(mixer.skipped(), now, notes);
    }

    pub fn play(&mut self, effect: Effect) {
        self.play_at(effect, 0.0, 1.0);
    }

    pub fn play_at(&mut self, effect: Effect, pan: f32, volume: f32) {
        if let Some(mixer) = self.audible(volume) {
            mixer.play(effect, pan, volume);
        }
    }

    pub fn cry(&mut self, breed: &str, attack: u8, cry: Cry, pan: f32, volume: f32) {
        if let Some(mixer) = self.audible(volume) {
            mixer.cry(breed, attack, cry, pan, volume);
        }
    }

    fn audible(&mut self, volume: f32) -> Option<&mut Mixer> {
        let is_heard = volume > 0.0 && !self.hushed && !self.paused;
        self.mixer().filter(|_| is_heard)
    }

    /// With no device nothing is asked of it, or it would all play at once when one came.
    fn mixer(&mut self) -> Option<&mut Mixer> {
        self.opened.as_mut().filter(|(_, device)| device.is_open()).map(|(mixer, _)| mixer)
    }

    /// Call each frame.
    pub fn music(&mut self, music: Music, ducked: bool) {
        if let Some(mixer) = self.mixer() {
            mixer.music(music);
            mixer.duck(ducked);
        }
    }
}

fn mix() -> Result<(Mixer, Output)> {
    let (mut mixer, output) = gobsmack_sound::open(SAMPLE_RATE.into())?;
    music_folder().map(|folder| mixer.prefer_music_in(folder)).transpose()?;
    Ok((mixer, output))
}

#[cfg(test)]
impl Speaker {
    /// With the real mixer, on a device that plays only in [`Speaker::hear_out`].
    pub fn held(painter: &crate::painter::Painter) -> Speaker {
        sdl2::hint::set_with_priority("SDL_AUDIODRIVER", "dummy", &sdl2::hint::Hint::Override);
        let (mixer, output) = gobsmack_sound::open(SAMPLE_RATE.into()).unwrap();
        let mut device = OutputDevice::new(&painter.window().subsystem().sdl(), output);
        device.update(true, Duration::ZERO);
        let opened = Some((mixer, device));
        let skipped = SkippedMusic::default();
        Speaker { opening: None, opened, skipped, hushed: false, paused: false }
    }

    /// Plays until a second of silence, and gives the loudest sample.
    pub fn hear_out(&mut self) -> f32 {
        let (_, device) = self.opened.as_mut().unwrap();
        let mut second = vec![0.0_f32; 2 * usize::from(SAMPLE_RATE)];
        let peaks = std::iter::repeat_with(|| {
            device.feed.output().fill(&mut second);
            second.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
        });
        peaks.take_while(|peak| *peak > 0.001).fold(0.0, f32::max)
    }
}
