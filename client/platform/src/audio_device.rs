//! Keeps an audio device open, and finds another when it is lost or there was none.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use gobsmack_locale::tr;
use gobsmack_sound::Output;
use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};

pub const SAMPLE_RATE: u16 = 48_000;
/// About 11 ms, so that a sound starts within a frame of its picture.
const BUFFER: u16 = 512;
/// A sound server that has stopped announces nothing when it is back, so it has to be asked.
const FIRST_RETRY: Duration = Duration::from_secs(1);
const SLOWEST_RETRY: Duration = Duration::from_secs(8);

/// The mix, which outlives each device that plays it.
#[derive(Clone)]
struct SharedOutput(Arc<Mutex<Output>>);

impl AudioCallback for SharedOutput {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).fill(samples);
    }
}

pub struct OutputDevice {
    sdl: Sdl,
    output: SharedOutput,
    /// It alone holds SDL's audio subsystem, so each attempt starts that afresh.
    open: Option<AudioDevice<SharedOutput>>,
    retry_at: Duration,
    /// Zero until an attempt has failed.
    retry_after: Duration,
}

impl OutputDevice {
    pub(crate) fn new(sdl: &Sdl, output: Output) -> OutputDevice {
        OutputDevice {
            sdl: sdl.clone(),
            output: SharedOutput(Arc::new(Mutex::new(output))),
            open: None,
            retry_at: Duration::ZERO,
            retry_after: Duration::ZERO,
        }
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Call each frame.
    pub fn update(&mut self, paused: bool, now: Duration) {
        self.open.take_if(|device| device.status() == AudioStatus::Stopped);
        if self.open.is_none() && now >= self.retry_at {
            self.attempt(now);
        }
        match self.open.as_ref().map(|device| (device, device.status())) {
            Some((device, AudioStatus::Playing)) if paused => device.pause(),
            Some((device, AudioStatus::Paused)) if !paused => device.resume(),
            _ => {}
        }
    }

    fn attempt(&mut self, now: Duration) {
        let is_retry = !self.retry_after.is_zero();
        match self.open_default(is_retry) {
            Ok(device) => {
                self.open = Some(device);
                self.retry_after = Duration::ZERO;
            }
            Err(why) => {
                if !is_retry {
                    tracing::warn!("{}", tr!("terminal-sound-lost", cause = why.to_string()));
                }
                self.retry_after = (2 * self.retry_after).clamp(FIRST_RETRY, SLOWEST_RETRY);
            }
        }
        self.retry_at = now + self.retry_after.max(FIRST_RETRY);
    }

    fn open_default(&self, is_retry: bool) -> Result<AudioDevice<SharedOutput>, String> {
        let audio = self.sdl.audio()?;
        // ALSA prints a screenful each time that it is asked for a device that it lacks.
        if is_retry && audio.num_audio_playback_devices() == Some(0) {
            return Err("there is no device".into());
        }
        let wanted = AudioSpecDesired {
            freq: Some(SAMPLE_RATE.into()),
            channels: Some(2),
            samples: Some(BUFFER),
        };
        audio.open_playback(None, &wanted, |_| self.output.clone())
    }
}
