//! The server program under load, over real UDP, with a core to itself.

use std::cell::Cell;
use std::fmt::{self, Display, Formatter};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use gobsmack_gameplay::{SEATS, TICK};
use gobsmack_lab::live::{Cores, Role, ServerAddress, ServerProcess, Usage};
use gobsmack_net::Swarm;
use gobsmack_transport::LinkError;
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep, sleep_until};

use super::{Table, baseline, stub_client};

/// The middle of a run. The wave after it is an ordinary one too.
const WAVES: &str = "--wave=8";
/// Stub clients would lose a real wave, so theirs is a fight of about the same size that never
/// ends.
const ENDLESS: &str = "--practice=50";
/// Clients arrive evenly over this, which also spreads their packets over a tick.
const ARRIVAL: Duration = Duration::from_secs(4);
/// Time for the bots to pick their cards, and for the wave to come in.
const SETTLING: Duration = Duration::from_secs(12);
const MEASURED: Duration = Duration::from_secs(30);
const IDLE_TIME: Duration = Duration::from_secs(10);
const SNAPSHOTS_A_SECOND: f64 = 30.0;
/// Clients that got fewer snapshots than this were not being served.
const MIN_SNAPSHOT_RATE: f64 = 29.0;
const KIB: f64 = 1024.0;

/// What one measuring period found.
struct Measurement {
    players: usize,
    /// Shares of a core.
    server: f64,
    clients_cpu: f64,
    /// Bytes, at its end.
    resident: f64,
    percent_late: f64,
    percent_in_ticks: f64,
    snapshot_bytes: f64,
    /// By all the bots, and the most goblins that one saw at once, to show that there was a fight.
    kills: u64,
    max_goblins: usize,
}

impl Measurement {
    fn ms_a_player(&self) -> f64 {
        1e3 * self.server / self.players as f64
    }
}

impl Display for Measurement {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Measurement { percent_in_ticks, percent_late, snapshot_bytes, max_goblins, .. } = self;
        let kills = self.kills / self.players as u64;
        let clients_cpu = 100.0 * self.clients_cpu;
        write!(
            f,
            "{percent_in_ticks:.0} % of the CPU in ticks, {percent_late:.2} % of them late; "
        )?;
        write!(f, "{snapshot_bytes:.0} bytes a snapshot; up to {max_goblins} goblins, ")?;
        write!(f, "{kills} kills each; the bots' core {clients_cpu:.0} % busy")
    }
}

pub async fn one_room(table: &mut Table, cores: &Cores, peer: Option<f64>) -> Result<()> {
    let server = start_server(SEATS, WAVES, cores).await?;
    sleep(ARRIVAL).await;
    let idle = server.usage()?.resident / KIB / KIB;
    table.check("Memory when idle", format!("{idle:.1} MiB"), "at most 15 MiB", idle <= 15.0);
    let measurement = with_bots(&server, SEATS).await?;
    check_cpu(table, &measurement, peer.map(|peer| (peer, "the peer's")));
    table.note("Meanwhile", &measurement);
    // With so few, much of the rise is the program's own code being paged in.
    let all = measurement.resident / KIB / KIB;
    let most = 15.0 + 300.0 * SEATS as f64 / KIB;
    let measured =
        format!("{all:.1} MiB, {:.0} KiB more for each", (all - idle) * KIB / SEATS as f64);
    table.check("Memory with 8 players", measured, format!("at most {most:.1} MiB"), all <= most);

    sleep(ARRIVAL).await;
    let before = server.usage()?;
    sleep(IDLE_TIME).await;
    let wakes = server.usage()?.wakes - before.wakes;
    let what = format!("Wake-ups in {}s once they have left", IDLE_TIME.as_secs());
    table.check(&what, wakes, "none", wakes == 0);
    Ok(())
}

