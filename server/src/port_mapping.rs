//! Keeps the server's port open on its router, and its invite up to date.

use std::net::{SocketAddr, SocketAddrV4};

use anyhow::{Context, Result};
use gobsmack_portmap::{PortStatus, keep_mapped};
use gobsmack_transport::{Address, ipv4_side};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tracing::{info, warn};

use crate::data_dir::{DataDir, Invites};
use crate::report;

pub struct PortMapping {
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

impl PortMapping {
    /// Prints the invite once the router has answered, and again if it changes. A public name that the host gave stays.
    pub fn start(listening: SocketAddr, given: Invites, data_dir: DataDir) -> Result<PortMapping> {
        let inside = mappable(listening)?;
        let local: Address = given.local.parse()?;
        let typed: Option<Address> = given.public.as_deref().map(str::parse).transpose()?;
        let report = move |status: PortStatus| {
            log(status);
            let mapped = status.public_address().map(|address| Address {
                fingerprint: local.fingerprint,
                ..SocketAddr::V4(address).into()
            });
            let typed = typed.clone().map(|typed| Address {
                port: status.outer_port(typed.port, inside.port()),
                ..typed
            });
            let public = typed.or(mapped).map(|address| address.to_string());
            let invites = Invites { local: given.local.clone(), public };
            data_dir.save_invites(&invites).unwrap_or_else(|why| warn!("{why}"));
            report::print(invites.invite()).ok();
        };
        let (stop, stopped) = oneshot::channel();
        let task =
            tokio::spawn(keep_mapped(inside, report, async { stopped.await.unwrap_or_default() }));
        Ok(PortMapping { stop, task })
    }

    /// Gives the port back.
    pub async fn stop(self) {
        drop(self.stop);
        self.task.await.ok();
    }
}

pub fn mappable(listening: SocketAddr) -> Result<SocketAddrV4> {
    ipv4_side(listening).with_context(|| {
        format!("port-mapping needs an IPv4 address that the router can reach, and the server listens on {listening}")
    })
}

fn log(status: PortStatus) {
    match status {
        PortStatus::Mapped(address) => info!(%address, "the router agreed to open the port"),
        PortStatus::Direct(address) => {
            info!(%address, "this machine has a public address, and needs no mapping")
        }
        PortStatus::Refused => warn!(
            "the router refused to open the port. Allow UPnP in it, or forward the port by hand"
        ),
        PortStatus::NoAnswer => {
            warn!("no router answered. Turn on UPnP in it, or forward the port by hand")
        }
        PortStatus::Shared => warn!(
            "the router has no public address. Most likely the provider shares the address among its customers, and no port can be opened"
        ),
    }
}
