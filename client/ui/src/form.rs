//! A question that is answered in one line, typed or pasted.

use gobsmack_input::{Device, Event};
use gobsmack_locale::tr;

use crate::widgets::{FROM_BELOW, board, button, column, main_button, row, text, title};
use crate::{TextField, Tone, Ui, View};

#[derive(Clone, Copy, PartialEq)]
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
    submit: String,
    view: View<Choice>,
}

impl Form {
    pub fn new(field: TextField, submit: &str, ui: &mut Ui) -> Form {
        ui.window.text_input = true;
        Form { field, error: None, submit: submit.to_owned(), view: View::default() }
    }

    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<Answer> {
        if self.field.claims(event) {
            if !self.field.event(event, &mut *ui.clipboard) {
                return None;
            }
        } else {
            match self.view.choice_or(Choice::Back, event, ui)? {
                Choice::Submit => return Some(Answer::Given(self.field.text())),
                Choice::Back => return Some(Answer::Back),
                Choice::Paste => {
                    self.field.select_all();
                    self.field.paste(&mut *ui.clipboard);
                }
            }
        }
        self.error = None;
        self.view.set_focus(Choice::Submit);
        None
    }

    pub fn draw(&mut self, ui: &mut Ui, heading: &str, hint: &str) {
        // A pad works the screen's keyboard, whose Done must submit.
        if ui.devices.in_use != Device::Keyboard {
            self.view.set_focus(Choice::Submit);
        }
        let error = self.error.iter().map(|error| text(error).tone(Tone::Bad).centred());
        let question =
            board([text(hint).size(18).centred(), self.field.node(true)].into_iter().chain(error));
        let buttons = row([
            main_button(&self.submit, Choice::Submit),
            button(tr!("common-paste"), Choice::Paste),
            button(tr!("common-back"), Choice::Back),
        ]);
        let body = column([question, buttons.gap(16.0).centred()]).gap(24.0).width(860.0);
        // It is high, to leave room for the screen's keyboard.
        let page = column([title(heading), body.enters(FROM_BELOW, 0.0)]).centred().gap(20.0);
        self.view.draw(ui, page.pad_each([20.0, 20.0, 20.0, 190.0]));
    }
}
