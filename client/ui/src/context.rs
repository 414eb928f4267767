//! What a widget or a screen draws on, sounds through, and knows of the devices.

use std::time::Duration;

use gobsmack_input::{Clipboard, Device, Devices, Event};
use gobsmack_locale::tr;
use gobsmack_render::Painter;
use gobsmack_sound::Speaker;

use crate::{Audit, Toasts};

/// Animation takes a longer frame as this many seconds, so that a hitch does not skip it.
const MAX_FRAME: f32 = 0.1;

/// It holds nothing of the player's, of a game, or of the platform.
pub struct Ui {
    pub painter: Painter,
    pub speaker: Speaker,
    pub toasts: Toasts,
    pub devices: Devices,
    pub clipboard: Box<dyn Clipboard>,
    pub window: WindowState,
    /// On a couch, the device that opened the chat or page that is open. Other devices cannot use it.
    pub input_owner: Option<Device>,
    /// While there is one, views record their words and their faults in it.
    pub audit: Option<Audit>,
    /// The time of this frame since launch, and the seconds since the frame before.
    pub now: Duration,
    pub dt: f32,
    /// The height of the banners along the top, in the last frame and so far in this one.
    pub(crate) banners: [f32; 2],
}

/// What the screen wants of the window. The main loop applies it.
pub struct WindowState {
    /// What follows the game's name in the title.
    pub subtitle: Option<String>,
    pub shows_cursor: bool,
    /// Keys type text, and an input method may take them.
    pub text_input: bool,
}

impl Ui {
    pub fn new(painter: Painter, clipboard: Box<dyn Clipboard>) -> Ui {
        Ui {
            painter,
            speaker: Speaker::default(),
            toasts: Toasts::default(),
            devices: Devices::default(),
            clipboard,
            window: WindowState::default(),
            input_owner: None,
            audit: None,
            now: Duration::ZERO,
            dt: 0.0,
            banners: [0.0; 2],
        }
    }

    /// Call as each frame starts.
    pub fn set_time(&mut self, now: Duration) {
        self.dt = (now - self.now).as_secs_f32().min(MAX_FRAME);
        self.now = now;
        self.banners = [self.banners[1], 0.0];
    }

    /// Whether an event comes from another device than the one that owns the input.
    pub fn is_bystander(&self, event: &Event) -> bool {
        self.input_owner.zip(event.device()).is_some_and(|(owner, device)| owner != device)
    }
}

impl Default for WindowState {
    fn default() -> WindowState {
        WindowState { subtitle: None, shows_cursor: true, text_input: false }
    }
}

impl WindowState {
    pub fn set_subtitle(&mut self, subtitle: impl Into<String>) {
        self.subtitle = Some(subtitle.into());
    }

    pub fn title(&self) -> String {
        match &self.subtitle {
            Some(subtitle) => tr!("window-title.with-subtitle", subtitle = subtitle),
            None => tr!("window-title"),
        }
    }
}
