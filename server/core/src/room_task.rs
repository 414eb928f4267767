//! The task that owns a room: it keeps its time and carries its messages.

use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::FutureExt;
use gobsmack_protocol::{
    ChatMessage, ClientId, ClientMessage, CloseReason, Hello, Outcome, Run, SaveResult,
    ServerMessage, Welcome,
};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::bucket::{Bucket, Rate};
use crate::room::RoomSummary;
use crate::{Caller, ConnectionId, Disconnect, Outgoing, Room, Services};

const INBOX: usize = 256;

/// A game sends 30 a second, and a stall can deliver five seconds of them at once.
const DATAGRAMS: Rate = Rate { burst: 600, every: Duration::from_millis(8) };

/// The room's way to reach one connection.
#[derive(Clone)]
pub struct Peer {
    pub caller: Caller,
    /// Its installation's, for the log.
    pub key: ClientId,
    pub connection: quinn::Connection,
    pub messages: mpsc::Sender<ServerMessage>,
}

pub enum ToRoom {
    Join(Peer, Box<Hello>, oneshot::Sender<Result<Welcome, CloseReason>>),
    Message(ConnectionId, ClientMessage),
    Disconnect(ConnectionId, Disconnect),
    Expel(ClientId, CloseReason, oneshot::Sender<()>),
    Announce(ChatMessage),
    Drain(Option<u32>),
    /// The run is handed back, so that a shutdown can save those of all rooms in one write.
    Close(CloseReason, oneshot::Sender<Option<Outcome>>),
}

/// Starts a room, which ends when its last member has gone. A panic in it ends no other.
pub fn spawn(
    room: Room,
    services: Services,
) -> (mpsc::Sender<ToRoom>, watch::Receiver<RoomSummary>) {
    let (sender, inbox) = mpsc::channel(INBOX);
    let (summary, counted) = watch::channel(RoomSummary::default());
    let task = RoomTask {
        room,
        peers: BTreeMap::new(),
        opened: Instant::now(),
        summary,
        save_results: JoinSet::new(),
        services,
    };
    tokio::spawn(task.run(inbox));
    (sender, counted)
}

struct RoomTask {
    room: Room,
    /// Each with what it has lately sent.
    peers: BTreeMap<ConnectionId, (Peer, Bucket)>,
    opened: Instant,
    summary: watch::Sender<RoomSummary>,
    save_results: JoinSet<Option<(Run, SaveResult)>>,
    services: Services,
}

impl RoomTask {
    async fn run(mut self, mut inbox: mpsc::Receiver<ToRoom>) {
        let Some(first) = inbox.recv().await else { return };
        self.handle(first);
        let mut ticks = self.services.scheduler.ticks();
        // What was in the inbox at the last tick. On an overloaded server the next is always due,
        // and these must not starve.
        let mut waiting = 0_usize;
        while !self.room.is_empty() {
            let count = self.room.ticks_to_snapshot();
            tokio::select! {
                biased;
                due = ticks.wait_for(count), if waiting == 0 => {
                    ticks.read_packets().await;
                    self.play(count, due);
                    waiting = inbox.len();
                }
                Some(input) = inbox.recv() => {
                    waiting = waiting.saturating_sub(1);
                    self.handle(input);
                }
            }
        }
    }

    fn play(&mut self, ticks: u32, due: Instant) {
        let start = Instant::now();
        if let Some(Ok(Some((run, save_result)))) = self.save_results.try_join_next() {
            self.room.announce_save_result(run, save_result);
        }
        self.take_inputs();
        for _ in 0..ticks {
            self.room.tick();
            self.deliver();
        }
        let each = start.elapsed() / ticks;
        (0..ticks).for_each(|_| self.services.observer.tick(start - due, each));
    }

    /// Inputs matter only at a tick, so they wait in their connections until then and wake nobody.
    fn take_inputs(&mut self) {
        let now = self.opened.elapsed();
        for (id, (peer, bucket)) in &mut self.peers {
            while let Some(Ok(datagram)) = peer.connection.read_datagram().now_or_never() {
                if !bucket.take(DATAGRAMS, now) {
                    self.services.disconnect(peer.caller, &peer.connection, CloseReason::Flooding);
                    break;
                }
                self.services.observer.inputs_received(datagram.len());
                self.room.receive(*id, &datagram);
            }
        }
    }

    fn handle(&mut self, input: ToRoom) {
        match input {
            ToRoom::Join(peer, hello, reply) => {
                let outcome = self.room.join(peer.caller, &hello);
                if outcome.is_ok() {
                    self.peers.insert(peer.caller.id, (peer, Bucket::default()));
                }
                self.answer(reply, outcome);
            }
            ToRoom::Message(id, ClientMessage::AskPings) => {
                self.room.send_pings(id, |id| Some(self.peers.get(&id)?.0.connection.rtt()))
            }
            ToRoom::Message(id, message) => self.room.handle_message(id, message),
            ToRoom::Disconnect(id, disconnect) => {
                self.peers.remove(&id);
                self.room.disconnect(id, disconnect);
            }
            ToRoom::Expel(client_id, why, reply) => {
                self.room.expel(client_id, why);
                self.answer(reply, ());
            }
            ToRoom::Announce(chat_message) => self.room.announce(chat_message),
            ToRoom::Drain(ticks) => self.room.drain(ticks),
            ToRoom::Close(why, reply) => {
                self.room.close(why);
                reply.send(self.room.take_outcome().map(|(_, outcome)| outcome)).ok();
            }
        }
        self.deliver();
    }

    /// The lobby acts next on this room's summary, so that must be up to date first.
    fn answer<T>(&mut self, reply: oneshot::Sender<T>, answer: T) {
        self.deliver();
        reply.send(answer).ok();
    }

    fn deliver(&mut self) {
        if let Some((run, outcome)) = self.room.take_outcome() {
            let save_result = self.services.db_writer.record(outcome);
            self.save_results.spawn(async move { Some((run, save_result.await?)) });
        }
        if let Some(summary) = self.room.take_summary() {
            self.summary.send_replace(summary);
        }
        for (id, outgoing) in self.room.outgoing() {
            if let Some((peer, _)) = self.peers.get(&id) {
                peer.send(outgoing, &self.services);
            }
        }
    }
}

impl Peer {
    fn send(&self, outgoing: Outgoing, services: &Services) {
        let why = match outgoing {
            Outgoing::Snapshot(bytes) => {
                services.observer.snapshot_sent(bytes.len());
                // A connection that has failed is reported by its own task.
                return drop(self.connection.send_datagram(bytes));
            }
            Outgoing::Message(message) => match self.messages.try_send(message) {
                Err(mpsc::error::TrySendError::Full(_)) => CloseReason::TooSlow,
                _ => return,
            },
            Outgoing::Close(
                why @ (CloseReason::VotedOut | CloseReason::Idle | CloseReason::Displaced),
            ) => {
                tracing::info!(key = %self.key, ?why, "removed a player");
                why
            }
            Outgoing::Close(reason) => reason,
        };
        services.disconnect(self.caller, &self.connection, why);
    }
}
