//! What every screen works with.

use std::fmt::Display;
use std::time::Duration;

use gobsmack_gameplay::Buttons;
use gobsmack_protocol::{Mode, Name};
use gobsmack_storage::Career;
use sdl2::VideoSubsystem;
use sdl2::mouse::MouseUtil;

use crate::bindings::Legend;
use crate::connector::Connector;
use crate::couch::Couch;
use crate::frame_log::FrameCounts;
use crate::input::{Device, Event, Input};
use crate::input_state::InputState;
use crate::notes::Notes;
use crate::painter::Painter;
use crate::persisted::Persisted;
use crate::scene::guide;
use crate::screenshots::Screenshots;
use crate::settings::Settings;
use crate::shutdown::Saves;
use crate::speaker::Speaker;

pub struct App<'a> {
    pub painter: Painter<'a>,
    pub speaker: Speaker,
    pub notes: Notes,
    pub screenshots: Screenshots,
    pub video: VideoSubsystem,
    pub mouse: MouseUtil,
    pub input: Input,
    /// On a couch, the device that opened the chat or page that is open. It alone works that.
    pub typist: Option<Device>,
    pub couch: Couch,
    pub career: Persisted<Career>,
    pub settings: Persisted<Settings>,
    pub connector: Connector,
    pub saves: Saves,
    /// The player has been told that their files cannot be written.
    pub told_unsaved: bool,
    pub name: Name,
    /// The server last tried, as it would be typed.
    pub last_address: String,
    /// The mode that the list of rooms was last narrowed to.
    pub last_mode: Option<Mode>,
    /// The button that the main menu was left by.
    pub menu_place: usize,
    /// The time of this frame since launch, and the seconds since the frame before.
    pub now: Duration,
    pub passed: f32,
    /// Of this frame, for the frame log.
    pub counts: FrameCounts,
}

impl App<'_> {
    pub fn is_bystander(&self, event: &Event) -> bool {
        self.typist.zip(event.device()).is_some_and(|(typist, device)| typist != device)
    }

    /// Says so once, however many files it goes for.
    pub fn warn_unsaved(&mut self, why: impl Display) {
        if !std::mem::replace(&mut self.told_unsaved, true) {
            self.notes.warn(&format!("You can play, but nothing is saved: {why}"));
        }
    }

    /// For the device in use.
    pub fn legend(&self, mode: Mode) -> Legend {
        Legend { keys: self.settings.keymap(mode), look: self.input.look() }
    }

    /// Call each frame, so that a change of settings or of device applies at once.
    pub fn apply_settings(&self, input_state: &mut InputState, mode: Mode) {
        let fire =
            [Buttons::GUN, Buttons::SWORD].into_iter().find(|weapon| guide(mode).has(*weapon));
        input_state.toggled = fire.filter(|_| self.settings.toggle_fire).unwrap_or_default();
        input_state.legend = self.legend(mode);
        input_state.aims = fire.is_some();
    }
}
