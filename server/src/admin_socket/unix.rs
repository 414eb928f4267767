//! A Unix socket in the data folder.
//!
//! Both ends name it from inside the folder, since a socket's whole path may have only 100 bytes.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::{env, io};

use tokio::net::{UnixListener, UnixStream};

use crate::data_dir::SOCKET;

pub struct Listener(UnixListener);

impl Listener {
    pub fn bind(folder: &Path) -> io::Result<Listener> {
        let started_in = env::current_dir();
        env::set_current_dir(folder)?;
        let listener = UnixListener::bind(SOCKET);
        // A reload reads the options again, and their paths start from there.
        started_in.and_then(env::set_current_dir).ok();
        let listener = listener?;
        fs::set_permissions(folder.join(SOCKET), Permissions::from_mode(0o600))?;
        Ok(Listener(listener))
    }

    pub async fn accept(&mut self) -> io::Result<UnixStream> {
        let (stream, _) = self.0.accept().await?;
        // The socket's permissions enforce this too, but they are set a moment after it is bound.
        let peer = stream.peer_cred()?.uid();
        if peer != 0 && peer != rustix::process::geteuid().as_raw() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Ok(stream)
    }
}

pub async fn connect(folder: &Path) -> io::Result<UnixStream> {
    env::set_current_dir(folder)?;
    UnixStream::connect(SOCKET).await
}
