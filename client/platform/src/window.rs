//! The window, and the renderer that draws in it.

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::{Error, Result, ensure};
use glam::Vec2;
use gobsmack_locale::tr;
use gobsmack_render::{Painter, Renderer, ScreenFit};
use gobsmack_storage::Settings;
use sdl2::VideoSubsystem;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::sys::SDL_WindowFlags::{SDL_WINDOW_HIDDEN, SDL_WINDOW_MINIMIZED};
use sdl2::video::FullscreenType;

use crate::gpu::{GpuRenderer, sdl_rect};
use crate::process::lower_thread_priority;
use crate::software_presenter::software_renderer;

const SIZE: (u32, u32) = (1280, 720);
const SMALLEST: (u32, u32) = (640, 360);
/// Where Linux shows one: for most drivers, for NVIDIA's, and under Windows.
const GPUS: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];

/// The window and its renderer both draw on it.
pub(crate) type SharedCanvas = Rc<RefCell<WindowCanvas>>;

pub struct Window {
    video: VideoSubsystem,
    canvas: SharedCanvas,
    fit: ScreenFit,
    fullscreen: bool,
    vsync: bool,
    caret: Option<Rect>,
}

impl Window {
    pub(crate) fn open(video: &VideoSubsystem, fullscreen: bool) -> Result<Window> {
        let canvas = open_canvas(video, fullscreen)?;
        Ok(Window {
            video: video.clone(),
            fit: fit(&canvas)?,
            canvas: Rc::new(RefCell::new(canvas)),
            fullscreen,
            vsync: true,
            caret: None,
        })
    }

    pub fn painter(&self) -> Painter {
        Painter::new(self.renderer(), self.fit, lower_thread_priority)
    }

    /// The GPU's back end, if SDL has found one.
    pub fn renderer(&self) -> Box<dyn Renderer> {
        let canvas = Rc::clone(&self.canvas);
        if self.has_gpu() {
            Box::new(GpuRenderer::new(canvas))
        } else {
            Box::new(software_renderer(canvas))
        }
    }

    pub fn has_gpu(&self) -> bool {
        self.canvas.borrow().info().name != "software"
    }

    /// How the picture lay in the window in the last frame.
    pub fn fit(&self) -> ScreenFit {
        self.fit
    }

    pub fn is_visible(&self) -> bool {
        let hidden = SDL_WINDOW_MINIMIZED as u32 | SDL_WINDOW_HIDDEN as u32;
        self.canvas.borrow().window().window_flags() & hidden == 0
    }

    /// In Hz, or 0 if the display gives none.
    pub fn refresh_rate(&self) -> i32 {
        let display = self.canvas.borrow().window().display_index();
        let mode = display.and_then(|index| self.video.current_display_mode(index));
        mode.map_or(0, |mode| mode.refresh_rate)
    }

    /// Fits the picture to the window, and starts the painter's frame.
    pub fn begin(&mut self, painter: &mut Painter) -> Result<()> {
        self.fit = fit(&self.canvas.borrow())?;
        let visible = self.is_visible();
        if visible {
            let mut canvas = self.canvas.borrow_mut();
            let viewport = sdl_rect(self.fit.viewport);
            let has_bars = canvas.output_size() != Ok(viewport.size());
            if has_bars {
                canvas.set_draw_color(Color::BLACK);
                canvas.clear();
            }
            canvas.set_viewport(viewport);
        }
        painter.begin(self.fit, visible);
        Ok(())
    }

    pub fn present(&mut self) {
        self.canvas.borrow_mut().present();
    }

    pub fn restore(&mut self) {
        self.canvas.borrow_mut().window_mut().restore();
    }

    pub fn set_title(&mut self, title: &str) -> Result<()> {
        let mut canvas = self.canvas.borrow_mut();
        if canvas.window().title() != title {
            canvas.window_mut().set_title(title)?;
        }
        Ok(())
    }

    pub fn show_cursor(&self, shown: bool) {
        self.video.sdl().mouse().show_cursor(shown);
    }

