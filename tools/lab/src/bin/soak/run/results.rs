//! Checks the measurements against the thresholds.
//!
//! The short form runs on machines that may be busy, so it only reports timing.

use std::process::ExitStatus;
use std::time::Duration;

use gobsmack_lab::live::{Cores, Metrics};
use gobsmack_net::Report;
use gobsmack_protocol::Mode;

use super::bad_clients::{AttemptResult, Attempts};
use super::good_clients::ClientStats;
use super::plan::{PARTY, Plan};
use super::server_log::ServerLog;

/// These four are percentages. A bot's replacement takes a moment to connect.
const MEAN_CONNECTED: f64 = 95.0;
const MIN_CONNECTED: f64 = 90.0;
const LATE_TICKS: f64 = 1.0;
/// The margin is for rooms that reach later waves. A smaller leak goes unseen.
const GROWTH: f64 = 10.0;
/// A second, of the 30 that are due. The limit on a player's bytes skips a few.
const MEAN_SNAPSHOTS: f64 = 28.5;
const MIN_SNAPSHOTS: f64 = 27.0;
/// The server allows one second to tell players.
const EXIT_WITHIN: Duration = Duration::from_secs(2);
/// By now, held places are given up as fast as they are taken.
const WARM_UP: Duration = Duration::from_secs(180);
/// Memory is compared between two spans of this many samples.
const SPAN: usize = 120;

pub struct Sample {
    pub at: Duration,
    pub connected: usize,
    pub megabytes: f64,
}

pub struct Results {
    pub plan: Plan,
    pub cores: Cores,
    /// One a second.
    pub samples: Vec<Sample>,
    /// The server's and the load's, as shares of one core.
    pub cpu: [f64; 2],
    pub stayers: Vec<Report>,
    pub stats: ClientStats,
    pub bad_clients: Vec<Attempts>,
    pub metrics: Metrics,
    pub exit: ExitStatus,
    pub exit_time: Duration,
    pub runs: usize,
    pub log: ServerLog,
}

struct Row {
    what: &'static str,
    measured: String,
    /// None if it is only reported.
    passed: Option<bool>,
}

fn row(what: &'static str, measured: String, passed: impl Into<Option<bool>>) -> Row {
    Row { what, measured, passed: passed.into() }
}

impl Results {
    /// Says whether all passed.
    pub fn print(&self) -> bool {
        let mut rows = self.server();
        rows.extend([self.memory(), self.memory_over_time(), self.cpu()]);
        rows.extend(self.population());
        rows.extend(self.timing());
        rows.extend(self.bad_clients.iter().map(bad_client));
        println!(
            "| {} bots for {} s | Measured | Verdict |",
            self.plan.bots(),
            self.plan.length.as_secs()
        );
        println!("|---|---|---|");
        for Row { what, measured, passed } in &rows {
            let verdict =
                passed.map_or("not judged", |passed| if passed { "pass" } else { "**FAIL**" });
            println!("| {what} | {measured} | {verdict} |");
        }
        let stayers = self.stayers.iter().flat_map(|report| &report.problems);
        for problem in self.log.errors.iter().chain(stayers).chain(&self.stats.problems).take(40) {
            eprintln!("{problem}");
        }
        rows.iter().all(|row| row.passed != Some(false))
    }

    fn if_timed(&self, passed: bool) -> Option<bool> {
        self.plan.timed.then_some(passed)
    }

    fn server(&self) -> Vec<Row> {
        let Results { log, exit, exit_time, runs, .. } = self;
        let errors = log.errors.len();
        let logged = log.runs;
        vec![
            row("Panics and errors in the log", format!("{errors} lines"), errors == 0),
            row("On SIGTERM", exit.to_string(), exit.success()),
            row(
                "Time to stop",
                format!("{exit_time:.2?}"),
                self.if_timed(*exit_time < EXIT_WITHIN),
            ),
            row(
                "Runs",
                format!("{runs} in the database, {logged} in the log"),
                *runs > 0 && *runs == logged,
            ),
        ]
    }

    fn memory(&self) -> Row {
        let peak = self.samples.iter().map(|sample| sample.megabytes).fold(0.0, f64::max);
        let warm = &self.samples[self.samples.partition_point(|sample| sample.at < WARM_UP)..];
        if warm.len() < 2 * SPAN {
            return row("Memory", format!("{peak:.1} MB at most; too short to be flat"), None);
        }
        let [early, late] = [&warm[..SPAN], &warm[warm.len() - SPAN..]]
            .map(|span| mean(span.iter().map(|sample| sample.megabytes)));
        let growth = 100.0 * (late / early - 1.0);
        let measured = format!(
            "{early:.1} MB after warm-up, {late:.1} MB at the end ({growth:+.1} %), {peak:.1} MB at most"
        );
        row("Memory", measured, growth < GROWTH)
    }

