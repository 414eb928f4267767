//! The page on which a lobby's leader chooses the mode, map and difficulty, and brings bots.

use anyhow::Result;
use gobsmack_gameplay::SEATS;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::{RoomSettings, SavedRun};
use gobsmack_session::Session;
use gobsmack_storage::Career;
use gobsmack_ui::widgets::{main_button, setting_row, spacer, stepper, title};
use gobsmack_ui::{Ui, View};

use crate::page::{back_button, backdrop, page};
use crate::run_picker::{RunDial, RunPicker};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Run(RunDial),
    Bots,
    Accept,
    Back,
}

pub enum Exit {
    Back,
    Accept { settings: RoomSettings, bots: usize },
}

pub struct NextRunPage {
    run: RunPicker,
    bots: usize,
    most_bots: usize,
    view: View<Choice>,
}

impl NextRunPage {
    /// `bots` are those that this player has already brought, and `saves` those that the run could replace.
    pub fn new(
        session: &Session,
        bots: usize,
        saves: Vec<SavedRun>,
        career: &Career,
    ) -> NextRunPage {
        NextRunPage {
            run: RunPicker::new(
                session.welcome().room_settings.clone(),
                session.maps().to_vec(),
                career,
            )
            .replacing(saves),
            bots,
            most_bots: (SEATS - session.roster().len() + bots).min(SEATS - 1),
            view: View::default(),
        }
    }

    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<Exit> {
        let (choice, change) = self.view.change_or(Choice::Back, event, ui)?;
        match choice {
            Choice::Run(dial) => self.run.turn(dial, change),
            Choice::Bots => self.bots = change.pick(0..=self.most_bots, &self.bots),
            Choice::Accept => {
                return Some(Exit::Accept { settings: self.run.settings(), bots: self.bots });
            }
            Choice::Back => return Some(Exit::Back),
        }
        None
    }

    pub fn draw(&mut self, ui: &mut Ui) -> Result<()> {
        backdrop(ui)?;
        ui.window.set_subtitle(tr!("next-run-heading.title"));
        let count = stepper(tr!("setup-bots.count", count = self.bots));
        let body =
            self.run.node(Choice::Run, [setting_row(tr!("setup-bots"), count, Choice::Bots)]);
        let footer = [
            back_button(Choice::Back, ui.devices.glyphs()),
            spacer(),
            main_button(tr!("next-run-accept"), Choice::Accept),
        ];
        self.view.draw(ui, page(title(tr!("next-run-heading")), 1000.0, body, footer));
        Ok(())
    }
}
