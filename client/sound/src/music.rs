//! Loops one piece of music at a time and fades between them, unless the player has their own.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use kira::track::TrackHandle;
use kira::{Decibels, Easing, Tween};

use crate::SoundError;
use crate::piece::{Danger, Mixes, Piece};
use crate::playback::{Playback, PlaybackHandle, VolumePan, free_finished};
use crate::playlist::{Playlist, SkippedFile};

// kira fades in a straight line from -60 dB, which is mostly silence and then a lurch.
// These curves hurry through the quiet end.
const FADE_IN: Tween = tween(1500, Easing::OutPowi(3));
const FADE_OUT: Tween = tween(900, Easing::InPowi(2));

const DUCK: Tween = tween(300, Easing::InOutPowi(2));
/// Short enough to sound immediate, and long enough not to click.
pub const VOLUME_CHANGE: Tween = tween(40, Easing::Linear);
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
    /// For Siege's ramparts.
    Fight,
    Boss,
    /// For Skyway.
    Flight,
    /// For Warren's earth.
    Tunnels,
    /// For Siege's mountain pass.
    Frost,
    /// For Siege's forge.
    Ember,
    /// For Warren's crystal caves.
    Crystal,
    /// For Warren's crypt.
    Crypt,
    /// For the Goblin King, in his throne room.
    Throne,
}

impl Music {
    /// The piece for one of Siege's sceneries or Warren's tilesets.
    pub fn of_place(name: &str) -> Option<Self> {
        match name {
            "dusk" => Some(Self::Fight),
            "frost" => Some(Self::Frost),
            "ember" => Some(Self::Ember),
            "earth" => Some(Self::Tunnels),
            "crystal" => Some(Self::Crystal),
            "crypt" => Some(Self::Crypt),
            "throne" => Some(Self::Throne),
            _ => None,
        }
    }

    /// What takes over from a place's piece while a boss is there. The King's is already his own.
    pub fn against_boss(self) -> Self {
        if self == Self::Throne { self } else { Self::Boss }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Fight => "fight",
            Self::Boss => "boss",
            Self::Flight => "flight",
            Self::Tunnels => "tunnels",
            Self::Frost => "frost",
            Self::Ember => "ember",
            Self::Crystal => "crystal",
            Self::Crypt => "crypt",
            Self::Throne => "throne",
        }
    }
}

/// Whole pieces cost memory that streams would not, but they loop to the sample and cannot underrun
/// on a busy machine. So each is decoded when it is asked for, and freed after it has faded out.
pub struct MusicPlayer {
    track: TrackHandle,
    requests: Sender<Music>,
    decoded: Receiver<(Music, Mixes)>,
    wanted: Option<Music>,
    /// It is decoded ahead, to follow the piece that is playing.
    expected: Option<Music>,
    ready: Option<(Music, Mixes)>,
    playing: Option<(Music, PlaybackHandle)>,
    playlist: Option<Playlist>,
    danger: Danger,
    ducked: bool,
    volume: Decibels,
}

impl MusicPlayer {
    pub fn new(track: TrackHandle) -> Result<Self, SoundError> {
        let (requests, inbox) = channel();
        let (outbox, decoded) = channel();
        let decoder = thread::Builder::new().name("music decoder".into());
        decoder.spawn(move || decode(&inbox, &outbox)).map_err(SoundError::Thread)?;
        let volume = Decibels::IDENTITY;
        Ok(Self {
            track,
            requests,
            decoded,
            wanted: None,
            expected: None,
            ready: None,
            playing: None,
            playlist: None,
            danger: Danger::full(),
            ducked: false,
            volume,
        })
    }

    pub fn prefer(&mut self, folder: PathBuf, sample_rate: u32) -> Result<(), SoundError> {
        self.playlist = Some(Playlist::start(folder, sample_rate, &mut self.track)?);
        Ok(())
    }

    pub fn skipped(&self) -> impl Iterator<Item = SkippedFile> {
        self.playlist.iter().flat_map(|playlist| playlist.skipped.try_iter())
    }

    pub fn play(&mut self, music: Music) {
        if self.playlist.as_mut().is_some_and(|playlist| playlist.has_music() != Some(false)) {
            self.wanted = None;
            if let Some((_, piece)) = self.playing.take() {
                piece.fade_out(FADE_OUT);
            }
            return;
        }
        let changed = self.wanted.replace(music) != Some(music);
        let was_expected = changed && self.expected.take() == Some(music);
        let is_playing = self.is_playing(music);
        let next = if is_playing { self.expected } else { Some(music) };
        let decoded = self.ready.take().into_iter().chain(self.decoded.try_iter());
        self.ready = decoded.filter(|(piece, _)| Some(*piece) == next).last();
        if is_playing {
            return;
        }
        if let Some((_, mixes)) = self.ready.take() {
            self.start(music, mixes);
        } else if changed && !was_expected {
            self.request(music);
        }
    }

    /// Does nothing until the wanted piece is playing, since the decoder takes only the last request.
    pub fn prefetch(&mut self, music: Music) {
        let is_free = self.wanted.is_some_and(|wanted| wanted != music && self.is_playing(wanted));
        if is_free && self.expected.replace(music) != Some(music) {
            self.request(music);
        }
    }

    pub fn has_prefetched(&self, music: Music) -> bool {
        self.ready.as_ref().is_some_and(|(ready, _)| *ready == music)
    }

    fn is_playing(&self, music: Music) -> bool {
        self.playing.as_ref().is_some_and(|(playing, _)| *playing == music)
    }

    fn request(&mut self, music: Music) {
        // Before decoding, so that two pieces are held at once and not three.
        self.ready = None;
        free_finished(&mut self.track);
        // Without its decoder, the game goes on with no new music.
        self.requests.send(music).ok();
    }

    fn start(&mut self, music: Music, mixes: Mixes) {
        let source = Piece::new(mixes, self.danger.clone());
        let playback = Playback { source, volume_pan: VolumePan::SILENT, speed: 1.0 };
        let Ok(mut handle) = self.track.play(playback) else {
            // The track is full of fading pieces, so ask afresh.
            self.wanted = None;
            return;
        };
        handle.move_to(VolumePan::FULL, FADE_IN);
        if let Some((_, previous)) = self.playing.replace((music, handle)) {
            previous.fade_out(FADE_OUT);
        }
    }

    pub fn set_danger(&self, danger: f32) {
        self.danger.set(danger);
    }

    pub fn duck(&mut self, ducked: bool) {
        if self.ducked != ducked {
            self.ducked = ducked;
            self.apply_volume(DUCK);
        }
    }

    pub fn set_volume(&mut self, volume: Decibels) {
        if std::mem::replace(&mut self.volume, volume) != volume {
            self.apply_volume(VOLUME_CHANGE);
        }
    }

    fn apply_volume(&mut self, tween: Tween) {
        let duck = if self.ducked { DUCKED } else { Decibels::IDENTITY };
        self.track.set_volume(self.volume + duck, tween);
    }
}

/// Runs until the player is dropped. The files are embedded, so a failure is a broken build: it
/// ends this thread, not the game.
fn decode(requests: &Receiver<Music>, decoded: &Sender<(Music, Mixes)>) {
    for first in requests {
        let music = requests.try_iter().last().unwrap_or(first);
        let mixes = Mixes::decode(music.name()).expect("the embedded music decodes");
        if decoded.send((music, mixes)).is_err() {
            return;
        }
    }
}
