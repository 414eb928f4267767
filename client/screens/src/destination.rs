//! Which game to join, and joining it.

use std::rc::Rc;

use anyhow::Result;
use gobsmack_host::{HostedServer, LocalServer, SoloOptions};
use gobsmack_net::{ConnectParams, Link};
use gobsmack_protocol::{PlayerInfo, RoomRequest};
use gobsmack_transport::Address;

use crate::{Connector, User};

#[derive(Clone, Debug)]
pub enum Destination {
    Solo(Box<SoloOptions>),
    /// A room that the address names wins over the room request.
    Join(Address, RoomRequest),
    Host(Rc<HostedServer>),
}

impl Destination {
    pub fn hosting(&self) -> Option<&Rc<HostedServer>> {
        let Destination::Host(hosting) = self else { return None };
        Some(hosting)
    }

    pub fn is_autoplay(&self) -> bool {
        matches!(self, Destination::Solo(options) if options.autoplay)
    }

    /// The server's address, if it is on another machine.
    pub fn server(&self) -> Option<&Address> {
        let Destination::Join(address, _) = self else { return None };
        Some(address)
    }

    /// Those on the couch. A hero that the command line names is the first one's, for this game alone.
    pub fn players(&self, user: &User) -> Vec<PlayerInfo> {
        let mut players = user.player_infos();
        if let Destination::Solo(options) = self
            && let Some((first, hero)) = players.first_mut().zip(options.hero)
        {
            first.kit = hero.index();
        }
        players
    }

    /// With no players, it only watches.
    pub fn start(
        &self,
        players: Vec<PlayerInfo>,
        connector: &mut Connector,
    ) -> Result<(Link, Option<LocalServer>)> {
        let mut local_server = None;
        let params = match self {
            Destination::Solo(options) => {
                // Only a game that someone plays goes on the leaderboards.
                let home = Some(&connector.home).filter(|_| !players.is_empty());
                local_server.insert(LocalServer::start(options, home)?).connect_params()
            }
            Destination::Join(address, room_request) => ConnectParams {
                room_request: room_request.clone(),
                ..connector.connect_params(address)?
            },
            Destination::Host(server) => server.params.clone(),
        };
        Ok((Link::open(ConnectParams { players, ..params }), local_server))
    }
}
