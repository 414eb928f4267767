//! The `gobsmack` program: its command line, and the loop that joins the platform to the screens.
#![deny(clippy::print_stderr)]
#![windows_subsystem = "windows"]

mod audio;
mod bots;
mod console;
mod fatal;
mod frame_log;
mod main_loop;
mod password_option;
mod screenshots;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use gobsmack_host::{HostOptions, SoloOptions};
use gobsmack_locale::{Language, tr};
use gobsmack_net::Keyring;
use gobsmack_protocol::{Mode, Name, RoomRequest};
use gobsmack_screens::{Destination, Route};
use gobsmack_storage::{Career, Folders, today};
use gobsmack_transport::Address;
use gobsmack_ui::Toasts;

use frame_log::FrameLog;
use main_loop::Launch;
use password_option::PasswordOption;

#[derive(Parser)]
#[command(version, about = tr!("help-gobsmack"))]
struct Cli {
    /// With no command, the main menu opens
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(value_parser = link, help = tr!("option-invite"))]
    invite: Option<String>,
    #[arg(long, global = true, env = "GOBSMACK_PLAYER", help = tr!("option-name"))]
    name: Option<String>,
    #[arg(long, global = true, value_name = "FILE", help = tr!("option-frame-log"))]
    frame_log: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = tr!("help-solo"))]
    Solo(Box<SoloOptions>),
    #[command(about = tr!("help-host"))]
    Host(Box<HostOptions>),
    #[command(about = tr!("help-join"))]
    Join {
        #[arg(help = tr!("option-address"))]
        address: Address,
        #[arg(long, help = tr!("option-join-mode"))]
        mode: Option<Mode>,
        #[command(flatten)]
        password: PasswordOption,
    },
    #[command(about = tr!("help-bots"))]
    Bots(bots::Options),
    #[command(about = tr!("help-completions"))]
    Completions { shell: clap_complete::Shell },
}

/// A misspelt command must not be dialled as a host.
fn link(text: &str) -> Result<String, String> {
    let is_link = text.to_lowercase().contains("gobsmack:");
    is_link.then(|| text.into()).ok_or_else(|| tr!("terminal-not-a-link"))
}

fn main() {
    gobsmack_platform::attach_console();
    Language::of_system().set_for_process();
    fatal::keep_reports();
    console::show_logs();
    if let Err(error) = run(Cli::parse()) {
        console::warn(format_args!("{error:#}"));
        std::process::exit(1);
    }
}

fn run(cli: Cli) -> Result<()> {
    let keyring = Keyring::default();
    let mut toasts = Toasts::default();
    let first = match cli.command {
        None => match cli.invite.map(|invite| invite.parse::<Address>()) {
            Some(Ok(address)) => Route::Link(address),
            // Whoever clicked it has no terminal to read an error in.
            Some(Err(why)) => {
                toasts.warn(&tr!("toast-bad-invite", reason = why.to_string()));
                Route::Menu
            }
            None => Route::Menu,
        },
        Some(Command::Solo(solo)) => {
            // Options that clash are refused before a window opens.
            let data = Folders::of_user().data;
            let solo = solo.on(today());
            check_against_career(|career| solo.check(career))?;
            Route::Play(Destination::Solo(Box::new(solo.with_save_from(data.as_deref())?)))
        }
        Some(Command::Host(host)) => {
            check_against_career(|career| host.check(career))?;
            Route::Host(host)
        }
        Some(Command::Join { address, mode, password }) => {
            keyring.set(&address, password.parse()?);
            Route::Play(Destination::Join(address, RoomRequest::Quick(mode)))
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
    fatal::guard(|| main_loop::run(Launch { first, keyring, name, toasts, log }));
    Ok(())
}

/// A career that cannot be read stops no game by itself, but it may be why something is locked.
fn check_against_career(check: impl Fn(&Career) -> Result<()>) -> Result<()> {
    match Folders::of_user().data.map(|folder| Career::read(&folder)).transpose() {
        Ok(career) => check(&career.unwrap_or_default()),
        Err(why) => check(&Career::default()).map_err(|error| error.context(why)),
    }
}
