//! A mapping by UPnP's Internet Gateway Device protocol.

use std::net::{IpAddr, SocketAddrV4};
use std::time::Duration;

use igd_next::PortMappingProtocol::UDP;
use igd_next::aio::Gateway;
use igd_next::aio::tokio::{Tokio, search_gateway};
use igd_next::{AddPortError, GetExternalIpError, RequestError, SearchOptions};

use crate::{Grant, LIFETIME, PortStatus, is_public};

const SEARCH_TIME: Duration = Duration::from_secs(3);
/// How many outer ports to try, since others in the house may host too.
const PORTS_TRIED: u16 = 8;
/// As the router's page lists it.
const DESCRIPTION: &str = "Gobsmack";

pub struct Mapping {
    router: Gateway<Tokio>,
    inside: SocketAddrV4,
    outer_port: u16,
}

impl Mapping {
    pub async fn request(inside: SocketAddrV4) -> Result<(Mapping, Grant), PortStatus> {
        let mut options = SearchOptions::default();
        options.bind_addr = (*inside.ip(), 0).into();
        options.timeout = Some(SEARCH_TIME);
        let router = search_gateway(options).await.map_err(|_| PortStatus::NoAnswer)?;
        let mut mapping = Mapping { router, inside, outer_port: inside.port() };
        let grant = mapping.renew().await?;
        Ok((mapping, grant))
    }

    pub async fn renew(&mut self) -> Result<Grant, PortStatus> {
        // Many routers refuse to map without a public address, which would hide the real cause.
        let ip = match self.router.get_external_ip().await {
            Ok(IpAddr::V4(ip)) if is_public(ip) => ip,
            // miniupnpd gives an empty address in place of one that is not public.
            Ok(_) | Err(GetExternalIpError::RequestError(RequestError::InvalidResponse(_))) => {
                return Err(PortStatus::Shared);
            }
            Err(_) => return Err(PortStatus::Refused),
        };
        for port in (self.outer_port..=u16::MAX).take(PORTS_TRIED.into()) {
            match self.add(port).await {
                Ok(()) => {
                    self.outer_port = port;
                    return Ok(Grant { outside: SocketAddrV4::new(ip, port), lifetime: LIFETIME });
                }
                Err(AddPortError::PortInUse) => {}
                Err(_) => break,
            }
        }
        Err(PortStatus::Refused)
    }

    pub async fn remove(self) {
        self.router.remove_port(UDP, self.outer_port).await.ok();
    }

    async fn add(&self, port: u16) -> Result<(), AddPortError> {
        let add =
            |seconds| self.router.add_port(UDP, port, self.inside.into(), seconds, DESCRIPTION);
        match add(LIFETIME.as_secs() as u32).await {
            Err(AddPortError::OnlyPermanentLeasesSupported) => add(0).await,
            outcome => outcome,
        }
    }
}
