//! The options. Each is declared once, as a flag, and is also a variable and a key of the config file.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{
    Arg, ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum,
    value_parser,
};
use gobsmack_protocol::{ChatText, Password, Season};
use gobsmack_server::admin::chat_text;
use gobsmack_server_core::{Config, GameOptions, Limits};
use gobsmack_transport::{Address, AddressError};

use crate::config_file::{self, read_text, validation_error};
use crate::data_dir::DataDir;
use crate::log::LogOptions;

/// The dedicated server of Gobsmack, a co-op arcade game for 1 to 8 players a room.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
    /// The folder that keeps the key, scores, bans and maps [default: the platform's data folder]
    #[arg(long, global = true, env = "GOBSMACK_DATA_DIR", value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// A TOML file of these options [default: config.toml in the data folder, if it is there]
    #[arg(long, global = true, env = "GOBSMACK_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
    /// Prints a command's answer as JSON
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Args)]
pub struct Options {
    /// Where to listen for UDP [default: port 24625 of every IPv4 and IPv6 address]
    #[arg(long, env = "GOBSMACK_LISTEN", value_name = "IP:PORT", value_parser = socket)]
    pub listen: Option<SocketAddr>,
    /// The address that friends reach this server at, for its invite
    #[arg(long, env = "GOBSMACK_PUBLIC_ADDRESS", value_name = "HOST[:PORT]", value_parser = address)]
    pub public_address: Option<String>,
    /// Announces the server on the local network by mDNS, so that games there list it
    #[arg(
        long,
        env = "GOBSMACK_LAN",
        value_name = "on|off",
        default_value = "off",
        ignore_case = true,
        hide_possible_values = true
    )]
    pub lan: Switch,
    /// Asks the router for the port by PCP, NAT-PMP or UPnP, and puts its address in the invite
    #[arg(
        long,
        env = "GOBSMACK_PORT_MAPPING",
        value_name = "on|off",
        default_value = "off",
        ignore_case = true,
        hide_possible_values = true
    )]
    pub port_mapping: Switch,
    /// The name that players see
    #[arg(long, env = "GOBSMACK_NAME", default_value = Config::DEFAULT_NAME)]
    pub name: String,
    /// A message of the day, shown to each player who joins
    #[arg(long, env = "GOBSMACK_MOTD", value_name = "TEXT", value_parser = motd)]
    pub motd: Option<ChatText>,
    /// Writes what players type in the chat to the log, and tells them so
    #[arg(
        long,
        env = "GOBSMACK_CHAT_LOG",
        value_name = "on|off",
        default_value = "off",
        ignore_case = true,
        hide_possible_values = true
    )]
    pub chat_log: Switch,
    // It is checked later, because clap would print a value that it refused.
    /// What players must give to get in. Other users of this machine can see a flag
    #[arg(
        long,
        env = "GOBSMACK_PASSWORD",
        hide_env_values = true,
        value_name = "P",
        allow_hyphen_values = true
    )]
    password: Option<String>,
    /// A file that holds the password
    #[arg(long, env = "GOBSMACK_PASSWORD_FILE", value_name = "FILE")]
    password_file: Option<PathBuf>,
    #[command(flatten)]
    pub game: GameOptions,
    #[command(flatten)]
    pub limits: LimitOptions,
    /// Serves Prometheus metrics at /metrics on this TCP address [default: none]
    #[arg(long, env = "GOBSMACK_METRICS", value_name = "IP:PORT", value_parser = socket)]
    pub metrics: Option<SocketAddr>,
    #[command(flatten)]
    pub log: LogOptions,
    /// The config file that these came from, if any.
    #[arg(skip)]
    pub config_file: Option<PathBuf>,
    /// Each option that has a value, by its flag, as it was given.
    #[arg(skip)]
    pub given: BTreeMap<String, Vec<OsString>>,
}

