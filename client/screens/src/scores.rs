//! The leaderboards of a server, or of this machine.

mod table;

use std::path::PathBuf;

use anyhow::{Context, Result};
use gobsmack_game::modes::mode_info;
use gobsmack_game::wording::{board_title, difficulty_name, mode_name};
use gobsmack_gameplay::SEATS;
use gobsmack_host::{MAX_BOTS, read_leaderboard};
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_net::ConnectParams;
use gobsmack_protocol::{
    Board, Challenge, Difficulty, Leaderboard, Mode, RecordedRun, Season, Threat,
};
use gobsmack_render::Align;
use gobsmack_storage::Career;
use gobsmack_transport::Address;
use gobsmack_ui::widgets::{
    column, icon, marked_tabs, row, segments, setting_row, stepper, strip, text, title,
};
use gobsmack_ui::{Node, Tone, Ui, View};

use crate::background_task::BackgroundTask;
use crate::page::{back_button, backdrop, empty_list, page, tabbed};
use crate::run_picker::{challenge_dial, challenges};
use crate::{Connector, Route, Screen, User};

/// Seconds that a dial rests before a server is asked, so that spinning it is one request.
const DEBOUNCE: f32 = 0.25;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Mode,
    Season,
    Challenge,
    Day,
    Difficulty,
    Party,
    Back,
    Run(i64),
}

enum Runs {
    Loading(BackgroundTask<Result<Leaderboard>>),
    Loaded(Vec<RecordedRun>),
    Failed(String),
}

#[derive(Clone)]
pub enum ScoreSource {
    Server(Box<ConnectParams>),
    /// This machine's, in its data folder.
    Local(Option<PathBuf>),
}

impl ScoreSource {
    pub fn new(server: Option<&Address>, connector: &mut Connector) -> Result<ScoreSource> {
        Ok(match server {
            Some(server) => ScoreSource::Server(Box::new(connector.connect_params(server)?)),
            None => ScoreSource::Local(connector.home.folder.clone()),
        })
    }

    fn server(&self) -> Option<&Address> {
        let ScoreSource::Server(params) = self else { return None };
        Some(&params.address)
    }
}

pub struct Scores {
    source: ScoreSource,
    board: Board,
    runs: Runs,
    /// The run just played, and the board as it stood then.
    own: Option<(RecordedRun, Leaderboard)>,
    /// The boards that have runs, as the last answer gave them.
    played: Vec<Board>,
    view: View<Choice>,
}

impl Scores {
    /// Opens on the board that the player is likeliest to want.
    pub fn open(
        server: Option<Address>,
        career: &Career,
        connector: &mut Connector,
    ) -> Result<Scores> {
        let board = match server {
            Some(_) => {
                Board::current(connector.last_mode.unwrap_or_default(), Difficulty::default(), 1)
            }
            None => Board::of(&career.solo_settings(), 1 + career.bots.min(MAX_BOTS)),
        };
        Ok(Scores::new(ScoreSource::new(server.as_ref(), connector)?, board, None))
    }

    pub fn new(
        source: ScoreSource,
        board: Board,
        own: Option<(RecordedRun, Leaderboard)>,
    ) -> Scores {
        let runs = Runs::Loaded(Vec::new());
        let mut scores =
            Scores { source, board, runs, own, played: Vec::new(), view: View::default() };
        scores.look_up(0.0);
        scores
    }

    fn own_run(&self) -> Option<&(RecordedRun, Leaderboard)> {
        self.own.as_ref().filter(|(run, _)| run.outcome.board == self.board && run.rank.is_some())
    }

    fn look_up(&mut self, wait: f32) {
        self.view.scroll_to_top();
        let Some((run, mut leaderboard)) = self.own_run().cloned() else {
            self.runs =
                Runs::Loading(BackgroundTask::start(read(self.source.clone(), self.board, wait)));
            return;
        };
        let top = &mut leaderboard.top;
        let place = top.iter().position(|other| other.id == run.id).unwrap_or(top.len());
        if place == top.len() {
            top.push(run);
        }
        self.show(leaderboard);
        if self.view.focus().is_none() {
            self.view.show_row(place);
        }
    }

    fn show(&mut self, Leaderboard { top, played, .. }: Leaderboard) {
        self.runs = Runs::Loaded(top);
        self.played = played;
    }

    /// There is none unless a past season has runs.
    fn season_dial<'a>(&self) -> Option<Node<'a, Choice>> {
        let is_viewing_past = self.board.season.is_past();
        if !is_viewing_past && !self.played.iter().any(|board| board.season.is_past()) {
            return None;
        }
        let option = |season: Season| {
            let label = match season.is_past() {
                true => tr!("scores-season.past", season = season.0),
                false => tr!("scores-season.current", season = season.0),
            };
            (label, self.played.iter().any(|board| board.season == season))
        };
        let chosen = Season::all().position(|season| season == self.board.season)?;
        let options = segments(Season::all().map(option), chosen);
        Some(setting_row(tr!("scores-season"), options, Choice::Season))
    }

    /// It tells a player who has upgraded where their runs are.
    fn empty_board_advice(&self) -> String {
        if self.board.season.is_past() {
            return tr!("scores-empty.past", season = self.board.season.0);
        }
        let has_runs =
            |season: &Season| self.played.contains(&Board { season: *season, ..self.board });
        match Season::all().rev().find(has_runs) {
            Some(season) => tr!("scores-empty.new-season", season = season.0),
            None => tr!("scores-empty"),
        }
    }

