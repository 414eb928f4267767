//! The task that attends one connection, from its handshake to its end.

use std::convert::Infallible;
use std::time::Duration;

use gobsmack_link::{FROM_CLIENT, LinkError, answer_greeting, hang_up, read_frame, write_frame};
use gobsmack_protocol::{Farewell, Hello, Request, ServerMessage};
use quinn::{Connection, Incoming, RecvStream, SendStream};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tracing::info;

use crate::lobby::{Admission, Lobby};
use crate::room_task::{Peer, ToRoom};
use crate::{ConnectionId, Parting};

/// Time enough for a handshake, or a hello, to cross a very bad link.
const PATIENCE: Duration = Duration::from_secs(20);
/// A client with this many messages unread has stopped reading.
const UNREAD_MESSAGES: usize = 64;

pub async fn attend(id: ConnectionId, incoming: Incoming, lobby: Lobby) {
    let Ok(Ok(connection)) = timeout(PATIENCE, incoming).await else { return };
    let farewell = match converse(id, &connection, &lobby).await {
        Err(LinkError::Closed(farewell)) => farewell,
        Err(LinkError::NotGobsmack) => Farewell::Malformed,
        Err(LinkError::OtherVersion(version)) => {
            info!(from = %connection.remote_address(), version, "refused another protocol version");
            linger(&connection).await;
            Farewell::Left
        }
        _ => Farewell::Left,
    };
    hang_up(&connection, farewell);
}

/// Closing discards what is still on its way, so the client closes once it has read its answer.
async fn linger(connection: &Connection) {
    timeout(PATIENCE, connection.closed()).await.ok();
}

async fn converse(
    id: ConnectionId,
    connection: &Connection,
    lobby: &Lobby,
) -> Result<(), LinkError> {
    let opening = async {
        let (mut send, mut recv) = connection.accept_bi().await?;
        answer_greeting(&mut send, &mut recv).await?;
        Ok::<_, LinkError>((read_frame(&mut recv, FROM_CLIENT).await?, send, recv))
    };
    match timeout(PATIENCE, opening).await.or(Err(Farewell::TooSlow))?? {
        (Request::Join(hello), send, recv) => {
            play(id, connection, lobby, hello, (send, recv)).await
        }
        (Request::Status, mut send, _) => {
            write_frame(&mut send, &lobby.status().await?).await?;
            linger(connection).await;
            Ok(())
        }
    }
}

async fn play(
    id: ConnectionId,
    connection: &Connection,
    lobby: &Lobby,
    hello: Hello,
    (mut send, mut recv): (SendStream, RecvStream),
) -> Result<(), LinkError> {
    let names: Vec<_> = hello.players.iter().map(|entrant| entrant.name.to_string()).collect();
    let (messages, unread) = mpsc::channel(UNREAD_MESSAGES);
    let peer = Peer { id, connection: connection.clone(), messages };
    let admission = lobby.join(peer, hello).await?;
    let Admission { room, room_name, .. } = &admission;
    info!(from = %connection.remote_address(), room = %room_name, ?names, "joined");
    let Err(end) = tokio::select! {
        biased;
        end = pass_datagrams(id, connection, room) => end,
        end = pass_messages(id, &mut recv, room) => end,
        end = write_messages(&mut send, &admission, unread) => end,
    };
    let parting = if matches!(end, LinkError::Lost(_)) { Parting::Lost } else { Parting::Left };
    match end {
        LinkError::Closed(Farewell::Left) => info!(room = %room_name, ?names, "left"),
        _ => info!(room = %room_name, ?names, why = ?end.to_string(), "dropped"),
    }
    room.send(ToRoom::Part(id, parting)).await.ok();
    Err(end)
}

type Ending = Result<Infallible, LinkError>;

async fn pass_datagrams(
    id: ConnectionId,
    connection: &Connection,
    room: &mpsc::Sender<ToRoom>,
) -> Ending {
    loop {
        let datagram = ToRoom::Datagram(id, connection.read_datagram().await?);
        room.send(datagram).await.or(Err(Farewell::RoomFailed))?;
    }
}

async fn pass_messages(
    id: ConnectionId,
    recv: &mut RecvStream,
    room: &mpsc::Sender<ToRoom>,
) -> Ending {
    loop {
        let message = ToRoom::Message(id, read_frame(recv, FROM_CLIENT).await?);
        room.send(message).await.or(Err(Farewell::RoomFailed))?;
    }
}

async fn write_messages(
    send: &mut SendStream,
    admission: &Admission,
    mut unread: mpsc::Receiver<ServerMessage>,
) -> Ending {
    write_frame(send, &admission.welcome).await?;
    loop {
        write_frame(send, &unread.recv().await.ok_or(Farewell::RoomFailed)?).await?;
    }
}
