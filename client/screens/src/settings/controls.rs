//! Putting a mode's actions on other keys and buttons.

use std::time::Duration;

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::wording::mode_name;
use gobsmack_input::commands::PAUSE;
use gobsmack_input::{Event, actions, is_back};
use gobsmack_locale::tr;
use gobsmack_protocol::Mode;
use gobsmack_render::palette::{CREAM, GOLD, INK, LILAC, ROSE};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_storage::Settings;
use gobsmack_ui::{Menu, Ui};

use super::slot::{COLUMNS, KEYBOARD_SLOTS, Slot};
use crate::page::page;

const CELL: Vec2 = Vec2::new(126.0, 44.0);
const TITLES: f32 = 130.0;
const TOP: f32 = 104.0;
const HEADING: f32 = 48.0;
/// So that a player with only a mouse, or the wrong device, is not left waiting.
const LISTEN_FOR: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Slot(Slot),
    Mode(Mode),
    Reset,
    ResetAll,
    Back,
}

pub struct ControlsPage {
    mode: Mode,
    menu: Menu<Cell>,
    /// The slot that is waiting for a press, and until when.
    listening: Option<(Slot, Duration)>,
    /// A reset that has been chosen once, and will happen if it is chosen again.
    confirming: Option<Cell>,
}

impl ControlsPage {
    pub fn new(mode: Mode) -> ControlsPage {
        const { assert!(Mode::ALL.len() + 3 == COLUMNS, "the tabs must fill the grid's first row") };
        // The row that changes the page comes first, so that it stays under the mouse.
        let tabs = Mode::ALL.iter().copied().map(Cell::Mode).chain([
            Cell::Reset,
            Cell::ResetAll,
            Cell::Back,
        ]);
        let cells = tabs.chain(Slot::all(mode).map(Cell::Slot));
        let mut menu =
            Menu::of(cells).in_columns(COLUMNS).sized(CELL).close_set().with_heading_row(HEADING);
        menu.selected = mode as usize;
        ControlsPage { mode, menu, listening: None, confirming: None }
    }

    /// Says whether the player has left the page.
    pub fn event(&mut self, event: &Event, ui: &mut Ui, settings: &mut Settings) -> bool {
        if let Some((slot, _)) = self.listening {
            let source = event.pressed().filter(|source| source.can_be_bound());
            let fits = source.filter(|source| slot.takes(*source) && !PAUSE.is_on(*source));
            if let Some(source) = fits {
                self.menu.selected = slot.set(settings, source).place();
            }
            if source.is_some() {
                self.listening = None;
            }
            return false;
        }
        let chosen = self.menu.event(event, ui);
        let confirmed = self.confirming == Some(self.menu.choice());
        if chosen.is_some() || !confirmed {
            self.confirming = None;
        }
        match chosen {
            Some(Cell::Reset | Cell::ResetAll) if !confirmed => self.confirming = chosen,
            Some(Cell::Slot(slot)) => self.listening = Some((slot, ui.now + LISTEN_FOR)),
            Some(Cell::Mode(mode)) => *self = ControlsPage::new(mode),
            Some(Cell::Reset) => settings.reset_keys(self.mode),
            Some(Cell::ResetAll) => Mode::ALL.iter().for_each(|mode| settings.reset_keys(*mode)),
            Some(Cell::Back) => return true,
            None => return is_back(event),
        }
        false
    }

    pub fn draw(&mut self, ui: &mut Ui, settings: &Settings) -> Result<()> {
        if self.listening.is_some_and(|(_, until)| ui.now >= until) {
            self.listening = None;
        }
        let middle = page(ui, &tr!("controls-heading", mode = mode_name(self.mode)), 52.0)?;
        let painter = &mut ui.painter;

        let glyphs = ui.devices.glyphs();
        let waiting = self.listening.map(|(slot, _)| slot);
        self.menu.relabel(|cell| match *cell {
            Cell::Slot(slot) if waiting == Some(slot) => tr!("controls-listening"),
            Cell::Slot(slot) => slot.label(settings, glyphs),
            Cell::Mode(mode) => mode_name(mode),
            _ if self.confirming == Some(*cell) => tr!("controls-confirm"),
            Cell::Reset => tr!("controls-reset"),
            Cell::ResetAll => tr!("controls-reset-all"),
            Cell::Back => tr!("common-back"),
        });
        self.menu.hang(painter, Vec2::new(middle + TITLES / 2.0, TOP));
        self.draw_headings(painter);
        let conflicts: Vec<_> = Slot::all(self.mode)
            .filter_map(|slot| Some((slot, slot.conflict(settings, glyphs)?)))
            .collect();
        for (slot, _) in &conflicts {
            let corner = self.menu.middle(slot.place()) - CELL / 2.0;
            painter.draw(Art::plate(CELL, ROSE, 0.15, Some(ROSE)), corner);
        }
        ui.window.set_subtitle(tr!(
            "controls-heading.title",
            mode = mode_name(self.mode),
            selected = self.menu.label(),
            conflicts = conflicts.len(),
        ));
        let selected = conflicts.iter().find(|(slot, _)| self.menu.choice() == Cell::Slot(*slot));
        let (line, colour) = match (self.listening, selected.or(conflicts.first())) {
            (Some((slot, until)), _) => {
                (slot.prompt(settings, (until - ui.now).as_secs() + 1), GOLD)
            }
            (None, Some((_, conflict))) => (format!("⚠ {conflict}"), ROSE),
            (None, None) => (tr!("controls-hint"), LILAC),
        };
        painter.panel(Vec2::new(middle - 458.0, 640.0), Vec2::new(916.0, 48.0));
        painter.text_within(&line, Vec2::new(middle, 664.0), Style::centre(18, colour), 890.0);
        Ok(())
    }

    fn draw_headings(&self, painter: &mut Painter) {
        for (title, [first, last]) in [
            (tr!("controls-column-keyboard"), [0, KEYBOARD_SLOTS - 1]),
            (tr!("controls-column-pad"), [KEYBOARD_SLOTS, COLUMNS - 1]),
        ] {
            let middle =
                self.menu.middle(COLUMNS + first).midpoint(self.menu.middle(COLUMNS + last));
            painter.text(
                &title,
                middle - Vec2::Y * (CELL.y / 2.0 + 17.0),
                Style::centre(17, CREAM),
            );
        }
        for (row, action) in actions(self.mode).iter().enumerate() {
            let left = self.menu.middle(COLUMNS * (row + 1)) - Vec2::X * (CELL.x / 2.0 + TITLES);
            painter.plate(
                left - Vec2::Y * CELL.y / 2.0,
                Vec2::new(TITLES - 6.0, CELL.y),
                INK,
                None,
            );
            painter.text(&action.name(), left + Vec2::X * 16.0, Style::left(20, GOLD));
        }
    }
}
