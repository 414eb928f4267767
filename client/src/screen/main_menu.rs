//! The first screen.

use anyhow::Result;
use glam::Vec2;
use gobsmack_sound::Music;
use sdl2::event::Event;

use super::{Go, Kit, Screen};
use crate::bindings::{BACK, Source};
use crate::menu::Menu;
use crate::painter::{Art, Style};
use crate::palette::{CREAM, INK, LILAC};
use crate::plan::{Plan, Solo};
use crate::siege::poster;

pub struct MainMenu(Menu<Go>);

impl MainMenu {
    pub fn new(kit: &Kit) -> MainMenu {
        let mut menu = Menu::column([
            ("Solo", Go::Play(Plan::Solo(Solo::default()))),
            ("Join", Go::Join),
            ("How to Play", Go::Tutorial),
            ("Quit", Go::Quit),
        ]);
        menu.selected = kit.menu_place;
        MainMenu(menu)
    }
}

impl Screen for MainMenu {
    fn event(&mut self, event: &Event, kit: &mut Kit) -> Option<Go> {
        let chosen = self.0.event(event, kit);
        kit.menu_place = self.0.selected;
        chosen.or((Source::pressed_by(event) == Some(BACK)).then_some(Go::Quit))
    }

    fn frame(&mut self, kit: &mut Kit) -> Result<()> {
        kit.speaker.music(Music::Menu, false);
        let (painter, time) = (&mut kit.painter, kit.now.as_secs_f32());
        poster::landscape(painter, time)?;
        poster::standoff(painter, time)?;
        let middle = painter.width() / 2.0;
        painter.draw(Art::picture("logo"), Vec2::new(middle, 140.0 + (time * 1.6).sin() * 4.0));
        painter.text(
            "Hold the line against the goblins, together",
            Vec2::new(middle, 262.0),
            Style::centre(20, CREAM),
        );
        self.0.draw(painter, Vec2::new(middle, 440.0));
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
    kit.painter.text(heading, Vec2::new(middle, heading_y), Style::centre(42, CREAM));
    Ok(middle)
}
