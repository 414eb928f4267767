//! Loops one piece of music at a time, and fades between them.

use std::thread;
use std::time::Duration;

use kira::track::TrackHandle;
use kira::{Decibels, Easing, Tween};

use crate::playback::{Handle, Placing, Playback};
use crate::{SoundError, library};

// kira fades in a straight line from -60 dB, which is mostly silence and then a lurch.
// These curves hurry through the quiet end.
const FADE_IN: Tween = tween(1500, Easing::OutPowi(3));
const FADE_OUT: Tween = tween(900, Easing::InPowi(2));

const DUCK: Tween = tween(300, Easing::InOutPowi(2));
const DUCKED: Decibels = Decibels(-12.0);

const fn tween(millis: u64, easing: Easing) -> Tween {
    Tween {
        start_time: kira::StartTime::Immediate,
        duration: Duration::from_millis(millis),
        easing,
    }
}

/// A looping piece of music.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Music {
    Menu,
    Fight,
    Boss,
}

impl Music {
    /// In the order declared, which is also the order in which a player needs them.
    const ALL: [Self; 3] = [Self::Menu, Self::Fight, Self::Boss];

    fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Fight => "fight",
            Self::Boss => "boss",
        }
    }
}

/// Whole pieces cost memory that streams would not, but they loop to the sample and cannot run dry
/// on a busy machine.
pub struct Jukebox {
    track: TrackHandle,
    playing: Option<(Music, Handle)>,
    ducked: bool,
}

impl Jukebox {
    pub fn new(track: TrackHandle) -> Result<Self, SoundError> {
        let decoder = thread::Builder::new().name("music decoder".into());
        decoder.spawn(decode_all).map_err(SoundError::Thread)?;
        Ok(Self { track, playing: None, ducked: false })
    }

    pub fn play(&mut self, music: Music) {
        if self.playing.as_ref().is_some_and(|(playing, _)| *playing == music) {
            return;
        }
        let Some(clip) = library::ready(music.name()) else { return };
        let playback = Playback { clip, placing: Placing::SILENT, speed: 1.0, looped: true };
        let Ok(mut handle) = self.track.play(playback) else { return };
        handle.move_to(Placing::FULL, FADE_IN);
        if let Some((_, previous)) = self.playing.replace((music, handle)) {
            previous.fade_out(FADE_OUT);
        }
    }

    pub fn duck(&mut self, ducked: bool) {
        if self.ducked != ducked {
            self.ducked = ducked;
            self.track.set_volume(if ducked { DUCKED } else { Decibels::IDENTITY }, DUCK);
        }
    }
}

/// The files are embedded, so a failure is a broken build: it ends this thread, not the game.
fn decode_all() {
    for music in Music::ALL {
        library::load(music.name()).expect("the embedded music decodes");
    }
}