pub async fn many_rooms(table: &mut Table, cores: &Cores, peer: Option<f64>) -> Result<()> {
    let players = 32 * SEATS;
    let server = start_server(players, WAVES, cores).await?;
    let idle = server.usage()?.resident;
    let measurement = with_bots(&server, players).await?;
    drop(server);
    check_cpu(table, &measurement, peer.map(|peer| (peer / 3.0, "a third of the peer's")));

    let (process, target) = baseline::start(measurement.snapshot_bytes.round() as usize, cores)?;
    let (load, snapshots) = with_stub_clients(target, players, async || {
        let before = Usage::of(process.id())?;
        sleep(MEASURED).await;
        Ok(Usage::of(process.id())?.load_since(&before))
    })
    .await?;
    ensure!(
        snapshots >= MIN_SNAPSHOT_RATE,
        "the baseline's clients got {snapshots:.1} snapshots a second"
    );
    let baseline = 1e3 * load / players as f64;
    let ratio = measurement.server / load;
    let measured = format!("{ratio:.2} times the baseline's {baseline:.2} ms");
    table.check("The same against bare QUIC", measured, "at most 1.5 times", ratio <= 1.5);
    table.note("Meanwhile", &measurement);
    check_memory(table, &measurement, idle);
    Ok(())
}

pub async fn capacity(table: &mut Table, cores: &Cores) -> Result<()> {
    let mut most = 0;
    for players in (2..=32).map(|step| step * 16 * SEATS) {
        let server = start_server(players, ENDLESS, cores).await?;
        let outcome = with_stub_clients(server.target, players, async || {
            measure_server(&server, players).await
        })
        .await;
        let (measurement, snapshots) = match outcome {
            // A saturated server drops handshakes before its ticks run late.
            Err(error) if matches!(error.downcast_ref(), Some(LinkError::NoResponse(_))) => {
                table.note(&format!("{players} stub clients"), "a handshake went unanswered");
                break;
            }
            other => other?,
        };
        let measured = format!(
            "{:.2} % of ticks late, {snapshots:.1} snapshots a second; cores {:.0} % and {:.0} % busy",
            measurement.percent_late,
            100.0 * measurement.server,
            100.0 * measurement.clients_cpu
        );
        table.note(&format!("{players} stub clients"), measured);
        if measurement.percent_late >= 1.0 || snapshots < MIN_SNAPSHOT_RATE {
            break;
        }
        most = players;
    }
    table.check("Players that one core carries", most, "1,000", most >= 1000);
    Ok(())
}

fn check_cpu(table: &mut Table, measurement: &Measurement, target: Option<(f64, &str)>) {
    let what = format!("CPU for each of {} players, a second", measurement.players);
    let measured = format!("{:.2} ms", measurement.ms_a_player());
    match target {
        Some((most, whose)) => {
            let target = format!("at most {whose}: {most:.2} ms");
            table.check(&what, measured, target, measurement.ms_a_player() <= most)
        }
        None => table.note(&what, measured),
    }
}

fn check_memory(table: &mut Table, measurement: &Measurement, idle: f64) {
    let each = (measurement.resident - idle) / KIB / measurement.players as f64;
    let what = format!("Memory for each of {} players", measurement.players);
    table.check(&what, format!("{each:.0} KiB"), "at most 300 KiB", each <= 300.0);
}

async fn start_server(players: usize, game: &str, cores: &Cores) -> Result<ServerProcess> {
    let limits = [format!("--max-players={players}"), format!("--max-rooms={}", players / SEATS)];
    ServerProcess::start(&[&limits[..], &[game.into(), "--mode=siege".into()]].concat(), cores)
        .await
}

/// Each party of eight has an address of its own.
fn arrival(number: usize, players: usize) -> (Duration, std::net::IpAddr) {
    let phase = 2 * TICK * (number as u32 * 13 % 32) / 32;
    let turn = 2 * TICK * (ARRIVAL.div_duration_f64(2 * TICK) as usize * number / players) as u32;
    (turn + phase, Role::Staying.address((number / SEATS) as u32))
}

