//! The socket in the data folder that carries a host's commands: a line of JSON each way.

mod output;

use std::env;
use std::fs::{self, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Error, Result, anyhow, ensure};
use gobsmack_server::admin::{self, AdminCommand, AdminOutput, AdminResult};
use gobsmack_server_core::Lobby;
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{UnixListener, UnixStream};
use tokio::time::{sleep, timeout};

use crate::data_dir::{DataDir, SOCKET};
use crate::reload::Reloader;
use output::print_output;

const MAX_COMMAND_BYTES: u64 = 64 * 1024;
const TIMEOUT: Duration = Duration::from_secs(15);
const POLL_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Serialize, Deserialize)]
pub enum Request {
    Command(AdminCommand),
    Reload,
}

/// Dropping it removes the socket.
pub struct AdminSocket(PathBuf);

impl AdminSocket {
    /// Call with the folder locked, so that a socket already there is a dead server's.
    pub fn open(data_dir: &DataDir, lobby: Lobby, reloader: Reloader) -> io::Result<AdminSocket> {
        let path = data_dir.path().join(SOCKET);
        fs::remove_file(&path).ok();
        // Both ends name it from inside the folder, since a socket's whole path may have only 100 bytes.
        let started_in = env::current_dir();
        env::set_current_dir(data_dir.path())?;
        let listener = UnixListener::bind(SOCKET);
        // A reload reads the options again, and their paths start from there.
        started_in.and_then(env::set_current_dir).ok();
        let listener = listener?;
        fs::set_permissions(&path, Permissions::from_mode(0o600))?;
        tokio::spawn(async move {
            loop {
                match listener.accept().await {
                    Ok((stream, _)) => {
                        let serving = serve_connection(stream, lobby.clone(), reloader.clone());
                        tokio::spawn(timeout(TIMEOUT, serving));
                    }
                    Err(_) => sleep(POLL_INTERVAL).await,
                }
            }
        });
        Ok(AdminSocket(path))
    }
}

impl Drop for AdminSocket {
    fn drop(&mut self) {
        fs::remove_file(&self.0).ok();
    }
}

async fn serve_connection(mut stream: UnixStream, lobby: Lobby, reloader: Reloader) -> Result<()> {
    // The socket's permissions enforce this too, but they are set a moment after it is bound.
    let peer_uid = stream.peer_cred()?.uid();
    ensure!(peer_uid == 0 || peer_uid == rustix::process::geteuid().as_raw());
    let mut line = String::new();
    BufReader::new((&mut stream).take(MAX_COMMAND_BYTES)).read_line(&mut line).await?;
    let reply = match serde_json::from_str(&line) {
        Ok(Request::Command(command)) => admin::execute(&lobby, command).await,
        Ok(Request::Reload) => {
            reloader.reload(&lobby).await.map(AdminOutput::Done).map_err(|why| format!("{why:#}"))
        }
        Err(_) => Err("The order was too long, or came from another version of the server.".into()),
    };
    Ok(stream.write_all(&serde_json::to_vec(&reply)?).await?)
}

/// Sends a command to the server that runs from the folder, and prints its output.
pub async fn run_command(data_dir: &DataDir, request: Request, json: bool) -> Result<()> {
    print_output(&send(data_dir, &request).await?, json)?;
    let Request::Command(AdminCommand::Drain { .. }) = request else { return Ok(()) };
    let undrained = Request::Command(AdminCommand::Undrained);
    while send(data_dir, &undrained).await? != AdminOutput::Rooms(Vec::new()) {
        sleep(POLL_INTERVAL).await;
    }
    print_output(
        &AdminOutput::Done("Every room has closed. The server can be stopped.".into()),
        json,
    )
}

async fn send(data_dir: &DataDir, request: &Request) -> Result<AdminOutput> {
    let exchange = async {
        env::set_current_dir(data_dir.path())?;
        let mut stream = UnixStream::connect(SOCKET).await?;
        let mut reply = String::new();
        stream.write_all(format!("{}\n", serde_json::to_string(request)?).as_bytes()).await?;
        BufReader::new(stream).read_line(&mut reply).await?;
        io::Result::Ok(serde_json::from_str::<AdminResult>(&reply)?)
    };
    let reply = timeout(TIMEOUT, exchange).await.unwrap_or(Err(ErrorKind::TimedOut.into()));
    reply.map_err(|error| explain(data_dir, &error))?.map_err(Error::msg)
}

fn explain(folder: &DataDir, error: &io::Error) -> Error {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::ConnectionRefused => {
            anyhow!(
                "no server takes orders in the data folder {folder}. Start one, or give its --data-dir."
            )
        }
        ErrorKind::PermissionDenied => {
            anyhow!("only the user who runs the server in {folder} may give it orders.")
        }
        _ => anyhow!("the server in {folder} did not answer: {error}"),
    }
}
