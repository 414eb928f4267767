//! The task that owns a room: it keeps its time and carries its messages.

use std::collections::HashMap;
use std::time::Duration;

use bytes::Bytes;
use gobsmack_link::hang_up;
use gobsmack_motion::TICK;
use gobsmack_protocol::{ClientMessage, Farewell, Hello, ServerMessage, Token, Welcome};
use tokio::sync::{mpsc, oneshot, watch};

use crate::{ConnectionId, Outgoing, Parting, Room};

const INBOX: usize = 256;
/// Ticks that are later than this are dropped instead of being run in a rush.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

/// The room's way to reach one connection.
#[derive(Clone)]
pub struct Peer {
    pub id: ConnectionId,
    pub connection: quinn::Connection,
    pub messages: mpsc::Sender<ServerMessage>,
}

pub enum ToRoom {
    Join(Peer, Box<Hello>, oneshot::Sender<Result<Welcome, Farewell>>),
    Message(ConnectionId, ClientMessage),
    Datagram(ConnectionId, Bytes),
    Part(ConnectionId, Parting),
}

/// [`Room::members`], as of the last join or parting.
pub type Census = Vec<(Token, usize, bool)>;

/// Starts a room, which ends when its last member has gone. A panic in it ends no other.
pub fn spawn(room: Room) -> (mpsc::Sender<ToRoom>, watch::Receiver<Census>) {
    let (sender, inbox) = mpsc::channel(INBOX);
    let (census, counted) = watch::channel(Census::new());
    tokio::spawn(RoomTask { room, peers: HashMap::new(), census }.run(inbox));
    (sender, counted)
}

struct RoomTask {
    room: Room,
    peers: HashMap<ConnectionId, Peer>,
    census: watch::Sender<Census>,
}

impl RoomTask {
    async fn run(mut self, mut inbox: mpsc::Receiver<ToRoom>) {
        let Some(first) = inbox.recv().await else { return };
        self.handle(first);
        let mut ticks = tokio::time::interval(TICK);
        while !self.room.is_empty() {
            tokio::select! {
                biased;
                due = ticks.tick() => {
                    if due.elapsed() > LONGEST_CATCH_UP {
                        ticks.reset();
                    }
                    self.room.tick();
                    self.count();
                }
                Some(input) = inbox.recv() => self.handle(input),
            }
            self.deliver();
        }
    }

    fn handle(&mut self, input: ToRoom) {
        match input {
            ToRoom::Join(peer, hello, reply) => {
                let outcome = self.room.join(peer.id, &hello);
                if outcome.is_ok() {
                    self.peers.insert(peer.id, peer);
                }
                // The lobby seats the next player by this count.
                self.count();
                reply.send(outcome).ok();
            }
            ToRoom::Message(id, message) => self.room.hear(id, message),
            ToRoom::Datagram(id, datagram) => self.room.receive(id, &datagram),
            ToRoom::Part(id, parting) => {
                self.peers.remove(&id);
                self.room.part(id, parting);
            }
        }
    }

    fn count(&self) {
        if !self.room.members().eq(self.census.borrow().iter().copied()) {
            self.census.send_replace(self.room.members().collect());
        }
    }

    fn deliver(&mut self) {
        for (id, outgoing) in self.room.outgoing() {
            let Some(Peer { connection, messages, .. }) = self.peers.get(&id) else { continue };
            match outgoing {
                // A connection that has failed is reported by its own task.
                Outgoing::Snapshot(bytes) => drop(connection.send_datagram(bytes.into())),
                Outgoing::Close(farewell) => expel(connection, farewell),
                Outgoing::Message(message) => {
                    if let Err(mpsc::error::TrySendError::Full(_)) = messages.try_send(message) {
                        expel(connection, Farewell::TooSlow);
                    }
                }
            }
        }
    }
}

fn expel(connection: &quinn::Connection, why: Farewell) {
    tracing::info!(from = %connection.remote_address(), ?why, "hung up on a client");
    hang_up(connection, why);
}
