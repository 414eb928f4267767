//! Reads an mp3, FLAC, wav or Ogg Vorbis file, a packet at a time.

use symphonia::core::audio::GenericAudioBufferRef;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::{Error, Result};
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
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
        let track = reader.default_track(TrackType::Audio).ok_or(Error::Unsupported("no audio"))?;
        let Some(CodecParameters::Audio(format)) = &track.codec_params else {
            return Err(Error::Unsupported("no audio"));
        };
        let codec = get_codecs().make_audio_decoder(format, &Default::default())?;
        Ok(Decoder { track: track.id, length: track.num_frames, codec, reader })
    }

    /// Gives nothing at the end of the file.
    pub fn packet(&mut self) -> Result<Option<GenericAudioBufferRef<'_>>> {
        while let Some(packet) = self.reader.next_packet()? {
            if packet.track_id == self.track {
                return self.codec.decode(&packet).map(Some);
            }
        }
        Ok(None)
    }
}
