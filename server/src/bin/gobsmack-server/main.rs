//! The dedicated server, and the commands that ask it things.

mod cli;
mod config_file;
#[cfg(unix)]
mod control;
mod data_dir;
mod exporter;
mod host;
mod log;
mod report;

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::CommandFactory;
use gobsmack_link::{Lookout, Network, status};

use cli::{Cli, Command};
use data_dir::DataDir;

/// Time for mDNS to ask twice, and to be answered.
const LOOKING: Duration = Duration::from_millis(2500);

/// When clients stall, their unacknowledged views pile up for a moment. glibc would keep that
/// memory for good, and this gives it back.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let Err(error) = run().await else { return };
    eprintln!("gobsmack-server: {error:#}");
    // A name lookup that hangs would otherwise hold the runtime open.
    std::process::exit(1)
}

async fn run() -> Result<()> {
    let Cli { command, options, data_dir, json, .. } = Cli::read()?;
    let data_dir = || DataDir::new(data_dir.clone());
    match command {
        None => host::run(options, &data_dir()?).await,
        Some(Command::Invite) => report::invite(&data_dir()?.whereabouts()?),
        Some(Command::Status { address }) => {
            report::status(&status(&Network::Udp, &address).await?, json)
        }
        Some(Command::Nearby) => report::nearby(&nearby().await?, json),
        Some(Command::Health { ready }) => {
            let status = status(&Network::Udp, &data_dir()?.whereabouts()?.local.parse()?).await?;
            ensure!(!(ready && status.draining), "the server is draining");
            report::status(&status, json)
        }
        Some(Command::Scores { top }) => {
            report::scores(&data_dir()?.runs(top.or((!json).then_some(10)))?, json)
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gobsmack-server", &mut script);
            report::print(std::str::from_utf8(&script)?)
        }
        #[cfg(unix)]
        Some(Command::Order(order)) => control::give(&data_dir()?, order, json).await,
    }
}

async fn nearby() -> Result<Vec<SocketAddr>> {
    let (mut lookout, mut servers) = (Lookout::post()?, Vec::new());
    let looking = async {
        while let Some(latest) = lookout.servers().await {
            servers = latest;
        }
    };
    tokio::time::timeout(LOOKING, looking).await.ok();
    Ok(servers)
}
