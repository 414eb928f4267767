//! What every task of a server can use.

use std::sync::Arc;

use gobsmack_protocol::{CloseReason, Credentials, SaveChange, encode};
use gobsmack_transport::{BatchedSocket, close_with};
use quinn::Connection;
use tokio::sync::mpsc::UnboundedSender;

use crate::db_writer::DbWriter;
use crate::observer::{Observer, RefusalLog};
use crate::tick_scheduler::TickScheduler;
use crate::{BanKind, BanList, Config, Peer};

#[derive(Clone)]
pub struct Services {
    pub observer: Arc<dyn Observer>,
    pub refusals: Arc<RefusalLog>,
    pub scheduler: Arc<TickScheduler>,
    pub db_writer: DbWriter,
    pub bans: BanList,
    /// Whether rooms are saved, to outlast the server.
    pub keeps_rooms: bool,
    pub saves: Option<UnboundedSender<SaveChange>>,
}

impl Services {
    pub fn start(config: &Config, batched_socket: Option<Arc<BatchedSocket>>) -> Services {
        let bans = BanList::new(config.bans.clone());
        Services {
            observer: Arc::clone(&config.observer),
            refusals: Arc::new(RefusalLog::new(Arc::clone(&config.observer))),
            scheduler: Arc::new(TickScheduler::start(config.setup.speed, batched_socket)),
            db_writer: DbWriter::start(config.database.clone(), bans.clone()),
            bans,
            keeps_rooms: config.saved_rooms.is_some(),
            saves: config.saves.clone(),
        }
    }

    /// Closes a connection, and records it if it is a refusal. If the client closed first it is not
    /// recorded, since a client can give any reason.
    pub fn disconnect(
        &self,
        peer: Peer,
        credentials: Option<Credentials>,
        connection: &Connection,
        why: CloseReason,
    ) {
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
        let banned = credentials.filter(|_| why == CloseReason::Banned);
        match banned.and_then(|credentials| self.bans.find(BanKind::Play, credentials, peer.ip)) {
            Some(ban) => connection.close((why as u32).into(), &encode(&ban.terms())),
            None => close_with(connection, why),
        }
    }
}
