//! Plays one [`Clip`] on a kira track.

use std::borrow::Borrow;
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Decibels, Frame, Panning, Parameter, Tween};

use crate::clip::{CLIP_RATE, Clip};

/// How loud a sound is, and where.
#[derive(Clone, Copy)]
pub struct VolumePan {
    pub volume: Decibels,
    pub pan: Panning,
}

impl VolumePan {
    pub const FULL: Self = Self { volume: Decibels::IDENTITY, pan: Panning::CENTER };
    pub const SILENT: Self = Self { volume: Decibels::SILENCE, pan: Panning::CENTER };
}

/// What to give a track to play.
pub struct Playback<C> {
    /// Effects borrow theirs. Music owns its clip, which kira frees off the audio thread.
    pub clip: C,
    pub volume_pan: VolumePan,
    /// 1 plays the clip at its own pitch.
    pub speed: f64,
    pub looped: bool,
}

/// Controls a playing sound from the game's thread.
pub struct PlaybackHandle {
    moves: CommandWriter<(VolumePan, Tween)>,
    stop: CommandWriter<Tween>,
    frames_played: Arc<AtomicUsize>,
}

impl PlaybackHandle {
    pub fn move_to(&mut self, volume_pan: VolumePan, tween: Tween) {
        self.moves.write((volume_pan, tween));
    }

    pub fn fade_out(mut self, tween: Tween) {
        self.stop.write(tween);
    }

    pub fn frames_played(&self) -> f64 {
        self.frames_played.load(Relaxed) as f64
    }
}

impl<C: Borrow<Clip> + Send + 'static> SoundData for Playback<C> {
    type Error = Infallible;
    type Handle = PlaybackHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, PlaybackHandle), Infallible> {
        let (move_writer, moves) = command_writer_and_reader();
        let (stop_writer, stop) = command_writer_and_reader();
        let frames_played = Arc::default();
        let player = PlayingSound {
            volume: Parameter::new(self.volume_pan.volume.into(), self.volume_pan.volume),
            pan: Parameter::new(self.volume_pan.pan.into(), self.volume_pan.pan),
            playback: self,
            position: 0.0,
            stopping: false,
            moves,
            stop,
            frames_played: Arc::clone(&frames_played),
        };
        Ok((
            Box::new(player),
            PlaybackHandle { moves: move_writer, stop: stop_writer, frames_played },
        ))
    }
}

/// The audio thread's side of a [`PlaybackHandle`].
struct PlayingSound<C> {
    playback: Playback<C>,
    /// In frames of the clip. It does not wrap when the clip loops.
    position: f64,
    volume: Parameter<Decibels>,
    pan: Parameter<Panning>,
    stopping: bool,
    moves: CommandReader<(VolumePan, Tween)>,
    stop: CommandReader<Tween>,
    frames_played: Arc<AtomicUsize>,
}

impl<C> PlayingSound<C> {
    /// What each ear's samples are multiplied by.
    fn gains(&self) -> Frame {
        Frame::from_mono(self.volume.value().as_amplitude()).panned(self.pan.value())
    }
}

impl<C: Borrow<Clip> + Send> Sound for PlayingSound<C> {
    fn on_start_processing(&mut self) {
        if let Some((volume_pan, tween)) = self.moves.read() {
            self.volume.set(volume_pan.volume.into(), tween);
            self.pan.set(volume_pan.pan.into(), tween);
        }
        if let Some(tween) = self.stop.read() {
            self.volume.set(Decibels::SILENCE.into(), tween);
            self.stopping = true;
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, info: &Info) {
        let Playback { ref clip, speed, looped, .. } = self.playback;
        let mut gains = self.gains();
        self.volume.update(dt * out.len() as f64, info);
        self.pan.update(dt * out.len() as f64, info);
        // A step in gain would click, so it is spread over the block.
        let ramp = (self.gains() - gains) / out.len() as f32;
        for frame in out {
            gains += ramp;
            let sound = clip.borrow().at(self.position, looped);
            *frame = Frame::new(sound.left * gains.left, sound.right * gains.right);
            self.position += speed * CLIP_RATE * dt;
        }
        self.frames_played.store(self.position as usize, Relaxed);
    }

    fn finished(&self) -> bool {
        let ended = !self.playback.looped && self.position >= self.playback.clip.borrow().frames();
        ended || (self.stopping && self.volume.value() <= Decibels::SILENCE)
    }
}
