//! A host's request to their router, which lasts as long as their game.

use std::net::SocketAddr;

use gobsmack_net::allow_lan;
use gobsmack_portmap::{PortStatus, keep_mapped};
use gobsmack_transport::{Network, ipv4_side};
use tokio::sync::watch;

use crate::ServerHome;

/// Dropping it gives the port back.
pub struct PortRequest(watch::Receiver<Option<PortStatus>>);

impl PortRequest {
    pub(crate) fn start(
        listening: SocketAddr,
        network: &Network,
        home: &ServerHome,
    ) -> PortRequest {
        let Some(inside) = ipv4_side(listening).filter(|_| allow_lan(network).is_ok()) else {
            let answer = home.simulated_router.unwrap_or(PortStatus::NoAnswer);
            return PortRequest(watch::channel(Some(answer)).1);
        };
        let (report, status) = watch::channel(None);
        // The program waits for this to be dropped, so it does not exit before the router is told.
        let mut ending = home.shutdown.subscribe();
        tokio::spawn(async move {
            let stop = async {
                tokio::select! {
                    () = report.closed() => {}
                    Ok(()) = ending.changed() => {}
                }
            };
            keep_mapped(inside, |status| _ = report.send(Some(status)), stop).await;
        });
        PortRequest(status)
    }

    /// There is none until the router has answered, or has had its time to.
    pub fn status(&self) -> Option<PortStatus> {
        *self.0.borrow()
    }
}
