//! A question that is answered in one line, typed or pasted.

use glam::Vec2;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_render::Style;
use gobsmack_render::palette::{LILAC, ROSE};

use crate::{Menu, TextField, Ui};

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
    pub error: Option<String>,
    menu: Menu<Choice>,
}

impl Form {
    pub fn new(field: TextField, submit: &str, ui: &mut Ui) -> Form {
        ui.window.text_input = true;
        let menu = Menu::row([
            (submit.to_owned(), Choice::Submit),
            (tr!("common-paste"), Choice::Paste),
            (tr!("common-back"), Choice::Back),
        ]);
        Form { field, error: None, menu }
    }

    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<Answer> {
        if self.field.claims(event) {
            if !self.field.event(event, &mut *ui.clipboard) {
                return None;
            }
        } else {
            match self.menu.event_or(Choice::Back, event, ui)? {
                Choice::Submit => return Some(Answer::Given(self.field.text())),
                Choice::Back => return Some(Answer::Back),
                Choice::Paste => {
                    self.field.select_all();
                    self.field.paste(&mut *ui.clipboard);
                }
            }
        }
        self.error = None;
        self.menu.selected = 0;
        None
    }

    /// It leaves room above it for a heading.
    pub fn draw(&mut self, ui: &mut Ui, hint: &str) {
        let middle = ui.painter.width() / 2.0;
        let painter = &mut ui.painter;
        painter.text_within(hint, Vec2::new(middle, 250.0), Style::centre(18, LILAC), 900.0);
        let left = Vec2::new(middle - FIELD.x / 2.0, 320.0);
        self.field.draw(painter, left, FIELD, ui.now.as_secs_f32());
        if let Some(error) = &self.error {
            let width = painter.measure(error, 17).min(900.0).ceil();
            let size = Vec2::new(width + 32.0, 38.0);
            painter.panel(Vec2::new(middle, 380.0) - size / 2.0, size);
            painter.text_within(error, Vec2::new(middle, 380.0), Style::centre(17, ROSE), width);
        }
        self.menu.draw(painter, Vec2::new(middle, 440.0));
    }
}
