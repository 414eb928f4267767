//! One of the player's files, made to fit the mix: stereo, at its rate, faded and no louder than
//! the soundtrack.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use gobsmack_locale::tr;
use kira::{Frame, interpolate_frame};
use symphonia::core::errors::Error;

use crate::decoder::Decoder;

/// In seconds, at each end.
const FADE: f32 = 1.0;
/// Seconds of silence after each file.
const GAP: f32 = 0.25;
/// The mean square of the soundtrack's loudest stretches: -18 dBFS. Records are mastered some
/// 10 dB above that, and would drown a goblin's wind-up.
const MAX_POWER: f32 = 0.016;
/// Cut mp3 files often have a few bad packets. This many in a row is a damaged file.
const MAX_BAD_PACKETS: u8 = 50;

/// Gives each frame to `out`, until the file ends or that returns false.
pub fn play(file: &Path, rate: u32, out: impl FnMut(Frame) -> bool) -> Result<(), String> {
    let mut fader = Fader::new(rate, out);
    // A decoder that panics on a strange file must not end the music.
    let outcome = catch_unwind(AssertUnwindSafe(|| decode(file, rate, |frame| fader.push(frame))));
    let heard = fader.finish();
    match outcome.unwrap_or(Err(Error::DecodeError("the decoder gave up"))) {
        Ok(()) if heard => Ok(()),
        Ok(()) => Err(tr!("song-silent")),
        Err(Error::IoError(cause)) if cause.kind() != ErrorKind::UnexpectedEof => {
            Err(cause.to_string())
        }
        // It was cut short.
        Err(Error::IoError(_)) if heard => Ok(()),
        Err(Error::Unsupported(_)) => Err(tr!("song-unsupported")),
        Err(_) => Err(tr!("song-damaged")),
    }
}

fn decode(file: &Path, rate: u32, mut out: impl FnMut(Frame) -> bool) -> Result<(), Error> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(file)?.is_file() {
        return Err(Error::Unsupported("not a file"));
    }
    let mut decoder = Decoder::open(File::open(file)?)?;
    let mut samples = Vec::<f32>::new();
    let mut bad = 0;
    // The last four frames, and how far from the second to the third the next one falls.
    let mut last = [Frame::ZERO; 4];
    let mut between = 0.0;
    loop {
        let packet = match decoder.packet() {
            Err(Error::DecodeError(_)) if bad < MAX_BAD_PACKETS => {
                bad += 1;
                continue;
            }
            packet => packet?,
        };
        let Some(packet) = packet else { return Ok(()) };
        let step = f64::from(packet.spec().rate()) / f64::from(rate);
        if step == 0.0 || packet.num_planes() == 0 {
            return Err(Error::DecodeError("no rate, or no channels"));
        }
        bad = 0;
        packet.copy_to_vec_interleaved(&mut samples);
        for channels in samples.chunks_exact(packet.num_planes()) {
            last = [last[1], last[2], last[3], stereo(channels)];
            while between < 1.0 {
                if !out(interpolate_frame(last[0], last[1], last[2], last[3], between as f32)) {
                    return Ok(());
                }
                between += step;
            }
            between -= 1.0;
        }
    }
}

/// Channels after the first two, such as a film's centre, go to both ears.
fn stereo(channels: &[f32]) -> Frame {
    let sane = |sample: f32| if sample.is_finite() { sample.clamp(-4.0, 4.0) } else { 0.0 };
    let both = channels.iter().skip(2).sum::<f32>() / 2.0;
    let right = channels.get(1).unwrap_or(&channels[0]);
    Frame::new(sane(channels[0] + both), sane(right + both))
}

/// Buffers a fade's worth of sound, so that it knows of an end or a loud passage in advance.
struct Fader<F> {
    out: F,
    /// A fade's length in frames.
    length: usize,
    buffer: VecDeque<Frame>,
    emitted: usize,
    /// The mean square of about the last second, and the most that it has been.
    power: f32,
    loudest: f32,
}

impl<F: FnMut(Frame) -> bool> Fader<F> {
    fn new(rate: u32, out: F) -> Self {
        let length = (FADE * rate as f32) as usize;
        Fader { out, length, buffer: VecDeque::new(), emitted: 0, power: 0.0, loudest: MAX_POWER }
    }

    fn push(&mut self, frame: Frame) -> bool {
        let square = (frame.left.powi(2) + frame.right.powi(2)) / 2.0;
        self.power += (square - self.power) / self.length as f32;
        self.loudest = self.loudest.max(self.power);
        self.buffer.push_back(frame);
        self.buffer.len() <= self.length || self.emit()
    }

    fn emit(&mut self) -> bool {
        let Some(frame) = self.buffer.pop_front() else { return false };
        let fade = self.emitted.min(self.buffer.len()) as f32 / self.length as f32;
        self.emitted += 1;
        (self.out)(frame * fade.powi(2) * (MAX_POWER / self.loudest).sqrt())
    }

    /// Says whether there was any sound.
    fn finish(mut self) -> bool {
        while self.emit() {}
        let gap = (GAP / FADE * self.length as f32) as usize;
        if self.emitted > 0 {
            (0..gap).all(|_| (self.out)(Frame::ZERO));
        }
        self.emitted > 0
    }
}
