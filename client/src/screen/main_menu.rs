//! The first screen, with bots playing behind it.

use anyhow::Result;
use glam::Vec2;
use gobsmack_server::GameOptions;
use gobsmack_sound::Music;

use super::{Go, Kit, Screen};
use crate::input::Event;
use crate::menu::Menu;
use crate::painter::{Art, Style};
use crate::palette::{CREAM, INK, LILAC};
use crate::plan::{Plan, Solo};
use crate::poster;
use crate::visit::Visit;

const DEMO_BOTS: u8 = 3;
const DEMO_GOBLINS: u16 = 9;
/// The demo fades in, so that its first moments of nothing are not seen.
const FADE: f32 = 0.6;

pub struct MainMenu {
    menu: Menu<Go>,
    /// There is none while the window is minimised.
    demo: Option<Visit>,
    shown_for: f32,
}

impl MainMenu {
    pub fn new(kit: &mut Kit) -> Result<MainMenu> {
        let mut menu = Menu::column([
            ("Solo", Go::Muster { solo: true }),
            ("Join", Go::Join),
            ("Host", Go::MakeOwnRoom),
            ("Kit and Feats", Go::Muster { solo: false }),
            ("Scores", Go::Scores(None)),
            ("How to Play", Go::Tutorial),
            ("Settings", Go::Settings),
            ("Quit", Go::Quit),
        ])
        .sized(Vec2::new(270.0, 48.0))
        .close_set();
        menu.selected = kit.menu_place;
        kit.couch.send_guests_home();
        Ok(MainMenu { menu, demo: Some(start_demo(kit)?), shown_for: 0.0 })
    }
}

fn start_demo(kit: &mut Kit) -> Result<Visit> {
    let game = GameOptions { practice: Some(DEMO_GOBLINS), ..GameOptions::default() };
    let plan = Plan::Solo(Box::new(Solo { game, bots: DEMO_BOTS, ..Solo::default() }));
    Visit::start(&plan, Vec::new(), kit)
}

impl Screen for MainMenu {
    fn event(&mut self, event: &Event, kit: &mut Kit) -> Option<Go> {
        let chosen = self.menu.event_or(Go::Quit, event, kit);
        kit.menu_place = self.menu.selected;
        chosen
    }

    fn frame(&mut self, kit: &mut Kit) -> Result<()> {
        kit.speaker.music(Music::Menu, false);
        if !kit.painter.is_seen() {
            (self.demo, self.shown_for) = (None, 0.0);
            return Ok(());
        }
        let demo = self.demo.take().map_or_else(|| start_demo(kit), Ok)?;
        let demo = self.demo.insert(demo);
        kit.speaker.hushed = true;
        let played = demo.advance(kit);
        kit.speaker.hushed = false;
        played?;
        let (painter, time) = (&mut kit.painter, kit.now.as_secs_f32());
        if let Some((scene, session)) = demo.showing() {
            scene.draw_world(session, painter);
            self.shown_for += kit.passed;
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

/// The dimmed landscape and the heading that the other menu screens share. Returns the middle x.
pub fn page(kit: &mut Kit, heading: &str, heading_y: f32) -> Result<f32> {
    kit.speaker.music(Music::Menu, false);
    poster::landscape(&mut kit.painter, kit.now.as_secs_f32())?;
    kit.painter.wash(INK, 0.5);
    let middle = kit.painter.width() / 2.0;
    kit.painter.text_within(heading, Vec2::new(middle, heading_y), Style::centre(42, CREAM), 920.0);
    Ok(middle)
}

/// The page that shows while a server is being called.
pub fn waiting_page(
    kit: &mut Kit,
    heading: &str,
    place: &str,
    cancel: &mut Menu<Go>,
) -> Result<()> {
    let middle = page(kit, heading, 260.0)?;
    kit.painter.text_within(place, Vec2::new(middle, 325.0), Style::centre(22, LILAC), 880.0);
    cancel.draw(&mut kit.painter, Vec2::new(middle, 410.0));
    Ok(())
}
