//! The buttons of the lobby, the pause menu and the results.

use gobsmack_game::couch::tag;
use gobsmack_input::Glyphs;
use gobsmack_input::commands::RESTART;
use gobsmack_locale::tr;
use gobsmack_ui::Menu;

const PAUSE_HEIGHT: f32 = 444.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Ready,
    Kit,
    Hat,
    Resume,
    Restart,
    Invite,
    Hosting,
    Chat,
    Players,
    Scores,
    Settings,
    Scoreboard,
    DropOut,
    Leave,
    Quit,
}

#[derive(Clone, Copy)]
pub struct Captions {
    pub online: bool,
    pub glyphs: Glyphs,
    /// Whether the invite reached the clipboard, if it has just been asked for.
    pub copied: Option<bool>,
    /// The local index that dropping out would free.
    pub leaver: u8,
}

impl Captions {
    pub fn of(self, choice: Choice) -> String {
        match choice {
            Choice::Ready => tr!("play-menu-ready"),
            // The lobby labels these with the kit and the hat that are chosen.
            Choice::Kit | Choice::Hat => String::new(),
            Choice::Resume => tr!("play-menu-resume"),
            Choice::Restart => match RESTART.label(self.glyphs) {
                // Online there is one button more, and no room for the key.
                Some(key) if !self.online => tr!("play-menu-restart-with-button", button = key),
                _ => tr!("play-menu-restart"),
            },
            Choice::Invite => match self.copied {
                None => tr!("play-menu-invite"),
                Some(true) => tr!("play-menu-invite.copied"),
                Some(false) => tr!("play-menu-invite.failed"),
            },
            Choice::Hosting => tr!("play-menu-hosting"),
            Choice::Chat => tr!("common-chat"),
            Choice::Players => tr!("play-menu-players"),
            Choice::Scores => tr!("common-scores"),
            Choice::Settings => tr!("common-settings"),
            Choice::Scoreboard => tr!("play-menu-scoreboard"),
            Choice::DropOut => tr!("play-menu-drop-out", player = tag(self.leaver)),
            Choice::Leave if self.online => tr!("play-menu-leave"),
            Choice::Leave => tr!("common-main-menu"),
            Choice::Quit => tr!("common-quit"),
        }
    }
}

/// A host has one row more, in the same space.
pub fn column(rows: impl Iterator<Item = Choice>, hosting: bool) -> Menu<Choice> {
    let menu = Menu::of(rows.filter(|row| hosting || *row != Choice::Hosting));
    if hosting { menu.sized(glam::Vec2::new(270.0, 48.0)).close_set() } else { menu }
}

/// What decides the rows of the pause menu.
pub struct PauseContext {
    pub online: bool,
    pub hosting: bool,
    /// Watchers, who have no seat, cannot chat.
    pub seated: bool,
    pub shared: bool,
}

pub fn pause_menu(PauseContext { online, hosting, seated, shared }: PauseContext) -> Menu<Choice> {
    use Choice::*;
    let applies = |choice: &Choice| match choice {
        Invite | Players => online,
        Chat => online && seated,
        Hosting => hosting,
        DropOut => shared,
        _ => true,
    };
    let rows = [Resume, Invite, Hosting, Chat, Players, Settings, Scoreboard, DropOut, Leave, Quit];
    let rows: Vec<_> = rows.into_iter().filter(applies).collect();
    let height = (PAUSE_HEIGHT / rows.len() as f32 - 6.0).min(52.0).floor();
    Menu::of(rows).close_set().sized(glam::Vec2::new(270.0, height))
}

pub fn results_menu(online: bool, seated: bool) -> Menu<Choice> {
    use Choice::*;
    let applies =
        |choice: &Choice| (seated || *choice != Restart) && (online || *choice != Players);
    let row: Vec<_> = [Restart, Scores, Players, Leave, Quit].into_iter().filter(applies).collect();
    let count = row.len();
    let width = if row.len() > 4 { 180.0 } else { 226.0 };
    Menu::of(row).in_columns(count).sized(glam::Vec2::new(width, 52.0))
}
