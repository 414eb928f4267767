//! The task that owns a room: it ticks it, and does its I/O.

use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use gobsmack_protocol::{
    ChatMessage, ClientId, ClientMessage, CloseReason, Credentials, Hello, Outcome, RoomName, Run,
    SaveResult, ServerMessage, Welcome,
};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::task::JoinSet;
use tokio::time::Instant;
use tracing::info;

use crate::rate_limit::{Rate, RateLimiter};
use crate::room::{RoomPolicy, RoomSummary, client_id};
use crate::{BanKind, ConnectionId, Disconnect, Outgoing, Peer, Room, Services};

/// The log's target for chat, which is written at any level of the log since players are told that it is.
pub const CHAT_LOG: &str = "chat";
const INBOX_CAPACITY: usize = 256;

/// A game sends 30 a second, and a stall can flush five seconds of them at once.
const DATAGRAM_RATE: Rate = Rate { burst: 600, interval: Duration::from_millis(8) };

/// What a room needs to send to one connection.
#[derive(Clone)]
pub struct ConnectionHandle {
    pub peer: Peer,
    pub credentials: Credentials,
    pub connection: quinn::Connection,
    pub messages: mpsc::Sender<ServerMessage>,
}

pub enum ToRoom {
    Join(ConnectionHandle, Box<Hello>, oneshot::Sender<Result<Welcome, CloseReason>>),
    Message(ConnectionId, ClientMessage),
    Disconnect(ConnectionId, Disconnect),
    Expel(ClientId, CloseReason, oneshot::Sender<()>),
    Announce(ChatMessage),
    Drain(Option<u32>),
    SetPolicy(RoomPolicy),
    /// For a shutdown. The room's save stands, and its run is handed back, so that one write records all.
    Close(CloseReason, oneshot::Sender<Option<Outcome>>),
}

/// Starts a room, which ends when its last member has gone. A panic in it ends no other.
pub fn spawn(
    number: u32,
    mut room: Room,
    services: Services,
) -> (mpsc::Sender<ToRoom>, watch::Receiver<RoomSummary>) {
    let (sender, inbox) = mpsc::channel(INBOX_CAPACITY);
    let (summary, summary_receiver) = watch::channel(room.take_summary().unwrap_or_default());
    let task = RoomTask {
        number,
        room,
        is_saved: services.keeps_rooms,
        last_saved: None,
        connections: BTreeMap::new(),
        opened: Instant::now(),
        summary,
        save_results: JoinSet::new(),
        services,
    };
    tokio::spawn(task.run_guarded(inbox));
    (sender, summary_receiver)
}

struct RoomTask {
    number: u32,
    room: Room,
    is_saved: bool,
    /// The room's name, and its run as of its last save.
    last_saved: Option<(RoomName, Option<Outcome>)>,
    /// Each with the limiter for its datagrams.
    connections: BTreeMap<ConnectionId, (ConnectionHandle, RateLimiter)>,
    opened: Instant,
    summary: watch::Sender<RoomSummary>,
    save_results: JoinSet<Option<(Run, SaveResult)>>,
    services: Services,
}

impl RoomTask {
    /// After a panic the room cannot be trusted, so its run is recorded as it was last saved.
    async fn run_guarded(mut self, inbox: mpsc::Receiver<ToRoom>) {
        let has_panicked = AssertUnwindSafe(self.run(inbox)).catch_unwind().await.is_err();
        if has_panicked && let Some((name, outcome)) = self.last_saved {
            drop(outcome.map(|outcome| self.services.db_writer.record(outcome)));
            self.services.db_writer.save_room((name, None));
        }
    }

    async fn run(&mut self, mut inbox: mpsc::Receiver<ToRoom>) {
        if self.room.is_empty() {
            let Some(first) = inbox.recv().await else { return };
            self.handle_request(first);
        }
        let mut ticks = self.services.scheduler.ticks();
        // Requests that were in the inbox at the last tick. They go before the next tick, which on an
        // overloaded server is always due and would starve them.
        let mut backlog = 0_usize;
        while !self.room.is_empty() {
            let count = self.room.ticks_to_snapshot();
            tokio::select! {
                biased;
                due = ticks.wait_for(count), if backlog == 0 => {
                    ticks.read_packets().await;
                    self.run_ticks(count, due);
                    backlog = inbox.len();
                }
                Some(request) = inbox.recv() => {
                    backlog = backlog.saturating_sub(1);
                    self.handle_request(request);
                }
            }
        }
    }

    fn run_ticks(&mut self, ticks: u32, due: Instant) {
        let start = Instant::now();
        if let Some(Ok(Some((run, save_result)))) = self.save_results.try_join_next() {
            self.room.announce_save_result(run, save_result);
        }
        self.read_inputs();
        for _ in 0..ticks {
            self.room.tick();
            self.flush();
        }
        let each = start.elapsed() / ticks;
        for _ in 0..ticks {
            self.services.observer.tick(start - due, each);
        }
    }

