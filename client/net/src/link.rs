//! The tokio shell around a [`Session`]: it joins, carries packets, and rejoins after an outage.
//!
//! The network runs in its own task, so a frame never waits for it, and the connection lives on
//! while a window is being dragged.

mod connection_task;

use std::time::Duration;

use bytes::Bytes;
use gobsmack_protocol::{CloseReason, PlayerInfo, ServerMessage, Welcome};
use gobsmack_session::{Chat, Outgoing, Session};
use gobsmack_transport::{Fingerprint, LinkError};
use quinn::{Connection, ConnectionStats};
use tokio::sync::broadcast::error::TryRecvError;
use tokio::sync::{broadcast, mpsc, watch};
use tokio::task::JoinHandle;

use crate::{ConnectParams, JoinError};
use connection_task::ConnectionTask;

const QUEUE: usize = 256;

#[derive(Debug)]
pub enum LinkState {
    Joining,
    Connected,
    Reconnecting,
    /// The server has said that it is stopping. This dials until it is back.
    AwaitingRestart,
    Ended(JoinError),
}

enum Incoming {
    Welcome(Welcome, ActiveConnection),
    /// A change of seats has failed, and will be tried again.
    ReseatFailed(LinkError),
    Message(ServerMessage),
    State(LinkState),
}

/// One connection. Each has its own queues, so that stale packets never reach the next.
struct ActiveConnection {
    connection: Connection,
    fingerprint: Fingerprint,
    snapshots: broadcast::Receiver<Bytes>,
    outgoing: mpsc::Sender<Outgoing>,
}

/// Dropping it leaves the game.
pub struct Link {
    /// It outlasts a reconnection.
    pub chat: Chat,
    state: LinkState,
    session: Option<(Session, ActiveConnection)>,
    seat_error: Option<LinkError>,
    players: watch::Sender<Vec<PlayerInfo>>,
    incoming: mpsc::Receiver<Incoming>,
    task: JoinHandle<()>,
}

impl Link {
    /// Starts to join, on the current tokio runtime.
    pub fn open(params: ConnectParams) -> Link {
        let (to_link, incoming) = mpsc::channel(QUEUE);
        let (players, wanted) = watch::channel(params.players.clone());
        let task = tokio::spawn(ConnectionTask { params, wanted, to_link }.run());
        Link {
            chat: Chat::default(),
            state: LinkState::Joining,
            session: None,
            seat_error: None,
            players,
            incoming,
            task,
        }
    }

    /// Says who plays from now on. If their local indices have changed it dials again while the game goes
    /// on, and a new session takes over. Those for whom there is no seat get the next that is free.
    pub fn set_players(&mut self, players: Vec<PlayerInfo>) {
        if *self.players.borrow() != players {
            self.players.send_replace(players);
        }
    }

    /// Why the seats are not yet as [`Link::set_players`] said, if an attempt has failed.
    pub fn seat_error(&self) -> Option<&LinkError> {
        self.seat_error.as_ref()
    }

    /// Tells the session the time, and hands it what has arrived.
    ///
    /// Returns true if the session or its stage is a new one, for which the caller needs a new game.
    pub fn receive(&mut self, now: Duration) -> bool {
        let mut renewed = false;
        if let Some(session) = self.session() {
            session.set_time(now);
        }
        while let Ok(incoming) = self.incoming.try_recv() {
            match (incoming, &mut self.session) {
                (Incoming::ReseatFailed(why), _) => self.seat_error = Some(why),
                (Incoming::Welcome(welcome, active), session) => {
                    *session = Some((Session::new(welcome, active.connection.rtt(), now), active));
                    self.state = LinkState::Connected;
                    self.seat_error = None;
                    renewed = true;
                }
                (Incoming::Message(ServerMessage::ChatMessage(message)), _) => {
                    self.chat.push(now, message)
                }
                (Incoming::Message(message), Some((session, _))) => session.handle_message(message),
                (Incoming::Message(_), None) => {}
                (Incoming::State(state), _) => self.state = state,
            }
        }
        while let Some((session, active)) = &mut self.session {
            match active.snapshots.try_recv().map(|snapshot| session.receive(&snapshot)) {
                Ok(Ok(())) | Err(TryRecvError::Lagged(_)) => {}
                Ok(Err(malformed)) => {
                    self.state = LinkState::Ended(LinkError::from(malformed).into())
                }
                Err(_) => break,
            }
        }
        self.session().is_some_and(Session::take_stage_change) || renewed
    }

    /// Sends the session's outgoing messages and inputs.
    pub fn send(&mut self) {
        if let Some((session, active)) = &mut self.session {
            session.outgoing().for_each(|outgoing| drop(active.outgoing.try_send(outgoing)));
        }
    }

    pub fn state(&self) -> &LinkState {
        &self.state
    }

    /// Why the game has ended, if it has. It is given once.
    pub fn take_ending(&mut self) -> Option<JoinError> {
        let LinkState::Ended(error) = &mut self.state else { return None };
        Some(std::mem::replace(error, LinkError::from(CloseReason::Left).into()))
    }

    /// QUIC's counts for the latest connection.
    pub fn stats(&self) -> Option<ConnectionStats> {
        self.session.as_ref().map(|(_, active)| active.connection.stats())
    }

    /// The session of the latest connection.
    pub fn session(&mut self) -> Option<&mut Session> {
        self.session.as_mut().map(|(session, _)| session)
    }

    /// The same, to read.
    pub fn latest(&self) -> Option<&Session> {
        self.session.as_ref().map(|(session, _)| session)
    }

    /// The server's key, once it has let the player in.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        self.session.as_ref().map(|(_, active)| active.fingerprint)
    }

    /// Leaves, and waits for the close to be sent.
    pub async fn leave(self) {
        drop((self.incoming, self.session));
        self.task.await.ok();
    }
}
