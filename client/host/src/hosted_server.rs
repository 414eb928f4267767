//! A game that this player hosts: the real server on a UDP port, with one private room.

use std::cell::RefCell;
use std::fmt;
use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Error, Result};
use gobsmack_locale::tr;
use gobsmack_net::{ConnectParams, allow_lan};
use gobsmack_protocol::{Name, RoomName};
use gobsmack_server_core::{
    Config, HostedGame, MapCatalog, listen_on_free_port, make_key, read_key,
};
use gobsmack_storage::Profile;
use gobsmack_transport::{Address, DEFAULT_PORT, MdnsAdvertiser, Network, ServerKey, Subnets};
use tokio::sync::watch;

use crate::port_request::PortRequest;
use crate::server_task::{ServerHome, ServerTask};
use crate::{HostOptions, PortStatus};

const LINGER: Duration = Duration::from_secs(3);

/// The server stops when this is dropped.
pub struct HostedServer {
    /// How the host connects. Its address is the invite as this machine would use it.
    pub params: ConnectParams,
    /// Where others on the local network can connect, if they can.
    pub reachable: Option<SocketAddr>,
    pub listening: SocketAddr,
    /// The invite for friends elsewhere, if the host has typed where they must connect.
    pub public: RefCell<Option<Address>>,
    /// Where friends elsewhere can connect if they have IPv6.
    pub global_ipv6: Option<SocketAddr>,
    /// There is none until the host chooses to invite friends from outside.
    port_request: RefCell<Option<PortRequest>>,
    neighbours: watch::Sender<Subnets>,
    /// While the game is open to the local network: its announcement, or why there is none.
    advertiser: RefCell<Option<Result<MdnsAdvertiser, String>>>,
    /// Why a new key could not be saved. It then serves for this game alone.
    pub key_error: Option<Error>,
    home: ServerHome,
    task: ServerTask,
}

impl HostedServer {
    pub fn start(
        host: &HostOptions,
        owner: &Name,
        network: &Network,
        home: &ServerHome,
    ) -> Result<HostedServer> {
        let setup = host.game.clone().setup(&MapCatalog::default())?;
        let setup = match &host.saved {
            Some(saved) => setup.continuing(saved.clone()),
            None => setup,
        };
        let (key, key_error) = host_key(home)?;
        let port = match network {
            Network::Memory(_) => {
                network.listen((Ipv4Addr::LOCALHOST, DEFAULT_PORT).into(), &key)?
            }
            _ => listen_on_free_port(host.listen, &key)?,
        };
        let listening = port.endpoint.local_addr()?;
        let room = RoomName::Private(rand::random(), setup.room_settings());
        let profile = Profile::ephemeral();
        let (switch, neighbours) = watch::channel(Subnets::default());
        let hosted_game = HostedGame {
            room: room.clone(),
            host: profile.credentials(key.fingerprint()).token,
            ready_check: host.from_menu,
            open_subnets: neighbours,
        };
        let name = owner.clone();
        let config = Config { name, hosted_game: Some(hosted_game), ..Config::new(setup) };
        let address = Address {
            room: Some(room),
            fingerprint: Some(key.fingerprint()),
            ..address_from_here(listening).into()
        };
        let server = HostedServer {
            params: ConnectParams { profile, ..ConnectParams::new(network.clone(), address) },
            reachable: Subnets::local().reachable_address(listening),
            listening,
            public: RefCell::default(),
            global_ipv6: Subnets::local().global_ipv6_address(listening),
            port_request: RefCell::default(),
            neighbours: switch,
            advertiser: RefCell::default(),
            key_error,
            home: home.clone(),
            task: ServerTask::start(config, port, Some(home)),
        };
        if !host.from_menu {
            server.print_invite();
        }
        Ok(server)
    }

    /// The one that the lobby and the pause menu copy.
    pub fn invite(&self) -> Address {
        self.far_invite().unwrap_or_else(|| self.local_invite())
    }

    /// With the address that the host typed, or else the one that the router gave.
    pub fn far_invite(&self) -> Option<Address> {
        let (typed, status) = (self.public.borrow().clone(), self.router_status().flatten());
        let Some(status) = status else { return typed };
        match typed {
            Some(typed) => Some(Address {
                port: status.outer_port(typed.port, self.listening.port()),
                ..typed
            }),
            None => Some(self.invite_at(SocketAddr::V4(status.public_address()?).into())),
        }
    }

    /// Does nothing if it has been asked already.
    pub fn ask_router(&self) {
        let start = || PortRequest::start(self.listening, &self.params.network, &self.home);
        self.port_request.borrow_mut().get_or_insert_with(start);
    }

    /// `None` if the router has not been asked, and `Some(None)` until it has answered.
    pub fn router_status(&self) -> Option<Option<PortStatus>> {
        self.port_request.borrow().as_ref().map(PortRequest::status)
    }

    /// Keeps the server running for a moment after this is dropped, so that its last words arrive.
    pub fn linger(&self) {
        let task = self.task.clone();
        tokio::spawn(async move {
            tokio::time::sleep(LINGER).await;
            drop(task);
        });
    }

    pub fn local_invite(&self) -> Address {
        self.invite_at(self.reachable.unwrap_or(address_from_here(self.listening)).into())
    }

    pub fn invite_at(&self, place: Address) -> Address {
        Address { host: place.host, port: place.port, ..self.params.address.clone() }
    }

    pub fn is_open(&self) -> bool {
        self.advertiser.borrow().is_some()
    }

    /// Why a game that is open is not announced, if it is not.
    pub fn unannounced(&self) -> Option<String> {
        self.advertiser.borrow().as_ref()?.as_ref().err().cloned()
    }

    /// Opens the game to the networks that this machine is on now, or closes it. Those who are in may stay.
    pub fn set_open(&self, open: bool) {
        let advertise = || {
            allow_lan(&self.params.network)
                .and_then(|()| MdnsAdvertiser::start(self.listening).map_err(|why| why.to_string()))
        };
        self.advertiser.replace(open.then(advertise));
        let subnets = if open { Subnets::local() } else { Subnets::default() };
        self.neighbours.send_replace(subnets.lan_only(self.listening));
    }

    fn print_invite(&self) {
        // Nobody may be reading, which is no reason to end the game.
        writeln!(io::stdout(), "{}", self.invite()).ok();
        if self.reachable.is_none() {
            tracing::warn!("{}", tr!("terminal-local-invite"));
        }
    }
}

/// Also gives the reason, if a new key could not be saved.
fn host_key(home: &ServerHome) -> Result<(ServerKey, Option<Error>)> {
    let Some(folder) = &home.folder else { return Ok((ServerKey::generate(), None)) };
    if let Some(key) = read_key(folder)? {
        return Ok((key, None));
    }
    Ok(match make_key(folder) {
        Ok(key) => (key, None),
        Err(why) => (ServerKey::generate(), Some(why.into())),
    })
}

/// The address at which this machine reaches its own server.
fn address_from_here(listening: SocketAddr) -> SocketAddr {
    let is_everywhere = listening.ip().is_unspecified();
    if is_everywhere { (Ipv4Addr::LOCALHOST, listening.port()).into() } else { listening }
}

impl fmt::Debug for HostedServer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "HostedServer({})", self.listening)
    }
}
