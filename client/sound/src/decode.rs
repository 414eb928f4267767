//! Turns an embedded Ogg Vorbis file into samples.

use std::io::Cursor;

use kira::sound::static_sound::StaticSoundData;

use crate::SoundError;

pub fn decode(name: &'static str) -> Result<StaticSoundData, SoundError> {
    let file = gobsmack_assets::AUDIO.get_file(format!("{name}.ogg"));
    let bytes = file.ok_or(SoundError::Missing(name))?.contents();
    StaticSoundData::from_cursor(Cursor::new(bytes)).map_err(|why| SoundError::Decode(name, why))
}
