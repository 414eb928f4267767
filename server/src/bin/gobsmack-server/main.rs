//! The dedicated server, and the commands that ask it things.

mod data_dir;
mod host;

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use gobsmack_link::{Address, Network};
use gobsmack_protocol::ServerStatus;
use gobsmack_server::{Config, GameOptions};

use data_dir::DataDir;

/// The dedicated server of Gobsmack, a co-op arcade game for 1 to 8 players a room.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
    /// The folder that keeps the server's key [default: the platform's data folder]
    #[arg(long, global = true, env = "GOBSMACK_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Args)]
struct Options {
    /// Where to listen for UDP [default: port 24625 of every IPv4 and IPv6 address]
    #[arg(long, env = "GOBSMACK_LISTEN", value_name = "IP:PORT")]
    listen: Option<SocketAddr>,
    /// The address that friends reach this server at, for its invite
    #[arg(long, env = "GOBSMACK_PUBLIC_ADDRESS", value_name = "HOST[:PORT]")]
    public_address: Option<String>,
    /// The name that `status` shows
    #[arg(long, env = "GOBSMACK_NAME", default_value = Config::DEFAULT_NAME)]
    name: String,
    #[command(flatten)]
    game: GameOptions,
    /// The most players in all rooms together
    #[arg(long, env = "GOBSMACK_MAX_PLAYERS", value_name = "N", default_value_t = Config::DEFAULT_MAX_PLAYERS)]
    max_players: usize,
}

#[derive(Subcommand)]
enum Command {
    /// Prints the invite of the server that last ran from the data folder
    Invite,
    /// Asks a server for its name, version, players and rooms
    Status {
        /// A host, host:port or invite
        address: Address,
        /// Prints one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Exits with 0 if the server that runs from the data folder answers
    Health,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let Err(error) = run(Cli::parse()).await else { return };
    eprintln!("gobsmack-server: {error:#}");
    // A name lookup that hangs would otherwise hold the runtime open.
    std::process::exit(1)
}

async fn run(cli: Cli) -> Result<()> {
    let data_dir = || DataDir::new(cli.data_dir.clone());
    match cli.command {
        None => host::run(cli.options, &data_dir()?).await?,
        Some(Command::Invite) => host::print_invite(&data_dir()?.whereabouts()?),
        Some(Command::Status { address, json }) => print_status(&address, json).await?,
        Some(Command::Health) => {
            print_status(&data_dir()?.whereabouts()?.local.parse()?, false).await?
        }
    }
    Ok(())
}

async fn print_status(address: &Address, json: bool) -> Result<()> {
    let status = gobsmack_link::status(&Network::Udp, address).await?;
    if json {
        println!("{}", serde_json::to_string(&status)?);
    } else {
        let ServerStatus { name, version, players, rooms } = status;
        println!("name:    {name}\nversion: {version}\nplayers: {players}\nrooms:   {rooms}");
    }
    Ok(())
}
