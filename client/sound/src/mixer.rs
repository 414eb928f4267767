//! The game's end of the mix, and how the buses are wired.
//!
//! ```text
//! combat → low limiter ─┐
//! alerts ───────────────┼→ limiter → Output
//! music → duck ─────────┘
//! ```
//!
//! Weapons, hits and common goblins go to the combat bus. Warnings, bosses, a hero's own voice and
//! menus are alerts, which a horde cannot drown.

use std::path::PathBuf;

use kira::clock::ClockSpeed;
use kira::track::{MainTrackBuilder, TrackBuilder};
use kira::{AudioManager, AudioManagerSettings, Decibels, Panning};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::breeds::Breeds;
use crate::clip::Clip;
use crate::hero_sound::{HeroClips, HeroSound, load_heroes};
use crate::limiter::Limiter;
use crate::music::{MusicPlayer, VOLUME_CHANGE};
use crate::output::DevicelessBackend;
use crate::playback::VolumePan;
use crate::voice_pool::{Buses, CLOCK_RATE, VoicePool};
use crate::{Effect, GoblinSound, Music, Output, SkippedFile, SoundError, library};

/// Leaves room for the peaks between samples that a device's resampler uncovers.
const CEILING: Decibels = Decibels(-1.0);

/// About the peak of one kill, so that a horde is denser than one goblin but little louder.
const COMBAT_CEILING: Decibels = Decibels(-10.0);

/// A full bus refuses a sound, so each has room for all its effects and a few that are fading out.
const COMBAT_VOICES: usize = 80;
const ALERT_VOICES: usize = 100;

/// A sound in one ear alone is tiring on headphones.
const MAX_PAN: f32 = 0.8;

/// Starts a mix at the device's sample rate.
pub fn open(sample_rate: u32) -> Result<(Mixer, Output), SoundError> {
    if sample_rate == 0 {
        return Err(SoundError::SampleRate(sample_rate));
    }
    let Ok(mut kira) = AudioManager::<DevicelessBackend>::new(AudioManagerSettings {
        backend_settings: sample_rate,
        main_track_builder: MainTrackBuilder::new().with_built_effect(Limiter::boxed(CEILING)),
        ..Default::default()
    });
    let combat = TrackBuilder::new().with_built_effect(Limiter::boxed(COMBAT_CEILING));
    let mut clock = kira.add_clock(ClockSpeed::TicksPerSecond(CLOCK_RATE))?;
    clock.start();
    let buses = Buses {
        combat: kira.add_sub_track(combat.sound_capacity(COMBAT_VOICES))?,
        alerts: kira.add_sub_track(TrackBuilder::new().sound_capacity(ALERT_VOICES))?,
        clock,
        // Pitches need variety, not surprise, and a fixed seed makes a mix repeatable.
        rng: ChaCha8Rng::seed_from_u64(0),
    };
    let mixer = Mixer {
        music_player: MusicPlayer::new(kira.add_sub_track(TrackBuilder::new())?)?,
        effects: Effect::ALL.into_iter().map(load_effect).collect::<Result<_, _>>()?,
        breeds: Breeds::load()?,
        goblin_voices: GoblinSound::ALL.map(GoblinSound::limits).map(VoicePool::new),
        boss_voices: GoblinSound::ALL.map(GoblinSound::boss_limits).map(VoicePool::new),
        heroes: load_heroes()?,
        hero_voices: HeroSound::ALL.map(HeroSound::limits).map(VoicePool::new),
        buses,
        sample_rate,
        effects_volume: Decibels::IDENTITY,
    };
    Ok((mixer, kira.backend_mut().take_output()))
}

fn load_effect(effect: Effect) -> Result<(&'static Clip, VoicePool), SoundError> {
    let (name, limits) = effect.entry();
    Ok((library::load(name)?, VoicePool::new(limits)))
}

/// Takes the game's requests for sound. No method blocks.
pub struct Mixer {
    music_player: MusicPlayer,
    /// Indexed by [`Effect`].
    effects: Vec<(&'static Clip, VoicePool)>,
    breeds: Breeds,
    /// Indexed by [`GoblinSound`].
    goblin_voices: [VoicePool; GoblinSound::ALL.len()],
    boss_voices: [VoicePool; GoblinSound::ALL.len()],
    heroes: HeroClips,
    /// Indexed by [`HeroSound`].
    hero_voices: [VoicePool; HeroSound::ALL.len()],
    buses: Buses,
    sample_rate: u32,
    effects_volume: Decibels,
}

impl Mixer {
    /// Plays an effect, with `pan` from -1 (left) to 1 and `volume` an amplitude from 0 to 1.
    /// Values beyond these are clamped. Call it for every event: the mixer limits the voices.
    pub fn play(&mut self, effect: Effect, pan: f32, volume: f32) {
        let Some(volume_pan) = to_volume_pan(pan, volume) else { return };
        let (clip, voices) = &mut self.effects[effect as usize];
        voices.play(clip, volume_pan, &mut self.buses);
    }

