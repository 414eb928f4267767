//! Bare quinn with the game's settings, carrying as many packets as a server and playing no game.
//!
//! It reads each packet as it comes, as quinn does by default.

use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::process::Stdio;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use gobsmack_gameplay::{TICK, Tick};
use gobsmack_lab::live::{Cores, Process, ServerAddress};
use gobsmack_protocol::encode;
use gobsmack_transport::{Address, Network, ServerKey, answer_greeting};
use quinn::{Connection, Incoming};

type Connections = Arc<Mutex<Vec<Connection>>>;

pub fn start(snapshot_bytes: usize, cores: &Cores) -> Result<(Process, ServerAddress)> {
    let mut command = Process::command(&std::env::current_exe()?);
    command.arg(format!("--baseline={snapshot_bytes}")).stdout(Stdio::piped());
    let mut process = cores.start_server(&mut command)?;
    let mut invite = String::new();
    BufReader::new(process.stdout.take().context("it has no output")?).read_line(&mut invite)?;
    Ok((process, ServerAddress::from_invite(&invite)?))
}

/// The whole life of the child process.
pub async fn serve(snapshot_bytes: usize) -> Result<()> {
    let key = ServerKey::generate();
    let endpoint = Network::Udp.listen((Ipv4Addr::LOCALHOST, 0).into(), &key)?.endpoint;
    println!(
        "{}",
        Address { fingerprint: Some(key.fingerprint()), ..endpoint.local_addr()?.into() }
    );
    let connections = Connections::default();
    tokio::spawn(send_snapshots(snapshot_bytes, connections.clone()));
    while let Some(incoming) = endpoint.accept().await {
        tokio::spawn(drop_inputs(incoming, connections.clone()));
    }
    Ok(())
}

async fn drop_inputs(incoming: Incoming, connections: Connections) -> Result<()> {
    let connection = incoming.await?;
    let (mut send, mut recv) = connection.accept_bi().await?;
    answer_greeting(&mut send, &mut recv).await?;
    connections.lock().expect("nothing panics").push(connection.clone());
    loop {
        connection.read_datagram().await?;
    }
}

/// One timer serves every connection.
async fn send_snapshots(bytes: usize, connections: Connections) {
    let mut timer = tokio::time::interval(2 * TICK);
    for tick in (0..).step_by(2).map(Tick) {
        timer.tick().await;
        let mut snapshot = encode(&tick);
        snapshot.resize(bytes, 0);
        for connection in connections.lock().expect("nothing panics").iter() {
            connection.send_datagram(snapshot.clone().into()).ok();
        }
    }
}
