//! The whole server and real clients, over QUIC in memory.

mod bots;
mod bytes;
mod joining;
mod misbehaving;
mod modes;
mod outages;

use std::time::Duration;

use gobsmack_core::Ticket;
use gobsmack_link::{Call, FROM_SERVER, LinkError, Weather, dial, read_frame, write_frame};
use gobsmack_motion::siege::Arena;
use gobsmack_protocol::{Entrant, Farewell, Hello, Request, Token, Welcome};
use gobsmack_server::admin::Order;
use gobsmack_server::{Config, Limits, Setup};
use quinn::Connection;
use tokio::time::Instant;

type Driver = gobsmack_lab::Driver<Arena>;
type Site = gobsmack_lab::Site<Arena>;

fn config() -> Config {
    Config::new(Setup::default())
}

fn limited(limits: Limits) -> Config {
    Config { limits, ..config() }
}

/// A site with this many bots playing.
async fn site(weather: Weather, bots: u64) -> Site {
    let mut site = Site::open(config(), weather);
    for seed in 0..bots {
        assert!(site.admit(site.ticket(), Driver::bot(seed)).await.is_playing());
    }
    site
}

/// What a player who joins with this ticket is told, which must take under five seconds.
async fn refusal(site: &mut Site, ticket: Ticket) -> String {
    let start = Instant::now();
    let ending = site.admit(ticket, Driver::idle()).await.ending();
    assert!(start.elapsed() < Duration::from_secs(5));
    ending.expect("it is refused")
}

fn hello(token: u8) -> Request {
    Request::Join(Box::new(Hello::of(Token([token; 16]), Entrant::named("Vandal"))))
}

async fn seated(site: &Site, token: u8) -> Call {
    let mut call = dial(&site.network(), &site.invite).await.unwrap();
    write_frame(&mut call.send, &hello(token)).await.unwrap();
    read_frame::<Welcome>(&mut call.recv, FROM_SERVER).await.unwrap();
    call
}

fn farewell(connection: &Connection) -> Option<Farewell> {
    match connection.close_reason()?.into() {
        LinkError::Closed(farewell) => Some(farewell),
        other => panic!("{other}"),
    }
}
