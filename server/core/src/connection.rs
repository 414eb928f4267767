//! The task that serves one connection, from its handshake to its end.

use std::convert::Infallible;
use std::time::Duration;

use gobsmack_protocol::{CloseReason, Hello, Pass, Request, ServerMessage, Welcome};
use gobsmack_transport::{
    FROM_CLIENT, LinkError, answer_greeting, challenge_client, read_frame, waive_password,
    write_frame,
};
use quinn::{Connection, Incoming, RecvStream, SendStream};
use serde::Serialize;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};
use tracing::info;

use crate::bucket::{Bucket, Rate};
use crate::gate::Slot;
use crate::lobby::{Admission, Lobby};
use crate::room::client_id;
use crate::room_task::{Peer, ToRoom};
use crate::{Caller, ConnectionId, Disconnect, Services};

/// Time enough for a handshake, a hello or an answer to cross a very bad link.
const PATIENCE: Duration = Duration::from_secs(20);
/// A client with this many messages unread has stopped reading.
const UNREAD_MESSAGES: usize = 128;

/// A game sends one for a key press, at most.
const MESSAGES: Rate = Rate { burst: 200, every: Duration::from_millis(25) };

struct ConnectionHandler {
    caller: Caller,
    connection: Connection,
    lobby: Lobby,
    services: Services,
}

pub async fn serve_connection(
    caller: Caller,
    incoming: Incoming,
    mut slot: Option<Slot>,
    lobby: Lobby,
    services: Services,
) {
    let Ok(Ok(connection)) = timeout(PATIENCE, incoming).await else { return };
    let handler = ConnectionHandler { caller, connection, lobby, services };
    let within_limits = slot.as_mut().is_none_or(Slot::prove);
    let end = if within_limits { handler.serve().await } else { Err(CloseReason::Busy.into()) };
    match end {
        Err(LinkError::Closed(reason)) => handler.disconnect(reason),
        Err(LinkError::NotGobsmack) => handler.disconnect(CloseReason::Malformed),
        Err(LinkError::OtherVersion(_)) => {
            handler.services.refusals.note(caller.ip, "OtherVersion");
            handler.linger().await;
            handler.disconnect(CloseReason::Left);
        }
        _ => handler.disconnect(CloseReason::Left),
    }
}

impl ConnectionHandler {
    async fn serve(&self) -> Result<(), LinkError> {
        let opening = async {
            let (mut send, mut recv) = self.connection.accept_bi().await?;
            answer_greeting(&mut send, &mut recv).await?;
            Ok::<_, LinkError>((read_frame(&mut recv, FROM_CLIENT).await?, send, recv))
        };
        let (request, mut send, mut recv): (Request, _, _) =
            timeout(PATIENCE, opening).await.or(Err(CloseReason::TooSlow))??;
        if let Some(pass) = request.pass() {
            let authenticated = self.authenticate(pass, &mut send, &mut recv);
            timeout(PATIENCE, authenticated).await.or(Err(CloseReason::TooSlow))??;
        }
        match request {
            Request::Join(hello) => self.play(hello, send, recv).await,
            Request::Status => self.answer(send, self.lobby.status().await?).await,
            Request::Rooms(pass) => {
                self.lobby.check_invited(self.caller.ip, pass).await?;
                self.answer(send, self.lobby.directory().await?).await
            }
            Request::Scores(pass, board) => {
                self.lobby.check_invited(self.caller.ip, pass).await?;
                let leaderboard = self.services.db_writer.leaderboard(board).await;
                self.answer(send, leaderboard.ok_or(CloseReason::NoScores)?).await
            }
        }
    }

    /// Refuses a caller who is banned, or who cannot prove the password.
    async fn authenticate(
        &self,
        pass: Pass,
        send: &mut SendStream,
        recv: &mut RecvStream,
    ) -> Result<(), LinkError> {
        let Some(password) = self.lobby.password_for(self.caller.ip, pass).await? else {
            return waive_password(send).await;
        };
        let proof = challenge_client(&self.connection, send, recv, &password).await?;
        self.lobby.count_guess(self.caller.ip, proof.is_some()).await?;
        proof.ok_or(CloseReason::WrongPassword)?.send(send).await
    }

    async fn answer(&self, mut send: SendStream, answer: impl Serialize) -> Result<(), LinkError> {
        timeout(PATIENCE, write_frame(&mut send, &answer))
            .await
            .or(Err(CloseReason::TooSlow))??;
        self.linger().await;
        Ok(())
    }

    /// Closing discards what is still on its way, so the client closes once it has read its answer.
    async fn linger(&self) {
        timeout(PATIENCE, self.connection.closed()).await.ok();
    }

    async fn play(
        &self,
        hello: Box<Hello>,
        mut send: SendStream,
        mut recv: RecvStream,
    ) -> Result<(), LinkError> {
        let ConnectionHandler { caller, connection, .. } = self;
        let names: Vec<_> =
            hello.players.iter().map(|player_info| player_info.name.as_str()).collect();
        let names = names.join(", ");
        let key = client_id(hello.pass.installation);
        let (messages, unread) = mpsc::channel(UNREAD_MESSAGES);
        let peer = Peer { caller: *caller, key, connection: connection.clone(), messages };
        let Admission { welcome, room, number } = self.lobby.join(peer, hello).await?;
        info!(from = %caller.ip, %key, room = number, names, "joined");
        let Err(end) = tokio::select! {
            biased;
            end = pass_messages(caller.id, &mut recv, &room) => end,
            end = write_messages(&mut send, &welcome, unread) => end,
        };
        let disconnect =
            if matches!(end, LinkError::Lost(_)) { Disconnect::Lost } else { Disconnect::Left };
        info!(%key, room = number, names, lost = disconnect == Disconnect::Lost, "left");
        room.send(ToRoom::Disconnect(caller.id, disconnect)).await.ok();
        Err(end)
    }

    fn disconnect(&self, why: CloseReason) {
        self.services.disconnect(self.caller, &self.connection, why);
    }
}

type Ending = Result<Infallible, LinkError>;

async fn pass_messages(
    id: ConnectionId,
    recv: &mut RecvStream,
    room: &mpsc::Sender<ToRoom>,
) -> Ending {
    let mut bucket = Bucket::default();
    let opened = Instant::now();
    loop {
        let message = read_frame(recv, FROM_CLIENT).await?;
        if !bucket.take(MESSAGES, opened.elapsed()) {
            return Err(CloseReason::Flooding.into());
        }
        room.send(ToRoom::Message(id, message)).await.or(Err(CloseReason::RoomFailed))?;
    }
}

async fn write_messages(
    send: &mut SendStream,
    welcome: &Welcome,
    mut unread: mpsc::Receiver<ServerMessage>,
) -> Ending {
    write_frame(send, welcome).await?;
    loop {
        write_frame(send, &unread.recv().await.ok_or(CloseReason::RoomFailed)?).await?;
    }
}
