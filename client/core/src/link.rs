//! The tokio shell around a [`Session`]: it joins, carries packets, and rejoins after an outage.
//!
//! The network runs in its own task, so a frame never waits for it, and the connection lives on
//! while a window is being dragged.

use std::convert::Infallible;

use std::time::Duration;

use bytes::Bytes;
use gobsmack_link::{
    Address, Call, FROM_SERVER, Fingerprint, LinkError, dial, read_frame, write_frame,
};
use gobsmack_protocol::{Farewell, ServerMessage, Welcome};
use quinn::{Connection, ConnectionStats};
use tokio::sync::broadcast::error::TryRecvError;
use tokio::sync::{broadcast, mpsc};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout};

use crate::{Chat, JoinError, Outgoing, Session, Ticket};

/// As long as the server holds a hero.
const REJOIN_FOR: Duration = Duration::from_secs(120);
const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(250);
const WELCOME_WITHIN: Duration = Duration::from_secs(20);
const QUEUE: usize = 256;
/// When frames stop, only the newest snapshots are kept, so that no backlog is played.
const SNAPSHOTS_KEPT: usize = 8;

#[derive(Debug)]
pub enum LinkState {
    Joining,
    Connected,
    Reconnecting,
    Ended(JoinError),
}

enum Incoming {
    Welcome(Welcome, Connection, Fingerprint, broadcast::Receiver<Bytes>),
    Message(ServerMessage),
    State(LinkState),
}

/// Dropping it leaves the game.
pub struct Link {
    /// It outlasts a reconnection.
    pub chat: Chat,
    state: LinkState,
    session: Option<(Session, broadcast::Receiver<Bytes>)>,
    connection: Option<Connection>,
    fingerprint: Option<Fingerprint>,
    incoming: mpsc::Receiver<Incoming>,
    outgoing: mpsc::Sender<Outgoing>,
    task: JoinHandle<()>,
}

impl Link {
    /// Starts to join, on the current tokio runtime.
    pub fn open(ticket: Ticket) -> Link {
        let (to_link, incoming) = mpsc::channel(QUEUE);
        let (outgoing, from_link) = mpsc::channel(QUEUE);
        let task = tokio::spawn(Carrier { ticket, to_link, from_link }.run());
        Link {
            chat: Chat::default(),
            state: LinkState::Joining,
            session: None,
            connection: None,
            fingerprint: None,
            incoming,
            outgoing,
            task,
        }
    }

    /// Tells the session the time, and hands it what has arrived.
    ///
    /// Returns true if the session is a new one, for which the caller needs a new game.
    pub fn receive(&mut self, now: Duration) -> bool {
        let mut renewed = false;
        if let Some(session) = self.session() {
            session.set_time(now);
        }
        while let Ok(incoming) = self.incoming.try_recv() {
            match (incoming, &mut self.session) {
                (Incoming::Welcome(welcome, connection, key, snapshots), session) => {
                    *session = Some((Session::new(welcome, connection.rtt(), now), snapshots));
                    (self.connection, self.fingerprint) = (Some(connection), Some(key));
                    self.state = LinkState::Connected;
                    renewed = true;
                }
                (Incoming::Message(ServerMessage::Chatter(line)), _) => self.chat.hear(now, line),
                (Incoming::Message(message), Some((session, _))) => session.hear(message),
                (Incoming::Message(_), None) => {}
                (Incoming::State(state), _) => self.state = state,
            }
        }
        while let Some((session, snapshots)) = &mut self.session {
            match snapshots.try_recv().map(|snapshot| session.receive(&snapshot)) {
                Ok(Ok(())) | Err(TryRecvError::Lagged(_)) => {}
                Ok(Err(malformed)) => {
                    self.state = LinkState::Ended(LinkError::from(malformed).into())
                }
                Err(_) => break,
            }
        }
        renewed
    }

    /// Sends what the session has to say.
    pub fn send(&mut self) {
        for outgoing in self.session.iter_mut().flat_map(|(session, _)| session.outgoing()) {
            self.outgoing.try_send(outgoing).ok();
        }
    }

    pub fn state(&self) -> &LinkState {
        &self.state
    }

