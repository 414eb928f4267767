//! Asks where to play.

use anyhow::Result;
use glam::Vec2;
use gobsmack_link::{Address, AddressError};
use gobsmack_protocol::Mode;
use sdl2::event::Event;
use sdl2::keyboard::Scancode;

use super::main_menu::page;
use super::text_field::TextField;
use super::{Go, Kit, Screen};
use crate::menu::{Menu, next};
use crate::painter::Style;
use crate::palette::{LILAC, ROSE};
use crate::plan::Plan;

const FIELD_WIDTH: f32 = 834.0;

#[derive(Clone, Copy, Debug)]
enum Choice {
    Join,
    Paste,
    Mode,
    Back,
}

pub struct Join {
    field: TextField,
    fault: Option<AddressError>,
    menu: Menu<Choice>,
}

impl Join {
    pub fn new(kit: &mut Kit) -> Join {
        kit.video.text_input().start();
        kit.painter.set_title("Gobsmack: join a game");
        let menu = Menu::row(
            [Choice::Join, Choice::Paste, Choice::Mode, Choice::Back].map(|choice| ("", choice)),
        )
        .sized(Vec2::new(200.0, 52.0));
        Join { field: TextField::new(&kit.last_address), fault: None, menu }
    }

    fn choose(&mut self, choice: Choice, kit: &mut Kit) -> Option<Go> {
        match choice {
            Choice::Join => match self.field.text().parse::<Address>() {
                Ok(address) => return Some(Go::Play(Plan::Join(address, kit.last_mode))),
                Err(fault) => self.fault = Some(fault),
            },
            Choice::Paste => {
                (self.field, self.fault) = (TextField::new(""), None);
                self.field.paste(&kit.video);
                self.menu.selected = 0;
            }
            Choice::Mode => {
                kit.last_mode = next(
                    [None].into_iter().chain(Mode::ALL.iter().copied().map(Some)),
                    &kit.last_mode,
                    1,
                )
            }
            Choice::Back => return Some(Go::Menu),
        }
        None
    }
}

impl Screen for Join {
    fn event(&mut self, event: &Event, kit: &mut Kit) -> Option<Go> {
        use Scancode::{Down, Escape, KpEnter, Return, Up};
        let choice = match event {
            Event::KeyDown { scancode: Some(Escape), repeat: false, .. } => Some(Choice::Back),
            Event::KeyDown { scancode: Some(Return | KpEnter | Up | Down), .. }
            | Event::MouseMotion { .. }
            | Event::MouseButtonDown { .. } => self.menu.event(event, kit),
            _ => {
                if self.field.event(event, &kit.video) {
                    self.fault = None;
                    self.menu.selected = 0;
                }
                None
            }
        };
        self.choose(choice?, kit)
    }

    fn frame(&mut self, kit: &mut Kit) -> Result<()> {
        let middle = page(kit, "Join a game", 190.0)?;
        let painter = &mut kit.painter;
        let hint = "Type a server's address, or paste the invite that its host sent you.";
        painter.text(hint, Vec2::new(middle, 250.0), Style::centre(18, LILAC));
        let left = Vec2::new(middle - FIELD_WIDTH / 2.0, 320.0);
        self.field.draw(painter, left, FIELD_WIDTH, "example.org", kit.now.as_secs_f32());
        if let Some(fault) = &self.fault {
            let line = painter.shorten(&fault.to_string(), 17, FIELD_WIDTH + 80.0);
            let width = painter.measure(&line, 17) + 32.0;
            painter.panel(Vec2::new(middle - width / 2.0, 363.0), Vec2::new(width, 34.0));
            painter.text(&line, Vec2::new(middle, 380.0), Style::centre(17, ROSE));
        }
        self.menu.relabel(|choice| match (choice, kit.last_mode) {
            (Choice::Mode, None) => "‹ Any mode ›".into(),
            (Choice::Mode, Some(mode)) => format!("‹ {mode:?} ›"),
            _ => format!("{choice:?}"),
        });
        self.menu.draw(painter, Vec2::new(middle, 440.0));
        Ok(())
    }
}
