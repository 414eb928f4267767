//! Reads the config and maps again while the server runs.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use gobsmack_protocol::Password;
use gobsmack_server_core::{ArenaMap, Config, Lobby};
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;
use tracing::{info, warn};

use crate::cli::{Cli, Options};
use crate::configure::configure_strictly;
use crate::data_dir::DataDir;
use crate::report::comma_separated;

/// These open sockets, files or the log, which happens only at the start.
const NEED_A_RESTART: [&str; 8] = [
    "listen",
    "public-address",
    "lan",
    "port-mapping",
    "metrics",
    "data-dir",
    "log-format",
    "log-level",
];

#[derive(Clone)]
pub struct Reloader {
    data_dir: DataDir,
    in_force: Arc<Mutex<InForce>>,
}

struct InForce {
    options: BTreeMap<String, Vec<OsString>>,
    config_file: Option<PathBuf>,
    /// The files of these two can change while the options that name them do not.
    password: Option<Password>,
    arena: Option<ArenaMap>,
}

impl InForce {
    fn new(options: &Options, config: &Config) -> InForce {
        InForce {
            options: options.given.clone(),
            config_file: options.config_file.clone(),
            password: config.password.clone(),
            arena: config.setup.level.clone(),
        }
    }
}

impl Reloader {
    pub fn new(options: &Options, config: &Config, data_dir: &DataDir) -> Reloader {
        let in_force = InForce::new(options, config);
        Reloader { data_dir: data_dir.clone(), in_force: Arc::new(Mutex::new(in_force)) }
    }

    /// Returns what has changed, in words for the host.
    pub async fn reload(&self, lobby: &Lobby) -> Result<String> {
        let mut in_force = self.in_force.lock().await;
        let data_dir = self.data_dir.clone();
        let config_file = in_force.config_file.clone();
        let read = spawn_blocking(move || {
            let options = Cli::read()?.options;
            // Every option would go back to its default, and the password with them.
            if let Some(file) = config_file.filter(|_| options.config_file.is_none()) {
                bail!("{} has gone. To use the defaults, leave it empty", file.display());
            }
            let config = configure_strictly(&options, &data_dir)?;
            Ok((InForce::new(&options, &config), config))
        });
        let (mut new, config) = read.await?.context("nothing was changed")?;
        let options = &mut new.options;

        let flags: BTreeSet<_> = options.keys().chain(in_force.options.keys()).cloned().collect();
        let differing =
            flags.into_iter().filter(|flag| options.get(flag) != in_force.options.get(flag));
        let (waiting, mut changed): (Vec<_>, Vec<_>) =
            differing.partition(|flag| NEED_A_RESTART.contains(&flag.as_str()));
        changed.retain(|flag| !flag.starts_with("password") && flag != "arena");
        changed.extend((config.setup.level != in_force.arena).then(|| "arena".to_owned()));
        changed.extend((config.password != in_force.password).then(|| "password".to_owned()));
        // These stay as they were, so each reload names them until the server restarts.
        for flag in &waiting {
            options.remove(flag);
            options.extend(in_force.options.remove_entry(flag));
        }
        let is_now_open = in_force.password.is_some() && config.password.is_none();
        *in_force = new;

        let maps = config.catalog.custom_count();
        self.data_dir
            .set_had_password(config.password.is_some())
            .unwrap_or_else(|why| warn!("{why}"));
        lobby.reload(config).await?;
        let [changed, waiting] = [changed, waiting].map(comma_separated);
        info!(changed, needs_restart = waiting, maps, "reloaded");
        let mut done = match &*changed {
            "" => format!("Reloaded. No option in force has changed. Maps of your own: {maps}."),
            _ => format!("Reloaded. Changed: {changed}. Maps of your own: {maps}."),
        };
        if is_now_open {
            done += " The server now has no password.";
        }
        if !waiting.is_empty() {
            done += &format!(" To change these, restart it: {waiting}.");
        }
        Ok(done)
    }
}
