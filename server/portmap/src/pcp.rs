//! A mapping by PCP, or by NAT-PMP if the router has only that.

use std::net::{IpAddr, Ipv4Addr, SocketAddrV4};
use std::num::NonZeroU16;
use std::time::Duration;

use crab_nat::{
    InternetProtocol, MappingFailure, PortMapping, PortMappingOptions, PortMappingType,
    TimeoutConfig, natpmp, pcp,
};

use crate::{Grant, LIFETIME, PortStatus};

/// Under two seconds in all, since a player is waiting and UPnP is still to be tried.
const TIMEOUTS: TimeoutConfig = TimeoutConfig {
    initial_timeout: Duration::from_millis(250),
    max_retries: 2,
    max_retry_timeout: None,
};

pub struct Mapping(PortMapping);

impl Mapping {
    pub async fn request(
        router: Ipv4Addr,
        inside: SocketAddrV4,
    ) -> Result<(Mapping, Grant), PortStatus> {
        let port = NonZeroU16::new(inside.port()).expect("a socket that is bound has a port");
        let options = PortMappingOptions {
            external_port: Some(port),
            lifetime_seconds: Some(LIFETIME.as_secs() as u32),
            timeout_config: Some(TIMEOUTS),
        };
        let client = IpAddr::V4(*inside.ip());
        let mapping = PortMapping::new(router.into(), client, InternetProtocol::Udp, port, options);
        let mapping = Mapping(mapping.await.map_err(status_of)?);
        match mapping.grant().await {
            Ok(grant) => Ok((mapping, grant)),
            Err(status) => {
                mapping.remove().await;
                Err(status)
            }
        }
    }

    pub async fn renew(&mut self) -> Result<Grant, PortStatus> {
        self.0.renew().await.map_err(status_of)?;
        self.grant().await
    }

    pub async fn remove(self) {
        self.0.try_drop().await.ok();
    }

    /// Its address is unspecified if the router will not tell its own, as miniupnpd does not tell a private one.
    async fn grant(&self) -> Result<Grant, PortStatus> {
        let ip = match self.0.mapping_type() {
            PortMappingType::Pcp { external_ip, .. } => match external_ip.to_canonical() {
                IpAddr::V4(ip) => Some(ip),
                IpAddr::V6(_) => None,
            },
            PortMappingType::NatPmp => {
                match natpmp::external_address(self.0.gateway(), Some(TIMEOUTS)).await {
                    Err(natpmp::Failure::Socket(_) | natpmp::Failure::Timeout) => {
                        return Err(PortStatus::NoAnswer);
                    }
                    answer => answer.ok(),
                }
            }
        };
        Ok(Grant {
            outside: SocketAddrV4::new(
                ip.unwrap_or(Ipv4Addr::UNSPECIFIED),
                self.0.external_port().get(),
            ),
            lifetime: Duration::from_secs(self.0.lifetime().into()).min(LIFETIME),
        })
    }
}

fn status_of(failure: MappingFailure) -> PortStatus {
    match failure {
        MappingFailure::Pcp(pcp::Failure::Socket(_) | pcp::Failure::Timeout)
        | MappingFailure::NatPmp(natpmp::Failure::Socket(_) | natpmp::Failure::Timeout) => {
            PortStatus::NoAnswer
        }
        MappingFailure::Pcp(pcp::Failure::NetworkFailure(_))
        | MappingFailure::NatPmp(natpmp::Failure::NetworkFailure) => PortStatus::Shared,
        _ => PortStatus::Refused,
    }
}
