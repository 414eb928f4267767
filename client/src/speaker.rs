//! Joins the mixer to SDL's audio device, if there is one.

use anyhow::{Error, Result};
use gobsmack_sound::{Cry, Effect, Mixer, Music, Output};
use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};

const SAMPLE_RATE: u16 = 48_000;
/// About 11 ms, so that a sound starts within a frame of its picture.
const BUFFER: u16 = 512;

struct Feed(Output);

impl AudioCallback for Feed {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.0.fill(samples);
    }
}

pub struct Speaker {
    device: Option<(Mixer, AudioDevice<Feed>)>,
    /// Plays the music only.
    pub hushed: bool,
}

impl Speaker {
    pub fn open(sdl: &Sdl) -> Speaker {
        let device =
            connect(sdl).inspect_err(|error| eprintln!("gobsmack: playing without sound: {error}"));
        Speaker { device: device.ok(), hushed: false }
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
        self.device.as_mut().filter(|_| volume > 0.0 && !self.hushed).map(|(mixer, _)| mixer)
    }

    /// Call each frame.
    pub fn music(&mut self, music: Music, ducked: bool) {
        if let Some((mixer, _)) = &mut self.device {
            mixer.music(music);
            mixer.duck(ducked);
        }
    }
}

fn connect(sdl: &Sdl) -> Result<(Mixer, AudioDevice<Feed>)> {
    let audio = sdl.audio().map_err(Error::msg)?;
    let (mixer, output) = gobsmack_sound::open(SAMPLE_RATE.into())?;
    let wanted = AudioSpecDesired {
        freq: Some(SAMPLE_RATE.into()),
        channels: Some(2),
        samples: Some(BUFFER),
    };
    let device = audio.open_playback(None, &wanted, |_| Feed(output)).map_err(Error::msg)?;
    device.resume();
    Ok((mixer, device))
}
