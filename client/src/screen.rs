//! The screens, and the ways from one to another.

mod app;
mod form;
mod host_page;
mod hosted;
mod join;
mod keyboard;
mod link_prompt;
mod loadout;
mod main_menu;
mod make_room;
mod new_key;
mod notice;
mod page;
mod password;
mod play;
mod quit_prompt;
mod rooms;
mod scores;
mod settings;
mod text_field;
mod tutorial;

use anyhow::{Error, Result};
use glam::Vec2;
use gobsmack_net::JoinError;
use gobsmack_protocol::{Board, CloseReason, MapName, Mode};
use gobsmack_storage::StoreError;
use gobsmack_transport::{Address, LinkError};

use crate::commands::{FULLSCREEN, SCREENSHOT};
use crate::hosting::Host;
use crate::input::Event;
use crate::painter::Style;
use crate::palette::{INK, ROSE};
use crate::plan::{MOST_BOTS, Plan};
pub use app::App;
use keyboard::Keyboard;

#[derive(Clone, Debug)]
pub enum Route {
    Menu,
    Loadout {
        solo: bool,
    },
    Join,
    /// Asks whether to follow a link that another program has passed on.
    Link(Address),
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
    AskToQuit,
    Quit,
}

impl Route {
    /// The rooms of the server at an address, whichever of them it names.
    fn rooms(address: &Address) -> Route {
        Route::Rooms(Address { room: None, ..address.clone() })
    }

    /// The server that going there calls.
    pub fn server(&mut self) -> Option<&mut Address> {
        match self {
            Route::Rooms(address)
            | Route::Scores(Some(address))
            | Route::Play(Plan::Join(address, _)) => Some(address),
            _ => None,
        }
    }
}

trait Screen {
    fn event(&mut self, event: &Event, app: &mut App) -> Option<Route>;

    /// Moves on by a frame and draws it. An error ends the screen, and is shown to the player.
    fn frame(&mut self, app: &mut App) -> Result<()>;

    /// The player has asked to close the window. A screen that says no must ask them again itself.
    fn may_close(&mut self, _kit: &mut App) -> bool {
        true
    }
}

pub struct Screens {
    current: Box<dyn Screen>,
    /// How the current screen was reached, so that a notice can offer to try again.
    way_in: Route,
    /// It shows while a player who holds a pad has a text field to fill.
    keyboard: Option<Keyboard>,
}

impl Screens {
    /// Gives nothing for [`Route::Quit`].
    pub fn open(route: Route, app: &mut App) -> Option<Screens> {
        reset(app);
        let opened: Result<Box<dyn Screen>> = match &route {
            Route::Menu => main_menu::MainMenu::new(app).map(|menu| Box::new(menu) as _),
            Route::Loadout { solo } => Ok(Box::new(loadout::Loadout::new(*solo, &mut app.career))),
            Route::Join => Ok(Box::new(join::Join::new(app))),
            Route::Link(address) => Ok(Box::new(link_prompt::LinkPrompt::new(address.clone()))),
            Route::AskToQuit => Ok(Box::new(quit_prompt::QuitPrompt::new())),
            Route::Rooms(server) => app
                .connector
                .connect_params(server)
                .map(|params| Box::new(rooms::Rooms::new(params)) as _),
            Route::MakeRoom(server, maps) => Ok(Box::new(make_room::MakeRoom::new(
                Some(server.clone()),
                maps.clone(),
                app.last_mode,
            ))),
            Route::MakeOwnRoom => Ok(Box::new(make_room::MakeRoom::own(app.career.mode))),
            Route::Host(host) => hosted::Hosted::start(host, app).map(|game| Box::new(game) as _),
            Route::Scores(server) => scores(server.as_ref(), app),
            Route::Settings => Ok(Box::new(settings::SettingsPage::new(app.career.mode))),
            Route::Tutorial => Ok(Box::new(tutorial::Tutorial::new(app.career.mode))),
            Route::Play(plan) => {
                play::Play::start(plan.clone(), app).map(|play| Box::new(play) as _)
            }
            Route::Quit => return None,
        };
        let current = opened.unwrap_or_else(|error| setback(&error, route.clone(), app));
        Some(Screens { current, way_in: route, keyboard: None })
    }

