//! How to Play.

use anyhow::Result;
use glam::Vec2;
use sdl2::event::Event;

use super::main_menu::page;
use super::{Go, Kit, Screen};
use crate::bindings::{BACK, Source};
use crate::menu::Menu;
use crate::siege::lessons;

pub struct Tutorial(Menu<Go>);

impl Tutorial {
    pub fn new() -> Tutorial {
        Tutorial(Menu::row([("Back", Go::Menu)]))
    }
}

impl Screen for Tutorial {
    fn event(&mut self, event: &Event, kit: &mut Kit) -> Option<Go> {
        self.0.event(event, kit).or((Source::pressed_by(event) == Some(BACK)).then_some(Go::Menu))
    }

    fn frame(&mut self, kit: &mut Kit) -> Result<()> {
        let middle = page(kit, "How to Play", 46.0)?;
        lessons::draw(&mut kit.painter, kit.now.as_secs_f32())?;
        self.0.draw(&mut kit.painter, Vec2::new(middle, 676.0));
        Ok(())
    }
}
