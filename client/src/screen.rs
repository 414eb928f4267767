//! The screens, and the ways from one to another.

mod form;
mod host_page;
mod hosted;
mod join;
mod keyboard;
mod kit;
mod main_menu;
mod make_room;
mod muster;
mod new_key;
mod notice;
mod password;
mod play;
mod rooms;
mod scores;
mod settings;
mod text_field;
mod tutorial;

use anyhow::{Error, Result};
use glam::Vec2;
use gobsmack_core::JoinError;
use gobsmack_link::{Address, LinkError};
use gobsmack_protocol::{Board, Farewell, MapName, Mode};

use crate::commands::{FULLSCREEN, SCREENSHOT};
use crate::hosting::Host;
use crate::input::Event;

use crate::painter::Style;
use crate::palette::{INK, ROSE};
use crate::plan::{MOST_BOTS, Plan};
use keyboard::Keyboard;
pub use kit::Kit;

#[derive(Clone, Debug)]
pub enum Go {
    Menu,
    Muster {
        solo: bool,
    },
    Join,
    Rooms(Address),
    /// With the maps that the server has.
    MakeRoom(Address, Vec<(Mode, MapName)>),
    /// Chooses a game to host.
    MakeOwnRoom,
    Host(Box<Host>),
    /// Those of a server, or of this machine.
    Scores(Option<Address>),
    Tutorial,
    Settings,
    Play(Plan),
    Quit,
}

impl Go {
    /// The rooms of the server at an address, whichever of them it names.
    fn rooms(address: &Address) -> Go {
        Go::Rooms(Address { room: None, ..address.clone() })
    }

    /// The server that going there calls.
    pub fn server(&mut self) -> Option<&mut Address> {
        match self {
            Go::Rooms(address) | Go::Scores(Some(address)) | Go::Play(Plan::Join(address, _)) => {
                Some(address)
            }
            _ => None,
        }
    }
}

trait Screen {
    fn event(&mut self, event: &Event, kit: &mut Kit) -> Option<Go>;

    /// Moves on by a frame and draws it. An error ends the screen, and is shown to the player.
    fn frame(&mut self, kit: &mut Kit) -> Result<()>;

    /// The player has asked to close the window. A screen that says no must ask them again itself.
    fn may_close(&mut self, _kit: &mut Kit) -> bool {
        true
    }
}

pub struct Screens {
    current: Box<dyn Screen>,
    /// How the current screen was reached, so that a notice can offer to try again.
    way_in: Go,
    /// It shows while a player who holds a pad has a text field to fill.
    keyboard: Option<Keyboard>,
}

impl Screens {
    /// Gives nothing for [`Go::Quit`].
    pub fn open(go: Go, kit: &mut Kit) -> Option<Screens> {
        reset(kit);
        let opened: Result<Box<dyn Screen>> = match &go {
            Go::Menu => main_menu::MainMenu::new(kit).map(|menu| Box::new(menu) as _),
            Go::Muster { solo } => Ok(Box::new(muster::Muster::new(*solo, &mut kit.career))),
            Go::Join => Ok(Box::new(join::Join::new(kit))),
            Go::Rooms(server) => {
                kit.dialler.ticket(server).map(|ticket| Box::new(rooms::Rooms::new(ticket)) as _)
            }
            Go::MakeRoom(server, maps) => Ok(Box::new(make_room::MakeRoom::new(
                Some(server.clone()),
                maps.clone(),
                kit.last_mode,
            ))),
            Go::MakeOwnRoom => Ok(Box::new(make_room::MakeRoom::own(kit.career.mode))),
            Go::Host(host) => hosted::Hosted::start(host, kit).map(|game| Box::new(game) as _),
            Go::Scores(server) => scores(server.as_ref(), kit),
            Go::Settings => Ok(Box::new(settings::SettingsPage::new(kit.career.mode))),
            Go::Tutorial => Ok(Box::new(tutorial::Tutorial::new(kit.career.mode))),
            Go::Play(plan) => play::Play::start(plan.clone(), kit).map(|play| Box::new(play) as _),
            Go::Quit => return None,
        };
        let current = opened.unwrap_or_else(|error| setback(&error, go.clone(), kit));
        Some(Screens { current, way_in: go, keyboard: None })
    }

