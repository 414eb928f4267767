//! A mode in play, as the play screen sees it.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::{Seat, battle};
use gobsmack_input::{Event, InputState};
use gobsmack_locale::Message;
use gobsmack_protocol::{MAX_OWN_SEATS, Malformed};
use gobsmack_render::Painter;
use gobsmack_session::Session;
use gobsmack_sound::Music;
use gobsmack_storage::Settings;
use gobsmack_ui::Ui;

use crate::camera::Camera;
use crate::career_tracker::{CareerNews, CareerTracker, RunProgress};

/// By place on the couch.
pub type InputStates = [InputState; MAX_OWN_SEATS];

/// Each frame calls `predict`, then `animate`, and then draws.
pub trait Scene {
    /// Takes a key or a click from a player, who has no seat if they are watching.
    fn event(&mut self, _event: &Event, _seat: Option<Seat>, _session: &mut Session, _ui: &mut Ui) {
    }

    /// Plays the ticks that are due.
    fn predict(
        &mut self,
        session: &mut Session,
        inputs: &mut InputStates,
        ui: &Ui,
    ) -> Result<(), Malformed>;

    /// Moves the picture on, and starts the effects and sounds that those ticks call for.
    fn animate(
        &mut self,
        session: &mut Session,
        inputs: &InputStates,
        settings: &Settings,
        career: &CareerNews,
        ui: &mut Ui,
    );

    fn draw(&self, layer: Layer, session: &Session, painter: &mut Painter);

    /// Draws how the run went, leaving the bottom of the screen free.
    /// `age` is the seconds for which the results have been on show.
    fn draw_results(
        &self,
        session: &Session,
        career_tracker: &CareerTracker,
        age: f32,
        painter: &mut Painter,
    ) -> Result<()>;

    fn status(&self) -> SceneStatus;

    fn progress(&self) -> RunProgress;

    /// Whether a player has a choice open, such as cards, and so is not controlling their hero.
    fn is_asking(&self, _seat: Seat) -> bool {
        false
    }

    fn camera(&mut self) -> &mut Camera;

    /// The point of the screen that is just over a hero and their name.
    fn overhead(&self, seat: Seat) -> Option<Vec2>;

    /// The scoreboard's heading for [`Entry::count`].
    fn count_heading(&self) -> String;

    /// Each player's line on the scoreboard.
    fn entries(&self) -> Vec<Entry>;

    /// A few words on the run, for the window's title.
    fn summary(&self) -> String;

    fn counts(&self) -> FrameCounts {
        FrameCounts::default()
    }
}

/// From the back to the front.
#[derive(Clone, Copy)]
pub enum Layer {
    World,
    Hud,
    /// The words that go over the HUD, while no menu does.
    Banner,
    Hitboxes,
}

pub struct SceneStatus {
    /// Enough has arrived to draw.
    pub ready: bool,
    pub over: bool,
    /// A pause must end with a countdown, as when a plane is in the air.
    pub needs_count_in: bool,
    pub music: Music,
    /// How often a predicted position has been wrong.
    pub corrections: u64,
}

/// A player's line on the scoreboard.
pub struct Entry {
    pub seat: Seat,
    pub kit: Option<battle::Kit>,
    pub score: u32,
    pub count: u32,
    pub away: bool,
    pub down: bool,
    /// What they are doing, if they are neither.
    pub activity: Message,
}

/// What a battle has on its field, for the frame log.
#[derive(Clone, Copy, Default)]
pub struct FrameCounts {
    pub goblins: usize,
    pub dying: usize,
    pub bomb: bool,
    /// A bit for each breed that is on the screen.
    pub breeds: u64,
}

/// The seconds that this frame moves a game on by.
pub(crate) fn game_dt(session: &Session, ui: &Ui) -> f32 {
    if session.is_paused() { 0.0 } else { ui.dt }
}
