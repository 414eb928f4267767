//! The honest clients: bots that stay, leave or are killed, and clients that only send queries.

use std::cell::RefCell;
use std::collections::HashSet;
use std::future::pending;
use std::io::{self, Write};
use std::net::IpAddr;
use std::process::Stdio;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use gobsmack_lab::live::{Process, Role, ServerAddress};
use gobsmack_net::{ConnectParams, Report, Swarm};
use gobsmack_protocol::{Board, Difficulty, Mode, RoomName, RoomRequest, RoomSettings};
use gobsmack_transport::status;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::plan::{ARRIVAL, PARTY, Plan};

const QUERY_INTERVAL: Duration = Duration::from_millis(250);

/// What has become of all but the bots that stay.
#[derive(Default)]
pub struct ClientStats {
    pub left: usize,
    /// One address for each party.
    pub killed: HashSet<IpAddr>,
    pub answers: usize,
    pub problems: Vec<String>,
}

type Shared = Rc<RefCell<ClientStats>>;

/// Gives the parties that stay, which end with the plan, and the rest, which go on until dropped.
pub fn spawn_all(
    plan: Plan,
    target: ServerAddress,
    stats: &Shared,
) -> (JoinSet<Report>, JoinSet<()>) {
    let mut stayers = JoinSet::new();
    let mut others = JoinSet::new();
    for number in 0..plan.staying {
        stayers.spawn_local(async move {
            sleep(ARRIVAL / 2 * number / plan.staying).await;
            party(target, Role::Staying, number, plan.length).play(pending()).await
        });
    }
    for (role, parties) in [(Role::Leaving, plan.leaving), (Role::Killed, plan.killed)] {
        for first in 0..parties {
            others.spawn_local(churn(plan, target, role, (first, parties), stats.clone()));
        }
    }
    others.spawn_local(keep_querying(target, stats.clone()));
    (stayers, others)
}

/// The whole life of a child process. The soak writes its server's invite to it.
pub async fn play_until_killed(number: u32) -> Result<()> {
    let target = ServerAddress::from_invite(&io::read_to_string(io::stdin())?)?;
    let report = party(target, Role::Killed, number, Plan::FULL.length).play(pending()).await;
    bail!("a party ended before it was killed: {:?}", report.problems)
}

fn party(target: ServerAddress, role: Role, number: u32, duration: Duration) -> Swarm {
    let mode = Mode::ALL[number as usize % Mode::ALL.len()];
    let room_settings = RoomSettings { mode, ..RoomSettings::default() };
    // Each way of getting a room goes through all the modes before the next.
    let room_request = match (role, number as usize / Mode::ALL.len() % 8) {
        (Role::Leaving, 0 | 2 | 4) => {
            RoomRequest::Room(RoomName::Private(u128::from(number).to_le_bytes(), room_settings))
        }
        // Each of the party makes a room of its own.
        (Role::Leaving, 6) => RoomRequest::New(room_settings),
        _ => RoomRequest::Quick(Some(mode)),
    };
    let params = ConnectParams { room_request, ..target.connect_params(role.address(number)) };
    Swarm {
        skill: Default::default(),
        params,
        count: PARTY,
        first: 0,
        duration,
        seed: u64::from(number) << 8 | role as u64,
    }
}

/// Replaces one party each time it goes. First visits differ in length, to spread the departures.
async fn churn(
    plan: Plan,
    target: ServerAddress,
    role: Role,
    (first, parties): (u32, u32),
    stats: Shared,
) {
    sleep(ARRIVAL / 2 * first / parties).await;
    let mut visit = ARRIVAL + plan.visit * first / parties;
    for number in (first..).step_by(parties as usize) {
        let outcome = match role {
            Role::Killed => play_and_be_killed(target, number, visit, &stats).await,
            _ => play_and_leave(target, number, visit, &stats).await,
        };
        if let Err(problem) = outcome {
            stats.borrow_mut().problems.push(format!("{problem:#}"));
            sleep(Duration::from_secs(1)).await;
        }
        visit = plan.visit;
    }
}

async fn play_and_leave(
    target: ServerAddress,
    number: u32,
    visit: Duration,
    stats: &Shared,
) -> Result<()> {
    let report = party(target, Role::Leaving, number, visit).play(pending()).await;
    ensure!(report.joined == PARTY && report.dropped == 0, "a visit failed: {:?}", report.problems);
    stats.borrow_mut().left += PARTY;
    Ok(())
}

async fn play_and_be_killed(
    target: ServerAddress,
    number: u32,
    visit: Duration,
    stats: &Shared,
) -> Result<()> {
    let mut command = Process::command(&std::env::current_exe()?);
    command.arg(format!("--killed={number}")).stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut child = Process::start(&mut command)?;
    write!(child.stdin.take().context("the child has no input")?, "{}", target.invite())?;
    sleep(visit).await;
    if child.try_wait()?.is_some() {
        bail!(io::read_to_string(child.stderr.take().context("the child has no output")?)?);
    }
    child.kill()?;
    stats.borrow_mut().killed.insert(Role::Killed.address(number));
    // Waiting in one go would hold up the bots on this thread.
    while child.try_wait()?.is_none() {
        sleep(Duration::from_millis(5)).await;
    }
    Ok(())
}

async fn keep_querying(target: ServerAddress, stats: Shared) {
    for number in 0.. {
        sleep(QUERY_INTERVAL).await;
        match query(target.connect_params(Role::Querying.address(number)), number as usize).await {
            Ok(()) => stats.borrow_mut().answers += 1,
            Err(why) => stats.borrow_mut().problems.push(format!("a question failed: {why}")),
        }
    }
}

async fn query(params: ConnectParams, number: usize) -> Result<()> {
    let mode = Mode::ALL[number / 3 % Mode::ALL.len()];
    let board = Board::current(mode, Difficulty::Normal, PARTY as u8);
    match number % 3 {
        0 => drop(status(&params.network, &params.address).await?),
        1 => drop(params.rooms().await?),
        _ => drop(params.leaderboard(board).await?),
    }
    Ok(())
}
