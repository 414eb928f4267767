//! The unit of address that limits apply to, and bans unless they name a range.

use std::net::IpAddr;

use ipnet::IpNet;

/// An IPv4 address, or an IPv6 /56, since one household often has all of that to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IpPrefix(IpNet);

impl IpPrefix {
    pub fn range(self) -> IpNet {
        self.0
    }
}

impl From<IpAddr> for IpPrefix {
    fn from(ip: IpAddr) -> IpPrefix {
        let ip = ip.to_canonical();
        IpPrefix(IpNet::new_assert(ip, if ip.is_ipv4() { 32 } else { 56 }).trunc())
    }
}
