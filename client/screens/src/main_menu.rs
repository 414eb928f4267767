//! The first screen, with bots playing behind it.

use std::cell::Cell;
use std::rc::Rc;

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::scene::{FrameCounts, Layer};
use gobsmack_host::SoloOptions;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_render::palette::{CREAM, INK, LILAC};
use gobsmack_render::{Art, Style};
use gobsmack_server_core::GameOptions;
use gobsmack_sound::Music;
use gobsmack_ui::{Menu, Ui};

use crate::game_session::GameSession;
use crate::{Connector, Destination, Route, Screen, User};

const DEMO_BOTS: u8 = 3;
const DEMO_GOBLINS: u16 = 9;
/// Seconds that the demo takes to fade in, which hides its empty first frames.
const FADE: f32 = 0.6;

pub struct MainMenu {
    menu: Menu<Route>,
    /// The router keeps it for the next time that this opens.
    selection: Rc<Cell<usize>>,
    /// There is none while the window is minimised.
    demo: Option<GameSession>,
    shown_for: f32,
}

impl MainMenu {
    pub fn new(
        selection: Rc<Cell<usize>>,
        user: &mut User,
        connector: &mut Connector,
    ) -> Result<MainMenu> {
        let mut menu = Menu::column([
            (tr!("main-menu-solo"), Route::Loadout { solo: true }),
            (tr!("common-join"), Route::Join),
            (tr!("main-menu-host"), Route::MakeOwnRoom),
            (tr!("main-menu-kit"), Route::Loadout { solo: false }),
            (tr!("common-scores"), Route::Scores(None)),
            (tr!("main-menu-tutorial"), Route::Tutorial),
            (tr!("common-settings"), Route::Settings),
            (tr!("common-quit"), Route::Quit),
        ])
        .sized(Vec2::new(270.0, 48.0))
        .close_set();
        menu.selected = selection.get();
        user.couch.remove_guests();
        Ok(MainMenu { menu, selection, demo: Some(start_demo(connector)?), shown_for: 0.0 })
    }
}

fn start_demo(connector: &mut Connector) -> Result<GameSession> {
    let game = GameOptions { practice: Some(DEMO_GOBLINS), ..GameOptions::default() };
    let destination = Destination::Solo(Box::new(SoloOptions {
        game,
        bots: DEMO_BOTS,
        ..SoloOptions::default()
    }));
    GameSession::start(&destination, Vec::new(), connector)
}

impl Screen for MainMenu {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        _: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        let chosen = self.menu.event_or(Route::AskToQuit, event, ui);
        self.selection.set(self.menu.selected);
        chosen
    }

    fn counts(&self) -> FrameCounts {
        self.demo.as_ref().map(GameSession::counts).unwrap_or_default()
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, connector: &mut Connector) -> Result<()> {
        ui.speaker.music(Music::Menu, false);
        if !ui.painter.is_visible() {
            self.demo = None;
            self.shown_for = 0.0;
            return Ok(());
        }
        let demo = match &mut self.demo {
            Some(demo) => demo,
            None => self.demo.insert(start_demo(connector)?),
        };
        ui.speaker.effects_muted = true;
        let played = demo.advance(ui, user);
        ui.speaker.effects_muted = false;
        played?;
        let painter = &mut ui.painter;
        let time = ui.now.as_secs_f32();
        if let Some((scene, session)) = demo.showing() {
            scene.draw(Layer::World, session, painter);
            self.shown_for += ui.dt;
        }
        painter.wash(INK, (1.0 - self.shown_for / FADE).max(0.25));
        let middle = painter.width() / 2.0;
        painter.draw(Art::picture("logo"), Vec2::new(middle, 112.0 + (time * 1.6).sin() * 4.0));
        painter.text(&tr!("main-menu-tagline"), Vec2::new(middle, 224.0), Style::centre(20, CREAM));
        self.menu.hang(painter, Vec2::new(middle, 262.0));
        let version = tr!("main-menu-version", version = env!("CARGO_PKG_VERSION"));
        painter.text(&version, Vec2::new(painter.width() - 16.0, 702.0), Style::right(13, LILAC));
        Ok(())
    }
}
