//! The leaderboards of a server, or of this machine.

mod table;

use std::path::PathBuf;

use anyhow::{Context, Result};
use glam::Vec2;
use gobsmack_game::wording::{difficulty_name, mode_name};
use gobsmack_gameplay::SEATS;
use gobsmack_host::{MAX_BOTS, read_leaderboard};
use gobsmack_input::{Event, is_back};
use gobsmack_locale::tr;
use gobsmack_net::ConnectParams;
use gobsmack_protocol::{Board, Difficulty, Leaderboard, Mode, RecordedRun};
use gobsmack_render::Style;
use gobsmack_render::palette::{CREAM, LILAC, ROSE};
use gobsmack_storage::Career;
use gobsmack_transport::Address;
use gobsmack_ui::{Menu, Split, Ui, next};

use crate::background_task::BackgroundTask;
use crate::page::page;
use crate::{Connector, Route, Screen, User};

const TOP: f32 = 124.0;
/// The top ten, and the player's own run if it came lower.
const ROWS: usize = Leaderboard::LENGTH as usize + 1;
/// Seconds that a dial rests before a server is asked, so that spinning it is one request.
const DEBOUNCE: f32 = 0.25;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Mode,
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
    menu: Split<Choice>,
}

impl Scores {
    /// Opens on the board that the player is likeliest to want.
    pub fn open(
        server: Option<Address>,
        career: &Career,
        connector: &mut Connector,
    ) -> Result<Scores> {
        let board = match server {
            Some(_) => Board {
                mode: connector.last_mode.unwrap_or_default(),
                difficulty: Default::default(),
                party: 1,
            },
            None => Board {
                mode: career.mode,
                difficulty: career.difficulty,
                party: 1 + career.bots.min(MAX_BOTS),
            },
        };
        Ok(Scores::new(ScoreSource::new(server.as_ref(), connector)?, board, None))
    }

    pub fn new(
        source: ScoreSource,
        board: Board,
        own: Option<(RecordedRun, Leaderboard)>,
    ) -> Scores {
        let side = Menu::of([Choice::Mode, Choice::Difficulty, Choice::Party, Choice::Back]);
        let side = side.with_dials(|choice| *choice != Choice::Back);
        let menu = Split::new(side, Menu::list(ROWS, table::ROW));
        let mut scores = Scores { source, board, runs: Runs::Loaded(Vec::new()), own, menu };
        scores.look_up(0.0);
        scores
    }

    fn own_run(&self) -> Option<&(RecordedRun, Leaderboard)> {
        self.own.as_ref().filter(|(run, _)| run.outcome.board == self.board && run.rank.is_some())
    }

    fn look_up(&mut self, wait: f32) {
        if let Some((run, Leaderboard { mut top, .. })) = self.own_run().cloned() {
            let place = top.iter().position(|other| other.id == run.id).unwrap_or(top.len());
            if place == top.len() {
                top.push(run);
            }
            self.show(top);
            return self.menu.list.select(place);
        }
        self.show(Vec::new());
        self.runs =
            Runs::Loading(BackgroundTask::start(read(self.source.clone(), self.board, wait)));
    }

    fn show(&mut self, runs: Vec<RecordedRun>) {
        self.menu.refill(runs.iter().map(|run| Choice::Run(run.id)));
        self.runs = Runs::Loaded(runs);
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
        let back = is_back(event).then_some((Choice::Back, 0));
        let (choice, step) = self.menu.turn(event, ui).or(back)?;
        let Board { mode, difficulty, party } = &mut self.board;
        match choice {
            Choice::Mode => *mode = next(Mode::ALL.iter().copied(), mode, step),
            Choice::Difficulty => *difficulty = next(Difficulty::ALL, difficulty, step),
            Choice::Party => *party = next(1..=SEATS as u8, party, step),
            Choice::Run(_) => return None,
            Choice::Back => {
                return Some(self.source.server().map_or(Route::Menu, Route::rooms));
            }
        }
        self.look_up(DEBOUNCE);
        None
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, _: &mut Connector) -> Result<()> {
        if let Runs::Loading(task) = &mut self.runs {
            match task.take() {
                Some(Ok(leaderboard)) => self.show(leaderboard.top),
                Some(Err(error)) => self.runs = Runs::Failed(error.to_string()),
                None => {}
            }
        }
        let middle = page(ui, &tr!("scores-heading"), 60.0)?;
        let painter = &mut ui.painter;
        let board = self.board;
        let place = match self.source.server() {
            Some(server) => tr!("scores-on-server", address = server.authority()),
            None => tr!("scores-on-this-machine"),
        };
        painter.text_within(&place, Vec2::new(middle, 100.0), Style::centre(18, LILAC), 900.0);
        self.menu.side.relabel(|choice| match choice {
            Choice::Mode => mode_name(board.mode),
            Choice::Difficulty => difficulty_name(board.difficulty),
            Choice::Party => tr!("player-count", count = board.party),
            Choice::Back | Choice::Run(_) => tr!("common-back"),
        });
        self.menu.side.hang(painter, Vec2::new(middle - 335.0, TOP));
        let top = Vec2::new(middle + 144.0, TOP);
        let (title, words, colour) = match &self.runs {
            Runs::Loading(_) => (tr!("scores-title.reading"), tr!("scores-reading"), LILAC),
            Runs::Failed(why) => (tr!("scores-title.unreadable"), why.clone(), ROSE),
            Runs::Loaded(runs) if runs.is_empty() => {
                (tr!("scores-title", count = 0), tr!("scores-empty"), CREAM)
            }
            Runs::Loaded(runs) => {
                ui.window.set_subtitle(tr!("scores-title", count = runs.len()));
                let own = self.own_run().map(|(run, _)| run.id);
                let list = &mut self.menu.list;
                table::draw_headings(painter, top, board.mode);
                list.hang(painter, top + Vec2::Y * table::HEADINGS);
                for (row, run) in list.shown().map(|row| (row, &runs[row])) {
                    table::draw_run(painter, list.middle(row), run, own == Some(run.id));
                }
                let corner = Vec2::new(middle - 470.0, TOP + 256.0);
                table::draw_team(painter, corner, &runs[list.selected]);
                return Ok(());
            }
        };
        ui.window.set_subtitle(title);
        table::draw_message(painter, top, &words, colour);
        Ok(())
    }
}
