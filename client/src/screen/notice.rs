//! Says why a game could not be joined, or has ended.

use anyhow::{Error, Result};
use glam::Vec2;
use sdl2::event::Event;

use super::main_menu::page;
use super::{Go, Kit, Screen};
use crate::bindings::{BACK, Source};
use crate::menu::Menu;
use crate::painter::Style;
use crate::palette::CREAM;
use crate::plan::Plan;

const PANEL_WIDTH: f32 = 840.0;
const TEXT_SIZE: u8 = 20;
const LINE_HEIGHT: f32 = 32.0;

pub struct Notice {
    message: String,
    menu: Menu<Go>,
}

impl Notice {
    pub fn new(error: &Error, again: Go) -> Notice {
        let message = format!("{error:#}");
        eprintln!("gobsmack: {message}");
        let menu = match &again {
            Go::Play(Plan::Join(..)) => Menu::row([
                ("Try again", again.clone()),
                ("Edit address", Go::Join),
                ("Main menu", Go::Menu),
            ]),
            _ => Menu::row([("Try again", again), ("Main menu", Go::Menu)]),
        };
        Notice { message, menu }
    }
}

impl Screen for Notice {
    fn event(&mut self, event: &Event, kit: &mut Kit) -> Option<Go> {
        self.menu
            .event(event, kit)
            .or((Source::pressed_by(event) == Some(BACK)).then_some(Go::Menu))
    }

    fn frame(&mut self, kit: &mut Kit) -> Result<()> {
        let middle = page(kit, "Not connected", 190.0)?;
        let painter = &mut kit.painter;
        let lines = painter.wrap(&self.message, TEXT_SIZE, PANEL_WIDTH - 60.0);
        let height = LINE_HEIGHT * (lines.len() + 2) as f32;
        painter.panel(Vec2::new(middle - PANEL_WIDTH / 2.0, 250.0), Vec2::new(PANEL_WIDTH, height));
        for (row, line) in lines.iter().enumerate() {
            let at = Vec2::new(middle, 250.0 + LINE_HEIGHT * (row as f32 + 1.5));
            painter.text(line, at, Style::centre(TEXT_SIZE, CREAM));
        }
        self.menu.draw(painter, Vec2::new(middle, 310.0 + height));
        Ok(())
    }
}
