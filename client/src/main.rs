//! The game: an SDL2 window with its input, screens, drawing and audio.
//!
//! What a player knows of the game comes from `gobsmack-session`. The server is linked only to start
//! one, for solo and hosting.
#![deny(clippy::print_stderr)]

mod background_task;
mod banner;
mod battle;
mod bindings;
mod bots;
mod bursts;
mod camera;
mod career_file;
mod career_tracker;
mod commands;
mod connector;
mod console;
mod couch;
mod display;
mod effects;
mod folders;
mod frame_log;
mod game_session;
mod hosting;
mod hud;
mod input;
mod input_state;
mod labels;
mod lessons;
mod local_server;
mod menu;
mod net_graph;
mod notes;
mod painter;
mod palette;
mod password_option;
mod persisted;
mod plan;
mod poster;
mod results;
mod roster_feed;
mod scene;
mod screen;
mod screenshots;
mod sdl_guards;
mod settings;
mod shutdown;
mod siege;
mod skyway;
mod speaker;
mod unlocks;
mod warren;
mod window;
mod wording;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use gobsmack_net::Keyring;
use gobsmack_protocol::{Mode, Name, RoomRequest};
use gobsmack_transport::Address;

use frame_log::FrameLog;
use notes::Notes;
use password_option::PasswordOption;
use plan::{Plan, Solo};
use screen::Route;
use window::Launch;

/// A drop-in co-op arcade game: 1 to 8 players survive waves of goblins.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// With no command, the main menu opens
    #[command(subcommand)]
    command: Option<Command>,
    /// A gobsmack:// link, as a browser passes it. The game asks before it joins
    #[arg(value_parser = link)]
    invite: Option<String>,
    /// The name that other players see. Bots have their own [default: the one in Settings]
    #[arg(long, global = true, env = "GOBSMACK_PLAYER")]
    name: Option<String>,
    /// Writes what each frame cost to this file, as CSV
    #[arg(long, global = true, value_name = "FILE")]
    frame_log: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Plays alone, with no network
    Solo(Box<Solo>),
    /// Plays on this machine, and prints an invite for friends
    Host(Box<hosting::Host>),
    /// Plays on a server
    Join {
        /// A host, host:port or invite
        address: Address,
        /// Looks for a room of this mode, or opens one [default: any]
        #[arg(long)]
        mode: Option<Mode>,
        #[command(flatten)]
        password: PasswordOption,
    },
    /// Sends bots to play on a server. Needs no display
    Bots(bots::Options),
    /// Prints a shell's completions for this program
    Completions { shell: clap_complete::Shell },
}

/// A misspelt command must not be dialled as a host.
fn link(text: &str) -> Result<String, &'static str> {
    let is_link = text.to_lowercase().contains("gobsmack:");
    is_link.then(|| text.into()).ok_or("it is neither a command nor a gobsmack:// invite")
}

fn main() {
    if let Err(error) = run(Cli::parse()) {
        console::warn(format_args!("{error:#}"));
        std::process::exit(1);
    }
}

fn run(cli: Cli) -> Result<()> {
    let keyring = Keyring::default();
    let mut notes = Notes::default();
    let first = match cli.command {
        None => match cli.invite.map(|invite| invite.parse::<Address>()) {
            Some(Ok(address)) => Route::Link(address),
            // Whoever clicked it has no terminal to read an error in.
            Some(Err(why)) => {
                notes.warn(&format!("That invite cannot be followed. {why}"));
                Route::Menu
            }
            None => Route::Menu,
        },
        Some(Command::Solo(solo)) => {
            // Options that clash are refused before a window opens.
            solo.game.clone().setup(&gobsmack_server_core::MapCatalog::default())?;
            Route::Play(Plan::Solo(solo))
        }
        Some(Command::Host(host)) => {
            host.check()?;
            Route::Host(host)
        }
        Some(Command::Join { address, mode, password }) => {
            keyring.set(&address, password.parse()?);
            Route::Play(Plan::Join(address, RoomRequest::Quick(mode)))
        }
        Some(Command::Bots(options)) => return bots::run(options),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gobsmack", &mut script);
            return Ok(std::io::stdout().write_all(&script)?);
        }
    };
    let name = cli.name.as_deref().map(Name::new).filter(|name| !name.as_str().is_empty());
    let log = cli.frame_log.as_deref().map(FrameLog::create).transpose()?;
    console::show_server_errors();
    window::run(Launch { first, keyring, name, notes, log })
}