    /// Shows where memory levels off.
    fn memory_over_time(&self) -> Row {
        let parts = self.samples.chunks(self.samples.len().div_ceil(12).max(1));
        let means: Vec<_> = parts
            .map(|part| format!("{:.0}", mean(part.iter().map(|sample| sample.megabytes))))
            .collect();
        row("Memory in each twelfth of the run, MB", means.join(", "), None)
    }

    fn cpu(&self) -> Row {
        let [server, load] = self.cpu.map(|share| 100.0 * share);
        let cores = if self.cores.are_separate() { "separate cores" } else { "the same core" };
        row("CPU, of one core", format!("server {server:.0} %, load {load:.0} %, on {cores}"), None)
    }

    fn population(&self) -> Vec<Row> {
        let Results { plan, log, stats, .. } = self;
        let connected = self.samples.iter().map(|sample| sample.connected as f64);
        let average = mean(connected.clone());
        let fewest = connected.fold(f64::INFINITY, f64::min);
        let enough = |count: f64, percent: f64| 100.0 * count >= percent * plan.bots() as f64;
        let staying = PARTY * plan.staying as usize;
        let joins = log.stayers_joins;
        let kept: usize = self.stayers.iter().map(|report| report.joined - report.dropped).sum();
        let killed = PARTY * stats.killed.len();
        let missed = log.missed;
        let kinds = log.kinds_of_room.len();
        let all_kinds = 2 * Mode::ALL.len();
        vec![
            row("Bots connected, mean", format!("{average:.1}"), enough(average, MEAN_CONNECTED)),
            row(
                "Bots connected, fewest",
                format!("{fewest}"),
                self.if_timed(enough(fewest, MIN_CONNECTED)),
            ),
            row(
                "Bots that stay",
                format!("{kept} of {staying} to the end, in {joins} connections"),
                kept == staying && joins == staying,
            ),
            row("Bots that left", stats.left.to_string(), stats.left > 0),
            row(
                "Bots killed",
                format!("{killed}; the server had missed {missed} when it stopped"),
                missed > 0,
            ),
            row("Questions answered", stats.answers.to_string(), stats.answers > 0),
            row(
                "Visits and questions that failed",
                stats.problems.len().to_string(),
                stats.problems.is_empty(),
            ),
            row(
                "Rooms",
                format!("{}, of {kinds} kinds (mode, and public or private)", log.rooms),
                kinds == all_kinds,
            ),
        ]
    }

    fn timing(&self) -> Vec<Row> {
        let Metrics { ticks: all, late_ticks: late, tick_seconds: seconds, .. } = self.metrics;
        let share = 100.0 * late / all;
        let micros = 1e6 * seconds / all;
        let bot_seconds = PARTY as f64 * self.plan.length.as_secs_f64();
        let rates = self.stayers.iter().map(|report| report.snapshots as f64 / bot_seconds);
        let average = mean(rates.clone());
        let fewest = rates.fold(f64::INFINITY, f64::min);
        vec![
            row(
                "Late ticks",
                format!("{late} of {all} ({share:.3} %); a tick takes {micros:.0} µs"),
                self.if_timed(share < LATE_TICKS),
            ),
            row(
                "Snapshots a second, for bots that stay",
                format!("{average:.2}, and {fewest:.2} in the worst party"),
                self.if_timed(average >= MEAN_SNAPSHOTS && fewest >= MIN_SNAPSHOTS),
            ),
        ]
    }
}

fn bad_client(Attempts { bad_client, results }: &Attempts) -> Row {
    let (what, expected) = bad_client.description();
    let describe = |(result, count): (&AttemptResult, &usize)| match result {
        AttemptResult::Stopped => format!("{count} {expected}"),
        AttemptResult::Tolerated => format!("{count} tolerated"),
        AttemptResult::Other(how) => format!("{count} ended otherwise ({how})"),
    };
    let stopped = results.get(&AttemptResult::Stopped).copied().unwrap_or(0);
    let passed =
        2 * stopped > results.values().sum() && !results.contains_key(&AttemptResult::Tolerated);
    row(what, results.iter().map(describe).collect::<Vec<_>>().join("; "), passed)
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}
