//! Opens the window, keeps it in step with the settings, and paces its frames.

use std::time::{Duration, Instant};

use anyhow::{Error, Result, ensure};
use sdl2::VideoSubsystem;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::video::FullscreenType;

use crate::console;
use crate::painter::Painter;
use crate::settings::Settings;

const SIZE: (u32, u32) = (1280, 720);
const SMALLEST: (u32, u32) = (640, 360);
/// While the window is minimised: often enough to keep a connection, and to be back at once.
const UNSEEN_FRAME: Duration = Duration::from_millis(100);
/// With vsync the cap is a little short, so as never to fight it.
const LEEWAY: f32 = 0.99;
const USUAL_RATES: [i32; 16] =
    [24, 25, 30, 48, 50, 60, 70, 72, 75, 85, 90, 100, 120, 144, 165, 240];
/// Where Linux shows one: for most drivers, for NVIDIA's, and under Windows.
const GPUS: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];

pub struct Display {
    fullscreen: bool,
    vsync: bool,
    next_frame: Instant,
    caret: Option<Rect>,
}

impl Display {
    /// For a window as [`open`] makes it.
    pub fn new(fullscreen: bool) -> Display {
        Display { fullscreen, vsync: true, next_frame: Instant::now(), caret: None }
    }

    pub fn follow(&mut self, settings: &Settings, painter: &mut Painter) {
        let caret = painter.caret_in_window();
        let canvas = painter.canvas();
        if let Some(caret) = caret.filter(|_| self.caret != caret) {
            canvas.window().subsystem().text_input().set_rect(caret);
        }
        self.caret = caret;
        if std::mem::replace(&mut self.fullscreen, settings.fullscreen) != settings.fullscreen {
            let wanted =
                if self.fullscreen { FullscreenType::Desktop } else { FullscreenType::Off };
            canvas.window_mut().set_fullscreen(wanted).unwrap_or_else(|why| console::warn(&why));
        }
        if std::mem::replace(&mut self.vsync, settings.vsync) != settings.vsync {
            set_vsync(canvas, self.vsync);
        }
    }

    pub fn wait(&mut self, settings: &Settings, painter: &Painter) {
        let window = painter.window();
        let mode =
            window.display_index().and_then(|index| window.subsystem().current_display_mode(index));
        let own_rate = mode.map_or(0, |mode| mode.refresh_rate);
        let frame = if painter.is_seen() { frame_time(settings, own_rate) } else { UNSEEN_FRAME };
        std::thread::sleep(self.rest(Instant::now(), frame));
    }

    /// A late frame is not made up for.
    fn rest(&mut self, now: Instant, frame: Duration) -> Duration {
        self.next_frame = now.max(self.next_frame + frame);
        self.next_frame - now
    }
}

/// There is always a cap, since vsync may be off, or may not work. A display may give no rate.
fn frame_time(settings: &Settings, own_rate: i32) -> Duration {
    // Windows rounds down, so 59.94 Hz comes as 59, and a cap at that would drop frames.
    let own_rate = if USUAL_RATES.contains(&(own_rate + 1)) { own_rate + 1 } else { own_rate };
    let rate = [settings.frame_cap.0.into(), own_rate].into_iter().find(|rate| *rate > 0);
    Duration::from_secs_f32(if settings.vsync { LEEWAY } else { 1.0 } / rate.unwrap_or(60) as f32)
}

/// Call before SDL's video starts.
pub fn introduce() {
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

pub fn open(video: &VideoSubsystem, fullscreen: bool) -> Result<WindowCanvas> {
    let invisible = matches!(video.current_video_driver(), "offscreen" | "dummy");
    let asked_for = std::env::var_os("SDL_VIDEODRIVER").is_some();
    ensure!(!invisible || asked_for, "there is no display to open a window on");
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
    let mut plan = video.window("Gobsmack", width, height);
    if fullscreen {
        plan.fullscreen_desktop();
    }
    let mut window = plan.position_centered().resizable().allow_highdpi().build()?;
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
        console::warn(format_args!("vsync cannot be changed: {}", sdl2::get_error()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::FrameCap;

    #[test]
    fn frames_keep_to_the_displays_rate_or_the_cap_and_the_rest_of_the_time_is_slept() {
        let work = Duration::from_millis(1);
        for (own_rate, cap, expected) in
            [(30, 0, 30), (144, 0, 144), (240, 0, 240), (0, 0, 60), (144, 30, 30), (60, 240, 240)]
        {
            // Vsync that is on but does not work is the same as none.
            for vsync in [false, true] {
                let mut settings = Settings::default();
                let mut display = Display::new(false);
                settings.vsync = vsync;
                settings.frame_cap = FrameCap(cap);
                // A stall, such as a drag of the window, is not followed by a rush.
                let start = display.next_frame + Duration::from_secs(5);
                let mut now = start;
                let mut frames = 0;
                while now < start + Duration::from_secs(10) {
                    now += work + display.rest(now + work, frame_time(&settings, own_rate));
                    frames += 1;
                }
                let ratio = frames as f32 / (10 * expected) as f32;
                assert!((0.999..1.02).contains(&ratio), "{frames} frames at {own_rate} and {cap}");
            }
        }
    }

    #[test]
    fn the_cap_is_never_slower_than_a_display_whose_rate_was_rounded_down() {
        for real in [23.976_f32, 29.97, 59.94, 60.05, 74.97, 119.88, 143.86, 179.82, 359.64] {
            let frame = frame_time(&Settings::default(), real as i32);
            assert!(frame.as_secs_f32() < 1.0 / real, "{real}");
        }
    }

    #[test]
    fn the_first_window_suits_the_desktop() {
        let sizes = [(800, 600), (1920, 1080), (3840, 2160), (1080, 1920)].map(first_size);
        assert_eq!(sizes, [(800, 600), (1280, 720), (2560, 1440), (1080, 1280)]);
    }
}