    /// Why the game has ended, if it has. It is given once.
    pub fn take_ending(&mut self) -> Option<JoinError> {
        let LinkState::Ended(error) = &mut self.state else { return None };
        Some(std::mem::replace(error, LinkError::from(Farewell::Left).into()))
    }

    /// QUIC's counts for the latest connection.
    pub fn stats(&self) -> Option<ConnectionStats> {
        self.connection.as_ref().map(Connection::stats)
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
        self.fingerprint
    }

    /// Leaves, and waits for the goodbye to be sent.
    pub async fn leave(self) {
        drop((self.incoming, self.outgoing));
        self.task.await.ok();
    }
}

struct Carrier {
    ticket: Ticket,
    to_link: mpsc::Sender<Incoming>,
    from_link: mpsc::Receiver<Outgoing>,
}

impl Carrier {
    async fn run(mut self) {
        let Err(end) = self.stay_joined().await;
        self.to_link.send(Incoming::State(LinkState::Ended(end))).await.ok();
    }

    async fn stay_joined(&mut self) -> Result<Infallible, JoinError> {
        let first = async { Ok(self.say_hello(self.ticket.call().await?).await?) };
        let (mut call, mut welcome) = self.unless_left(first).await?;
        let address =
            Address { fingerprint: Some(call.fingerprint), ..self.ticket.address.clone() };
        loop {
            match self.carry(&mut call, welcome).await {
                Err(LinkError::Lost(_)) => {
                    self.tell(Incoming::State(LinkState::Reconnecting)).await?
                }
                Err(end) => {
                    call.end(Farewell::Left).await;
                    return Err(end.into());
                }
            }
            (call, welcome) = self.unless_left(self.rejoin(&address)).await?;
        }
    }

    async fn unless_left<T>(
        &self,
        work: impl Future<Output = Result<T, JoinError>>,
    ) -> Result<T, JoinError> {
        tokio::select! {
            biased;
            () = self.to_link.closed() => Err(LinkError::from(Farewell::Left).into()),
            outcome = work => outcome,
        }
    }

    async fn rejoin(&self, address: &Address) -> Result<(Call, Welcome), JoinError> {
        let start = Instant::now();
        loop {
            match async { self.say_hello(dial(&self.ticket.network, address).await?).await }.await {
                Err(error) if error.may_pass() && start.elapsed() < REJOIN_FOR => {
                    sleep(BETWEEN_ATTEMPTS).await
                }
                outcome => return Ok(outcome?),
            }
        }
    }

    async fn say_hello(&self, mut call: Call) -> Result<(Call, Welcome), LinkError> {
        let hello = self.ticket.hello(&call);
        write_frame(&mut call.send, &hello).await?;
        let welcome = timeout(WELCOME_WITHIN, read_frame(&mut call.recv, FROM_SERVER)).await;
        Ok((call, welcome.or(Err(LinkError::Silence(self.ticket.address.place())))??))
    }

    async fn carry(&mut self, call: &mut Call, welcome: Welcome) -> Result<Infallible, LinkError> {
        let Call { connection, send, recv, fingerprint } = call;
        // What was meant for the last connection would mislead this one.
        while self.from_link.try_recv().is_ok() {}
        let (snapshots, receiver) = broadcast::channel(SNAPSHOTS_KEPT);
        self.tell(Incoming::Welcome(welcome, connection.clone(), *fingerprint, receiver)).await?;
        let Carrier { to_link, from_link, .. } = self;
        let datagrams = async {
            loop {
                snapshots.send(connection.read_datagram().await?).ok();
            }
        };
        let messages = async {
            loop {
                let message = Incoming::Message(read_frame(recv, FROM_SERVER).await?);
                to_link.send(message).await.or(Err(Farewell::Left))?;
            }
        };
        let outgoing = async {
            loop {
                match from_link.recv().await.ok_or(Farewell::Left)? {
                    Outgoing::Message(message) => write_frame(send, &message).await?,
                    Outgoing::Inputs(packet) => drop(connection.send_datagram(packet.into())),
                }
            }
        };
        tokio::select! {
            biased;
            end = datagrams => end,
            end = messages => end,
            end = outgoing => end,
        }
    }

    async fn tell(&self, incoming: Incoming) -> Result<(), LinkError> {
        Ok(self.to_link.send(incoming).await.or(Err(Farewell::Left))?)
    }
}