    /// Plays a breed's sound, or the grunt's if it has none. `attack`, from 0 to 2, chooses among a
    /// boss's wind-ups and strikes. The rest is as for [`play`](Self::play).
    pub fn play_goblin(
        &mut self,
        breed: &str,
        attack: u8,
        sound: GoblinSound,
        pan: f32,
        volume: f32,
    ) {
        let Some(volume_pan) = to_volume_pan(pan, volume) else { return };
        let breed = self.breeds.get(breed);
        let voices = if breed.is_boss { &mut self.boss_voices } else { &mut self.goblin_voices };
        voices[sound as usize].play(breed.clip(attack, sound), volume_pan, &mut self.buses);
    }

    /// Plays a sound of the hero with this key. The rest is as for [`play`](Self::play).
    pub fn play_hero(&mut self, hero: &str, sound: HeroSound, pan: f32, volume: f32) {
        if let Some(volume_pan) = to_volume_pan(pan, volume)
            && let Some(clips) = self.heroes.get(hero)
        {
            let voices = &mut self.hero_voices[sound as usize];
            voices.play(clips[sound as usize], volume_pan, &mut self.buses);
        }
    }

    /// Fades to this music and loops it, unless it is playing already.
    /// Call it every frame: the old piece plays on until the new one has been decoded.
    pub fn music(&mut self, music: Music) {
        self.music_player.play(music);
    }

    /// Decodes the music that is likely to come next. Call it every frame, beside [`music`](Self::music).
    pub fn prefetch_music(&mut self, music: Music) {
        self.music_player.prefetch(music);
    }

    /// Whether that music would now start at once.
    pub fn has_prefetched(&self, music: Music) -> bool {
        self.music_player.has_prefetched(music)
    }

    /// Builds a [place's music](Music::of_place), from 0 (a lull) to 1, where it starts. Values
    /// beyond these are clamped. The music glides there, so it may jump about on every frame.
    pub fn set_danger(&mut self, danger: f32) {
        self.music_player.set_danger(danger);
    }

    /// Lowers the music, or restores it. It may be called every frame.
    pub fn duck(&mut self, ducked: bool) {
        self.music_player.duck(ducked);
    }

    /// Plays the files in this folder in place of all [`music`](Self::music), while it has any
    /// that can be read. Call it once.
    pub fn set_music_folder(&mut self, folder: PathBuf) -> Result<(), SoundError> {
        self.music_player.prefer(folder, self.sample_rate)
    }

    /// The player's files that have failed since the last call.
    pub fn skipped(&self) -> impl Iterator<Item = SkippedFile> {
        self.music_player.skipped()
    }

    /// Each is a share of full loudness, from 0 to 1. It may be called every frame.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.music_player.set_volume(perceived_volume(music));
        let volume = perceived_volume(effects);
        if std::mem::replace(&mut self.effects_volume, volume) != volume {
            self.buses.combat.set_volume(volume, VOLUME_CHANGE);
            self.buses.alerts.set_volume(volume, VOLUME_CHANGE);
        }
    }
}

/// A sound seems half as loud for each 10 dB that it drops.
fn perceived_volume(share: f32) -> Decibels {
    Decibels((10.0 * share.max(0.0).log2()).clamp(Decibels::SILENCE.0, 0.0))
}

/// `None` if there is nothing to hear.
fn to_volume_pan(pan: f32, volume: f32) -> Option<VolumePan> {
    (!pan.is_nan() && volume > 0.0).then(|| VolumePan {
        volume: Decibels(20.0 * volume.min(1.0).log10()),
        pan: Panning(pan.clamp(-1.0, 1.0) * MAX_PAN),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::voice_limits::Bus;

    #[test]
    fn no_sound_can_be_crowded_off_its_bus() {
        let mut combat = 0;
        let mut alerts = 0;
        let goblin_voices =
            GoblinSound::ALL.into_iter().flat_map(|sound| [sound.limits(), sound.boss_limits()]);
        let effect_voices = Effect::ALL.map(|effect| effect.entry().1);
        let hero_voices = HeroSound::ALL.map(HeroSound::limits);
        for limits in goblin_voices.chain(effect_voices).chain(hero_voices) {
            match limits.bus {
                Bus::Combat => combat += limits.voices,
                Bus::Alert => alerts += limits.voices,
            }
        }
        assert!(combat < COMBAT_VOICES && alerts < ALERT_VOICES, "{combat}, {alerts}");
    }
}
