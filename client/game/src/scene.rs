//! A mode in play, as the play screen sees it.

use glam::Vec2;
use gobsmack_gameplay::Seat;
use gobsmack_input::{Event, InputState};
use gobsmack_locale::Message;
use gobsmack_protocol::battle::Omen;
use gobsmack_protocol::{MAX_OWN_SEATS, Malformed, Mode};
use gobsmack_render::Painter;
use gobsmack_session::Session;
use gobsmack_sound::Music;
use gobsmack_storage::{Feat, RunProgress, Settings};
use gobsmack_ui::{Area, Ui};

use crate::builds::Holdings;
use crate::camera::Camera;
use crate::hud::Hud;
use crate::results::Story;

/// By place on the couch.
pub type InputStates = [InputState; MAX_OWN_SEATS];

/// Each frame calls `predict`, then `animate`, and then draws.
pub trait Scene {
    /// Takes a key or a click from a player, who has no seat if they are watching.
    fn event(&mut self, _event: &Event, _seat: Option<Seat>, _session: &mut Session, _ui: &mut Ui) {
    }

    /// Whose controls it is played with, if not those of the room's mode.
    fn controls(&self) -> Option<Mode> {
        None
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

    fn hud(&self, session: &Session) -> Hud<'_>;

    /// Draws whatever players are choosing from, such as cards, over the HUD.
    fn draw_choices(&mut self, _session: &Session, _ui: &mut Ui) {}

    /// How the run went, once it is over.
    fn story(&self) -> Story;

    /// From now on, a bot plays the first hero.
    fn start_autoplay(&mut self, seed: u64);

    fn status(&self) -> SceneStatus;

    fn progress(&self, session: &Session) -> RunProgress<'_>;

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

/// What a scene is told of the career in each frame.
pub struct CareerNews {
    /// The score to beat.
    pub best: Option<u32>,
    pub new_feats: Vec<&'static Feat>,
}

/// From the back to the front.
#[derive(Clone, Copy)]
pub enum Layer<'a> {
    World,
    /// Names and arrows, which keep clear of these parts of the HUD.
    Markers(&'a [Area]),
    Hitboxes,
}

pub struct SceneStatus {
    /// Enough has arrived to draw.
    pub ready: bool,
    pub over: bool,
    /// A pause must end with a countdown, as when a plane is in the air.
    pub needs_count_in: bool,
    pub music: Music,
    /// From 0 in a lull to 1 in a horde. The music builds with it.
    pub danger: f32,
    /// How often a predicted position has been wrong.
    pub corrections: u64,
    pub omen: Option<Omen>,
}

/// A player's line on the scoreboard.
pub struct Entry {
    pub seat: Seat,
    pub holdings: Option<Holdings>,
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
    if session.is_paused() { 0.0 } else { ui.dt * session.welcome().speed.share() }
}
