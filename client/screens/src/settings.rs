//! The settings. Each applies as it is turned.

mod controls;
mod row;
mod slot;

use anyhow::Result;
use glam::Vec2;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::{Mode, Name};
use gobsmack_render::Style;
use gobsmack_render::palette::{CREAM, GOLD};
use gobsmack_ui::{Answer, Form, Menu, TextField, Ui};

use crate::page::{form_page, page};
use crate::{Connector, Route, Screen, User};
use controls::ControlsPage;
use row::Row;

const ROW: Vec2 = Vec2::new(500.0, 41.0);
/// The width of the note beside the selected row.
const NOTE: f32 = 400.0;
const BOTTOM: f32 = 701.0;
const TOP: f32 = 96.0;

pub struct SettingsPage {
    /// The mode whose controls are shown first.
    mode: Mode,
    menu: Menu<Row>,
    subpage: Option<Subpage>,
}

enum Subpage {
    Name(Box<Form>),
    Controls(ControlsPage),
}

impl SettingsPage {
    pub fn new(mode: Mode) -> SettingsPage {
        let menu = Menu::of(Row::ALL).sized(ROW).close_set().with_dials(Row::is_dial);
        SettingsPage { mode, menu, subpage: None }
    }

    fn open(&self, row: Row, name: &Name, ui: &mut Ui) -> Option<Subpage> {
        match row {
            Row::Name => {
                let field = TextField::new(name.as_str(), &tr!("rename-placeholder"))
                    .limited(Name::MAX_CHARS);
                Some(Subpage::Name(Box::new(Form::new(field, &tr!("common-done"), ui))))
            }
            Row::Controls => Some(Subpage::Controls(ControlsPage::new(self.mode))),
            _ => None,
        }
    }

    fn draw(&mut self, ui: &mut Ui, user: &User) -> Result<()> {
        let middle = page(ui, &tr!("settings-heading"), 52.0)?;
        let row = self.menu.choice();
        let painter = &mut ui.painter;
        ui.window.set_subtitle(tr!("settings-heading.title"));
        self.menu.relabel(|row| row.label(&user.settings, &user.name));
        self.menu.hang(painter, Vec2::new(middle - 210.0, TOP));
        let Some(note) = row.note(&user.folders) else { return Ok(()) };
        let size = painter.reading(17);
        let lines = painter.wrap(&note, size, NOTE - 44.0);
        let step = 1.4 * f32::from(size);
        let height = (66.0 + step * lines.len() as f32).round();
        let top = (self.menu.middle(self.menu.selected).y - ROW.y / 2.0).min(BOTTOM - height);
        let corner = Vec2::new(middle + 60.0, top);
        painter.panel(corner, Vec2::new(NOTE, height));
        painter.text(&row.title(), corner + Vec2::new(22.0, 28.0), Style::left(22, GOLD));
        for (place, line) in lines.iter().enumerate() {
            painter.text(
                line,
                corner + Vec2::new(22.0, 50.0 + step * (place as f32 + 0.5)),
                Style::left(size, CREAM),
            );
        }
        Ok(())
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
            None => {
                let (row, step) = self.menu.turn_or(Row::Back, event, ui)?;
                row.turn(&mut user.settings, step);
                if row == Row::Rumble && user.settings.rumble {
                    ui.devices.rumble(ui.devices.in_use, 0.6);
                }
                self.subpage = self.open(row, &user.name, ui);
                return (row == Row::Back).then_some(Route::Menu);
            }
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
