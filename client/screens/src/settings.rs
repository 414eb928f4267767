//! The settings. Each applies at once, but for solo's speed, which waits for the next game.

mod controls;
mod row;
mod slot;

use anyhow::Result;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::{Mode, Name};
use gobsmack_ui::widgets::{column, iron, row, tabs, text, title};
use gobsmack_ui::{Answer, Form, TextField, Tone, Ui, View};

use crate::outfit::showcase;
use crate::page::{back_button, backdrop, form_page, page, tabbed};
use crate::{Connector, Route, Screen, User};
use controls::ControlsPage;
use row::{GROUPS, Row};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Group,
    Row(Row),
    Back,
}

pub struct SettingsPage {
    /// The mode whose controls are shown first.
    mode: Mode,
    /// An index into `GROUPS`.
    group: usize,
    view: View<Choice>,
    subpage: Option<Subpage>,
}

enum Subpage {
    Name(Box<Form>),
    Controls(Box<ControlsPage>),
}

impl SettingsPage {
    pub fn new(mode: Mode) -> SettingsPage {
        let mut view = View::default();
        view.set_focus(Choice::Row(Row::Name));
        SettingsPage { mode, group: 0, view, subpage: None }
    }

    fn open(&self, row: Row, name: &Name, ui: &mut Ui) -> Option<Subpage> {
        match row {
            Row::Name => {
                let field = TextField::new(name.as_str(), &tr!("rename-placeholder"))
                    .limited(Name::MAX_CHARS);
                Some(Subpage::Name(Box::new(Form::new(field, &tr!("common-done"), ui))))
            }
            Row::Controls => Some(Subpage::Controls(Box::new(ControlsPage::new(self.mode)))),
            _ => None,
        }
    }

    fn draw(&mut self, ui: &mut Ui, user: &User) -> Result<()> {
        backdrop(ui)?;
        ui.window.set_subtitle(tr!("settings-heading.title"));
        let rows = GROUPS[self.group]
            .rows
            .iter()
            .map(|row| row.node(&user.settings, &user.name, Choice::Row(*row)));
        let rows = column(rows.map(|row| row.min_height(64.0))).gap(5.0);
        let note = match self.view.focus() {
            Some(Choice::Row(row)) => row.note(&user.folders),
            _ => tr!("settings-hint"),
        };
        let note = row([text(note).size(16).tone(Tone::Quiet).centred()]).centred().grow();
        let tabs = tabs(GROUPS.iter().map(|group| group.name.text()), self.group, Choice::Group);
        let name =
            iron([text(user.name.as_str()).size(22).tone(Tone::Accent).centred()]).pad(22.0, 24.0);
        let hero =
            column([showcase(Mode::default(), user.career.kit, user.career.look), name]).gap(2.0);
        let body =
            row([hero.share(1.0), tabbed(tabs, [rows, note]).share(2.4)]).gap(20.0).stretch();
        let footer = [back_button(Choice::Back, ui.devices.glyphs())];
        self.view.draw(ui, page(title(tr!("settings-heading")), 1100.0, body, footer));
        Ok(())
    }

    fn change(&mut self, event: &Event, ui: &mut Ui, user: &mut User) -> Option<Route> {
        match self.view.change_or(Choice::Back, event, ui)? {
            (Choice::Back, _) => return Some(Route::Menu),
            (Choice::Group, change) => self.group = change.pick(0..GROUPS.len(), &self.group),
            (Choice::Row(row), change) => {
                row.turn(&mut user.settings, change);
                if row == Row::Rumble && user.settings.rumble {
                    ui.devices.rumble(ui.devices.in_use, 0.6);
                }
                self.subpage = self.open(row, &user.name, ui);
            }
        }
        None
    }
}

impl Screen for SettingsPage {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        user: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        let closed = match &mut self.subpage {
            Some(Subpage::Name(form)) => rename(form, event, ui, user),
            Some(Subpage::Controls(controls)) => controls.event(event, ui, &mut user.settings),
            None => return self.change(event, ui, user),
        };
        if closed {
            self.subpage = None;
        }
        None
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, _: &mut Connector) -> Result<()> {
        match &mut self.subpage {
            Some(Subpage::Name(form)) => {
                ui.window.set_subtitle(tr!("rename-heading.title"));
                form_page(ui, form, &tr!("rename-heading"), &tr!("rename-hint"))
            }
            Some(Subpage::Controls(controls)) => controls.draw(ui, &user.settings),
            None => self.draw(ui, user),
        }
    }
}

/// Returns true once the form has closed.
fn rename(form: &mut Form, event: &Event, ui: &mut Ui, user: &mut User) -> bool {
    match form.event(event, ui) {
        Some(Answer::Given(text)) if Name::new(&text).is_empty() => {
            form.error = Some(tr!("rename-empty"));
            return false;
        }
        Some(Answer::Given(text)) => {
            user.name = Name::new(&text);
            user.settings.name = user.name.clone();
        }
        Some(Answer::Back) => {}
        None => return false,
    }
    ui.window.text_input = false;
    true
}
