//! One soak, from starting the server to the verdicts.

mod bad_clients;
mod crowd;
mod journal;
mod knocks;
mod plan;
mod verdicts;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::{Parser, value_parser};
use tokio::signal::unix::{SignalKind, signal};
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep, sleep_until};

use bad_clients::BadClient;
use crowd::Crowd;
use gobsmack_lab::live::{Cores, Host, Usage};
use journal::Journal;
use plan::{ARRIVAL, Plan};
use verdicts::{Findings, Sample};

/// Starts a gobsmack-server on loopback, soaks it, and prints the verdicts in Markdown.
#[derive(Parser)]
struct Cli {
    /// Fewer bots, for 30 seconds. Timing is reported and not judged
    #[arg(long)]
    short: bool,
    /// How long to play [default: 600, or 30 with --short]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(30..=3600))]
    seconds: Option<u64>,
    /// Plays one party for the soak that started this process, until that kills it.
    #[arg(long, hide = true, value_name = "PARTY")]
    doomed: Option<u32>,
}

#[tokio::main(flavor = "current_thread")]
pub async fn main() -> Result<()> {
    let Cli { short, seconds, doomed } = Cli::parse();
    if let Some(party) = doomed {
        return crowd::await_doom(party).await;
    }
    let mut plan = if short { Plan::SHORT } else { Plan::FULL };
    plan.length = seconds.map_or(plan.length, Duration::from_secs);
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let tasks = LocalSet::new();
    let findings = tokio::select! {
        biased;
        _ = interrupt.recv() => bail!("interrupted"),
        _ = terminate.recv() => bail!("terminated"),
        findings = tasks.run_until(soak(plan)) => findings?,
    };
    ensure!(findings.print(), "the soak failed");
    Ok(())
}

async fn soak(plan: Plan) -> Result<Findings> {
    let cores = Cores::share_out()?;
    let mut host = Host::start(&[format!("--max-players={}", plan.places())], &cores).await?;
    let mut journal = Journal::open(&host.log())?;
    let before = [host.usage()?, Usage::own()?];
    let target = host.target;
    let start = Instant::now();
    eprintln!("Soaking with {} bots for {} s.", plan.bots(), plan.length.as_secs());

    let crowd = Rc::new(RefCell::new(Crowd::default()));
    let (stayers, _others) = crowd::gather(plan, target, &crowd);
    sleep(ARRIVAL).await;
    let mut bad_clients = JoinSet::new();
    for bad_client in BadClient::ALL {
        bad_clients.spawn_local(bad_client.keep_at_it(target, start + plan.length));
    }

    let mut samples = Vec::new();
    for second in ARRIVAL.as_secs() + 1..plan.length.as_secs() {
        let at = Duration::from_secs(second);
        sleep_until(start + at).await;
        host.check()?;
        journal.catch_up()?;
        let connected = journal.honest_players(&crowd.borrow().killed);
        let megabytes = host.usage()?.resident / 1e6;
        if second % 30 == 0 {
            eprintln!("{second} s: {connected} bots, {megabytes:.1} MB");
        }
        samples.push(Sample { at, connected, megabytes });
    }
    let cpu = [host.usage()?.load_since(&before[0]), Usage::own()?.load_since(&before[1])];

    let stayers = stayers.join_all().await;
    let mut bad_clients = bad_clients.join_all().await;
    bad_clients.sort_by_key(|record| record.bad_client as u8);
    let metrics = host.metrics().await?;
    let crowd = crowd.take();
    // The other bots are still playing, so the server has runs to save and players to tell.
    let (exit, exit_time) = host.stop().await?;
    journal.catch_up()?;
    let runs = host.runs_kept()?;
    Ok(Findings {
        plan,
        cores,
        samples,
        cpu,
        stayers,
        crowd,
        bad_clients,
        metrics,
        exit,
        exit_time,
        runs,
        journal,
    })
}
