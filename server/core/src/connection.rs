//! The task that serves one connection, from its handshake to its end.

use std::convert::Infallible;
use std::time::Duration;

use gobsmack_protocol::{CloseReason, Credentials, Hello, Request, ServerMessage, Welcome};
use gobsmack_transport::{
    LinkError, MAX_CLIENT_FRAME, answer_greeting, challenge_client, read_frame, send_no_challenge,
    write_frame,
};
use quinn::{Connection, Incoming, RecvStream, SendStream};
use serde::Serialize;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};
use tracing::info;

use crate::connection_limiter::Permit;
use crate::lobby::{Admission, Lobby};
use crate::rate_limit::{Rate, RateLimiter};
use crate::room::client_id;
use crate::room_task::{ConnectionHandle, ToRoom};
use crate::{ConnectionId, Disconnect, Peer, Services};

/// Time enough for a handshake, a hello or an answer to cross a very bad link.
const TIMEOUT: Duration = Duration::from_secs(20);
/// A client with this many messages unread has stopped reading.
const MAX_UNREAD_MESSAGES: usize = 128;

/// A game sends one for a key press, at most.
const MESSAGE_RATE: Rate = Rate { burst: 200, interval: Duration::from_millis(25) };

struct ConnectionHandler {
    peer: Peer,
    /// Once its request has given them.
    credentials: Option<Credentials>,
    connection: Connection,
    lobby: Lobby,
    services: Services,
}

pub async fn serve_connection(
    peer: Peer,
    incoming: Incoming,
    mut permit: Option<Permit>,
    lobby: Lobby,
    services: Services,
) {
    let Ok(Ok(connection)) = timeout(TIMEOUT, incoming).await else { return };
    let mut handler = ConnectionHandler { peer, credentials: None, connection, lobby, services };
    let within_limits = permit.as_mut().is_none_or(Permit::validate);
    let end = if within_limits { handler.serve().await } else { Err(CloseReason::Busy.into()) };
    match end {
        Err(LinkError::Closed(reason)) => handler.disconnect(reason),
        Err(LinkError::NotGobsmack) => handler.disconnect(CloseReason::Malformed),
        Err(LinkError::VersionMismatch(_)) => {
            handler.services.refusals.record(peer.ip, "OtherVersion");
            handler.linger().await;
            handler.disconnect(CloseReason::Left);
        }
        _ => handler.disconnect(CloseReason::Left),
    }
}

impl ConnectionHandler {
    async fn serve(&mut self) -> Result<(), LinkError> {
        let opening = async {
            let (mut send, mut recv) = self.connection.accept_bi().await?;
            answer_greeting(&mut send, &mut recv).await?;
            Ok::<_, LinkError>((read_frame(&mut recv, MAX_CLIENT_FRAME).await?, send, recv))
        };
        let (request, mut send, mut recv): (Request, _, _) =
            timeout(TIMEOUT, opening).await.or(Err(CloseReason::TooSlow))??;
        self.credentials = request.credentials();
        if let Some(credentials) = self.credentials {
            let authenticated = self.authenticate(credentials, &mut send, &mut recv);
            timeout(TIMEOUT, authenticated).await.or(Err(CloseReason::TooSlow))??;
        }
        match request {
            Request::Join(hello) => self.play(hello, send, recv).await,
            Request::Status => self.respond(send, self.lobby.status().await?).await,
            Request::Rooms(credentials) => {
                self.lobby.check_invited(self.peer.ip, credentials).await?;
                self.respond(send, self.lobby.directory(credentials.token).await?).await
            }
            Request::Scores(credentials, board) => {
                self.lobby.check_invited(self.peer.ip, credentials).await?;
                let leaderboard = self.services.db_writer.leaderboard(board).await;
                self.respond(send, leaderboard.ok_or(CloseReason::NoScores)?).await
            }
        }
    }

    /// Refuses a client that is banned, or that cannot prove the password.
    async fn authenticate(
        &self,
        credentials: Credentials,
        send: &mut SendStream,
        recv: &mut RecvStream,
    ) -> Result<(), LinkError> {
        let Some(password) = self.lobby.password_for(self.peer.ip, credentials).await? else {
            return send_no_challenge(send).await;
        };
        let proof = challenge_client(&self.connection, send, recv, &password).await?;
        self.lobby.count_guess(self.peer.ip, proof.is_some()).await?;
        proof.ok_or(CloseReason::WrongPassword)?.send(send).await
    }

    async fn respond(&self, mut send: SendStream, answer: impl Serialize) -> Result<(), LinkError> {
        timeout(TIMEOUT, write_frame(&mut send, &answer)).await.or(Err(CloseReason::TooSlow))??;
        self.linger().await;
        Ok(())
    }

    /// Closing discards what is still on its way, so the client closes once it has read its answer.
    async fn linger(&self) {
        timeout(TIMEOUT, self.connection.closed()).await.ok();
    }

    async fn play(
        &self,
        hello: Box<Hello>,
        mut send: SendStream,
        mut recv: RecvStream,
    ) -> Result<(), LinkError> {
        let ConnectionHandler { peer, connection, .. } = self;
        let names: Vec<_> =
            hello.players.iter().map(|player_info| player_info.label().to_string()).collect();
        let names = names.join(", ");
        let credentials = hello.credentials;
        let key = client_id(credentials.installation);
        let (messages, unread) = mpsc::channel(MAX_UNREAD_MESSAGES);
        let handle =
            ConnectionHandle { peer: *peer, credentials, connection: connection.clone(), messages };
        let Admission { welcome, room, number } = self.lobby.join(handle, hello).await?;
        info!(from = %peer.ip, %key, room = number, names, "joined");
        let Err(end) = tokio::select! {
            biased;
            end = forward_messages(peer.id, &mut recv, &room) => end,
            end = write_messages(&mut send, &welcome, unread) => end,
        };
        let disconnect =
            if matches!(end, LinkError::Lost(_)) { Disconnect::Lost } else { Disconnect::Left };
        info!(%key, room = number, names, lost = disconnect == Disconnect::Lost, "left");
        room.send(ToRoom::Disconnect(peer.id, disconnect)).await.ok();
        Err(end)
    }

    fn disconnect(&self, why: CloseReason) {
        self.services.disconnect(self.peer, self.credentials, &self.connection, why);
    }
}

async fn forward_messages(
    id: ConnectionId,
    recv: &mut RecvStream,
    room: &mpsc::Sender<ToRoom>,
) -> Result<Infallible, LinkError> {
    let mut limiter = RateLimiter::default();
    let opened = Instant::now();
    loop {
        let message = read_frame(recv, MAX_CLIENT_FRAME).await?;
        if !limiter.try_acquire(MESSAGE_RATE, opened.elapsed()) {
            return Err(CloseReason::Flooding.into());
        }
        room.send(ToRoom::Message(id, message)).await.or(Err(CloseReason::RoomFailed))?;
    }
}

async fn write_messages(
    send: &mut SendStream,
    welcome: &Welcome,
    mut unread: mpsc::Receiver<ServerMessage>,
) -> Result<Infallible, LinkError> {
    write_frame(send, welcome).await?;
    loop {
        write_frame(send, &unread.recv().await.ok_or(CloseReason::RoomFailed)?).await?;
    }
}
