//! The task behind a [`Link`](super::Link): it dials, carries packets, and dials again.

use std::convert::Infallible;
use std::pin::pin;
use std::time::Duration;

use gobsmack_protocol::{CloseReason, PlayerInfo, ServerMessage, Welcome};
use gobsmack_session::Outgoing;
use gobsmack_transport::{
    Address, LinkError, MAX_SERVER_FRAME, ServerConnection, dial, read_frame, write_frame,
};
use tokio::sync::{Notify, broadcast, mpsc, watch};
use tokio::time::{Instant, sleep};

use super::{ActiveConnection, Incoming, LinkState, QUEUE};
use crate::{ConnectParams, JoinError, Keyring};

/// Long enough for a server's machine to restart.
const REJOIN_FOR: Duration = Duration::from_secs(600);
const REDIAL_INTERVAL: Duration = Duration::from_millis(250);
/// The game goes on meanwhile, and the server counts each call.
const RESEAT_INTERVAL: Duration = Duration::from_secs(4);
/// When frames stop, only the newest snapshots are kept, so that no backlog is played.
const SNAPSHOTS_KEPT: usize = 8;

pub struct ConnectionTask {
    pub params: ConnectParams,
    pub wanted: watch::Receiver<Vec<PlayerInfo>>,
    pub to_link: mpsc::Sender<Incoming>,
}

/// A call that the server has welcomed.
struct Joined {
    call: ServerConnection,
    welcome: Welcome,
    /// The local indices that its hello asked seats for.
    asked: Vec<u8>,
}

impl ConnectionTask {
    pub async fn run(mut self) {
        let Err(end) = self.stay_joined().await;
        self.tell(Incoming::State(LinkState::Ended(end))).await.ok();
    }

    async fn stay_joined(&mut self) -> Result<Infallible, JoinError> {
        let first =
            async { Ok(self.say_hello(self.params.call().await?, &self.params.address).await?) };
        let mut joined = self.until_link_dropped::<_, JoinError>(first).await?;
        if !joined.call.proved_password {
            // Redials are not the player's doing, and each would give this server a guess at it.
            self.params.password = None;
            self.params.keyring = Keyring::default();
        }
        // If the room has gone, every player is told so, and none is put in another unawares.
        let fingerprint = Some(joined.call.fingerprint);
        let room = Some(joined.welcome.room.clone());
        let address = Address { fingerprint, room, ..self.params.address.clone() };
        loop {
            let state = match self.play(&mut joined, &address).await {
                Ok(next) => {
                    joined = next;
                    continue;
                }
                Err(LinkError::Lost(_)) => LinkState::Reconnecting,
                Err(LinkError::Closed(CloseReason::ShuttingDown)) => LinkState::AwaitingRestart,
                Err(end) => {
                    joined.call.close(CloseReason::Left).await;
                    return Err(end.into());
                }
            };
            joined = match self.until_link_dropped(self.rejoin(&address, state)).await {
                Err(error @ LinkError::VersionMismatch(_)) => {
                    return Err(JoinError::Outdated(error));
                }
                outcome => outcome?,
            };
        }
    }

    /// Carries a connection until it ends, or another with other seats takes over.
    async fn play(&self, joined: &mut Joined, address: &Address) -> Result<Joined, LinkError> {
        let Joined { call, welcome, asked } = joined;

        let vacancy = Notify::new();
        let mut wanted = self.wanted.clone();
        let mut pumping = pin!(self.pump(call, welcome.clone(), &vacancy));
        let mut delay = Duration::ZERO;
        loop {
            let due = async {
                sleep(delay).await;
                tokio::select! {
                    biased;
                    Ok(_) = wanted.wait_for(|players| local_indices(players) != *asked) => false,
                    () = vacancy.notified() => true,
                }
            };
            let for_vacancy = tokio::select! {
                biased;
                Err(end) = &mut pumping => return Err(end),
                for_vacancy = due => for_vacancy,
            };
            let mut attempt = pin!(self.redial(address));
            let outcome = tokio::select! {
                biased;
                outcome = &mut attempt => outcome,
                Err(end) = &mut pumping => return self.hand_over(end, attempt, address).await,
            };
            match outcome {
                Ok(next) => return Ok(next),
                Err(why) => self.tell(Incoming::ReseatFailed(why)).await?,
            }
            if for_vacancy {
                vacancy.notify_one();
            }
            delay = RESEAT_INTERVAL;
        }
    }

