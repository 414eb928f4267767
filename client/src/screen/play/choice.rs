//! The buttons of the lobby, the pause menu and the results.

use crate::commands::RESTART;
use crate::input::Look;
use crate::menu::Menu;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Ready,
    Kit,
    Look,
    Resume,
    Restart,
    Invite,
    Hosting,
    Chat,
    Players,
    Scores,
    Settings,
    Leave,
    Quit,
}

#[derive(Clone, Copy)]
pub struct Labels {
    pub online: bool,
    pub look: Look,
    /// Whether the invite reached the clipboard, if it has just been asked for.
    pub copied: Option<bool>,
}

impl Labels {
    pub fn of(self, choice: Choice) -> String {
        match (choice, self.copied) {
            (Choice::Restart, _) => RESTART
                .label(self.look)
                .map_or("Play again".into(), |key| format!("Play again ({key})")),
            (Choice::Invite, None) => "Copy invite".into(),
            (Choice::Invite, Some(true)) => "Copied!".into(),
            (Choice::Invite, Some(false)) => "No clipboard".into(),
            (Choice::Leave, _) if !self.online => "Main menu".into(),
            _ => format!("{choice:?}"),
        }
    }
}

pub fn pause_menu(online: bool, hosting: bool) -> Menu<Choice> {
    use Choice::*;
    let company = [Invite, Hosting, Chat, Players].into_iter().filter(|_| online);
    column([Resume].into_iter().chain(company).chain([Settings, Leave, Quit]), hosting)
}

/// A host has one row more, in the same space.
pub fn column(rows: impl Iterator<Item = Choice>, hosting: bool) -> Menu<Choice> {
    let menu = Menu::of(rows.filter(|row| hosting || *row != Choice::Hosting));
    if hosting { menu.sized(glam::Vec2::new(270.0, 48.0)).close_set() } else { menu }
}

pub fn results_menu(online: bool) -> Menu<Choice> {
    use Choice::*;
    let row =
        if online { [Restart, Scores, Players, Leave] } else { [Restart, Scores, Leave, Quit] };
    Menu::of(row).in_columns(row.len()).sized(glam::Vec2::new(226.0, 52.0))
}
