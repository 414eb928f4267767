//! Loops one piece of music at a time, and fades between them.

use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::TrackHandle;
use kira::{Decibels, Easing, Tween};

use crate::SoundError;
use crate::decode::decode;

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
}

impl Music {
    /// In the order declared, which is also the order in which a player needs them.
    const ALL: [Self; 2] = [Self::Menu, Self::Fight];

    fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Fight => "fight",
        }
    }
}

/// A slot for each piece, filled once it is decoded. Whole pieces cost memory that streams would
/// not, but they loop to the sample and cannot run dry on a busy machine.
type Shelf = [OnceLock<StaticSoundData>; Music::ALL.len()];

pub struct Jukebox {
    track: TrackHandle,
    shelf: Arc<Shelf>,
    playing: Option<(Music, StaticSoundHandle)>,
    ducked: bool,
}

impl Jukebox {
    pub fn new(track: TrackHandle) -> Result<Self, SoundError> {
        let shelf = Arc::<Shelf>::default();
        let to_stock = Arc::clone(&shelf);
        let decoder = thread::Builder::new().name("music decoder".into());
        decoder.spawn(move || stock(&to_stock)).map_err(SoundError::Thread)?;
        Ok(Self { track, shelf, playing: None, ducked: false })
    }

    pub fn play(&mut self, music: Music) {
        if self.playing.as_ref().is_some_and(|(playing, _)| *playing == music) {
            return;
        }
        let Some(sound) = self.shelf[music as usize].get() else { return };
        let Ok(handle) = self.track.play(sound.loop_region(..).fade_in_tween(FADE_IN)) else {
            return;
        };
        if let Some((_, mut previous)) = self.playing.replace((music, handle)) {
            previous.stop(FADE_OUT);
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
fn stock(shelf: &Shelf) {
    for (slot, music) in shelf.iter().zip(Music::ALL) {
        slot.get_or_init(|| decode(music.name()).expect("the embedded music decodes"));
    }
}