    /// While it is on, keys type text, and an input method may take them.
    pub fn set_text_input(&self, on: bool) {
        let text_input = self.video.text_input();
        match (text_input.is_active(), on) {
            (false, true) => text_input.start(),
            (true, false) => text_input.stop(),
            _ => {}
        }
    }

    /// An input method puts its list of words beside the caret.
    pub fn set_caret(&mut self, on_picture: Option<Vec2>) {
        let caret = on_picture.map(|top| {
            let [top, bottom] = [top, top + Vec2::Y * 30.0].map(|end| self.fit.to_window(end));
            Rect::new(top.x as i32, top.y as i32, 1, (bottom.y - top.y) as u32)
        });
        if let Some(moved) = caret.filter(|_| caret != self.caret) {
            self.video.text_input().set_rect(moved);
        }
        self.caret = caret;
    }

    pub fn apply_settings(&mut self, settings: &Settings) {
        let mut canvas = self.canvas.borrow_mut();
        if self.fullscreen != settings.fullscreen {
            self.fullscreen = settings.fullscreen;
            let wanted =
                if self.fullscreen { FullscreenType::Desktop } else { FullscreenType::Off };
            if let Err(why) = canvas.window_mut().set_fullscreen(wanted) {
                tracing::warn!("{why}");
            }
        }
        if self.vsync != settings.vsync {
            self.vsync = settings.vsync;
            set_vsync(&mut canvas, self.vsync);
        }
    }
}

fn fit(canvas: &WindowCanvas) -> Result<ScreenFit> {
    Ok(ScreenFit::new(canvas.output_size().map_err(Error::msg)?, canvas.window().size().0))
}

fn open_canvas(video: &VideoSubsystem, fullscreen: bool) -> Result<WindowCanvas> {
    let invisible = matches!(video.current_video_driver(), "offscreen" | "dummy");
    let asked_for = std::env::var_os("SDL_VIDEODRIVER").is_some();
    ensure!(!invisible || asked_for, tr!("terminal-no-display"));
    // Mesa would stand in for a missing GPU, at 86 MiB more than SDL's own renderer. A variable wins.
    if cfg!(target_os = "linux")
        && video.current_video_driver() == "x11"
        && !GPUS.iter().any(|device| std::path::Path::new(device).exists())
    {
        sdl2::hint::set("SDL_RENDER_DRIVER", "software");
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    // SDL starts with text input on, which lets an input method swallow the game's keys.
    video.text_input().stop();
    let (width, height) =
        video.display_usable_bounds(0).map_or(SIZE, |room| first_size(room.size()));
    let mut builder = video.window("Gobsmack", width, height);
    if fullscreen {
        builder.fullscreen_desktop();
    }
    let mut window = builder.position_centered().resizable().allow_highdpi().build()?;
    window.set_minimum_size(SMALLEST.0, SMALLEST.1)?;
    let mut icon = gobsmack_art::picture("app_icon", 1.0, 0.0)?;
    let width = icon.width;
    let height = icon.height;
    let icon =
        Surface::from_data(&mut icon.pixels, width, height, 4 * width, PixelFormatEnum::RGBA32);
    window.set_icon(icon.map_err(Error::msg)?);
    Ok(window.into_canvas().present_vsync().build()?)
}

/// It fits a small desktop, and covers two thirds of a large one's height.
fn first_size((width, height): (u32, u32)) -> (u32, u32) {
    let tall = SIZE.1.max(height * 2 / 3);
    (width.min(tall * SIZE.0 / SIZE.1), height.min(tall))
}

/// The sdl2 crate can set it only for a new renderer, which would lose every texture.
#[allow(unsafe_code)]
fn set_vsync(canvas: &mut WindowCanvas, on: bool) {
    // SAFETY: the canvas owns the renderer, and this is the thread that draws with it.
    if unsafe { sdl2::sys::SDL_RenderSetVSync(canvas.raw(), on.into()) } != 0 {
        tracing::warn!("{}", tr!("terminal-no-vsync", cause = sdl2::get_error()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_suits_the_desktop() {
        let sizes = [(800, 600), (1920, 1080), (3840, 2160), (1080, 1920)].map(first_size);
        assert_eq!(sizes, [(800, 600), (1280, 720), (2560, 1440), (1080, 1280)]);
    }
}
