//! Both ends prove that they know the password, and neither sends it.
//!
//! This is SPAKE2, with key confirmation. Its identities hold a secret exported from the TLS
//! session, so a proof is worthless on any other connection and cannot be relayed. Whoever does not
//! know the password can test one guess in an exchange, and none offline.

use gobsmack_protocol::{CloseReason, Malformed, Password};
use quinn::{Connection, RecvStream, SendStream};
use ring::hmac;
use serde::{Deserialize, Serialize};
use spake2::{Ed25519Group, Identity, Spake2};

use crate::{LinkError, MAX_CLIENT_FRAME, ServerConnection, read_frame, write_frame};

const EXPORTER_LABEL: &[u8] = b"EXPORTER-gobsmack-password";
const CLIENT: &[u8] = b"client";
const SERVER: &[u8] = b"server";

/// The server's SPAKE2 message. It sends none to a client that needs no password.
type Challenge = Option<Vec<u8>>;

/// A client that has no password sends none.
#[derive(Serialize, Deserialize)]
struct Response {
    message: Vec<u8>,
    proof: Vec<u8>,
}

/// Made only for a client whose own proof was right, since sending it confirms the client's guess.
pub struct ServerProof(hmac::Tag);

impl ServerProof {
    pub async fn send(self, send: &mut SendStream) -> Result<(), LinkError> {
        write_frame(send, &self.0.as_ref()).await
    }
}

/// Tells a client that it needs no password.
pub async fn send_no_challenge(send: &mut SendStream) -> Result<(), LinkError> {
    write_frame(send, &Challenge::None).await
}

/// Asks a client to prove the password. Returns `None` if its proof is wrong.
pub async fn challenge_client(
    connection: &Connection,
    send: &mut SendStream,
    recv: &mut RecvStream,
    password: &Password,
) -> Result<Option<ServerProof>, LinkError> {
    let (password, client, server) = spake_inputs(connection, password)?;
    let (exchange, message) = Spake2::<Ed25519Group>::start_b(&password, &client, &server);
    write_frame(send, &Challenge::Some(message)).await?;
    let response: Option<Response> = read_frame(recv, MAX_CLIENT_FRAME).await?;
    let response = response.ok_or(CloseReason::PasswordNeeded)?;
    let key = confirmation_key(exchange, &response.message)?;
    let is_right = hmac::verify(&key, CLIENT, &response.proof).is_ok();
    Ok(is_right.then(|| ServerProof(hmac::sign(&key, SERVER))))
}

/// The client's half. A server that asks for no password learns nothing, not even if there is one.
pub(crate) async fn answer_challenge(
    conn: &mut ServerConnection,
    password: Option<&Password>,
) -> Result<(), LinkError> {
    let challenge: Challenge = conn.reply().await?;
    let Some(challenge) = challenge else { return Ok(()) };
    let Some(password) = password else {
        write_frame(&mut conn.send, &None::<Response>).await?;
        // Wait for the server to close the connection, so that it counts the refusal.
        return Err(conn.reply::<()>().await.err().unwrap_or(Malformed.into()));
    };
    let (password, client, server) = spake_inputs(&conn.connection, password)?;
    let (exchange, message) = Spake2::<Ed25519Group>::start_a(&password, &client, &server);
    let key = confirmation_key(exchange, &challenge)?;
    let proof = hmac::sign(&key, CLIENT).as_ref().to_vec();
    write_frame(&mut conn.send, &Some(Response { message, proof })).await?;
    match conn.reply::<Vec<u8>>().await {
        Ok(proof) if hmac::verify(&key, SERVER, &proof).is_ok() => {
            conn.proved_password = true;
            Ok(())
        }
        Err(LinkError::Closed(
            why @ (CloseReason::WrongPassword | CloseReason::TooManyGuesses),
        )) => Err(why.into()),
        // This must not look transient, since each retry would give an impostor another guess.
        _ => Err(LinkError::PasswordUnproven),
    }
}

fn spake_inputs(
    connection: &Connection,
    password: &Password,
) -> Result<(spake2::Password, Identity, Identity), Malformed> {
    let mut binding = [0; 32];
    connection.export_keying_material(&mut binding, EXPORTER_LABEL, b"").or(Err(Malformed))?;
    let identity = |side: &[u8]| Identity::new(&[side, &binding].concat());
    Ok((spake2::Password::new(password.as_bytes()), identity(CLIENT), identity(SERVER)))
}

fn confirmation_key(exchange: Spake2<Ed25519Group>, theirs: &[u8]) -> Result<hmac::Key, Malformed> {
    let secret = exchange.finish(theirs).or(Err(Malformed))?;
    Ok(hmac::Key::new(hmac::HMAC_SHA256, &secret))
}
