//! Plays one effect or piece of music on a kira track.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::track::TrackHandle;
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

/// Where a playback's samples come from. Positions are in frames at [`CLIP_RATE`].
pub trait Source: Send + 'static {
    /// The next frame, which lasts `dt` seconds.
    fn frame(&mut self, position: f64, dt: f32) -> Frame;

    fn has_ended(&self, position: f64) -> bool;
}

/// An effect plays once.
impl Source for &'static Clip {
    fn frame(&mut self, position: f64, _: f32) -> Frame {
        self.at(position, false)
    }

    fn has_ended(&self, position: f64) -> bool {
        position >= self.frames()
    }
}

/// Ends as soon as it starts.
struct Silence;

impl Source for Silence {
    fn frame(&mut self, _: f64, _: f32) -> Frame {
        Frame::ZERO
    }

    fn has_ended(&self, _: f64) -> bool {
        true
    }
}

/// kira frees a track's finished sounds only when it is given another to play.
pub fn free_finished(track: &mut TrackHandle) {
    track.play(Playback { source: Silence, volume_pan: VolumePan::SILENT, speed: 1.0 }).ok();
}

/// What to give a track to play.
pub struct Playback<S> {
    /// Effects borrow their clips. Music owns its own, which kira frees off the audio thread.
    pub source: S,
    pub volume_pan: VolumePan,
    /// 1 plays the clip at its own pitch.
    pub speed: f64,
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

impl<S: Source> SoundData for Playback<S> {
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
struct PlayingSound<S> {
    playback: Playback<S>,
    /// In frames of the clip. It does not wrap when the clip loops.
    position: f64,
    volume: Parameter<Decibels>,
    pan: Parameter<Panning>,
    stopping: bool,
    moves: CommandReader<(VolumePan, Tween)>,
    stop: CommandReader<Tween>,
    frames_played: Arc<AtomicUsize>,
}

impl<S> PlayingSound<S> {
    /// What each ear's samples are multiplied by.
    fn gains(&self) -> Frame {
        Frame::from_mono(self.volume.value().as_amplitude()).panned(self.pan.value())
    }
}

impl<S: Source> Sound for PlayingSound<S> {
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
        let mut gains = self.gains();
        self.volume.update(dt * out.len() as f64, info);
        self.pan.update(dt * out.len() as f64, info);
        // A step in gain would click, so it is spread over the block.
        let ramp = (self.gains() - gains) / out.len() as f32;
        for frame in out {
            gains += ramp;
            let sound = self.playback.source.frame(self.position, dt as f32);
            *frame = Frame::new(sound.left * gains.left, sound.right * gains.right);
            self.position += self.playback.speed * CLIP_RATE * dt;
        }
        self.frames_played.store(self.position as usize, Relaxed);
    }

    fn finished(&self) -> bool {
        let ended = self.playback.source.has_ended(self.position);
        ended || (self.stopping && self.volume.value() <= Decibels::SILENCE)
    }
}
