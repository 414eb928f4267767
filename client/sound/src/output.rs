//! The audio device's end of the mix.

use std::convert::Infallible;

use kira::backend::{Backend, Renderer};

/// Renders whatever the [`Mixer`](crate::Mixer) plays. Move it to the audio thread.
pub struct Output(Renderer);

impl Output {
    /// Overwrites the buffer with the next samples, left then right, all within -1 to 1.
    /// It takes no lock, and neither allocates nor decodes.
    pub fn fill(&mut self, interleaved_stereo: &mut [f32]) {
        let (frames, half_frame) = interleaved_stereo.as_chunks_mut::<2>();
        self.0.on_start_processing();
        self.0.process(frames.as_flattened_mut(), 2);
        half_frame.fill(0.0);
    }
}

/// A kira backend that opens no device: it hands the renderer to whoever has one.
pub struct DevicelessBackend(Option<Output>);

impl DevicelessBackend {
    pub fn take_output(&mut self) -> Output {
        self.0.take().expect("kira starts its backend, and the output is taken once")
    }
}

impl Backend for DevicelessBackend {
    /// The sample rate.
    type Settings = u32;
    type Error = Infallible;

    fn setup(sample_rate: u32, _buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(Output(renderer));
        Ok(())
    }
}
