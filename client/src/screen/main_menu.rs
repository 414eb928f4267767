//! The first screen, with bots playing behind it.

use anyhow::Result;
use glam::Vec2;
use gobsmack_server_core::GameOptions;
use gobsmack_sound::Music;

use super::{App, Route, Screen};
use crate::game_session::GameSession;
use crate::input::Event;
use crate::menu::Menu;
use crate::painter::{Art, Style};
use crate::palette::{CREAM, INK, LILAC};
use crate::plan::{Plan, Solo};

const DEMO_BOTS: u8 = 3;
const DEMO_GOBLINS: u16 = 9;
/// The demo fades in, so that its first moments of nothing are not seen.
const FADE: f32 = 0.6;

pub struct MainMenu {
    menu: Menu<Route>,
    /// There is none while the window is minimised.
    demo: Option<GameSession>,
    shown_for: f32,
}

impl MainMenu {
    pub fn new(app: &mut App) -> Result<MainMenu> {
        let mut menu = Menu::column([
            ("Solo", Route::Loadout { solo: true }),
            ("Join", Route::Join),
            ("Host", Route::MakeOwnRoom),
            ("Kit and Feats", Route::Loadout { solo: false }),
            ("Scores", Route::Scores(None)),
            ("How to Play", Route::Tutorial),
            ("Settings", Route::Settings),
            ("Quit", Route::Quit),
        ])
        .sized(Vec2::new(270.0, 48.0))
        .close_set();
        menu.selected = app.menu_place;
        app.couch.send_guests_home();
        Ok(MainMenu { menu, demo: Some(start_demo(app)?), shown_for: 0.0 })
    }
}

fn start_demo(app: &mut App) -> Result<GameSession> {
    let game = GameOptions { practice: Some(DEMO_GOBLINS), ..GameOptions::default() };
    let plan = Plan::Solo(Box::new(Solo { game, bots: DEMO_BOTS, ..Solo::default() }));
    GameSession::start(&plan, Vec::new(), app)
}

impl Screen for MainMenu {
    fn event(&mut self, event: &Event, app: &mut App) -> Option<Route> {
        let chosen = self.menu.event_or(Route::AskToQuit, event, app);
        app.menu_place = self.menu.selected;
        chosen
    }

    fn frame(&mut self, app: &mut App) -> Result<()> {
        app.speaker.music(Music::Menu, false);
        if !app.painter.is_seen() {
            self.demo = None;
            self.shown_for = 0.0;
            return Ok(());
        }
        let demo = self.demo.take().map_or_else(|| start_demo(app), Ok)?;
        let demo = self.demo.insert(demo);
        app.speaker.hushed = true;
        let played = demo.advance(app);
        app.speaker.hushed = false;
        played?;
        let painter = &mut app.painter;
        let time = app.now.as_secs_f32();
        if let Some((scene, session)) = demo.showing() {
            scene.draw_world(session, painter);
            self.shown_for += app.passed;
        }
        painter.wash(INK, (1.0 - self.shown_for / FADE).max(0.25));
        let middle = painter.width() / 2.0;
        painter.draw(Art::picture("logo"), Vec2::new(middle, 112.0 + (time * 1.6).sin() * 4.0));
        painter.text(
            "Hold the line against the goblins, together",
            Vec2::new(middle, 224.0),
            Style::centre(20, CREAM),
        );
        self.menu.hang(painter, Vec2::new(middle, 262.0));
        let version = concat!("version ", env!("CARGO_PKG_VERSION"));
        painter.text(version, Vec2::new(painter.width() - 16.0, 702.0), Style::right(13, LILAC));
        Ok(())
    }
}
