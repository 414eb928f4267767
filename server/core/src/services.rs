//! What every task of a server can use.

use std::sync::Arc;

use gobsmack_protocol::{CloseReason, SaveChange};
use gobsmack_transport::{BatchedSocket, close_with};
use quinn::Connection;
use tokio::sync::mpsc::UnboundedSender;

use crate::db_writer::DbWriter;
use crate::observer::{Observer, RefusalLog};
use crate::tick_scheduler::TickScheduler;
use crate::{Config, Peer};

#[derive(Clone)]
pub struct Services {
    pub observer: Arc<dyn Observer>,
    pub refusals: Arc<RefusalLog>,
    pub scheduler: Arc<TickScheduler>,
    pub db_writer: DbWriter,
    pub saves: Option<UnboundedSender<SaveChange>>,
}

impl Services {
    pub fn start(config: &Config, batched_socket: Option<Arc<BatchedSocket>>) -> Services {
        Services {
            observer: Arc::clone(&config.observer),
            refusals: Arc::new(RefusalLog::new(Arc::clone(&config.observer))),
            scheduler: Arc::new(TickScheduler::start(config.setup.speed, batched_socket)),
            db_writer: DbWriter::start(config.database.clone(), config.bans.clone()),
            saves: config.saves.clone(),
        }
    }

    /// Closes a connection, and records it if it is a refusal. If the client closed first it is not
    /// recorded, since a client can give any reason.
    pub fn disconnect(&self, peer: Peer, connection: &Connection, why: CloseReason) {
        let ordinary = matches!(
            why,
            CloseReason::Left
                | CloseReason::ShuttingDown
                | CloseReason::HostLeft
                | CloseReason::Replaced
                | CloseReason::Displaced
        );
        if !ordinary && connection.close_reason().is_none() {
            self.refusals.record(peer.ip, why.key());
        }
        close_with(connection, why);
    }
}
