//! The commands that take runs off the boards. They need no server, and hold up none that is running.

use anyhow::{Context, Result, bail, ensure};
use gobsmack_protocol::{Outcome, RecordedRun};
use gobsmack_server::admin::target_named;
use gobsmack_server_core::{BanKind, BanTarget, mode_title};

use crate::data_dir::DataDir;
use crate::report::{self, comma_separated};

pub fn by_id(data_dir: &DataDir, id: i64, json: bool) -> Result<()> {
    let run = data_dir.database_to_change()?.remove_run(id)?;
    let run = run.with_context(|| format!("no run has the id {id}. `scores` lists them."))?;
    report::done(&describe(&run), json)
}

pub fn by_player(data_dir: &DataDir, player: &str, json: bool) -> Result<()> {
    let mut database = data_dir.database_to_change()?;
    let mut bans = database.bans()?;
    bans.retain(|ban| ban.kind == BanKind::Play && matches!(ban.target, BanTarget::Key(_)));
    let Some(BanTarget::Key(key)) = target_named(&bans, player) else {
        bail!(
            "{player:?} is not a key, or the name on one ban of a key. The log has each player's key."
        );
    };
    let runs = database.remove_runs_of(key)?;
    ensure!(
        !runs.is_empty(),
        "no run has the key {key}. Runs from 0.1.0 have no keys: use `remove-run ID`."
    );
    report::done(&runs.iter().map(describe).collect::<Vec<_>>().join("\n"), json)
}

fn describe(RecordedRun { id, ended, outcome, .. }: &RecordedRun) -> String {
    let Outcome { board, score, players, .. } = outcome;
    let names = comma_separated(players.iter().map(|share| &share.name));
    format!(
        "Removed run {id}: {score} points in {} on {ended:.10}, by {names}.",
        mode_title(board.mode)
    )
}
