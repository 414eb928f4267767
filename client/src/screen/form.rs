//! A question that is answered in one line, typed or pasted.

use anyhow::Result;
use glam::Vec2;

use super::App;
use super::page::page;
use super::text_field::TextField;
use crate::input::Event;
use crate::menu::Menu;
use crate::painter::Style;
use crate::palette::{LILAC, ROSE};

const FIELD: Vec2 = Vec2::new(834.0, 56.0);

#[derive(Clone, Copy)]
enum Choice {
    Submit,
    Paste,
    Back,
}

pub enum Answer {
    Given(String),
    Back,
}

pub struct Form {
    field: TextField,
    /// What was wrong with the last answer.
    pub fault: Option<String>,
    menu: Menu<Choice>,
}

impl Form {
    pub fn new(field: TextField, submit: &str, app: &App) -> Form {
        app.video.text_input().start();
        let menu =
            Menu::row([(submit, Choice::Submit), ("Paste", Choice::Paste), ("Back", Choice::Back)]);
        Form { field, fault: None, menu }
    }

    pub fn event(&mut self, event: &Event, app: &mut App) -> Option<Answer> {
        if self.field.claims(event) {
            if !self.field.event(event, &app.video) {
                return None;
            }
        } else {
            match self.menu.event_or(Choice::Back, event, app)? {
                Choice::Submit => return Some(Answer::Given(self.field.text())),
                Choice::Back => return Some(Answer::Back),
                Choice::Paste => {
                    self.field.select_all();
                    self.field.paste(&app.video);
                }
            }
        }
        self.fault = None;
        self.menu.selected = 0;
        None
    }

    pub fn draw(&mut self, app: &mut App, heading: &str, hint: &str) -> Result<()> {
        let middle = page(app, heading, 190.0)?;
        let painter = &mut app.painter;
        painter.text_within(hint, Vec2::new(middle, 250.0), Style::centre(18, LILAC), 900.0);
        let left = Vec2::new(middle - FIELD.x / 2.0, 320.0);
        self.field.draw(painter, left, FIELD, app.now.as_secs_f32());
        if let Some(fault) = &self.fault {
            let width = painter.measure(fault, 17).min(900.0).ceil();
            let size = Vec2::new(width + 32.0, 38.0);
            painter.panel(Vec2::new(middle, 380.0) - size / 2.0, size);
            painter.text_within(fault, Vec2::new(middle, 380.0), Style::centre(17, ROSE), width);
        }
        self.menu.draw(painter, Vec2::new(middle, 440.0));
        Ok(())
    }
}
