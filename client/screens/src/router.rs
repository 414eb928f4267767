//! Holds the current screen, and opens the next.

use std::cell::Cell;
use std::rc::Rc;

use anyhow::{Error, Result};
use gobsmack_game::scene::FrameCounts;
use gobsmack_input::Event;
use gobsmack_input::commands::FULLSCREEN;
use gobsmack_locale::tr;
use gobsmack_net::JoinError;
use gobsmack_protocol::CloseReason;
use gobsmack_sound::Effect;
use gobsmack_transport::LinkError;
use gobsmack_ui::{OnScreenKeyboard, Ui, View, WindowState};

use crate::career::CareerPage;
use crate::hero_select::HeroSelect;
use crate::hosted::Hosted;
use crate::join::Join;
use crate::link_prompt::LinkPrompt;
use crate::main_menu::{MainMenu, MenuItem};
use crate::make_room::MakeRoom;
use crate::new_key::NewKey;
use crate::notice::Notice;
use crate::password::PasswordPrompt;
use crate::play::Play;
use crate::quit_prompt::QuitPrompt;
use crate::rooms::Rooms;
use crate::saved_runs::SavedRunsPage;
use crate::scores::Scores;
use crate::settings::SettingsPage;
use crate::solo_setup::SoloSetup;
use crate::storage_warnings::{unusable_file, warn_of_write_failure};
use crate::tutorial::Tutorial;
use crate::{Connector, Route, Screen, User};

pub struct Router {
    /// `None` once the player has quit. It is dropped first, so that its game ends before the saves.
    current: Option<Box<dyn Screen>>,
    /// How the current screen was reached, so that a notice can offer to try again.
    route: Route,
    /// The route led to a game, and no error has ended that.
    is_in_game: bool,
    /// It shows while a player who holds a pad has a text field to fill.
    keyboard: Option<OnScreenKeyboard>,
    /// The main menu opens on the button that it was left by.
    menu_selection: Rc<Cell<MenuItem>>,
    file_warning: View,
    needs_frame: bool,
    user: User,
    connector: Connector,
}

impl Router {
    pub fn new(mut first: Route, user: User, mut connector: Connector, ui: &mut Ui) -> Router {
        if let Some(server) = first.server() {
            connector.last_address = server.as_typed();
        }
        let mut router = Router {
            current: None,
            route: Route::Quit,
            is_in_game: false,
            keyboard: None,
            menu_selection: Rc::default(),
            file_warning: View::default(),
            needs_frame: true,
            user,
            connector,
        };
        router.go(first, ui);
        // Nothing is baked yet, and the window must answer meanwhile.
        ui.painter.defer_baking();
        router
    }

    pub fn user(&self) -> &User {
        &self.user
    }

    pub fn has_quit(&self) -> bool {
        self.current.is_none()
    }

    /// A menu takes input by its last layout. After a press that may have changed it, the next event
    /// must wait for a frame.
    pub fn needs_frame(&self) -> bool {
        self.needs_frame
    }

    pub fn event(&mut self, event: &Event, ui: &mut Ui) {
        let Some(screen) = &mut self.current else { return };
        ui.devices.update(event);
        if FULLSCREEN.is_given(event) {
            self.user.settings.fullscreen = !self.user.settings.fullscreen;
        }
        let event = match &mut self.keyboard {
            Some(keyboard) if !ui.is_bystander(event) => keyboard.event(event, ui),
            _ => Some(event.clone()),
        };
        let Some(event) = event else { return };
        let was_shared = self.user.couch.is_shared();
        let route = screen.event(&event, ui, &mut self.user, &mut self.connector);
        self.needs_frame |= event.pressed().is_some() && !screen.is_in_play();
        // The press with which a guest leaves does not hand their device to the one who stays.
        if self.user.couch.is_shared() || !was_shared {
            self.user.couch.update(&event);
        }
        if let Some(route) = route {
            ui.speaker.play(Effect::MenuOpen);
            self.go(route, ui);
        }
    }

    /// For a link that comes while the game is running, as on macOS. It never ends a game.
    pub fn open_link(&mut self, link: &str, ui: &mut Ui) {
        match link.parse() {
            Ok(_) if self.is_in_game => ui.toasts.warn(&tr!("toast-link-in-game")),
            Ok(address) => self.go(Route::Link(address), ui),
            Err(why) => ui.toasts.warn(&tr!("toast-bad-invite", reason = why.to_string())),
        }
    }

