//! Holds what was measured to the thresholds, for which docs/soak.md gives the reasons.

use std::process::ExitStatus;
use std::time::Duration;

use gobsmack_bots::Report;
use gobsmack_lab::live::{Cores, Metrics};
use gobsmack_protocol::Mode;

use super::bad_clients::{Ending, Record};
use super::crowd::Crowd;
use super::journal::Journal;
use super::plan::{PARTY, Plan};

/// These four are percentages.
const MEAN_CONNECTED: f64 = 95.0;
const FEWEST_CONNECTED: f64 = 90.0;
const LATE_TICKS: f64 = 1.0;
const GROWTH: f64 = 10.0;
/// A second, of the 30 that are due.
const MEAN_SNAPSHOTS: f64 = 28.5;
const FEWEST_SNAPSHOTS: f64 = 27.0;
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

pub struct Findings {
    pub plan: Plan,
    pub cores: Cores,
    /// One a second.
    pub samples: Vec<Sample>,
    /// The server's and the load's, in percent of one core.
    pub cpu: [f64; 2],
    pub stayers: Vec<Report>,
    pub crowd: Crowd,
    pub bad_clients: Vec<Record>,
    pub metrics: Metrics,
    pub exit: ExitStatus,
    pub exit_time: Duration,
    pub runs: usize,
    pub journal: Journal,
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

impl Findings {
    /// Says whether all passed.
    pub fn print(&self) -> bool {
        let mut rows = self.server();
        rows.extend([self.memory(), self.cpu()]);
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
        for problem in
            self.journal.faults.iter().chain(stayers).chain(&self.crowd.problems).take(40)
        {
            eprintln!("{problem}");
        }
        rows.iter().all(|row| row.passed != Some(false))
    }

    fn if_timed(&self, passed: bool) -> Option<bool> {
        self.plan.timed.then_some(passed)
    }

    fn server(&self) -> Vec<Row> {
        let Findings { journal, exit, exit_time, runs, .. } = self;
        let faults = journal.faults.len();
        let logged = journal.runs;
        vec![
            row("Panics and errors in the log", format!("{faults} lines"), faults == 0),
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

    fn cpu(&self) -> Row {
        let [server, load] = self.cpu.map(|share| 100.0 * share);
        let cores = if self.cores.are_apart() { "separate cores" } else { "the same core" };
        row("CPU, of one core", format!("server {server:.0} %, load {load:.0} %, on {cores}"), None)
    }

    fn population(&self) -> Vec<Row> {
        let Findings { plan, journal, crowd, .. } = self;
        let connected = self.samples.iter().map(|sample| sample.connected as f64);
        let usual = mean(connected.clone());
        let fewest = connected.fold(f64::INFINITY, f64::min);
        let enough = |count: f64, percent: f64| 100.0 * count >= percent * plan.bots() as f64;
        let staying = PARTY * plan.staying as usize;
        let joins = journal.stayers_joins;
        let kept: usize = self.stayers.iter().map(|report| report.joined - report.dropped).sum();
        let killed = PARTY * crowd.killed.len();
        let missed = journal.missed;
        let kinds = journal.kinds_of_room.len();
        let all_kinds = 2 * Mode::ALL.len();
        vec![
            row("Bots connected, mean", format!("{usual:.1}"), enough(usual, MEAN_CONNECTED)),
            row(
                "Bots connected, fewest",
                format!("{fewest}"),
                self.if_timed(enough(fewest, FEWEST_CONNECTED)),
            ),
            row(
                "Bots that stay",
                format!("{kept} of {staying} to the end, in {joins} connections"),
                kept == staying && joins == staying,
            ),
            row("Bots that left", crowd.left.to_string(), crowd.left > 0),
            row(
                "Bots killed",
                format!("{killed}; the server had missed {missed} when it stopped"),
                missed > 0,
            ),
            row("Questions answered", crowd.answers.to_string(), crowd.answers > 0),
            row(
                "Visits and questions that failed",
                crowd.problems.len().to_string(),
                crowd.problems.is_empty(),
            ),
            row(
                "Rooms",
                format!("{}, of {kinds} kinds (mode, and public or private)", journal.rooms),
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
        let usual = mean(rates.clone());
        let fewest = rates.fold(f64::INFINITY, f64::min);
        vec![
            row(
                "Late ticks",
                format!("{late} of {all} ({share:.3} %); a tick takes {micros:.0} µs"),
                self.if_timed(share < LATE_TICKS),
            ),
            row(
                "Snapshots a second, for bots that stay",
                format!("{usual:.2}, and {fewest:.2} in the worst party"),
                self.if_timed(usual >= MEAN_SNAPSHOTS && fewest >= FEWEST_SNAPSHOTS),
            ),
        ]
    }
}

fn bad_client(Record { bad_client, endings }: &Record) -> Row {
    let (what, deserved) = bad_client.story();
    let tell = |(ending, count): (&Ending, &usize)| match ending {
        Ending::Stopped => format!("{count} {deserved}"),
        Ending::Tolerated => format!("{count} tolerated"),
        Ending::Other(how) => format!("{count} ended otherwise ({how})"),
    };
    let stopped = endings.get(&Ending::Stopped).copied().unwrap_or(0);
    let passed = 2 * stopped > endings.values().sum() && !endings.contains_key(&Ending::Tolerated);
    row(what, endings.iter().map(tell).collect::<Vec<_>>().join("; "), passed)
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}