    /// The server closes the old connection as it welcomes the new, and either can be heard first.
    async fn hand_over(
        &self,
        end: LinkError,
        attempt: impl Future<Output = Result<Joined, LinkError>>,
        address: &Address,
    ) -> Result<Joined, LinkError> {
        if !matches!(end, LinkError::Closed(CloseReason::Replaced)) {
            return Err(end);
        }
        match self.until_link_dropped(attempt).await {
            Err(why) if why.is_transient() => {
                self.until_link_dropped(self.rejoin(address, LinkState::Reconnecting)).await
            }
            outcome => outcome,
        }
    }

    async fn until_link_dropped<T, E: From<LinkError>>(
        &self,
        work: impl Future<Output = Result<T, E>>,
    ) -> Result<T, E> {
        tokio::select! {
            biased;
            () = self.to_link.closed() => Err(LinkError::from(CloseReason::Left).into()),
            outcome = work => outcome,
        }
    }

    async fn rejoin(&self, address: &Address, state: LinkState) -> Result<Joined, LinkError> {
        self.tell(Incoming::State(state)).await?;
        let start = Instant::now();
        let may_pass = |error: &LinkError| {
            error.is_transient() || matches!(error, LinkError::Closed(CloseReason::ShuttingDown))
        };
        loop {
            match self.redial(address).await {
                Err(error) if may_pass(&error) && start.elapsed() < REJOIN_FOR => {
                    sleep(REDIAL_INTERVAL).await
                }
                outcome => return outcome,
            }
        }
    }

    async fn redial(&self, address: &Address) -> Result<Joined, LinkError> {
        self.say_hello(dial(&self.params.network, address).await?, address).await
    }

    async fn say_hello(
        &self,
        mut call: ServerConnection,
        address: &Address,
    ) -> Result<Joined, LinkError> {
        let players = self.wanted.borrow().clone();
        let asked = local_indices(&players);
        let params = ConnectParams { players, address: address.clone(), ..self.params.clone() };
        Ok(Joined { welcome: params.join(&mut call).await?, call, asked })
    }

    async fn pump(
        &self,
        call: &mut ServerConnection,
        welcome: Welcome,
        vacancy: &Notify,
    ) -> Result<Infallible, LinkError> {
        let ServerConnection { connection, send, recv, fingerprint, .. } = call;
        let (arrivals, snapshots) = broadcast::channel(SNAPSHOTS_KEPT);
        let (outgoing, mut from_link) = mpsc::channel(QUEUE);
        let active = ActiveConnection {
            connection: connection.clone(),
            fingerprint: *fingerprint,
            snapshots,
            outgoing,
        };
        self.tell(Incoming::Welcome(welcome, active)).await?;
        let datagrams = async {
            loop {
                arrivals.send(connection.read_datagram().await?).ok();
            }
        };
        let messages = async {
            loop {
                match read_frame(recv, MAX_SERVER_FRAME).await? {
                    ServerMessage::Vacancy => vacancy.notify_one(),
                    message => self.tell(Incoming::Message(message)).await?,
                }
            }
        };
        let outgoing = async {
            loop {
                match from_link.recv().await.ok_or(CloseReason::Left)? {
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
        Ok(self.to_link.send(incoming).await.or(Err(CloseReason::Left))?)
    }
}

fn local_indices(players: &[PlayerInfo]) -> Vec<u8> {
    players.iter().map(|player| player.local_index).collect()
}
