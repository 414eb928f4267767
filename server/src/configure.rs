//! Turns the options and the maps into a server's config, for a start, `check` and `reload`.

use anyhow::{Result, ensure};
use gobsmack_protocol::Name;
use gobsmack_server_core::{Config, MapCatalog};

use crate::cli::{Options, Switch, is_password_variable_empty, unknown_variables};
use crate::data_dir::DataDir;
use crate::{port_mapping, report};

pub fn configure(options: &Options, catalog: MapCatalog, data_dir: &DataDir) -> Result<Config> {
    let setup = options.game.clone().setup(&catalog)?;
    let password = options.password()?;
    ensure!(
        !(password.is_none() && is_password_variable_empty() && data_dir.had_password()),
        "GOBSMACK_PASSWORD is empty, but this server last ran with a password. Set it again. To let \
         everyone in, run `gobsmack-server drop-password` first."
    );
    if let (Switch::On, Some(listen)) = (options.port_mapping, options.listen) {
        port_mapping::mappable(listen)?;
    }
    Ok(Config {
        name: Name::new(&options.name),
        password,
        name_offset: rand::random(),
        limits: options.limits.into(),
        motd: options.motd.clone().unwrap_or_default(),
        logs_chat: options.chat_log == Switch::On,
        catalog,
        ..Config::new(setup)
    })
}

/// The same, but a map that a start would skip is an error.
pub fn configure_strictly(options: &Options, data_dir: &DataDir) -> Result<Config> {
    let (catalog, skipped) = MapCatalog::read(&data_dir.maps());
    let faults: Vec<_> = skipped
        .iter()
        .map(|(file, error)| format!("the map {file:?} cannot be played: {error}"))
        .collect();
    ensure!(faults.is_empty(), faults.join("\n"));
    configure(options, catalog, data_dir)
}

pub fn check(options: &Options, data_dir: &DataDir, json: bool) -> Result<()> {
    let config = configure_strictly(options, data_dir)?;
    for variable in unknown_variables() {
        eprintln!("{variable:?} is not one of the server's variables, and is ignored.");
    }
    let file = match &options.config_file {
        Some(file) => file.display().to_string(),
        None => {
            // With nothing read, a mistyped folder would pass.
            data_dir.ensure_exists()?;
            format!("none at {}", data_dir.config().display())
        }
    };
    let maps = config.catalog.custom_count();
    let password = report::yes_or_no(config.password.is_some());
    let done =
        format!("No faults. Config: {file}. Password: {password}. Maps of your own: {maps}.");
    report::done(&done, json)
}
