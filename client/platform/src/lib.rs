//! SDL2's window, events, pads, audio device and clipboard, as the game's own types, and the GPU's
//! renderer. No other crate names SDL2.

mod audio_device;
mod clipboard;
mod event_source;
mod frame_pacer;
mod gpu;
mod invite_links;
mod keyboard;
mod pads;
mod process;
mod sdl_guards;
mod software_presenter;
mod window;

use anyhow::{Context, Error, Result};
use gobsmack_input::Clipboard;
use gobsmack_locale::tr;
use gobsmack_sound::Output;
use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
use sdl2::{Sdl, VideoSubsystem};

pub use audio_device::{OutputDevice, SAMPLE_RATE};
pub use event_source::{EventSource, Polled};
pub use frame_pacer::FramePacer;
pub use invite_links::InviteLinks;
pub use process::attach_console;
pub use window::Window;

/// SDL, once it has started. It belongs to one thread.
#[derive(Clone)]
pub struct Platform {
    sdl: Sdl,
    video: VideoSubsystem,
}

impl Platform {
    pub fn start() -> Result<Platform> {
        process::free_promptly();
        set_hints();
        let sdl = sdl2::init().map_err(Error::msg)?;
        let video = sdl.video().map_err(Error::msg).context(tr!("terminal-no-display"))?;
        sdl_guards::ignore_unknown_buttons(&video);
        gobsmack_input::set_key_labeller(keyboard::label);
        Ok(Platform { sdl, video })
    }

    pub fn open_window(&self, fullscreen: bool) -> Result<Window> {
        Window::open(&self.video, fullscreen)
    }

    pub fn event_source(&self) -> Result<EventSource> {
        EventSource::new(&self.sdl)
    }

    pub fn clipboard(&self) -> Box<dyn Clipboard> {
        Box::new(clipboard::SystemClipboard(self.video.clone()))
    }

    pub fn output_device(&self, output: Output) -> OutputDevice {
        OutputDevice::new(&self.sdl, output)
    }
}

/// Waits for the player to close it. With no display it does nothing.
pub fn show_error(title: &str, message: &str) {
    show_simple_message_box(MessageBoxFlag::ERROR, title, message, None).ok();
}

/// SDL reads these as its parts start.
fn set_hints() {
    for (hint, value) in [
        ("SDL_APP_NAME", "Gobsmack"),
        // The desktop entry's name. SDL 2 itself takes the program's, which is the same.
        ("SDL_APP_ID", "gobsmack"),
        // Windows would otherwise stretch a blurred picture over a dense display.
        ("SDL_WINDOWS_DPI_SCALING", "1"),
        ("SDL_IME_SHOW_UI", "1"),
        ("SDL_RENDER_SCALE_QUALITY", "linear"),
    ] {
        sdl2::hint::set(hint, value);
    }
}

/// Runs a test with SDL's dummy video driver. SDL belongs to one thread at a time.
#[cfg(test)]
fn with_dummy_video(test: impl FnOnce(&Platform)) {
    static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
    sdl2::hint::set_with_priority("SDL_VIDEODRIVER", "dummy", &sdl2::hint::Hint::Override);
    test(&Platform::start().unwrap());
}
