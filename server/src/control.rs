//! The socket in the data folder that carries a host's commands: a line of JSON each way.

use std::fs::{self, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use anyhow::{Error, Result, anyhow, ensure};
use gobsmack_server::admin::{self, AdminCommand, Answer, Reply};
use gobsmack_server_core::Lobby;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{UnixListener, UnixStream};
use tokio::time::{sleep, timeout};

use crate::data_dir::DataDir;
use crate::report;

/// Both ends use it from inside the folder, since a socket's whole path may have only 100 bytes.
const SOCKET: &str = "admin.sock";
const LONGEST_COMMAND: u64 = 64 * 1024;
const PATIENCE: Duration = Duration::from_secs(15);
const LOOK_EVERY: Duration = Duration::from_millis(250);

/// Dropping it removes the socket.
pub struct Control(());

impl Control {
    /// Call with the folder claimed, so that a socket already there is a dead server's.
    pub fn open(data_dir: &DataDir, lobby: Lobby) -> io::Result<Control> {
        data_dir.enter()?;
        fs::remove_file(SOCKET).ok();
        let listener = UnixListener::bind(SOCKET)?;
        fs::set_permissions(SOCKET, Permissions::from_mode(0o600))?;
        tokio::spawn(async move {
            loop {
                match listener.accept().await {
                    Ok((stream, _)) => drop(tokio::spawn(timeout(
                        PATIENCE,
                        serve_connection(stream, lobby.clone()),
                    ))),
                    Err(_) => sleep(LOOK_EVERY).await,
                }
            }
        });
        Ok(Control(()))
    }
}

impl Drop for Control {
    fn drop(&mut self) {
        fs::remove_file(SOCKET).ok();
    }
}

async fn serve_connection(mut stream: UnixStream, lobby: Lobby) -> Result<()> {
    // The socket's mode says the same, but only from a moment after it is made.
    let caller = stream.peer_cred()?.uid();
    ensure!(caller == 0 || caller == rustix::process::geteuid().as_raw());
    let mut line = String::new();
    BufReader::new((&mut stream).take(LONGEST_COMMAND)).read_line(&mut line).await?;
    let reply = match serde_json::from_str(&line) {
        Ok(command) => admin::execute(&lobby, command).await,
        Err(_) => Err("The order was too long, or came from another version of the server.".into()),
    };
    Ok(stream.write_all(&serde_json::to_vec(&reply)?).await?)
}

/// Gives a command to the server that runs from the folder, and prints its answer.
pub async fn give(data_dir: &DataDir, command: AdminCommand, json: bool) -> Result<()> {
    report::answer(&ask(data_dir, &command).await?, json)?;
    let AdminCommand::Drain { .. } = command else { return Ok(()) };
    while ask(data_dir, &AdminCommand::Undrained).await? != Answer::Rooms(Vec::new()) {
        sleep(LOOK_EVERY).await;
    }
    report::answer(&Answer::Done("Every room has closed. The server can be stopped.".into()), json)
}

async fn ask(data_dir: &DataDir, command: &AdminCommand) -> Result<Answer> {
    let exchange = async {
        data_dir.enter()?;
        let mut stream = UnixStream::connect(SOCKET).await?;
        let mut reply = String::new();
        stream.write_all(format!("{}\n", serde_json::to_string(command)?).as_bytes()).await?;
        BufReader::new(stream).read_line(&mut reply).await?;
        io::Result::Ok(serde_json::from_str::<Reply>(&reply)?)
    };
    let reply = timeout(PATIENCE, exchange).await.unwrap_or(Err(ErrorKind::TimedOut.into()));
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