    /// Returns false if the player has quit.
    pub fn event(&mut self, event: &Event, kit: &mut Kit) -> bool {
        kit.settings.fullscreen ^= FULLSCREEN.is_given(event);
        kit.screenshots.wanted |= SCREENSHOT.is_given(event);
        let event = match &mut self.keyboard {
            Some(keyboard) if !kit.is_bystander(event) => keyboard.event(event, kit),
            _ => Some(event.clone()),
        };
        let Some(event) = event else { return true };
        let was_shared = kit.couch.is_shared();
        let go = self.current.event(&event, kit);
        // The press with which a guest leaves does not hand their device to the one who stays.
        if kit.couch.is_shared() || !was_shared {
            kit.couch.note(&event);
        }
        let Some(go) = go else { return true };
        Screens::open(go, kit).map(|next| *self = next).is_some()
    }

    pub fn may_close(&mut self, kit: &mut Kit) -> bool {
        self.current.may_close(kit)
    }

    pub fn frame(&mut self, kit: &mut Kit) {
        kit.painter.text_size = kit.settings.text_size.share();
        if let Err(error) = self.current.frame(kit) {
            reset(kit);
            self.current = setback(&error, self.way_in.clone(), kit);
            // The frame that failed may have drawn nothing.
            self.current.frame(kit).ok();
        }
        Keyboard::follow(&mut self.keyboard, kit);
        kit.settings.save();
        draw_trouble(kit, !matches!(self.way_in, Go::Play(_) | Go::Host(_)));
    }
}

/// Settings that were not read matter less than the game, so they are not mentioned over it.
fn draw_trouble(kit: &mut Kit, in_menus: bool) {
    let feats = kit.career.trouble().map(|why| format!("Feats are not being saved. {why}"));
    let settings = kit.settings.trouble().map(|why| format!("Settings are not being saved. {why}"));
    let Some(warning) = feats.or(settings.filter(|_| in_menus)) else { return };
    let (width, painter) = (kit.painter.width(), &mut kit.painter);
    for (row, line) in painter.wrap(&warning, 12, width - 20.0).iter().take(2).enumerate() {
        let top = 15.0 * row as f32;
        painter.plate(Vec2::Y * top, Vec2::new(width, 16.0), INK, None);
        painter.text(line, Vec2::new(width / 2.0, top + 8.0), Style::centre(12, ROSE));
    }
}

/// Opens on the board that the player is likeliest to want.
fn scores(server: Option<&Address>, kit: &mut Kit) -> Result<Box<dyn Screen>> {
    let ticket = server.map(|server| kit.dialler.ticket(server)).transpose()?;
    let career = &*kit.career;
    let board = match server {
        Some(_) => Board {
            mode: kit.last_mode.unwrap_or_default(),
            difficulty: Default::default(),
            party: 1,
        },
        None => Board {
            mode: career.mode,
            difficulty: career.difficulty,
            party: 1 + career.bots.min(MOST_BOTS),
        },
    };
    Ok(Box::new(scores::Scores::new(ticket, board, None)))
}

/// The screen that says what went wrong, or asks for what would put it right.
fn setback(error: &Error, mut again: Go, kit: &mut Kit) -> Box<dyn Screen> {
    use Farewell::{PasswordNeeded, TooManyGuesses, WrongPassword};
    let cause = match error.downcast_ref() {
        Some(JoinError::Link(cause)) => Some(cause),
        _ => None,
    };
    match (cause, again.server().cloned()) {
        (
            Some(&LinkError::Closed(refusal @ (PasswordNeeded | WrongPassword | TooManyGuesses))),
            Some(server),
        ) => Box::new(password::PasswordPrompt::new(refusal, server, again, kit)),
        (Some(&LinkError::OtherKey { expected, found }), Some(server)) => {
            Box::new(new_key::NewKey::new(expected, found, server, again))
        }
        _ => Box::new(notice::Notice::new(error, cause, again)),
    }
}

/// Keeps what the last screen changed of the career, and undoes what it did to the window.
fn reset(kit: &mut Kit) {
    kit.career.save();
    kit.typist = None;
    kit.video.text_input().stop();
    kit.mouse.show_cursor(true);
    kit.painter.set_title("Gobsmack");
}