#[derive(Args, Clone, Copy)]
pub struct LimitOptions {
    /// The most players and spectators in all rooms together
    #[arg(long, env = "GOBSMACK_MAX_PLAYERS", value_name = "N", default_value_t = Limits::DEFAULT.max_players, value_parser = value_parser!(u16).range(1..))]
    max_players: u16,
    /// The most rooms, private ones included
    #[arg(long, env = "GOBSMACK_MAX_ROOMS", value_name = "N", default_value_t = Limits::DEFAULT.max_rooms, value_parser = value_parser!(u16).range(1..=1024))]
    max_rooms: u16,
    /// The most players and spectators from one address
    #[arg(long, env = "GOBSMACK_MAX_PER_ADDRESS", value_name = "N", default_value_t = Limits::DEFAULT.max_per_address, value_parser = value_parser!(u16).range(1..))]
    max_per_address: u16,
    /// Drops a player who has done nothing for this long. 0 never does
    #[arg(long, env = "GOBSMACK_IDLE_MINUTES", value_name = "N", default_value_t = Limits::DEFAULT.idle_minutes, value_parser = value_parser!(u16).range(..=1440))]
    idle_minutes: u16,
}

impl From<LimitOptions> for Limits {
    fn from(options: LimitOptions) -> Limits {
        let LimitOptions { max_players, max_rooms, max_per_address, idle_minutes } = options;
        Limits { max_players, max_rooms, max_per_address, idle_minutes }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Subcommand)]
pub enum Command {
    /// Prints the invite of the server that last ran from the data folder
    Invite,
    /// Makes a new key in place of one that is lost. Old invites and bans by key stop working
    NewKey,
    /// Lets a server that had a password start with an empty GOBSMACK_PASSWORD
    DropPassword,
    /// Asks a server for its name, version, players and rooms
    Status {
        /// A host, host:port or invite
        address: Address,
    },
    /// Lists the addresses of the servers that announce themselves on the local network
    Nearby,
    /// Exits with 0 if the server that runs from the data folder answers
    Health {
        /// Also requires that it is not draining, and has saved every run
        #[arg(long)]
        ready: bool,
    },
    /// Prints the leaderboards in the data folder
    Scores {
        /// How many runs of each [default: 10, or all with --json]
        #[arg(long, value_name = "N")]
        top: Option<u32>,
        /// Only this season's. Runs from 0.1.0 are season 1 [default: all, the current one first]
        #[arg(long, value_name = "N", value_parser = season)]
        season: Option<Season>,
    },
    /// Deletes a run from the leaderboards
    RemoveRun {
        /// Its ID in `scores`
        id: i64,
    },
    /// Deletes every run that a player has scored in
    RemoveRuns {
        /// A key, or a name from `bans`
        player: String,
    },
    /// Reads the config and maps as a start would, and fails if any has a fault
    Check,
    /// Has the running server read its config and maps again. A fault changes nothing
    Reload,
    /// Saves the data folder as one file, even while people play
    Backup {
        /// Where to write it, or - for standard output
        file: PathBuf,
    },
    /// Fills a new data folder from a backup
    Restore {
        /// What `backup` wrote, or - for standard input
        file: PathBuf,
    },
    /// Prints a shell's completions for this program
    Completions { shell: clap_complete::Shell },

    #[command(flatten)]
    AdminCommand(gobsmack_server::admin::AdminCommand),
}

fn motd(text: &str) -> Result<ChatText> {
    if text.trim().is_empty() { Ok(ChatText::default()) } else { chat_text("it", text) }
}

fn season(text: &str) -> Result<Season, String> {
    let number = text.trim().parse().ok();
    Season::all()
        .find(|season| Some(season.0) == number)
        .ok_or_else(|| format!("the seasons are {} to {}", Season::FIRST.0, Season::CURRENT.0))
}

impl Cli {
    /// Flags win over variables, and variables over the config file.
    pub fn read() -> Result<Cli> {
        // A compose file passes on a variable that is not set as an empty one.
        let is_empty = |arg: &Arg| variable(arg).is_some_and(|(_, value)| value.trim().is_empty());
        let mut command =
            Cli::command().mut_args(|arg| if is_empty(&arg) { arg.env(None) } else { arg });
        command.get_arguments().try_for_each(check_variable)?;
        let first = Cli::from_arg_matches(&command.clone().get_matches())?;
        let (file, forbidden) = match &first.config {
            Some(path) => (Some(path.clone()), &["config"][..]),
            None => (first.default_config()?, &["config", "data-dir"][..]),
        };
        if let Some(path) = &file {
            command = config_file::apply(path, command, forbidden)?;
        }
        let matches = command.try_get_matches_from_mut(env::args_os())?;
        let mut cli = Cli::from_arg_matches(&matches)?;
        let given = |arg: &Arg| {
            let values = matches.get_raw(arg.get_id().as_str())?.map(OsString::from);
            Some((arg.get_long()?.to_owned(), values.collect()))
        };
        let options = command.get_arguments().filter(|arg| arg.get_action().takes_values());
        cli.options.given = options.filter_map(given).collect();
        cli.options.choose_password(&matches)?;
        cli.options.config_file = file;
        Ok(cli)
    }