    /// Each option is marked if it leads to a board that has runs, given the season and the dials
    /// above it.
    fn picker<'a>(&self, table: Node<'a, Choice>) -> Node<'a, Choice> {
        let Board { season, mode, difficulty, challenge, party } = self.board;
        let has_runs = |is: &dyn Fn(&Board) -> bool| {
            self.played.iter().any(|it| it.season == season && is(it))
        };
        let modes =
            Mode::ALL.iter().map(|mode| (mode_name(*mode), has_runs(&|it| it.mode == *mode)));
        let levels = Difficulty::ALL.map(|level| {
            let is =
                |it: &Board| (it.mode, it.challenge, it.difficulty) == (mode, challenge, level);
            (difficulty_name(level), has_runs(&is))
        });
        let parties = (1..=SEATS as u8)
            .map(|party| (party.to_string(), self.played.contains(&Board { party, ..self.board })));
        let challenges = challenges(Threat::LAST, self.board.challenge)
            .map(|option| (option, has_runs(&|it| it.mode == mode && it.challenge == option)));
        let challenges = (mode == Mode::Expedition)
            .then(|| challenge_dial(challenges, challenge, Choice::Challenge));
        let dials = column(self.season_dial()).with(challenges).with([
            match challenge.day() {
                Some(day) => setting_row(tr!("scores-day"), stepper(day.to_string()), Choice::Day),
                None => setting_row(
                    tr!("setup-difficulty"),
                    segments(levels, difficulty as usize),
                    Choice::Difficulty,
                ),
            },
            setting_row(
                tr!("scores-players"),
                segments(parties, party.saturating_sub(1).into()),
                Choice::Party,
            ),
        ]);
        tabbed(marked_tabs(modes, mode as usize, Choice::Mode), [dials.gap(2.0), table])
    }

    fn table<'a>(&self, runs: &[RecordedRun]) -> Node<'a, Choice> {
        let own = self.own_run().map(|(run, _)| run.id);
        let line = |index: usize| {
            table::line(&runs[index], own == Some(runs[index].id))
                .action(Choice::Run(runs[index].id))
        };
        let list =
            column([table::headings(self.board.mode), self.view.list(runs.len(), line)]).gap(2.0);
        let is_selected = |run: &&RecordedRun| self.view.focus() == Some(&Choice::Run(run.id));
        let team = table::team(runs.iter().find(is_selected).unwrap_or(&runs[0]));
        row([list.share(2.1), team.share(1.0).align_self(Align::Left)]).stretch().grow()
    }
}

async fn read(source: ScoreSource, board: Board, wait: f32) -> Result<Leaderboard> {
    match source {
        ScoreSource::Server(params) => {
            tokio::time::sleep(std::time::Duration::from_secs_f32(wait)).await;
            Ok(params.leaderboard(board).await?)
        }
        ScoreSource::Local(folder) => {
            let folder = folder.with_context(|| tr!("scores-no-home"))?;
            tokio::task::spawn_blocking(move || read_leaderboard(&folder, board)).await?
        }
    }
}

impl Screen for Scores {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        _: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        let (choice, change) = self.view.change_or(Choice::Back, event, ui)?;
        let challenges = challenges(Threat::LAST, self.board.challenge);
        let Board { season, mode, difficulty, challenge, party } = &mut self.board;
        match choice {
            Choice::Mode => *mode = change.pick(Mode::ALL.iter().copied(), mode),
            Choice::Season => *season = change.pick(Season::all(), season),
            Choice::Challenge => *challenge = change.pick(challenges, challenge),
            Choice::Day => {
                *challenge = Challenge::Daily(challenge.day()?.plus(change.step() as i16))
            }
            Choice::Difficulty => *difficulty = change.pick(Difficulty::ALL, difficulty),
            Choice::Party => *party = change.pick(1..=SEATS as u8, party),
            Choice::Run(_) => return None,
            Choice::Back => {
                return Some(self.source.server().map_or(Route::Menu, Route::rooms));
            }
        }
        self.board = self.board.normalised();
        self.look_up(DEBOUNCE);
        None
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, _: &mut Connector) -> Result<()> {
        if let Runs::Loading(task) = &mut self.runs {
            match task.take() {
                Some(Ok(leaderboard)) => self.show(leaderboard),
                Some(Err(error)) => self.runs = Runs::Failed(error.to_string()),
                None => {}
            }
        }
        backdrop(ui)?;
        let message = |words: Node<'static, Choice>| column([words.centred()]).centred().grow();
        let (subtitle, table) = match &self.runs {
            Runs::Loading(_) => (
                tr!("scores-title.reading"),
                message(text(tr!("scores-reading")).tone(Tone::Quiet)),
            ),
            Runs::Failed(why) => {
                (tr!("scores-title.unreadable"), message(text(why).tone(Tone::Bad)))
            }
            Runs::Loaded(runs) if runs.is_empty() => {
                let picture = mode_info(self.board.mode).icon;
                (
                    tr!("scores-title", count = 0),
                    empty_list(picture, board_title(self.board), self.empty_board_advice()),
                )
            }
            Runs::Loaded(runs) => (tr!("scores-title", count = runs.len()), self.table(runs)),
        };
        ui.window.set_subtitle(subtitle);
        let place = match self.source.server() {
            Some(server) => tr!("scores-on-server", address = server.authority()),
            None => tr!("scores-on-this-machine"),
        };
        let legend = strip([icon("coin_icon", 62, 14.0), text(tr!("scores-marked")).size(15)]);
        let notes = row([strip([text(place).size(15)]), legend]).justify(Align::Right).share(1.0);
        let footer = [back_button(Choice::Back, ui.devices.glyphs()), notes];
        let page = page(title(tr!("scores-heading")), 1060.0, self.picker(table), footer);
        self.view.draw(ui, page);
        Ok(())
    }
}
