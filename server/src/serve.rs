//! Starts the server from its options, and stops it on a signal.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, Result};
use gobsmack_server::metrics::Metrics;
use gobsmack_server_core::{Config, Lobby, MapCatalog, Server, listen, stop_signal};
use gobsmack_transport::{Address, MdnsAdvertiser, ServerKey};

use tokio::net::TcpListener;
use tracing::{error, info, warn};

use crate::admin_socket::AdminSocket;
use crate::cli::{Options, Switch, unknown_variables};
use crate::configure::configure;
use crate::data_dir::{DataDir, Invites};
use crate::port_mapping::PortMapping;
use crate::reload::Reloader;
use crate::{exporter, report};

pub async fn run(options: Options, data_dir: &DataDir) -> Result<()> {
    let _log = options.log.start();
    gobsmack_files::report_panics(data_dir.crash_report(), |file| {
        error!(file = &*file.to_string_lossy(), "wrote a report of the panic");
    });
    let stop = stop_signal()?;
    #[cfg(windows)]
    timeBeginPeriod(1);
    let mut config = read_config(&options, data_dir)?;
    let mut saved_rooms = Vec::new();
    if let Some(mut database) = data_dir.database()? {
        config.bans = database.bans()?;
        saved_rooms = database.saved_rooms()?;
    }
    config.saved_rooms = Some(saved_rooms);
    let key = data_dir.key()?;
    let port = listen(options.listen, &key)?;
    let _lock = data_dir.lock()?;
    config.database = Some(data_dir.prepare_database()?);
    let address = port.endpoint.local_addr()?;
    let seed = config.setup.seed;
    let password = config.password.is_some();
    let invites = invites(address, options.public_address.as_deref(), &key)?;
    data_dir.save_invites(&invites)?;
    data_dir.set_had_password(password).unwrap_or_else(|why| warn!("{why}"));

    let advertiser = match options.lan {
        Switch::On => Some(
            MdnsAdvertiser::start(address)
                .context("the server cannot be announced on the local network")?,
        ),
        Switch::Off => None,
    };

    let metrics = Arc::new(Metrics::default());
    config.observer = metrics.clone();
    let reloader = Reloader::new(&options, &config, data_dir);
    let server = Server::new(config, port);
    if let Some(address) = options.metrics {
        export_metrics(address, server.lobby(), metrics).await?;
    }
    let _admin_socket = AdminSocket::open(data_dir, server.lobby(), reloader)
        .inspect_err(|error| warn!("no socket, so no commands such as kick or drain: {error}"));
    info!(%address, seed, password, lan = advertiser.is_some(), version = env!("CARGO_PKG_VERSION"), "listening for UDP");
    let mapping = match options.port_mapping {
        Switch::On => Some(PortMapping::start(address, invites, data_dir.clone())?),
        Switch::Off => {
            report::print(invites.invite()).ok();
            if invites.public.is_none() {
                warn!("{}", report::LOCAL_INVITE);
            }
            None
        }
    };
    server.serve(stop).await;
    if let Some(mapping) = mapping {
        mapping.stop().await;
    }
    if let Some(advertiser) = advertiser {
        advertiser.stop();
    }
    info!("stopped");
    Ok(())
}

fn read_config(options: &Options, data_dir: &DataDir) -> Result<Config> {
    match &options.config_file {
        Some(file) => info!(file = &*file.to_string_lossy(), "read the config"),
        None => info!(expected = &*data_dir.config().to_string_lossy(), "found no config file"),
    }
    for variable in unknown_variables() {
        warn!(variable, "this is not one of the server's variables, and is ignored");
    }
    // A server that starts by itself, as after a power cut, must not stay down for one bad map.
    let (catalog, skipped) = MapCatalog::read(&data_dir.maps());
    for (file, error) in skipped {
        warn!(file = &*file.to_string_lossy(), "skipped a map: {error}");
    }
    let config = configure(options, catalog, data_dir)?;
    let maps: Vec<_> = config.catalog.names().map(|(_, name)| name.to_string()).collect();
    info!(maps = maps.join(", "), "read the maps");
    Ok(config)
}

async fn export_metrics(address: SocketAddr, lobby: Lobby, metrics: Arc<Metrics>) -> Result<()> {
    let listener = TcpListener::bind(address).await;
    let listener =
        listener.with_context(|| format!("cannot serve metrics on TCP address {address}"))?;
    info!(address = %listener.local_addr()?, "serving metrics");
    tokio::spawn(exporter::serve(listener, lobby, metrics));
    Ok(())
}

fn invites(listening: SocketAddr, public: Option<&str>, key: &ServerKey) -> Result<Invites> {
    let invite = |address| {
        Address { fingerprint: Some(key.fingerprint()), room: None, ..address }.to_string()
    };
    let mut local = Address::from(listening);
    if listening.ip().is_unspecified() {
        local.host = "localhost".into();
    }

    let public = public.map(|text| Address::parse(text, listening.port())).transpose();
    let public = public.context("the public address is wrong")?;
    Ok(Invites { local: invite(local), public: public.map(invite) })
}

// Windows would otherwise wake the server only every 15.6 ms.
#[cfg(windows)]
#[allow(unsafe_code)]
#[link(name = "winmm")]
unsafe extern "system" {
    safe fn timeBeginPeriod(milliseconds: u32) -> u32;
}
