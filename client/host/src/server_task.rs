//! A server on this program's runtime.

use std::path::PathBuf;

use gobsmack_protocol::SaveChange;
use gobsmack_server_core::{Config, Database, Server};
use gobsmack_storage::change_save;
use gobsmack_transport::ServerEndpoint;
use tokio::sync::{mpsc, watch};

use crate::shutdown::{SAVE_TIMEOUT, Shutdown};

/// Where this program's servers keep their key and their runs.
#[derive(Clone, Default)]
pub struct ServerHome {
    pub folder: Option<PathBuf>,
    pub shutdown: Shutdown,
}

/// The server stops when this is dropped.
pub struct ServerTask(watch::Sender<()>);

impl ServerTask {
    /// Its runs are saved, and go on this machine's leaderboards, only if it has a `home`.
    pub fn start(config: Config, port: ServerEndpoint, home: Option<&ServerHome>) -> ServerTask {
        let task = ServerTask(watch::Sender::new(()));
        let database = home.and_then(|home| Some(home.folder.as_ref()?.join(Database::FILE)));
        let saves = home.and_then(|home| home.folder.clone()).map(keep_saves);
        let server =
            Server::new(Config { database, saves, save_timeout: SAVE_TIMEOUT, ..config }, port);
        let dropped = task.dropped();
        let mut ending = home.map(|home| home.shutdown.subscribe());
        tokio::spawn(async move {
            let stop = async {
                tokio::select! {
                    () = dropped => {}
                    Some(()) = async { ending.as_mut()?.changed().await.ok() } => {}
                }
            };
            server.serve(stop).await;
        });
        task
    }

    pub fn dropped(&self) -> impl Future<Output = ()> + use<> {
        let mut running = self.0.subscribe();
        async move { running.changed().await.unwrap_or_default() }
    }
}

/// Writes them in order, and off the room's thread.
fn keep_saves(folder: PathBuf) -> mpsc::UnboundedSender<SaveChange> {
    let (sender, mut changes) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        while let Some(change) = changes.recv().await {
            let folder = folder.clone();
            if let Ok(Err(why)) =
                tokio::task::spawn_blocking(move || change_save(&folder, &change)).await
            {
                tracing::warn!("{why}");
            }
        }
    });
    sender
}
