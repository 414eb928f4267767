//! What every task of a server can use.

use std::sync::Arc;

use gobsmack_protocol::Farewell;
use gobsmack_transport::{Postbox, hang_up};
use quinn::Connection;

use crate::metrics::Metrics;
use crate::metronome::Metronome;
use crate::scribe::Scribe;
use crate::{Caller, Config};

#[derive(Clone)]
pub struct Services {
    pub metrics: Arc<Metrics>,
    pub metronome: Arc<Metronome>,
    pub scribe: Scribe,
}

impl Services {
    pub fn start(config: &Config, postbox: Option<Arc<Postbox>>) -> Services {
        Services {
            metrics: Arc::new(Metrics::new()),
            metronome: Arc::new(Metronome::start(postbox)),
            scribe: Scribe::start(config.database.clone(), config.bans.clone()),
        }
    }

    /// Hangs up, and counts it if it is a refusal. A client that hung up first may have given any reason.
    pub fn dismiss(&self, caller: Caller, connection: &Connection, why: Farewell) {
        let ordinary = matches!(
            why,
            Farewell::Left
                | Farewell::ShuttingDown
                | Farewell::HostLeft
                | Farewell::Replaced
                | Farewell::Displaced
        );
        if !ordinary && connection.close_reason().is_none() {
            self.metrics.refuse(caller.ip, &format!("{why:?}"));
        }
        hang_up(connection, why);
    }
}