    /// Inputs matter only at a tick, so they wait in their connections until then and wake nobody.
    fn read_inputs(&mut self) {
        let now = self.opened.elapsed();
        for (id, (handle, limiter)) in &mut self.connections {
            while let Some(Ok(datagram)) = handle.connection.read_datagram().now_or_never() {
                if !limiter.try_acquire(DATAGRAM_RATE, now) {
                    handle.send(Outgoing::Close(CloseReason::Flooding), &self.services);
                    break;
                }
                self.services.observer.inputs_received(datagram.len());
                self.room.receive(*id, &datagram);
            }
        }
    }

    fn handle_request(&mut self, request: ToRoom) {
        match request {
            ToRoom::Join(handle, hello, reply) => {
                let outcome = self.room.join(handle.peer, &hello);
                if outcome.is_ok() {
                    self.connections.insert(handle.peer.id, (handle, RateLimiter::default()));
                }
                self.respond(reply, outcome);
            }
            ToRoom::Message(id, ClientMessage::AskPings) => {
                self.room.send_pings(id, |id| Some(self.connections.get(&id)?.0.connection.rtt()))
            }
            ToRoom::Message(id, ClientMessage::Say(..)) if self.refuse_if_muted(id) => {}
            ToRoom::Message(id, message) => self.room.handle_message(id, message),
            ToRoom::Disconnect(id, disconnect) => {
                self.connections.remove(&id);
                self.room.disconnect(id, disconnect);
            }
            ToRoom::Expel(client_id, why, reply) => {
                self.room.expel(client_id, why);
                self.respond(reply, ());
            }
            ToRoom::Announce(chat_message) => self.room.announce(chat_message),
            ToRoom::Drain(ticks) => self.room.drain(ticks),
            ToRoom::SetPolicy(policy) => self.room.set_policy(policy),
            ToRoom::Close(why, reply) => {
                self.is_saved = false;
                self.room.close(why);
                reply.send(self.room.take_outcome().map(|(_, outcome)| outcome)).ok();
            }
        }
        self.flush();
    }

    fn refuse_if_muted(&self, id: ConnectionId) -> bool {
        let Some((handle, _)) = self.connections.get(&id) else { return false };
        let mute = self.services.bans.find(BanKind::Chat, handle.credentials, handle.peer.ip);
        let Some(mute) = mute else { return false };
        let notice = ServerMessage::ChatMessage(ChatMessage::Muted(mute.terms()));
        handle.send(Outgoing::Message(notice), &self.services);
        true
    }

    /// The lobby acts next on this room's summary, so that must be up to date first.
    fn respond<T>(&mut self, reply: oneshot::Sender<T>, answer: T) {
        self.flush();
        reply.send(answer).ok();
    }

    fn flush(&mut self) {
        if let Some((run, outcome)) = self.room.take_outcome() {
            let save_result = self.services.db_writer.record(outcome);
            self.save_results.spawn(async move { Some((run, save_result.await?)) });
        }
        if let Some(saves) = &self.services.saves
            && let Some(change) = self.room.take_save_change()
        {
            saves.send(change).ok();
        }
        if self.is_saved
            && let Some((name, saved)) = self.room.take_room_change()
        {
            self.last_saved =
                Some((name.clone(), saved.as_ref().and_then(|it| it.outcome.clone())));
            self.services.db_writer.save_room((name, saved));
        }
        for (key, name, text) in self.room.take_chat_log() {
            let (name, text) = (name.as_str(), text.as_str());
            info!(target: CHAT_LOG, %key, room = self.number, name, text, "said");
        }
        if let Some(summary) = self.room.take_summary() {
            self.summary.send_replace(summary);
        }
        for (id, outgoing) in self.room.outgoing() {
            if let Some((handle, _)) = self.connections.get(&id) {
                handle.send(outgoing, &self.services);
            }
        }
    }
}

impl ConnectionHandle {
    fn send(&self, outgoing: Outgoing, services: &Services) {
        let why = match outgoing {
            Outgoing::Snapshot(bytes) => {
                services.observer.snapshot_sent(bytes.len());
                // A connection that has failed is reported by its own task.
                self.connection.send_datagram(bytes).ok();
                return;
            }
            Outgoing::Message(message) => match self.messages.try_send(message) {
                Err(mpsc::error::TrySendError::Full(_)) => CloseReason::TooSlow,
                _ => return,
            },
            Outgoing::Close(
                why @ (CloseReason::VotedOut | CloseReason::Idle | CloseReason::Displaced),
            ) => {
                let key = client_id(self.credentials.installation);
                info!(%key, why = %why.key(), "removed a player");
                why
            }
            Outgoing::Close(reason) => reason,
        };
        services.disconnect(self.peer, Some(self.credentials), &self.connection, why);
    }
}
