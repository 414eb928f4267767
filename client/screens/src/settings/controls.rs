//! Putting a mode's actions on other keys and buttons.

use std::time::Duration;

use anyhow::Result;
use gobsmack_art::Surface;
use gobsmack_game::wording::mode_name;
use gobsmack_input::commands::PAUSE;
use gobsmack_input::{Event, Glyphs, actions};
use gobsmack_locale::tr;
use gobsmack_protocol::Mode;
use gobsmack_render::palette::{CRIMSON, ROYAL};
use gobsmack_storage::Settings;
use gobsmack_ui::widgets::{grid, heading, inset, note, row, small_button, spacer, text, title};
use gobsmack_ui::{Node, Tone, Ui, View};

use super::slot::{COLUMNS, KEYBOARD_SLOTS, Slot};
use crate::page::{back_button, backdrop, page, tabbed};
use crate::run_picker::mode_tabs;

/// So that a player with only a mouse, or the wrong device, is not left waiting.
const LISTEN_FOR: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Slot(Slot),
    Mode,
    Reset,
    ResetAll,
    Back,
}

pub struct ControlsPage {
    mode: Mode,
    view: View<Cell>,
    /// The slot that is waiting for a press, and until when.
    listening: Option<(Slot, Duration)>,
    /// A reset that has been chosen once, and will happen if it is chosen again.
    confirming: Option<Cell>,
}

impl ControlsPage {
    pub fn new(mode: Mode) -> ControlsPage {
        // An expedition has the controls of the others.
        let mode = if mode == Mode::Expedition { Mode::Siege } else { mode };
        ControlsPage { mode, view: View::default(), listening: None, confirming: None }
    }

    /// Says whether the player has left the page.
    pub fn event(&mut self, event: &Event, ui: &mut Ui, settings: &mut Settings) -> bool {
        if let Some((slot, _)) = self.listening {
            let source = event.pressed().filter(|source| source.can_be_bound());
            let fits = source.filter(|source| slot.takes(*source) && !PAUSE.is_on(*source));
            if let Some(source) = fits {
                self.view.set_focus(Cell::Slot(slot.set(settings, source)));
            }
            if source.is_some() {
                self.listening = None;
            }
            return false;
        }
        let chosen = self.view.change_or(Cell::Back, event, ui);
        let confirmed = self.confirming.as_ref() == self.view.focus();
        if chosen.is_some() || !confirmed {
            self.confirming = None;
        }
        let Some((cell, change)) = chosen else { return false };
        match cell {
            Cell::Reset | Cell::ResetAll if !confirmed => self.confirming = Some(cell),
            Cell::Slot(slot) => self.listening = Some((slot, ui.now + LISTEN_FOR)),
            Cell::Mode => {
                self.mode = change.pick(Mode::ENDLESS.iter().copied(), &self.mode);
                self.view.scroll_to_top();
            }
            Cell::Reset => settings.reset_keys(self.mode),
            Cell::ResetAll => Mode::ENDLESS.iter().for_each(|mode| settings.reset_keys(*mode)),
            Cell::Back => return true,
        }
        false
    }

    pub fn draw(&mut self, ui: &mut Ui, settings: &Settings) -> Result<()> {
        self.listening.take_if(|(_, until)| ui.now >= *until);
        backdrop(ui)?;
        let glyphs = ui.devices.glyphs();
        let focus = self.view.focus().copied().unwrap_or(Cell::Mode);
        let conflicts: Vec<_> = Slot::all(self.mode)
            .filter_map(|slot| Some((slot, slot.conflict(settings, glyphs)?)))
            .collect();
        ui.window.set_subtitle(tr!(
            "controls-heading.title",
            mode = mode_name(self.mode),
            selected = self.label(focus, settings, glyphs),
            conflicts = conflicts.len(),
        ));
        let selected = conflicts.iter().find(|(slot, _)| focus == Cell::Slot(*slot));
        let (line, tone) = match (self.listening, selected.or(conflicts.first())) {
            (Some((slot, until)), _) => {
                (slot.prompt(settings, (until - ui.now).as_secs() + 1), Tone::Info)
            }
            (None, Some((_, conflict))) => (format!("⚠ {conflict}"), Tone::Bad),
            (None, None) => (tr!("controls-hint"), Tone::Quiet),
        };
        let heading = |words: String, slots: usize| note(words).centred().share(slots as f32);
        let headings = row([
            heading(String::new(), 1),
            heading(tr!("controls-column-keyboard"), KEYBOARD_SLOTS),
            heading(tr!("controls-column-pad"), COLUMNS - KEYBOARD_SLOTS),
        ]);
        let list = self
            .view
            .list(actions(self.mode).len(), |index| self.action_row(index, settings, glyphs));
        let advice = inset([text(line).size(15).tone(tone).centred()]);
        let body =
            tabbed(mode_tabs(Mode::ENDLESS, self.mode, Cell::Mode), [headings, list, advice]);
        let reset = |cell| small_button(self.label(cell, settings, glyphs), cell).min_width(140.0);
        let footer =
            [back_button(Cell::Back, glyphs), spacer(), reset(Cell::Reset), reset(Cell::ResetAll)];
        self.view.draw(ui, page(title(tr!("controls-heading")), 1060.0, body, footer));
        Ok(())
    }

    fn action_row<'a>(&self, index: usize, settings: &Settings, glyphs: Glyphs) -> Node<'a, Cell> {
        let cell = |slot: Slot| {
            let label = self.label(Cell::Slot(slot), settings, glyphs);
            let surface = match slot.conflict(settings, glyphs) {
                _ if self.is_listening_at(slot) => Surface::Slot(Surface::BRASS, ROYAL),
                Some(_) => Surface::Slot(Surface::IRON, CRIMSON),
                None if label.is_empty() => Surface::Tint(Surface::OAK, 45),
                None => Surface::Keycap,
            };
            let face =
                row([heading(label, 17).centred()]).on(surface).pad_each([8.0, 7.0, 8.0, 10.0]);
            face.centred().action(Cell::Slot(slot))
        };
        let name = row([heading(actions(self.mode)[index].name(), 18)]);
        let cells = Slot::all(self.mode).skip(index * COLUMNS).take(COLUMNS).map(cell);
        grid(1 + COLUMNS, 9.0, [name].into_iter().chain(cells)).pad(6.0, 3.0)
    }

    fn is_listening_at(&self, slot: Slot) -> bool {
        self.listening.is_some_and(|(waiting, _)| waiting == slot)
    }

    fn label(&self, cell: Cell, settings: &Settings, glyphs: Glyphs) -> String {
        match cell {
            Cell::Slot(slot) if self.is_listening_at(slot) => tr!("controls-listening"),
            Cell::Slot(slot) => slot.label(settings, glyphs),
            Cell::Mode => mode_name(self.mode),
            _ if self.confirming == Some(cell) => tr!("controls-confirm"),
            Cell::Reset => tr!("controls-reset"),
            Cell::ResetAll => tr!("controls-reset-all"),
            Cell::Back => tr!("common-back"),
        }
    }
}
