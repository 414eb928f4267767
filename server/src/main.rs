//! The dedicated server, and the commands that query and administer it.

mod admin_socket;
mod backup;
mod cli;
mod config_file;
mod configure;
mod data_dir;
mod exporter;
mod log;
mod port_mapping;
mod reload;
mod remove_runs;
mod report;
mod scores;
mod serve;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::CommandFactory;
use gobsmack_transport::{MdnsBrowser, Network, ProbeSecret, probe, status};

use admin_socket::Request;
use cli::{Cli, Command};
use data_dir::DataDir;

/// Time for mDNS to ask twice, and to be answered.
const BROWSE_TIME: Duration = Duration::from_millis(2500);

/// When clients stall, their unacknowledged views pile up for a moment. glibc would keep that
/// memory for good, and this gives it back.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let outcome = run().await;
    if let Err(error) = &outcome {
        writeln!(io::stderr(), "gobsmack-server: {error:#}").ok();
    }
    // A name lookup or a disk that hangs would otherwise hold the runtime open.
    std::process::exit(outcome.is_err().into())
}

async fn run() -> Result<()> {
    let Cli { command, options, data_dir, json, .. } = Cli::read()?;
    let data_dir = || DataDir::new(data_dir.clone());
    match command {
        None => serve::run(options, &data_dir()?).await,
        Some(Command::Invite) => report::invite(&data_dir()?.invites()?),
        Some(Command::Status { address }) => {
            report::status(&status(&Network::Udp, &address).await?, json)
        }
        Some(Command::Nearby) => report::nearby(&nearby().await?, json),
        Some(Command::NewKey) => {
            let data_dir = data_dir()?;
            data_dir.ensure_exists()?;
            let fingerprint = data_dir.new_key()?.fingerprint();
            report::print(&format!("Made the key {fingerprint}. Start the server for its invite."))
        }
        Some(Command::DropPassword) => {
            let data_dir = data_dir()?;
            data_dir.ensure_exists()?;
            data_dir.set_had_password(false)?;
            report::print("The server can now start with no password.")
        }
        Some(Command::Health { ready }) => health(&data_dir()?, ready, json).await,
        Some(Command::Scores { top, season }) => scores::print(&data_dir()?, season, top, json),
        Some(Command::RemoveRun { id }) => remove_runs::by_id(&data_dir()?, id, json),
        Some(Command::RemoveRuns { player }) => remove_runs::by_player(&data_dir()?, &player, json),
        Some(Command::Check) => configure::check(&options, &data_dir()?, json),
        Some(Command::Backup { file }) => backup::back_up(&data_dir()?, &file, json),
        Some(Command::Restore { file }) => backup::restore(&data_dir()?, &file, json),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gobsmack-server", &mut script);
            report::print(std::str::from_utf8(&script)?)
        }
        Some(Command::AdminCommand(command)) => {
            admin_socket::run_command(&data_dir()?, Request::Command(command), json).await
        }
        Some(Command::Reload) => {
            admin_socket::run_command(&data_dir()?, Request::Reload, json).await
        }
    }
}

/// A restart would lose the runs that wait to be saved, so they fail only `ready`.
async fn health(data_dir: &DataDir, ready: bool, json: bool) -> Result<()> {
    let address = data_dir.invites()?.local.parse()?;
    let key = data_dir.stored_key()?.context("the server's key is missing from its data folder")?;
    let status = probe(&Network::Udp, &address, &ProbeSecret::of(&key)).await?;
    ensure!(!(ready && status.draining), "the server is draining");
    let unsaved = status.unsaved_runs;
    ensure!(!ready || unsaved == 0, "the server has unsaved runs: {unsaved}. Its log says why");
    report::status(&status, json)
}

async fn nearby() -> Result<Vec<SocketAddr>> {
    let mut browser = MdnsBrowser::start()?;
    let mut servers = Vec::new();
    let browsing = async {
        while let Some(latest) = browser.servers().await {
            servers = latest;
        }
    };
    tokio::time::timeout(BROWSE_TIME, browsing).await.ok();
    Ok(servers)
}
