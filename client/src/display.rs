//! Keeps the window in step with the settings, and paces its frames.

use std::time::{Duration, Instant};

use sdl2::render::WindowCanvas;
use sdl2::video::{FullscreenType, Window};

use crate::settings::Settings;

/// With vsync the cap is a little short, so as never to fight it.
const LEEWAY: f32 = 0.99;

pub struct Display {
    fullscreen: bool,
    vsync: bool,
    next_frame: Instant,
}

impl Display {
    /// For a window that is not fullscreen, with vsync.
    pub fn new() -> Display {
        Display { fullscreen: false, vsync: true, next_frame: Instant::now() }
    }

    pub fn follow(&mut self, settings: &Settings, canvas: &mut WindowCanvas) {
        if std::mem::replace(&mut self.fullscreen, settings.fullscreen) != settings.fullscreen {
            let wanted =
                if self.fullscreen { FullscreenType::Desktop } else { FullscreenType::Off };
            canvas
                .window_mut()
                .set_fullscreen(wanted)
                .unwrap_or_else(|why| eprintln!("gobsmack: {why}"));
        }
        if std::mem::replace(&mut self.vsync, settings.vsync) != settings.vsync {
            set_vsync(canvas, self.vsync);
        }
    }

    /// There is always a cap, since vsync may be off, or may not work.
    pub fn wait(&mut self, settings: &Settings, window: &Window) {
        let own =
            window.display_index().and_then(|index| window.subsystem().current_display_mode(index));
        let own = own.ok().map(|mode| mode.refresh_rate).filter(|rate| *rate > 0).unwrap_or(60);
        let rate = if settings.frame_cap.0 == 0 { own as f32 } else { settings.frame_cap.0.into() };
        let frame = Duration::from_secs_f32(if self.vsync { LEEWAY } else { 1.0 } / rate);
        self.next_frame = Instant::now().max(self.next_frame + frame);
        std::thread::sleep(self.next_frame.saturating_duration_since(Instant::now()));
    }
}

/// The sdl2 crate can set it only for a new renderer, which would lose every texture.
#[allow(unsafe_code)]
fn set_vsync(canvas: &mut WindowCanvas, on: bool) {
    // SAFETY: the canvas owns the renderer, and this is the thread that draws with it.
    if unsafe { sdl2::sys::SDL_RenderSetVSync(canvas.raw(), on.into()) } != 0 {
        eprintln!("gobsmack: vsync cannot be changed: {}", sdl2::get_error());
    }
}
