//! Reads the config and maps again while the server runs.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::sync::Arc;

use anyhow::{Context, Result};
use gobsmack_protocol::Password;
use gobsmack_server_core::{Config, Lobby};
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;
use tracing::{info, warn};

use crate::cli::{Cli, Options};
use crate::configure::configure_strictly;
use crate::data_dir::DataDir;
use crate::report::comma_separated;

/// These open sockets, files or the log, which happens only at the start.
const NEED_A_RESTART: [&str; 7] =
    ["listen", "public-address", "lan", "metrics", "data-dir", "log-format", "log-level"];

#[derive(Clone)]
pub struct Reloader {
    data_dir: DataDir,
    in_force: Arc<Mutex<InForce>>,
}

struct InForce {
    options: BTreeMap<String, Vec<OsString>>,
    /// Its file can change while the option that names the file does not.
    password: Option<Password>,
}

impl Reloader {
    pub fn new(options: &Options, config: &Config, data_dir: &DataDir) -> Reloader {
        let in_force =
            InForce { options: options.given.clone(), password: config.password.clone() };
        Reloader { data_dir: data_dir.clone(), in_force: Arc::new(Mutex::new(in_force)) }
    }

    /// Returns what has changed, in words for the host.
    pub async fn reload(&self, lobby: &Lobby) -> Result<String> {
        let mut in_force = self.in_force.lock().await;
        let data_dir = self.data_dir.clone();
        let read = spawn_blocking(move || {
            let options = Cli::read()?.options;
            anyhow::Ok((configure_strictly(&options, &data_dir)?, options.given))
        });
        let (config, mut options) = read.await?.context("nothing was changed")?;

        let flags: BTreeSet<_> = options.keys().chain(in_force.options.keys()).cloned().collect();
        let differing =
            flags.into_iter().filter(|flag| options.get(flag) != in_force.options.get(flag));
        let (waiting, mut changed): (Vec<_>, Vec<_>) =
            differing.partition(|flag| NEED_A_RESTART.contains(&flag.as_str()));
        changed.retain(|flag| !flag.starts_with("password"));
        changed.extend((config.password != in_force.password).then(|| "password".to_owned()));
        // These stay as they were, so each reload names them until the server restarts.
        for flag in &waiting {
            options.remove(flag);
            options.extend(in_force.options.remove_entry(flag));
        }
        let is_now_open = in_force.password.is_some() && config.password.is_none();
        *in_force = InForce { options, password: config.password.clone() };

        let maps = config.catalog.custom_count();
        self.data_dir
            .set_had_password(config.password.is_some())
            .unwrap_or_else(|why| warn!("{why}"));
        lobby.reload(config).await?;
        let [changed, waiting] = [changed, waiting].map(comma_separated);
        info!(changed, needs_restart = waiting, maps, "reloaded");
        let mut done = match &*changed {
            "" => format!("Reloaded. No option has changed. Maps of your own: {maps}."),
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
