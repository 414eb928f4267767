//! Starts the server from its options, and stops it on a signal.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Context, Result, anyhow};
use gobsmack_link::{Address, DEFAULT_PORT, Network, ServerKey};
use gobsmack_protocol::Name;
use gobsmack_server::Config;
use quinn::Endpoint;
use tracing::info;

use crate::Options;
use crate::data_dir::{DataDir, Whereabouts};

pub async fn run(options: Options, data_dir: &DataDir) -> Result<()> {
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
    let setup = options.game.setup()?;
    let stop = stop_signal()?;
    let key = data_dir.key()?;
    let endpoint = listen(options.listen, &key)?;
    let listening = endpoint.local_addr()?;
    let whereabouts = whereabouts(listening, options.public_address.as_deref(), &key)?;
    data_dir.keep_whereabouts(&whereabouts)?;

    info!(address = %listening, seed = setup.seed, "listening for UDP");
    print_invite(&whereabouts);
    let config = Config { name: Name::new(&options.name), max_players: options.max_players, setup };
    gobsmack_server::serve(endpoint, config, stop).await;
    info!("stopped");
    Ok(())
}

pub fn print_invite(whereabouts: &Whereabouts) {
    println!("{}", whereabouts.public.as_ref().unwrap_or(&whereabouts.local));
    if whereabouts.public.is_none() {
        eprintln!(
            "This invite is for this machine. For one that friends can use, give the address that \
             they reach it at with --public-address or GOBSMACK_PUBLIC_ADDRESS."
        );
    }
}

fn listen(chosen: Option<SocketAddr>, key: &ServerKey) -> Result<Endpoint> {
    let mut address = chosen.unwrap_or((Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into());
    let mut opened = Network::Udp.listen(address, key);
    if chosen.is_none() && opened.as_ref().is_err_and(|error| error.kind() != ErrorKind::AddrInUse)
    {
        // This machine has no IPv6.
        address.set_ip(Ipv4Addr::UNSPECIFIED.into());
        opened = Network::Udp.listen(address, key);
    }
    opened.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "UDP port {} is in use. Stop the program that has it, or choose another with --listen.",
            address.port()
        ),
        _ => anyhow!("cannot listen on {address}: {error}"),
    })
}

fn whereabouts(
    listening: SocketAddr,
    public: Option<&str>,
    key: &ServerKey,
) -> Result<Whereabouts> {
    let invite = |address| {
        Address { fingerprint: Some(key.fingerprint()), room: None, ..address }.to_string()
    };
    let mut local = Address::from(listening);
    if listening.ip().is_unspecified() {
        local.host = "localhost".into();
    }
    // A compose file passes on a variable that is not set as an empty one.
    let public = public.filter(|text| !text.trim().is_empty());
    let public = public.map(|text| Address::parse(text, listening.port())).transpose();
    let public = public.context("the public address is wrong")?;
    Ok(Whereabouts { local: invite(local), public: public.map(invite) })
}

/// Starts to listen at once, so that a signal during start-up is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}
