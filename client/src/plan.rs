//! Which game to join, and joining it.

use std::rc::Rc;

use anyhow::Result;
use clap::{Args, value_parser};
use gobsmack_gameplay::SEATS;
use gobsmack_net::{ConnectParams, Link};
use gobsmack_protocol::{PlayerInfo, RoomRequest};
use gobsmack_server_core::GameOptions;
use gobsmack_transport::Address;

use crate::hosting::Hosting;
use crate::local_server::LocalServer;
use crate::screen::App;

pub const MOST_BOTS: u8 = SEATS as u8 - 1;

#[derive(Clone, Debug)]
pub enum Plan {
    Solo(Box<Solo>),
    /// A room that the address names wins over the room request.
    Join(Address, RoomRequest),
    Host(Rc<Hosting>),
}

#[derive(Args, Clone, Debug, Default)]
pub struct Solo {
    #[command(flatten)]
    pub game: GameOptions,
    /// How many bot teammates to have
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..=i64::from(MOST_BOTS)))]
    pub bots: u8,
    /// Plays over a link with this round trip, give or take 2/15 of it each way
    #[arg(long, value_name = "MS", default_value_t = 0.0, value_parser = |text: &str| amount(text, "ms", 1000.0), allow_negative_numbers = true)]
    pub lag: f64,
    /// Loses this share of the packets, each way
    #[arg(long, value_name = "PERCENT", default_value_t = 0.0, value_parser = |text: &str| amount(text, "%", 30.0), allow_negative_numbers = true)]
    pub loss: f64,
}

fn amount(text: &str, unit: &str, most: f64) -> Result<f64, String> {
    let number = text.trim_end_matches(unit).trim().parse().ok();
    number
        .filter(|number| (0.0..=most).contains(number))
        .ok_or(format!("give a number from 0 to {most} ({unit})"))
}

impl Plan {
    pub fn hosting(&self) -> Option<&Rc<Hosting>> {
        let Plan::Host(hosting) = self else { return None };
        Some(hosting)
    }

    /// Another machine's.
    pub fn server(&self) -> Option<&Address> {
        let Plan::Join(address, _) = self else { return None };
        Some(address)
    }

    /// With no players, it only watches.
    pub fn start(
        &self,
        players: Vec<PlayerInfo>,
        app: &mut App,
    ) -> Result<(Link, Option<LocalServer>)> {
        Ok(match self {
            Plan::Solo(solo) => {
                let server = LocalServer::start(solo, (!players.is_empty()).then_some(&app.saves))?;

                (Link::open(ConnectParams { players, ..server.connect_params() }), Some(server))
            }
            Plan::Join(address, room_request) => {
                let params = app.connector.connect_params(address)?;
                (
                    Link::open(ConnectParams {
                        room_request: room_request.clone(),
                        players,
                        ..params
                    }),
                    None,
                )
            }
            Plan::Host(hosting) => {
                (Link::open(ConnectParams { players, ..hosting.params.clone() }), None)
            }
        })
    }
}
