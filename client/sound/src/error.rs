//! Why there is no sound.

use kira::ResourceLimitReached;

/// A reason why [`open`](crate::open) failed.
#[derive(Debug, thiserror::Error)]
pub enum SoundError {
    #[error("cannot mix at {0} Hz")]
    SampleRate(u32),
    #[error("{0}.ogg is not embedded; run scripts/build-audio")]
    Missing(String),
    #[error("cannot decode {0}.ogg")]
    Decode(String, #[source] &'static symphonia::core::errors::Error),
    #[error("cannot add a mixer track")]
    Track(#[from] ResourceLimitReached),
    #[error("cannot start decoding the music")]
    Thread(#[source] std::io::Error),
}
