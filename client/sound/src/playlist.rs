//! Plays the files in the player's music folder, in the order of their names, on repeat.
//!
//! A thread decodes them into a short queue that the audio thread drains, so a file of any length
//! costs the same memory.

mod folder;
mod song;

use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::track::TrackHandle;
use rtrb::{Consumer, Producer, RingBuffer};

use crate::SoundError;
use folder::Folder;

/// How far the thread decodes ahead.
const BUFFER_SECONDS: usize = 2;

const BUFFER_FULL_WAIT: Duration = Duration::from_millis(250);
/// How often a folder with nothing to play is looked at again.
const RESCAN_INTERVAL: Duration = Duration::from_secs(2);

/// A file that could not be played.
#[derive(Debug)]
pub struct SkippedFile {
    pub file: PathBuf,
    pub cause: String,
}

pub struct Playlist {
    /// Whether there is anything to play, whenever that is found out.
    has_music_updates: Receiver<bool>,
    found: Option<bool>,
    pub skipped: Receiver<SkippedFile>,
}

impl Playlist {
    pub fn start(folder: PathBuf, rate: u32, track: &mut TrackHandle) -> Result<Self, SoundError> {
        let (queue, drain) = RingBuffer::new(BUFFER_SECONDS * rate as usize);
        let (has_music_sender, has_music_updates) = channel();
        let (skipped_sender, skipped) = channel();
        let decoder = DecoderThread {
            folder: Folder::new(folder, skipped_sender),
            rate,
            queue,
            has_music_sender,
        };
        let thread = thread::Builder::new().name("own music".into());
        thread.spawn(move || decoder.run()).map_err(SoundError::Thread)?;
        track.play(Stream(drain)).or(Err(kira::ResourceLimitReached))?;
        Ok(Playlist { has_music_updates, found: None, skipped })
    }

    /// `None` until the folder has been scanned.
    pub fn has_music(&mut self) -> Option<bool> {
        self.found = self.has_music_updates.try_iter().last().or(self.found);
        self.found
    }
}

struct DecoderThread {
    folder: Folder,
    rate: u32,
    queue: Producer<Frame>,
    has_music_sender: Sender<bool>,
}

impl DecoderThread {
    /// Runs until the mix is dropped.
    fn run(mut self) {
        while !self.queue.is_abandoned() {
            let mut any_played = false;
            for file in self.folder.files() {
                let mut begun = false;
                let outcome = song::play(&file, self.rate, |frame| {
                    if !std::mem::replace(&mut begun, true) {
                        self.has_music_sender.send(true).ok();
                    }
                    enqueue(&mut self.queue, frame)
                });
                any_played |= begun;
                outcome.unwrap_or_else(|cause| self.folder.skip(file, cause));
            }
            if !any_played {
                self.has_music_sender.send(false).ok();
                thread::sleep(RESCAN_INTERVAL);
            }
        }
    }
}

/// Waits for space in the queue. Returns false if the audio thread has gone.
fn enqueue(queue: &mut Producer<Frame>, frame: Frame) -> bool {
    while queue.push(frame).is_err() {
        if queue.is_abandoned() {
            return false;
        }
        thread::sleep(BUFFER_FULL_WAIT);
    }
    true
}

/// The audio thread's end of the queue. It is silent while that is empty.
struct Stream(Consumer<Frame>);

impl SoundData for Stream {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Stream {
    fn process(&mut self, out: &mut [Frame], _: f64, _: &Info) {
        self.0.pop_partial_slice(out).1.fill(Frame::ZERO);
    }

    fn finished(&self) -> bool {
        false
    }
}
