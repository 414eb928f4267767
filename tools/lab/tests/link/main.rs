//! The whole server and real clients, over QUIC in memory.

mod bots;
mod bytes;
mod conduct;
mod joining;
mod limits;
mod misbehaving;
mod modes;
mod orders;
mod outages;
mod party;
mod password;
mod rooms;
mod scores;
mod scouts;
mod seats;

use std::time::Duration;

use gobsmack_core::{Session, Ticket};
use gobsmack_gameplay::siege::Arena;
use gobsmack_protocol::{ClientMessage, Entrant, Farewell, Hello, Request, Token, Welcome, Wish};
use gobsmack_server::admin::{Answer, Order};
use gobsmack_server::{Config, Limits, Setup};
use gobsmack_transport::{Call, LinkError, Weather, dial, write_frame};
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
    call.request::<Welcome>(&hello(token), None).await.unwrap();
    call
}

fn farewell(connection: &Connection) -> Option<Farewell> {
    match connection.close_reason()?.into() {
        LinkError::Closed(farewell) => Some(farewell),
        other => panic!("{other}"),
    }
}

fn session(site: &mut Site, index: usize) -> &mut Session {
    site.visitors[index].link.session().expect("it has joined")
}

/// Sends a message, and lets it take effect.
async fn tell(site: &mut Site, index: usize, message: ClientMessage) {
    session(site, index).send(message);
    site.run(0.5).await;
}

/// Sends a visitor to a room that may not be playing yet.
async fn enter(site: &mut Site, ticket: Ticket) {
    site.send(ticket, Driver::bot(site.visitors.len() as u64));
    site.run(1.0).await;
}

fn heard(site: &Site, index: usize) -> Vec<String> {
    site.visitors[index].link.chat.lines().map(|(_, line)| line.to_string()).collect()
}

#[track_caller]
fn assert_told(site: &Site, index: usize, why: Farewell) {
    assert_eq!(site.visitors[index].ending(), Some(why.to_string()));
}

async fn assert_refused(site: &mut Site, ticket: Ticket, why: Farewell) {
    assert_eq!(refusal(site, ticket).await, why.to_string());
    site.visitors.pop();
}

async fn assert_admitted(site: &mut Site, ticket: Ticket) {
    assert_eq!(site.admit(ticket, Driver::idle()).await.ending(), None);
}

/// Later callers are at this host of a network that is kept for examples.
fn move_to(site: &Site, host: u8) {
    site.wires.call_from([192, 0, 2, host].into());
}

async fn done(site: &Site, order: Order) -> String {
    match site.lobby().order(order).await {
        Ok(Answer::Done(text)) => text,
        other => panic!("{other:?}"),
    }
}

async fn refusals(site: &Site, reason: &str) -> u32 {
    let (text, name) = (
        site.lobby().metrics().await.unwrap(),
        format!("gobsmack_refusals_total{{reason=\"{reason}\"}} "),
    );
    text.lines().find_map(|line| line.strip_prefix(&name)).map_or(0, |count| count.parse().unwrap())
}