    /// Returns false if the player has quit.
    pub fn event(&mut self, event: &Event, app: &mut App) -> bool {
        app.settings.fullscreen ^= FULLSCREEN.is_given(event);
        app.screenshots.wanted |= SCREENSHOT.is_given(event);
        let event = match &mut self.keyboard {
            Some(keyboard) if !app.is_bystander(event) => keyboard.event(event, app),
            _ => Some(event.clone()),
        };
        let Some(event) = event else { return true };
        let was_shared = app.couch.is_shared();
        let route = self.current.event(&event, app);
        // The press with which a guest leaves does not hand their device to the one who stays.
        if app.couch.is_shared() || !was_shared {
            app.couch.note(&event);
        }
        let Some(route) = route else { return true };
        Screens::open(route, app).map(|next| *self = next).is_some()
    }

    pub fn may_close(&mut self, app: &mut App) -> bool {
        self.current.may_close(app)
    }

    pub fn frame(&mut self, app: &mut App) {
        app.painter.text_size = app.settings.text_size.share();
        if let Err(error) = self.current.frame(app) {
            reset(app);
            self.current = setback(&error, self.way_in.clone(), app);
            // The frame that failed may have drawn nothing.
            self.current.frame(app).ok();
        }
        Keyboard::follow(&mut self.keyboard, app);
        app.settings.save();
        tell_write_failure(app);
        draw_trouble(app, !matches!(self.way_in, Route::Play(_) | Route::Host(_)));
    }
}

fn tell_write_failure(app: &mut App) {
    let connector = &app.connector;
    let troubles = [
        app.career.trouble(),
        app.settings.trouble(),
        connector.book.trouble(),
        connector.write_failure(),
    ];
    if let Some(why) = troubles.into_iter().flatten().find(is_write_failure) {
        app.warn_unsaved(why);
    }
}

fn is_write_failure(error: &StoreError) -> bool {
    matches!(error, StoreError::Unwritable { .. })
}

/// Names a file that the player has to mend. Settings matter less than the game, so they are not
/// mentioned over it.
fn draw_trouble(app: &mut App, in_menus: bool) {
    let describe = |what: &str, trouble: Option<StoreError>| {
        let why = trouble.filter(|why| !is_write_failure(why))?;
        Some(format!("{what} are not being saved. {why}"))
    };
    let feats = describe("Feats", app.career.trouble());
    let settings = describe("Settings", app.settings.trouble());
    let Some(warning) = feats.or(settings.filter(|_| in_menus)) else { return };
    let width = app.painter.width();
    let painter = &mut app.painter;
    for (row, line) in painter.wrap(&warning, 12, width - 20.0).iter().take(2).enumerate() {
        let top = 15.0 * row as f32;
        painter.plate(Vec2::Y * top, Vec2::new(width, 16.0), INK, None);
        painter.text(line, Vec2::new(width / 2.0, top + 8.0), Style::centre(12, ROSE));
    }
}

/// Opens on the board that the player is likeliest to want.
fn scores(server: Option<&Address>, app: &mut App) -> Result<Box<dyn Screen>> {
    let params = server.map(|server| app.connector.connect_params(server)).transpose()?;
    let career = &*app.career;
    let board = match server {
        Some(_) => Board {
            mode: app.last_mode.unwrap_or_default(),
            difficulty: Default::default(),
            party: 1,
        },
        None => Board {
            mode: career.mode,
            difficulty: career.difficulty,
            party: 1 + career.bots.min(MOST_BOTS),
        },
    };
    Ok(Box::new(scores::Scores::new(params, board, None)))
}

/// The screen that says what went wrong, or asks for what would put it right.
fn setback(error: &Error, mut again: Route, app: &mut App) -> Box<dyn Screen> {
    use CloseReason::{PasswordNeeded, TooManyGuesses, WrongPassword};
    let cause = match error.downcast_ref() {
        Some(JoinError::Link(cause)) => Some(cause),
        _ => None,
    };
    match (cause, again.server().cloned()) {
        (
            Some(&LinkError::Closed(refusal @ (PasswordNeeded | WrongPassword | TooManyGuesses))),
            Some(server),
        ) => Box::new(password::PasswordPrompt::new(refusal, server, again, app)),
        (Some(&LinkError::OtherKey { expected, found }), Some(server)) => {
            Box::new(new_key::NewKey::new(expected, found, server, again))
        }
        _ => Box::new(notice::Notice::new(error, cause, again)),
    }
}

/// Keeps what the last screen changed of the career, and undoes what it did to the window.
fn reset(app: &mut App) {
    app.career.save();
    app.typist = None;
    app.video.text_input().stop();
    app.mouse.show_cursor(true);
    app.painter.set_title("Gobsmack");
}
