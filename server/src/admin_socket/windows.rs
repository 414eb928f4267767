//! A named pipe, with a random name that is kept in the data folder.
//!
//! Windows lets only its owner and administrators write to a pipe, and tokio refuses other machines.

use std::path::Path;
use std::{fs, io};

use tokio::net::windows::named_pipe::{
    ClientOptions, NamedPipeClient, NamedPipeServer, ServerOptions,
};
use tokio::time::sleep;

use super::POLL_INTERVAL;
use crate::data_dir::SOCKET;

const ERROR_PIPE_BUSY: i32 = 231;

pub struct Listener {
    name: String,
    /// Each client takes an instance of the pipe, and this one waits for the next.
    next: NamedPipeServer,
}

impl Listener {
    pub fn bind(folder: &Path) -> io::Result<Listener> {
        let id = format!("{:032x}", rand::random::<u128>());
        let name = pipe_name(&id);
        let next = ServerOptions::new().first_pipe_instance(true).create(&name)?;
        gobsmack_files::replace(&folder.join(SOCKET), id.as_bytes())?;
        Ok(Listener { name, next })
    }

    pub async fn accept(&mut self) -> io::Result<NamedPipeServer> {
        let connected = self.next.connect().await;
        let taken = std::mem::replace(&mut self.next, ServerOptions::new().create(&self.name)?);
        connected.map(|()| taken)
    }
}

pub async fn connect(folder: &Path) -> io::Result<NamedPipeClient> {
    let name = pipe_name(&fs::read_to_string(folder.join(SOCKET))?);
    loop {
        match ClientOptions::new().open(&name) {
            Err(error) if error.raw_os_error() == Some(ERROR_PIPE_BUSY) => {
                sleep(POLL_INTERVAL).await
            }
            outcome => return outcome,
        }
    }
}

fn pipe_name(id: &str) -> String {
    format!(r"\\.\pipe\gobsmack-server-{id}")
}
