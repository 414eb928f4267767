//! One soak, from starting the server to the verdicts.

mod bad_clients;
mod bad_handshakes;
mod good_clients;
mod kills;
mod plan;
mod results;
mod server_log;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::{Parser, value_parser};
use tokio::signal::unix::{SignalKind, signal};
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep, sleep_until};

use bad_clients::BadClient;
use gobsmack_lab::live::{Cores, ServerProcess, Usage};
use good_clients::ClientStats;
use plan::{ARRIVAL, Plan};
use results::{Results, Sample};
use server_log::ServerLog;

/// Starts a gobsmack-server on loopback, soaks it, and prints the verdicts in Markdown.
#[derive(Parser)]
struct Cli {
    /// Fewer bots, for 30 seconds. Timing is reported and not judged
    #[arg(long)]
    short: bool,
    /// How long to play [default: 600, or 30 with --short]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(30..=3600))]
    seconds: Option<u64>,
    /// Instead, kills the server this many times among 64 bots, and checks that each run is recorded once
    #[arg(long, value_name = "N", conflicts_with_all = ["short", "seconds"], value_parser = value_parser!(u32).range(1..=1000))]
    kills: Option<u32>,
    /// Decides the moments of the kills
    #[arg(long, value_name = "N", default_value_t = 1, requires = "kills")]
    seed: u64,
    /// Plays one party for the soak that started this process, until that kills it.
    #[arg(long, hide = true, value_name = "PARTY")]
    killed: Option<u32>,
}

#[tokio::main(flavor = "current_thread")]
pub async fn main() -> Result<()> {
    let Cli { short, seconds, kills, seed, killed } = Cli::parse();
    if let Some(party) = killed {
        return good_clients::play_until_killed(party).await;
    }
    if let Some(kills) = kills {
        return kills::run(kills, seed).await;
    }
    let mut plan = if short { Plan::SHORT } else { Plan::FULL };
    plan.length = seconds.map_or(plan.length, Duration::from_secs);
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let tasks = LocalSet::new();
    let results = tokio::select! {
        biased;
        _ = interrupt.recv() => bail!("interrupted"),
        _ = terminate.recv() => bail!("terminated"),
        results = tasks.run_until(soak(plan)) => results?,
    };
    ensure!(results.print(), "the soak failed");
    Ok(())
}

async fn soak(plan: Plan) -> Result<Results> {
    let cores = Cores::partition()?;
    let mut server =
        ServerProcess::start(&[format!("--max-players={}", plan.max_players())], &cores).await?;
    let mut log = ServerLog::open(&server.log())?;
    let before = [server.usage()?, Usage::own()?];
    let target = server.target;
    let start = Instant::now();
    eprintln!("Soaking with {} bots for {} s.", plan.bots(), plan.length.as_secs());

    let stats = Rc::new(RefCell::new(ClientStats::default()));
    let (stayers, _others) = good_clients::spawn_all(plan, target, &stats);
    sleep(ARRIVAL).await;
    let mut bad_clients = JoinSet::new();
    for bad_client in BadClient::ALL {
        bad_clients.spawn_local(bad_client.run_until(target, start + plan.length));
    }

    let mut samples = Vec::new();
    for second in ARRIVAL.as_secs() + 1..plan.length.as_secs() {
        let at = Duration::from_secs(second);
        sleep_until(start + at).await;
        server.check()?;
        log.catch_up()?;
        let connected = log.honest_players(&stats.borrow().killed);
        let megabytes = server.usage()?.resident / 1e6;
        if second % 30 == 0 {
            eprintln!("{second} s: {connected} bots, {megabytes:.1} MB");
        }
        samples.push(Sample { at, connected, megabytes });
    }
    let cpu = [server.usage()?.load_since(&before[0]), Usage::own()?.load_since(&before[1])];

    let stayers = stayers.join_all().await;
    let mut bad_clients = bad_clients.join_all().await;
    bad_clients.sort_by_key(|record| record.bad_client as u8);
    let metrics = server.metrics().await?;
    let stats = stats.take();
    // The other bots are still playing, so the server has runs to save and players to tell.
    let (exit, exit_time) = server.stop().await?;
    log.catch_up()?;
    let runs = server.saved_runs()?.len();
    Ok(Results {
        plan,
        cores,
        samples,
        cpu,
        stayers,
        stats,
        bad_clients,
        metrics,
        exit,
        exit_time,
        runs,
        log,
    })
}
