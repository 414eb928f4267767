//! Setting up a run on this machine.

mod couch;

use anyhow::Result;
use gobsmack_game::unlocks::kit_for;
use gobsmack_game::wording::difficulty_title;
use gobsmack_gameplay::SEATS;
use gobsmack_host::{MAX_BOTS, SoloOptions};
use gobsmack_input::{Event, MenuAction};
use gobsmack_locale::{grouped, tr};
use gobsmack_protocol::Board;
use gobsmack_server_core::GameOptions;
use gobsmack_storage::Career;
use gobsmack_ui::widgets::{
    column, heading, iron, main_button, note, row, setting_row, small_button, stepper, title,
};
use gobsmack_ui::{Node, Tone, Ui, View};

use crate::outfit::{self, OutfitDial};
use crate::page::{back_button, backdrop, page};
use crate::run_picker::{RunDial, RunPicker};
use crate::{Connector, Destination, Route, Screen, User, guests};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Start,
    Run(RunDial),
    Outfit(OutfitDial),
    Heroes,
    Bots,
    Back,
}

pub struct SoloSetup {
    run: RunPicker,
    view: View<Choice>,
}

impl SoloSetup {
    pub fn new(user: &User) -> SoloSetup {
        let career = &user.career;
        let last = career.solo_settings();
        let run =
            RunPicker::new(last, RunPicker::built_in_maps(), career).replacing(user.saved_runs());
        SoloSetup { run, view: View::default() }
    }

    fn destination(&self, career: &Career) -> Destination {
        Destination::Solo(Box::new(SoloOptions {
            game: GameOptions::of(self.run.settings()),
            bots: career.bots.min(MAX_BOTS),
            ..SoloOptions::default()
        }))
    }
}

impl Screen for SoloSetup {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        user: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        if guests::event(event, user.career.mode, ui, user) {
            return None;
        }
        let (choice, change) = self.view.change_or(Choice::Back, event, ui)?;
        let career = &mut *user.career;
        match choice {
            Choice::Start => return Some(Route::Play(self.destination(career))),
            Choice::Heroes => return Some(Route::Heroes),
            Choice::Back => return Some(Route::Menu),
            Choice::Run(dial) => {
                self.run.turn(dial, change);
                career.keep_solo_settings(&self.run.dials);
            }
            Choice::Outfit(OutfitDial::Kit)
                if MenuAction::of(event) == Some(MenuAction::Select) =>
            {
                return Some(Route::Heroes);
            }
            Choice::Outfit(dial) => dial.turn(change, career.mode, career),
            Choice::Bots => career.bots = change.pick(0..=MAX_BOTS, &career.bots),
        }
        None
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, _: &mut Connector) -> Result<()> {
        backdrop(ui)?;
        guests::drop_unplugged(&mut user.couch, &ui.devices);
        user.couch.renumber();
        let people = user.couch.local_players().len();
        ui.window.set_subtitle(tr!("setup-solo-heading.title", count = people));
        let career = &*user.career;
        // Guests take the seats of bots, but the saved number of bots does not change.
        let bots = career.bots.min((SEATS - people) as u8);
        let settings = self.run.settings();
        let (kit, can_choose) =
            (kit_for(&settings, career.kit), settings.challenge.hero().is_none());
        let mut rows = outfit::rows_for_run(&settings, career, Choice::Outfit);
        rows.push(setting_row(
            tr!("setup-bots"),
            stepper(tr!("setup-bots.count", count = bots)),
            Choice::Bots,
        ));
        let about = iron(outfit::hero_summary(career.mode, kit))
            .child(best(user, Board::of(&settings, people as u8 + bots)));
        let heroes = (can_choose && outfit::has_kits(career.mode))
            .then(|| small_button(tr!("heroes-open"), Choice::Heroes));
        let hero = column([outfit::showcase(career.mode, kit, career.look)])
            .with(heroes)
            .child(about)
            .gap(6.0);
        let body =
            row([hero.share(1.0), self.run.node(Choice::Run, rows).share(2.2)]).gap(20.0).stretch();
        let footer = [
            back_button(Choice::Back, ui.devices.glyphs()),
            couch::node(user, &ui.devices).share(1.0),
            main_button(tr!("setup-start"), Choice::Start),
        ];
        self.view.draw(ui, page(title(tr!("setup-solo-heading")), 1160.0, body, footer));
        Ok(())
    }
}

/// The score to beat, unless the run will not count.
fn best<'a>(user: &User, board: Board) -> Node<'a, Choice> {
    let percent = user.settings.solo_speed.0;
    if percent < 100 {
        return note(tr!("setup-slowed", percent = percent)).tone(Tone::Info);
    }
    let best = user.career.best_on(board);
    let overall = user.career.best_in(board.mode);
    let level = difficulty_title(board.difficulty, board.challenge);
    let label = note(tr!("setup-best", difficulty = level, count = board.party));
    let overall =
        (overall > best).then(|| note(tr!("setup-best-of-all", score = grouped(overall))));
    column([row([label.share(1.0), heading(grouped(best), 24).one_line()])]).with(overall).gap(0.0)
}
