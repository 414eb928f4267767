//! Connecting to a server.

use std::net::SocketAddr;
use std::time::Duration;

use gobsmack_protocol::{CloseReason, Password, Request, ServerStatus};
use quinn::{
    Connecting, Connection, ConnectionError, Endpoint, RecvStream, SendStream, TransportErrorCode,
};
use rustls::pki_types::CertificateDer;
use serde::de::DeserializeOwned;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout, timeout_at};

use crate::password::answer_challenge;
use crate::stream::{read_greeting, write_greeting};
use crate::{
    Address, Fingerprint, LinkError, MAX_SERVER_FRAME, Network, ProbeSecret, close_with,
    read_frame, write_frame,
};

/// A player hears within five seconds that nothing is there.
const FIRST_RESPONSE_TIMEOUT: Duration = Duration::from_millis(4500);
/// Once something has answered, a very bad link gets this long, and this many attempts.
const SLOW_LINK_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_ATTEMPTS: u32 = 4;
/// Time for the close frame to be sent. QUIC does not wait for it to be acknowledged.
const CLOSE_DELAY: Duration = Duration::from_millis(20);

/// A connection to a server whose key and version have been checked.
pub struct ServerConnection {
    pub connection: Connection,
    pub send: SendStream,
    pub recv: RecvStream,
    pub fingerprint: Fingerprint,
    /// The server has proved that it knows the password.
    pub proved_password: bool,
}

impl ServerConnection {
    /// Sends a request, and reads its answer. The password is used only if the server asks for it.
    pub async fn request<T: DeserializeOwned>(
        &mut self,
        request: &Request,
        password: Option<&Password>,
    ) -> Result<T, LinkError> {
        write_frame(&mut self.send, request).await?;
        if request.credentials().is_some() {
            answer_challenge(self, password).await?;
        }
        self.reply().await
    }

    /// The same, and then closes the connection.
    pub async fn query<T: DeserializeOwned>(
        mut self,
        request: &Request,
        password: Option<&Password>,
    ) -> Result<T, LinkError> {
        let answer = self.request(request, password).await;
        self.close(CloseReason::Left).await;
        answer
    }

    pub(crate) async fn reply<T: DeserializeOwned>(&mut self) -> Result<T, LinkError> {
        timeout(SLOW_LINK_TIMEOUT, read_frame(&mut self.recv, MAX_SERVER_FRAME))
            .await
            .or(Err(timed_out()))?
    }

    pub async fn close(self, reason: CloseReason) {
        close_with(&self.connection, reason);
        tokio::time::sleep(CLOSE_DELAY).await;
    }
}

/// Connects, and refuses a server whose key is not the one in `address`, if it has one.
pub async fn dial(network: &Network, address: &Address) -> Result<ServerConnection, LinkError> {
    dial_with(network, address, None).await
}

async fn dial_with(
    network: &Network,
    address: &Address,
    probe: Option<&ProbeSecret>,
) -> Result<ServerConnection, LinkError> {
    let mut attempt = 1;
    loop {
        let result = match first_response(network, address, probe).await {
            Ok(connecting) => timeout(SLOW_LINK_TIMEOUT, exchange_versions(connecting, address))
                .await
                .unwrap_or(Err(timed_out())),
            // The server answered an earlier attempt, so the link is at fault and not the address.
            Err(LinkError::NoResponse(_)) if attempt > 1 => Err(timed_out()),
            Err(error) => return Err(error),
        };
        match result {
            Err(LinkError::Lost(_)) if attempt < MAX_ATTEMPTS => attempt += 1,
            result => return result,
        }
    }
}

pub async fn status(network: &Network, address: &Address) -> Result<ServerStatus, LinkError> {
    dial(network, address).await?.query(&Request::Status, None).await
}

/// The same, as the server's own health probe, which its connection limits do not apply to.
pub async fn probe(
    network: &Network,
    address: &Address,
    secret: &ProbeSecret,
) -> Result<ServerStatus, LinkError> {
    dial_with(network, address, Some(secret)).await?.query(&Request::Status, None).await
}

fn timed_out() -> LinkError {
    ConnectionError::TimedOut.into()
}

/// Tries all of a name's addresses at once, since the server may listen on only one family.
async fn first_response(
    network: &Network,
    address: &Address,
    probe: Option<&ProbeSecret>,
) -> Result<Connecting, LinkError> {
    let deadline = Instant::now() + FIRST_RESPONSE_TIMEOUT;
    let resolved = timeout_at(deadline, network.resolve(address)).await;
    let servers = resolved.ok().and_then(Result::ok).unwrap_or_default();
    let mut failure = LinkError::UnknownHost(address.host.clone());
    let mut handshakes = JoinSet::new();
    for server in servers {
        match network.client_endpoint(server) {
            Ok(mut endpoint) => {
                if let Some(secret) = probe {
                    endpoint.set_default_client_config(secret.client_config());
                }
                handshakes.spawn(start_handshake(endpoint, server));
            }
            Err(error) => failure = error.into(),
        }
    }
    if !handshakes.is_empty() {
        failure = LinkError::NoResponse(address.authority());
    }
    while let Ok(Some(Ok(answer))) = timeout_at(deadline, handshakes.join_next()).await {
        match answer {
            Ok(connecting) => return Ok(connecting),
            Err(refusal) => failure = refusal.unwrap_or(failure),
        }
    }
    Err(failure)
}

/// Waits for the server's first handshake data. The error is `None` if nothing answered.
async fn start_handshake(
    endpoint: Endpoint,
    server: SocketAddr,
) -> Result<Connecting, Option<LinkError>> {
    let mut connecting = endpoint.connect(server, "gobsmack").or(Err(None))?;
    match connecting.handshake_data().await {
        Ok(_) => Ok(connecting),
        Err(ConnectionError::TimedOut) => Err(None),
        Err(ConnectionError::ConnectionClosed(close))
            if close.error_code == TransportErrorCode::CONNECTION_REFUSED =>
        {
            Err(Some(CloseReason::Busy.into()))
        }
        Err(_) => Err(Some(LinkError::NotGobsmack)),
    }
}

async fn exchange_versions(
    connecting: Connecting,
    address: &Address,
) -> Result<ServerConnection, LinkError> {
    let connection = connecting.await?;
    let found = fingerprint(&connection).ok_or(LinkError::NotGobsmack)?;
    if let Some(expected) = address.fingerprint.filter(|expected| *expected != found) {
        return Err(LinkError::KeyMismatch { expected, found });
    }
    let (mut send, mut recv) = connection.open_bi().await?;
    write_greeting(&mut send).await?;
    read_greeting(&mut recv).await?;
    Ok(ServerConnection { connection, send, recv, fingerprint: found, proved_password: false })
}

fn fingerprint(connection: &Connection) -> Option<Fingerprint> {
    let chain = connection.peer_identity()?.downcast::<Vec<CertificateDer>>().ok()?;
    Fingerprint::of(chain.first()?).ok()
}
