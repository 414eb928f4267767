//! Reads an mp3, FLAC, wav or Ogg Vorbis file, a packet at a time.

use symphonia::core::audio::GenericAudioBufferRef;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::{Error, Result};
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, Track, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::default::{get_codecs, get_probe};

pub struct Decoder {
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    /// In frames, if the file says.
    pub length: Option<u64>,
}

impl Decoder {
    /// The format is told from the bytes, whatever the file is called.
    pub fn open(source: impl MediaSource + 'static) -> Result<Decoder> {
        let stream = MediaSourceStream::new(Box::new(source), Default::default());
        let reader =
            get_probe().probe(&Hint::new(), stream, Default::default(), Default::default())?;
        let (track, codec) = default_track(&*reader)?;
        Ok(Decoder { track: track.id, length: track.num_frames, codec, reader })
    }

    /// Gives nothing at the end of the file.
    pub fn packet(&mut self) -> Result<Option<GenericAudioBufferRef<'_>>> {
        loop {
            match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id == self.track => {
                    return self.codec.decode(&packet).map(Some);
                }
                Ok(Some(_)) => {}
                Ok(None) => return Ok(None),
                // Another Ogg stream follows the last, as in a recording of a radio station.
                Err(Error::ResetRequired) => {
                    let (track, codec) = default_track(&*self.reader)?;
                    self.track = track.id;
                    self.codec = codec;
                }
                Err(error) => return Err(error),
            }
        }
    }
}

fn default_track(reader: &dyn FormatReader) -> Result<(&Track, Box<dyn AudioDecoder>)> {
    let track = reader.default_track(TrackType::Audio).ok_or(Error::Unsupported("no audio"))?;
    let Some(CodecParameters::Audio(format)) = &track.codec_params else {
        return Err(Error::Unsupported("no audio"));
    };
    Ok((track, get_codecs().make_audio_decoder(format, &Default::default())?))
}
