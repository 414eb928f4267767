//! The runs that can be continued, and the page on which one of several is chosen.

use anyhow::Result;
use gobsmack_game::wording::{difficulty_title, mode_name, progress_title};
use gobsmack_host::{HostOptions, SoloOptions};
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::SavedRun;
use gobsmack_ui::widgets::{board, button, column, note, spacer, title};
use gobsmack_ui::{Ui, View};

use crate::page::{back_button, backdrop, page};
use crate::{Connector, Destination, Route, Screen, User};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Continue(usize),
    Back,
}

pub struct SavedRunsPage {
    /// The latest first.
    saves: Vec<SavedRun>,
    view: View<Choice>,
}

impl SavedRunsPage {
    pub fn new(saves: Vec<SavedRun>) -> SavedRunsPage {
        SavedRunsPage { saves, view: View::default() }
    }
}

/// "Siege · Wave 3".
pub fn save_title(SavedRun { mode, next, .. }: &SavedRun) -> String {
    format!("{} · {}", mode_name(*mode), progress_title(*mode, (*next).into()))
}

/// A run goes on as it was played: alone, or hosted.
pub fn continue_route(saved: SavedRun) -> Route {
    if saved.hosted {
        return Route::Host(Box::new(HostOptions {
            from_menu: true,
            saved: Some(saved),
            ..HostOptions::default()
        }));
    }
    Route::Play(Destination::Solo(Box::new(SoloOptions::default().continuing(saved))))
}

impl Screen for SavedRunsPage {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        _: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        Some(match self.view.choice_or(Choice::Back, event, ui)? {
            Choice::Continue(index) => continue_route(self.saves[index].clone()),
            Choice::Back => Route::Menu,
        })
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, _: &mut Connector) -> Result<()> {
        backdrop(ui)?;
        ui.window.set_subtitle(tr!("saved-runs-heading.title"));
        let entry = |(index, saved): (usize, &SavedRun)| {
            let difficulty = difficulty_title(saved.difficulty, saved.challenge);
            let about = match saved.hosted {
                true => tr!("saved-runs-hosted", difficulty = difficulty),
                false => tr!("saved-runs-solo", difficulty = difficulty),
            };
            column([button(save_title(saved), Choice::Continue(index)), note(about).centred()])
                .gap(4.0)
        };
        let list = column(self.saves.iter().enumerate().map(entry)).gap(18.0).pad(12.0, 12.0);
        let body = column([spacer(), board([list]), spacer()]);
        let footer = [back_button(Choice::Back, ui.devices.glyphs())];
        self.view.draw(ui, page(title(tr!("saved-runs-heading")), 700.0, body, footer));
        Ok(())
    }
}