async fn with_bots(server: &ServerProcess, players: usize) -> Result<Measurement> {
    let mut bots = JoinSet::new();
    let start = Instant::now();
    let duration = ARRIVAL + SETTLING + MEASURED + Duration::from_secs(1);
    for number in 0..players {
        let (after, from) = arrival(number, players);
        let params = server.target.connect_params(from);
        let seed = number as u64;
        bots.spawn(async move {
            sleep(after).await;
            let swarm = Swarm {
                skill: Default::default(),
                params,
                count: 1,
                first: number,
                duration: Duration::MAX,
                seed,
            };
            swarm.play(sleep_until(start + duration)).await
        });
    }
    sleep(ARRIVAL + SETTLING).await;
    let mut measurement = measure_server(server, players).await?;
    let mut snapshots = 0;
    for report in bots.join_all().await {
        snapshots += report.snapshots;
        ensure!(report.joined == 1 && report.dropped == 0, "a bot failed: {:?}", report.problems);
        measurement.kills += report.tally.kills;
        measurement.max_goblins = measurement.max_goblins.max(report.tally.most_enemies);
    }
    // Clients that fall behind are sent less, which would flatter the server.
    let each = snapshots as f64 / players as f64 / (duration - ARRIVAL / 2).as_secs_f64();
    ensure!(
        each >= MIN_SNAPSHOT_RATE && measurement.kills > 0,
        "the bots got {each:.1} snapshots a second: {measurement}"
    );
    Ok(measurement)
}

/// Gives what `measure` found, and the snapshots a second that each stub client got meanwhile.
async fn with_stub_clients<T>(
    target: ServerAddress,
    players: usize,
    measure: impl AsyncFnOnce() -> Result<T>,
) -> Result<(T, f64)> {
    let tasks = LocalSet::new();
    let mut stubs = JoinSet::new();
    let snapshots = Rc::new(Cell::new(0));
    for number in 0..players {
        let (after, from) = arrival(number, players);
        let play = stub_client::play(target, from, number as u64, snapshots.clone());
        let arrive = async move {
            sleep(after).await;
            play.await
        };
        stubs.spawn_local_on(arrive, &tasks);
    }
    let measuring = async {
        sleep(2 * ARRIVAL).await;
        let start = Instant::now();
        let before = snapshots.get();
        let found = measure().await?;
        let each = (snapshots.get() - before) as f64 / players as f64;
        Ok((found, each / start.elapsed().as_secs_f64()))
    };
    tokio::select! {
        outcome = tasks.run_until(measuring) => outcome,
        Some(ended) = stubs.join_next() => {
            ended?.context("a stub client failed")?;
            bail!("a stub client left")
        }
    }
}

async fn measure_server(server: &ServerProcess, players: usize) -> Result<Measurement> {
    let first = server.metrics().await?;
    let before = server.usage()?;
    let clients_cpu = Usage::own()?;
    sleep(MEASURED).await;
    let usage = server.usage()?;
    let last = server.metrics().await?;
    let seated = (last.players as usize, last.rooms as usize);
    ensure!(seated == (players, players / SEATS), "the players and rooms were {seated:?}");
    let snapshots = players as f64 * SNAPSHOTS_A_SECOND * (usage.at - before.at).as_secs_f64();
    Ok(Measurement {
        players,
        server: usage.load_since(&before),
        clients_cpu: Usage::own()?.load_since(&clients_cpu),
        resident: usage.resident,
        percent_late: 100.0 * (last.late_ticks - first.late_ticks) / (last.ticks - first.ticks),
        percent_in_ticks: 100.0 * (last.tick_seconds - first.tick_seconds)
            / (usage.cpu - before.cpu).as_secs_f64(),
        snapshot_bytes: (last.sent_bytes - first.sent_bytes) / snapshots,
        kills: 0,
        max_goblins: 0,
    })
}