    /// The window's close button quits, unless the screen asks the player first.
    pub fn request_close(&mut self) {
        if let Some(screen) = &mut self.current
            && screen.may_close(&mut self.user)
        {
            self.current = None;
        }
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        self.needs_frame = false;
        let Some(screen) = &mut self.current else { return };
        let Router { user, connector, .. } = self;
        ui.painter.text_size = user.settings.text_size.share();
        if let Err(error) = screen.frame(ui, user, connector) {
            leave_screen(ui, user);
            // A local game's route holds its save as it was at the start, and the menu has the latest.
            let mut route = self.route.clone();
            let is_local_game = route.is_game() && route.server().is_none();
            let retry = if is_local_game { Route::Menu } else { route };
            *screen = error_screen(&error, retry, ui, connector);
            self.is_in_game = false;
            // The frame that failed may have drawn nothing.
            screen.frame(ui, user, connector).ok();
        }
        if let Some(route) = screen.redirect(ui) {
            self.go(route, ui);
        }
        let Router { user, connector, .. } = self;
        OnScreenKeyboard::update(&mut self.keyboard, ui);
        user.settings.save();
        warn_of_write_failure(user, connector, &mut ui.toasts);
        if let Some(warning) = unusable_file(user, !self.route.is_game()) {
            self.file_warning.draw_banner(ui, warning);
        }
    }

    pub fn counts(&self) -> FrameCounts {
        self.current.as_ref().map(|screen| screen.counts()).unwrap_or_default()
    }

    fn go(&mut self, route: Route, ui: &mut Ui) {
        leave_screen(ui, &mut self.user);
        let opened = self.open(route.clone(), ui);
        self.is_in_game = route.is_game() && opened.is_ok();
        self.current = opened.unwrap_or_else(|error| {
            Some(error_screen(&error, route.clone(), ui, &mut self.connector))
        });
        self.route = route;
        self.keyboard = None;
        self.needs_frame = true;
    }

    fn open(&mut self, route: Route, ui: &mut Ui) -> Result<Option<Box<dyn Screen>>> {
        let Router { user, connector, .. } = self;
        Ok(Some(match route {
            Route::Menu => {
                Box::new(MainMenu::new(Rc::clone(&self.menu_selection), ui, user, connector)?)
            }
            Route::SavedRuns => Box::new(SavedRunsPage::new(user.saved_runs())),
            Route::SoloSetup => Box::new(SoloSetup::new(user)),
            Route::Heroes => Box::new(HeroSelect::new(user.career.mode, &user.career)),
            Route::Career => Box::new(CareerPage::new()),
            Route::Join => Box::new(Join::new(ui, connector)),
            Route::Link(address) => Box::new(LinkPrompt::new(address)),
            Route::Rooms(server) => Box::new(Rooms::new(connector.connect_params(&server)?)),
            Route::MakeRoom(server, maps) => {
                Box::new(MakeRoom::new(Some(server), maps, connector.last_mode, &user.career))
            }
            Route::MakeOwnRoom => Box::new(MakeRoom::own(user)),
            Route::Host(options) => Box::new(Hosted::start(&options, ui, user, connector)?),
            Route::Scores(server) => Box::new(Scores::open(server, &user.career, connector)?),
            Route::Settings => Box::new(SettingsPage::new(user.career.mode)),
            Route::Tutorial => Box::new(Tutorial::new(user.career.mode)),
            Route::Play(destination) => {
                Box::new(Play::start(destination, ui.now, user, connector)?)
            }
            Route::AskToQuit => Box::new(QuitPrompt::new()),
            Route::Quit => return Ok(None),
        }))
    }
}

/// The screen that says what went wrong, or asks for what would put it right.
fn error_screen(
    error: &Error,
    mut retry: Route,
    ui: &mut Ui,
    connector: &mut Connector,
) -> Box<dyn Screen> {
    use CloseReason::{PasswordNeeded, TooManyGuesses, WrongPassword};
    let cause = match error.downcast_ref() {
        Some(JoinError::Link(cause)) => Some(cause),
        _ => None,
    };
    match (cause, retry.server().cloned()) {
        (
            Some(&LinkError::Closed(refusal @ (PasswordNeeded | WrongPassword | TooManyGuesses))),
            Some(server),
        ) => Box::new(PasswordPrompt::new(refusal, server, retry, ui, connector)),
        (Some(&LinkError::KeyMismatch { expected, found }), Some(server)) => {
            Box::new(NewKey::new(expected, found, server, retry))
        }
        _ => Box::new(Notice::new(error, cause, retry)),
    }
}

/// Saves the career, and resets the window's state for the next screen.
fn leave_screen(ui: &mut Ui, user: &mut User) {
    user.career.save();
    ui.input_owner = None;
    ui.window = WindowState::default();
}
