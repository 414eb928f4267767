//! The local socket that carries a host's commands: a line of JSON each way.

#[cfg_attr(unix, path = "admin_socket/unix.rs")]
#[cfg_attr(windows, path = "admin_socket/windows.rs")]
mod local_socket;
mod output;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use gobsmack_server::admin::{self, AdminCommand, AdminOutput, AdminResult};
use gobsmack_server_core::Lobby;
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};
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
        let mut listener = local_socket::Listener::bind(data_dir.path())?;
        tokio::spawn(async move {
            loop {
                match listener.accept().await {
                    Ok(stream) => {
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

async fn serve_connection(
    mut stream: impl AsyncRead + AsyncWrite + Unpin,
    lobby: Lobby,
    reloader: Reloader,
) -> Result<()> {
    let mut line = String::new();
    BufReader::new((&mut stream).take(MAX_COMMAND_BYTES)).read_line(&mut line).await?;
    let reply = match serde_json::from_str(&line) {
        Ok(Request::Command(command)) => admin::execute(&lobby, command).await,
        Ok(Request::Reload) => {
            reloader.reload(&lobby).await.map(AdminOutput::Done).map_err(|why| format!("{why:#}"))
        }
        Err(_) => {
            Err("The command was too long, or came from another version of the server.".into())
        }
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
        let mut stream = local_socket::connect(data_dir.path()).await?;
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
                "no server takes commands in the data folder {folder}. Start one, or give its --data-dir."
            )
        }
        ErrorKind::PermissionDenied => {
            anyhow!("only the user who runs the server in {folder} may give it commands.")
        }
        _ => anyhow!("the server in {folder} did not answer: {error}"),
    }
}
