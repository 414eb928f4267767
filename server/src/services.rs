//! What every task of a server can use.

use std::sync::Arc;

use gobsmack_protocol::CloseReason;
use gobsmack_transport::{BatchedSocket, close_with};
use quinn::Connection;

use crate::db_writer::DbWriter;
use crate::metrics::Metrics;
use crate::tick_scheduler::TickScheduler;
use crate::{Caller, Config};

#[derive(Clone)]
pub struct Services {
    pub metrics: Arc<Metrics>,
    pub scheduler: Arc<TickScheduler>,
    pub db_writer: DbWriter,
}

impl Services {
    pub fn start(config: &Config, batched_socket: Option<Arc<BatchedSocket>>) -> Services {
        Services {
            metrics: Arc::new(Metrics::new()),
            scheduler: Arc::new(TickScheduler::start(batched_socket)),
            db_writer: DbWriter::start(config.database.clone(), config.bans.clone()),
        }
    }

    /// Hangs up, and counts it if it is a refusal. A client that hung up first may have given any reason.
    pub fn disconnect(&self, caller: Caller, connection: &Connection, why: CloseReason) {
        let ordinary = matches!(
            why,
            CloseReason::Left
                | CloseReason::ShuttingDown
                | CloseReason::HostLeft
                | CloseReason::Replaced
                | CloseReason::Displaced
        );
        if !ordinary && connection.close_reason().is_none() {
            self.metrics.refuse(caller.ip, &format!("{why:?}"));
        }
        close_with(connection, why);
    }
}
