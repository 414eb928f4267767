//! A game that this player hosts: the real server on a UDP port, with one private room.

use std::cell::RefCell;
use std::fmt;
use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};

use anyhow::Result;
use clap::Args;
use gobsmack_net::ConnectParams;
use gobsmack_protocol::{Name, RoomName, RoomSettings};
use gobsmack_server_core::{
    Config, GameOptions, HostedGame, MapCatalog, check_free, listen_nearby, make_key, read_key,
};
use gobsmack_storage::Profile;
use gobsmack_transport::{Address, MdnsAdvertiser, Network, ServerKey, Subnets};
use tokio::sync::watch;

use crate::connector::allow_mdns;
use crate::console;
use crate::folders::data_folder;
use crate::local_server::Running;
use crate::screen::App;

#[derive(Args, Clone, Debug, Default)]
pub struct Host {
    #[command(flatten)]
    game: GameOptions,
    /// Where to listen for UDP [default: port 24625 of every address, or the next that is free]
    #[arg(long, value_name = "IP:PORT")]
    listen: Option<SocketAddr>,
    /// It then waits in the lobby, and prints no invite.
    #[arg(skip)]
    from_menu: bool,
}

impl Host {
    pub fn from_menu(RoomSettings { mode, difficulty, map }: RoomSettings) -> Host {
        let arena = map.map(|map| map.to_string());
        let game = GameOptions { mode: Some(mode), difficulty, arena, ..GameOptions::default() };
        Host { game, listen: None, from_menu: true }
    }

    /// Finds what would stop it, before a window opens.
    pub fn check(&self) -> Result<()> {
        self.game.clone().setup(&MapCatalog::default())?;
        Ok(self.listen.map_or(Ok(()), check_free)?)
    }
}

/// The server stops when this is dropped.
pub struct Hosting {
    /// The host's own way in, whose address is the invite as this machine would use it.
    pub params: ConnectParams,
    /// Where others on the local network can call, if they can.
    pub reachable: Option<SocketAddr>,
    pub listening: SocketAddr,
    /// The invite for friends elsewhere, once the host has said where they must call.
    pub public: RefCell<Option<Address>>,
    neighbours: watch::Sender<Subnets>,
    /// While the game is open to the local network: its announcement, or why there is none.
    advertiser: RefCell<Option<Result<MdnsAdvertiser, String>>>,
    _running: Running,
}

impl Hosting {
    pub fn start(host: &Host, app: &mut App) -> Result<Hosting> {
        let setup = host.game.clone().setup(&MapCatalog::default())?;
        let key = host_key(app)?;
        let port = listen_nearby(host.listen, &key)?;
        let listening = port.endpoint.local_addr()?;
        let room = RoomName::Private(rand::random(), setup.room_settings());
        let profile = Profile::passing();
        let (switch, neighbours) = watch::channel(Subnets::default());
        let hosted_game = HostedGame {
            room: room.clone(),
            host: profile.pass(key.fingerprint()).token,
            ready_check: host.from_menu,
            neighbours,
        };
        let name = Name::new(&format!("{}'s game", app.name));
        let config = Config { name, hosted_game: Some(hosted_game), ..Config::new(setup) };
        let address = Address {
            room: Some(room),
            fingerprint: Some(key.fingerprint()),
            ..own(listening).into()
        };
        let hosting = Hosting {
            params: ConnectParams { profile, ..ConnectParams::new(Network::Udp, address) },
            reachable: Subnets::here().way_to(listening),
            listening,
            public: RefCell::default(),
            neighbours: switch,
            advertiser: RefCell::default(),
            _running: Running::start(config, port, Some(&app.saves)),
        };
        if !host.from_menu {
            hosting.print_invite();
        }
        Ok(hosting)
    }

    /// The one that Copy invite gives.
    pub fn invite(&self) -> Address {
        self.public.borrow().clone().unwrap_or_else(|| self.local_invite())
    }

    pub fn local_invite(&self) -> Address {
        self.invite_at(self.reachable.unwrap_or(own(self.listening)).into())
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
        let light = || {
            allow_mdns()
                .and_then(|()| MdnsAdvertiser::start(self.listening).map_err(|why| why.to_string()))
        };
        self.advertiser.replace(open.then(light));
        let subnets = if open { Subnets::here() } else { Subnets::default() };
        self.neighbours.send_replace(subnets.neighbourhood(self.listening));
    }

    fn print_invite(&self) {
        // Nobody may be reading, which is no reason to end the game.
        writeln!(io::stdout(), "{}", self.invite()).ok();
        if self.reachable.is_none() {
            console::warn("this invite works only on this machine");
        }
    }
}

/// One that cannot be kept serves for this game alone.
fn host_key(app: &mut App) -> Result<ServerKey> {
    let Some(folder) = data_folder() else { return Ok(ServerKey::generate()) };
    if let Some(key) = read_key(&folder)? {
        return Ok(key);
    }
    Ok(make_key(&folder).unwrap_or_else(|why| {
        app.warn_unsaved(format_args!("{:#}", anyhow::Error::from(why)));
        ServerKey::generate()
    }))
}

/// How this machine calls its own server.
fn own(listening: SocketAddr) -> SocketAddr {
    let is_everywhere = listening.ip().is_unspecified();
    if is_everywhere { (Ipv4Addr::LOCALHOST, listening.port()).into() } else { listening }
}

impl fmt::Debug for Hosting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hosting({})", self.listening)
    }
}
