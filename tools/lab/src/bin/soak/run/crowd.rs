//! The honest clients: bots that stay, leave or are killed, and callers who only ask.

use std::cell::RefCell;
use std::collections::HashSet;
use std::future::pending;
use std::io::{self, Write};
use std::net::IpAddr;
use std::process::Stdio;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use gobsmack_bots::{Report, Swarm};
use gobsmack_lab::live::{Process, Role, Target};
use gobsmack_net::ConnectParams;
use gobsmack_protocol::{Board, Difficulty, Mode, RoomName, RoomRequest, RoomSettings};
use gobsmack_transport::status;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::plan::{ARRIVAL, PARTY, Plan};

const BETWEEN_QUESTIONS: Duration = Duration::from_millis(250);

/// What has become of all but the bots that stay.
#[derive(Default)]
pub struct Crowd {
    pub left: usize,
    /// One address for each party.
    pub killed: HashSet<IpAddr>,
    pub answers: usize,
    pub problems: Vec<String>,
}

type Shared = Rc<RefCell<Crowd>>;

/// Gives the parties that stay, which end with the plan, and the rest, which go on until dropped.
pub fn gather(plan: Plan, target: Target, crowd: &Shared) -> (JoinSet<Report>, JoinSet<()>) {
    let mut stayers = JoinSet::new();
    let mut others = JoinSet::new();
    for number in 0..plan.staying {
        stayers.spawn_local(async move {
            sleep(ARRIVAL / 2 * number / plan.staying).await;
            party(target, Role::Staying, number, plan.length).play(pending()).await
        });
    }
    for (role, parties) in [(Role::Leaving, plan.leaving), (Role::Doomed, plan.doomed)] {
        for first in 0..parties {
            others.spawn_local(come_and_go(plan, target, role, (first, parties), crowd.clone()));
        }
    }
    others.spawn_local(keep_asking(target, crowd.clone()));
    (stayers, others)
}

/// The whole life of a child process. The soak writes its server's invite to it.
pub async fn await_doom(number: u32) -> Result<()> {
    let target = Target::from_invite(&io::read_to_string(io::stdin())?)?;
    let report = party(target, Role::Doomed, number, Plan::FULL.length).play(pending()).await;
    bail!("a party ended before it was killed: {:?}", report.problems)
}

fn party(target: Target, role: Role, number: u32, duration: Duration) -> Swarm {
    let mode = Mode::ALL[number as usize % Mode::ALL.len()];
    let room_settings = RoomSettings { mode, ..RoomSettings::default() };
    let room_request = match (role, number % 8) {
        (Role::Leaving, 0..=2) => {
            RoomRequest::Room(RoomName::Private(u128::from(number).to_le_bytes(), room_settings))
        }
        // Each of the party makes a room of its own.
        (Role::Leaving, 3) => RoomRequest::New(room_settings),
        _ => RoomRequest::Quick(Some(mode)),
    };
    let params = ConnectParams { room_request, ..target.connect_params(role.address(number)) };
    Swarm { params, count: PARTY, first: 0, duration, seed: u64::from(number) << 8 | role as u64 }
}

/// Keeps one party's places filled. First visits differ in length, so that the goings are spread.
async fn come_and_go(
    plan: Plan,
    target: Target,
    role: Role,
    (first, parties): (u32, u32),
    crowd: Shared,
) {
    sleep(ARRIVAL / 2 * first / parties).await;
    let mut visit = ARRIVAL + plan.visit * first / parties;
    for number in (first..).step_by(parties as usize) {
        let outcome = match role {
            Role::Doomed => play_and_be_killed(target, number, visit, &crowd).await,
            _ => play_and_leave(target, number, visit, &crowd).await,
        };
        if let Err(problem) = outcome {
            crowd.borrow_mut().problems.push(format!("{problem:#}"));
            sleep(Duration::from_secs(1)).await;
        }
        visit = plan.visit;
    }
}

async fn play_and_leave(
    target: Target,
    number: u32,
    visit: Duration,
    crowd: &Shared,
) -> Result<()> {
    let report = party(target, Role::Leaving, number, visit).play(pending()).await;
    ensure!(report.joined == PARTY && report.dropped == 0, "a visit failed: {:?}", report.problems);
    crowd.borrow_mut().left += PARTY;
    Ok(())
}

async fn play_and_be_killed(
    target: Target,
    number: u32,
    visit: Duration,
    crowd: &Shared,
) -> Result<()> {
    let mut command = Process::command(&std::env::current_exe()?);
    command.arg(format!("--doomed={number}")).stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut child = Process::start(&mut command)?;
    write!(child.stdin.take().context("the child has no input")?, "{}", target.invite())?;
    sleep(visit).await;
    if child.try_wait()?.is_some() {
        bail!(io::read_to_string(child.stderr.take().context("the child has no output")?)?);
    }
    child.kill()?;
    crowd.borrow_mut().killed.insert(Role::Doomed.address(number));
    // Waiting in one go would hold up the bots on this thread.
    while child.try_wait()?.is_none() {
        sleep(Duration::from_millis(5)).await;
    }
    Ok(())
}

async fn keep_asking(target: Target, crowd: Shared) {
    for number in 0.. {
        sleep(BETWEEN_QUESTIONS).await;
        match ask(target.connect_params(Role::Asking.address(number)), number as usize).await {
            Ok(()) => crowd.borrow_mut().answers += 1,
            Err(why) => crowd.borrow_mut().problems.push(format!("a question failed: {why}")),
        }
    }
}

async fn ask(params: ConnectParams, number: usize) -> Result<()> {
    let mode = Mode::ALL[number / 3 % Mode::ALL.len()];
    let board = Board { mode, difficulty: Difficulty::Normal, party: PARTY as u8 };
    match number % 3 {
        0 => drop(status(&params.network, &params.address).await?),
        1 => drop(params.rooms().await?),
        _ => drop(params.leaderboard(board).await?),
    }
    Ok(())
}
