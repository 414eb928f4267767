//! How to Play, with a page for each mode.

use anyhow::Result;
use gobsmack_game::modes::mode_info;
use gobsmack_game::wording::mode_footnote;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::Mode;
use gobsmack_ui::widgets::{grid, list_row, row, strip, text, title};
use gobsmack_ui::{Ui, View};

use crate::page::{back_button, backdrop, page, tabbed};
use crate::run_picker::mode_tabs;
use crate::{Connector, Route, Screen, User};

/// The room that a lesson needs, at the usual size of text.
const LESSON_WIDTH: f32 = 560.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Mode,
    Lessons(usize),
    Back,
}

pub struct Tutorial {
    mode: Mode,
    view: View<Choice>,
}

impl Tutorial {
    pub fn new(mode: Mode) -> Tutorial {
        Tutorial { mode, view: View::default() }
    }
}

impl Screen for Tutorial {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        _: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        match self.view.change_or(Choice::Back, event, ui)? {
            (Choice::Mode, change) => {
                self.mode = change.pick(Mode::ALL.iter().copied(), &self.mode);
                self.view.scroll_to_top();
                None
            }
            (Choice::Lessons(_), _) => None,
            (Choice::Back, _) => Some(Route::Menu),
        }
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, _: &mut Connector) -> Result<()> {
        backdrop(ui)?;
        ui.window.set_subtitle(tr!("tutorial-heading.title"));
        let labels = user.button_labels(self.mode, ui.devices.glyphs());
        let columns =
            ((ui.painter.width() / ui.painter.text_size / LESSON_WIDTH) as usize).clamp(1, 2);
        let rows: Vec<_> = mode_info(self.mode).lessons.chunks(columns).collect();
        let list = self.view.list(rows.len(), |index| {
            let lessons = rows[index].iter().map(|lesson| lesson.node(&labels));
            list_row([grid(columns, 16.0, lessons).grow()]).action(Choice::Lessons(index))
        });
        let body = tabbed(mode_tabs(Mode::ALL, self.mode, Choice::Mode), [list]);
        let footnote = row([strip([text(mode_footnote(self.mode)).size(15).centred()])]).centred();
        let footer = [back_button(Choice::Back, ui.devices.glyphs()), footnote.share(1.0)];
        self.view.draw(ui, page(title(tr!("tutorial-heading")), 1236.0, body, footer));
        Ok(())
    }
}
