//! A mode, as the play screen and the menus see it.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::{Buttons, Seat, battle};
use gobsmack_protocol::{MAX_OWN_SEATS, Malformed, Mode, Welcome};
use gobsmack_session::Session;
use gobsmack_sound::Music;

use crate::bindings::Action;
use crate::camera::Camera;
use crate::career_tracker::CareerTracker;
use crate::input::Event;
use crate::input_state::InputState;
use crate::lessons::Lesson;
use crate::painter::Painter;
use crate::screen::App;
use crate::{siege, skyway, warren};

/// By place on the couch.
pub type InputStates = [InputState; MAX_OWN_SEATS];

/// A player's line on the scoreboard.
pub struct Entry {
    pub seat: Seat,
    pub kit: Option<battle::Kit>,
    pub score: u32,
    pub count: u32,
    pub away: bool,
    pub down: bool,
    /// What they are doing, if they are neither.
    pub doing: &'static str,
}

pub trait Scene {
    /// Takes a key or a click from a player, who has no seat if they are watching.
    fn event(&mut self, event: &Event, seat: Option<Seat>, session: &mut Session, app: &mut App);

    /// Plays the ticks that are due, and starts the effects and sounds that they call for.
    fn advance(
        &mut self,
        session: &mut Session,
        input_state: &mut InputStates,
        app: &mut App,
    ) -> Result<(), Malformed>;

    /// Whether enough has arrived to draw.
    fn is_ready(&self) -> bool;

    /// Whether it has put a question to a player, who is not steering their hero meanwhile.
    fn is_asking(&self, seat: Seat) -> bool;

    fn is_over(&self) -> bool;

    /// Whether the player would be lost if a pause ended without warning.
    fn needs_count_in(&self) -> bool {
        false
    }

    fn music(&self) -> Music;

    fn draw_world(&self, session: &Session, painter: &mut Painter);

    fn draw_hud(&self, session: &Session, painter: &mut Painter);

    /// Draws the words that go over the HUD, while no menu does.
    fn draw_banner(&self, painter: &mut Painter);

    fn draw_hitboxes(&self, painter: &mut Painter);

    fn camera(&mut self) -> &mut Camera;

    /// The point of the screen that is just over a hero and their name.
    fn overhead(&self, seat: Seat) -> Option<Vec2>;

    /// What the scoreboard counts in this mode, and how each player is doing.
    fn standings(&self) -> (&'static str, Vec<Entry>);

    /// How often a predicted position has been wrong.
    fn corrections(&self) -> u64;

    fn career_tracker(&self) -> &CareerTracker;

    /// Draws how the run went, leaving the bottom of the screen free.
    /// `age` is the seconds for which they have been on show.
    fn draw_results(&self, session: &Session, age: f32, painter: &mut Painter) -> Result<()>;

    /// A few words on the run, for the window's title.
    fn summary(&self) -> String;
}

/// What there is to know about a mode before it is played.
pub struct Guide {
    pub icon: &'static str,
    /// A few words on what it is.
    pub pitch: &'static str,
    pub actions: &'static [Action],
    /// With none, it has no looks or feats either.
    pub kits: &'static [battle::Kit],
    /// Its page of How to Play, and a line to go under that.
    pub lessons: &'static [Lesson],
    pub footnote: &'static str,
    pub open: Opener,
}

impl Guide {
    pub fn has(&self, button: Buttons) -> bool {
        self.actions.iter().any(|action| action.button == button)
    }
}

type Opener = fn(&Welcome, CareerTracker, &mut Painter) -> Result<Box<dyn Scene>>;

pub fn guide(mode: Mode) -> &'static Guide {
    match mode {
        Mode::Siege => &siege::GUIDE,
        Mode::Skyway => &skyway::GUIDE,
        Mode::Warren => &warren::GUIDE,
    }
}

/// What a new room of a mode tells its first player.
#[cfg(test)]
pub fn first_welcome(mode: Mode) -> Welcome {
    use gobsmack_protocol::{Hello, PlayerInfo, Token};
    use gobsmack_server_core::{Caller, Room, Setup};

    let hello = Hello::of(Token([0; 16]), PlayerInfo::named("Tam"));
    let mut room = Room::open(Setup { mode, ..Setup::default() });
    room.join(Caller::local(0), &hello).expect("there is a seat")
}
