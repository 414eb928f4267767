//! Joins the mixer to SDL's audio device, if there is one.

use std::fmt::Display;
use std::thread::{self, JoinHandle};

use anyhow::{Error, Result};
use gobsmack_sound::{Cry, Effect, Mixer, Music, Output, Skipped};
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};
use sdl2::{AudioSubsystem, Sdl};

use crate::folders::music_folder;
use crate::notes::{Notes, short};
use crate::settings::Settings;

const SAMPLE_RATE: u16 = 48_000;
/// About 11 ms, so that a sound starts within a frame of its picture.
const BUFFER: u16 = 512;

type Mixing = JoinHandle<Result<(Mixer, Output)>>;

struct Feed(Output);

impl AudioCallback for Feed {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.0.fill(samples);
    }
}

pub struct Speaker {
    opening: Option<(AudioSubsystem, Mixing)>,
    device: Option<(Mixer, AudioDevice<Feed>)>,
    /// Plays the music only.
    pub hushed: bool,
    paused: bool,
}

impl Speaker {
    /// Decoding the effects takes a few tenths of a second, which the first frame does not wait for.
    pub fn open(sdl: &Sdl) -> Speaker {
        let audio = sdl.audio().inspect_err(go_without);
        let opening = audio.ok().map(|audio| (audio, thread::spawn(mix)));
        Speaker { opening, device: None, hushed: false, paused: false }
    }

    /// Call each frame.
    pub fn follow(&mut self, settings: &Settings, paused: bool, notes: &mut Notes) {
        if let Some((audio, mixing)) = self.opening.take_if(|(_, mixing)| mixing.is_finished()) {
            self.device = connect(&audio, mixing).inspect_err(go_without).ok();
        }
        let Some((mixer, device)) = &mut self.device else { return };
        mixer.set_volumes(settings.music.share(), settings.effects.share());
        if std::mem::replace(&mut self.paused, paused) != paused {
            if paused { device.pause() } else { device.resume() }
        }
        for Skipped { file, cause } in mixer.skipped() {
            notes.warn(&format!("Skipped {}: {cause}", short(&file)));
        }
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
        self.device
            .as_mut()
            .filter(|_| volume > 0.0 && !self.hushed && !self.paused)
            .map(|(mixer, _)| mixer)
    }

    /// Call each frame.
    pub fn music(&mut self, music: Music, ducked: bool) {
        if let Some((mixer, _)) = &mut self.device {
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

fn connect(audio: &AudioSubsystem, mixing: Mixing) -> Result<(Mixer, AudioDevice<Feed>)> {
    let (mixer, output) = mixing.join().expect("mixing does not panic")?;
    let wanted = AudioSpecDesired {
        freq: Some(SAMPLE_RATE.into()),
        channels: Some(2),
        samples: Some(BUFFER),
    };
    let device = audio.open_playback(None, &wanted, |_| Feed(output)).map_err(Error::msg)?;
    device.resume();
    Ok((mixer, device))
}

fn go_without(why: &impl Display) {
    eprintln!("gobsmack: playing without sound: {why}");
}

#[cfg(test)]
impl Speaker {
    /// With the real mixer, on a device that plays only in [`Speaker::hear_out`].
    pub fn held(painter: &crate::painter::Painter) -> Speaker {
        sdl2::hint::set_with_priority("SDL_AUDIODRIVER", "dummy", &sdl2::hint::Hint::Override);
        let audio = painter.window().subsystem().sdl().audio().unwrap();
        let mixing: Mixing =
            thread::spawn(|| gobsmack_sound::open(SAMPLE_RATE.into()).map_err(Error::from));
        let (mixer, device) = connect(&audio, mixing).unwrap();
        device.pause();
        Speaker { opening: None, device: Some((mixer, device)), hushed: false, paused: false }
    }

    /// Plays until a second of silence, and gives the loudest sample.
    pub fn hear_out(&mut self) -> f32 {
        let (_, device) = self.device.as_mut().unwrap();
        let mut second = vec![0.0_f32; 2 * usize::from(SAMPLE_RATE)];
        let peaks = std::iter::repeat_with(|| {
            device.lock().0.fill(&mut second);
            second.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
        });
        peaks.take_while(|peak| *peak > 0.001).fold(0.0, f32::max)
    }
}