    /// Only the server and `check` read it, so that a slip in editing it does not stop `health` or `drain`.
    fn default_config(&self) -> Result<Option<PathBuf>> {
        if !matches!(self.command, None | Some(Command::Check)) {
            return Ok(None);
        }
        config_file::find(DataDir::new(self.data_dir.clone())?.config())
    }
}

impl Options {
    pub fn password(&self) -> Result<Option<Password>> {
        let Some(path) = &self.password_file else {
            if let Some(text) = &self.password {
                return Ok(Some(text.parse().context("the password cannot be used")?));
            }
            check_no_misspelt_password()?;
            return Ok(None);
        };
        let read = || anyhow::Ok(Some(read_text(path)?.parse()?));
        read().with_context(|| format!("the password file {} cannot be used", path.display()))
    }

    /// The two are one option, so a flag for either wins over a variable for the other.
    fn choose_password(&mut self, matches: &ArgMatches) -> Result<()> {
        let [text, file] = ["password", "password_file"].map(|id| matches.value_source(id));
        ensure!(text.is_none() || text != file, "give a password or a password file, not both");
        if text > file {
            self.password_file = None;
        }
        Ok(())
    }
}

/// Compose passes an empty value if the variable was set only in an earlier shell.
pub fn is_password_variable_empty() -> bool {
    env::var("GOBSMACK_PASSWORD").is_ok_and(|value| value.trim().is_empty())
}

/// Variables that look like ours and are not, such as a misspelt password's.
pub fn unknown_variables() -> Vec<String> {
    let command = Cli::command();
    let is_known = |name: &str| {
        command.get_arguments().any(|arg| arg.get_env().is_some_and(|known| known == name))
    };
    let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    names.filter(|name| name.starts_with("GOBSMACK_") && !is_known(name)).collect()
}

/// A misspelt password variable would leave the server open to everyone.
fn check_no_misspelt_password() -> Result<()> {
    for name in unknown_variables() {
        let meant = ["GOBSMACK_PASSWORD", "GOBSMACK_PASSWORD_FILE"]
            .into_iter()
            .find(|known| strsim::damerau_levenshtein(known, &name) <= 2);
        let meant = meant.or(name.starts_with("GOBSMACK_PASS").then_some("GOBSMACK_PASSWORD"));
        if let Some(meant) = meant {
            bail!("there is no variable {name:?}, so no password is set. Did you mean {meant}?");
        }
    }
    Ok(())
}

fn variable(arg: &Arg) -> Option<(&str, String)> {
    let name = arg.get_env()?.to_str()?;
    Some((name, env::var(name).ok()?))
}

/// Reports a bad value under the variable's name. clap's own error would name the flag.
fn check_variable(arg: &Arg) -> Result<()> {
    let Some((name, value)) = variable(arg) else { return Ok(()) };
    if let Some(error) = validation_error(arg, &value) {
        bail!("{name} cannot be {value:?}: {error}");
    }
    Ok(())
}

/// It stays text, since its port depends on the one that is listened on.
fn address(text: &str) -> Result<String> {
    if let Err(AddressError::Scheme(scheme)) = text.parse::<Address>() {
        bail!("give only the host, and leave out {scheme}://");
    }
    let is_wildcard =
        text.parse::<Address>()?.host.parse().is_ok_and(|ip: IpAddr| ip.is_unspecified());
    ensure!(
        !is_wildcard,
        "nobody can call that. Give the name or IP address that friends reach you at"
    );
    Ok(text.to_owned())
}

fn socket(text: &str) -> Result<SocketAddr, &'static str> {
    text.trim().parse().or(Err("give an IP address and a port, such as 127.0.0.1:9625"))
}
