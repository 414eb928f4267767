//! The whole server and real clients, over QUIC in memory.

mod admin_commands;
mod bots;
mod bytes;
mod conduct;
mod hosted_game;
mod joining;
mod limits;
mod misbehaving;
mod modes;
mod next_run;
mod outages;
mod password;
mod restarts;
mod rooms;
mod scores;
mod seats;
mod server_probes;
mod stage_changes;

use std::time::Duration;

use gobsmack_gameplay::siege::Arena;
use gobsmack_net::ConnectParams;
use gobsmack_protocol::{
    ClientMessage, CloseReason, Hello, PlayerInfo, Request, RoomRequest, Token, Welcome,
};
use gobsmack_server::admin::{AdminCommand, AdminOutput};
use gobsmack_server_core::{Config, Limits, Setup};
use gobsmack_session::Session;
use gobsmack_transport::{LinkConditions, LinkError, ServerConnection, dial, write_frame};
use quinn::Connection;
use tokio::time::Instant;

type InputSource = gobsmack_lab::InputSource<Arena>;
type Testbed = gobsmack_lab::Testbed<Arena>;

fn config() -> Config {
    Config::new(Setup::default())
}

fn config_with(limits: Limits) -> Config {
    Config { limits, ..config() }
}

/// A testbed with this many bots playing.
async fn start_with_bots(conditions: LinkConditions, bots: u64) -> Testbed {
    let mut testbed = Testbed::start(config(), conditions);
    for seed in 0..bots {
        assert!(testbed.join(testbed.connect_params(), InputSource::bot(seed)).await.is_playing());
    }
    testbed
}

/// What a player who joins with these parameters is told, which must take under five seconds.
async fn refusal_message(testbed: &mut Testbed, params: ConnectParams) -> String {
    let start = Instant::now();
    let ending = testbed.join(params, InputSource::idle()).await.close_message();
    assert!(start.elapsed() < Duration::from_secs(5));
    ending.expect("it is refused")
}

fn hello(token: u8) -> Request {
    Request::Join(Box::new(Hello::of(Token([token; 16]), PlayerInfo::named("Vandal"))))
}

async fn join_raw(testbed: &Testbed, token: u8) -> ServerConnection {
    let mut conn = dial(&testbed.network(), &testbed.invite).await.unwrap();
    conn.request::<Welcome>(&hello(token), None).await.unwrap();
    conn
}

fn close_reason(connection: &Connection) -> Option<CloseReason> {
    match connection.close_reason()?.into() {
        LinkError::Closed(reason) => Some(reason),
        other => panic!("{other}"),
    }
}

fn session(testbed: &mut Testbed, index: usize) -> &mut Session {
    testbed.clients[index].link.session().expect("it has joined")
}

/// Sends a message, and lets it take effect.
async fn send_message(testbed: &mut Testbed, index: usize, message: ClientMessage) {
    session(testbed, index).send(message);
    testbed.run(0.5).await;
}

/// Takes a party through its lobby, into the next run.
async fn play_again(testbed: &mut Testbed) {
    send_message(testbed, 0, ClientMessage::Restart).await;
    for index in 0..testbed.clients.len() {
        send_message(testbed, index, ClientMessage::Ready(true)).await;
    }
    testbed.run(3.5).await;
}

/// Sends a client to a room that may not be playing yet.
async fn connect_and_wait(testbed: &mut Testbed, params: ConnectParams) {
    testbed.connect(params, InputSource::bot(testbed.clients.len() as u64));
    testbed.run(1.0).await;
}

fn chat_lines(testbed: &Testbed, index: usize) -> Vec<String> {
    testbed.clients[index].link.chat.lines().map(|(_, line)| line.to_string()).collect()
}

#[track_caller]
fn assert_closed(testbed: &Testbed, index: usize, why: CloseReason) {
    assert_eq!(testbed.clients[index].close_message(), Some(why.to_string()));
}

async fn assert_refused(testbed: &mut Testbed, params: ConnectParams, why: CloseReason) {
    assert_eq!(refusal_message(testbed, params).await, why.to_string());
    testbed.clients.pop();
}

async fn assert_admitted(testbed: &mut Testbed, params: ConnectParams) {
    assert_eq!(testbed.join(params, InputSource::idle()).await.close_message(), None);
}

/// Later clients are at this host of a network that is kept for examples.
fn connect_from(testbed: &Testbed, host: u8) {
    testbed.memory.set_client_ip([192, 0, 2, host].into());
}

async fn run_admin(testbed: &Testbed, command: AdminCommand) -> String {
    match testbed.command(command).await {
        Ok(AdminOutput::Done(text)) => text,
        other => panic!("{other:?}"),
    }
}

async fn refusal_count(testbed: &Testbed, reason: &str) -> u32 {
    let text = testbed.metrics().await;
    let name = format!("gobsmack_refusals_total{{reason=\"{reason}\"}} ");
    text.lines().find_map(|line| line.strip_prefix(&name)).map_or(0, |count| count.parse().unwrap())
}
