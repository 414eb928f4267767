//! The networks that this machine is on.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4, UdpSocket};

use if_addrs::{IfAddr, Interface};
use ipnet::IpNet;

/// How the names of bridges to containers and virtual machines start. No friend is on those.
const VIRTUAL_PREFIXES: [&str; 8] =
    ["docker", "podman", "br-", "virbr", "vmnet", "vboxnet", "bridge", "vEthernet"];

/// These are kept for documentation, so only a default route leads to them.
const IPV4_EXAMPLE: IpAddr = IpAddr::V4(Ipv4Addr::new(203, 0, 113, 1));
const IPV6_EXAMPLE: IpAddr = IpAddr::V6(Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1));

/// Each is one of this machine's addresses with its prefix, the likeliest to have friends first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Subnets(Vec<IpNet>);

impl Subnets {
    /// Point-to-point tunnels are left out, as a VPN's other customers are not neighbours.
    pub fn local() -> Subnets {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let usable = interfaces.filter(|port| port.is_oper_up() && !port.is_p2p());
        let named = usable.filter_map(|port| Some((subnet(&port)?, port.name))).collect();
        Subnets::ranked(named, &[IPV4_EXAMPLE, IPV6_EXAMPLE].map(outward_address))
    }

    /// On Windows no name or flag tells a virtual machine's adapter, but it does not route `outward`.
    fn ranked(mut named: Vec<(IpNet, String)>, outward: &[Option<IpAddr>]) -> Subnets {
        named.sort_by_key(|(net, name)| {
            let is_virtual = VIRTUAL_PREFIXES.iter().any(|start| name.starts_with(start));
            let is_home = matches!(net.addr(), IpAddr::V4(ip) if ip.is_private());
            let is_outward = outward.contains(&Some(net.addr()));
            (is_virtual && !is_outward, net.addr().is_ipv6(), !is_home, !is_outward)
        });
        named.into_iter().map(|(net, _)| net).collect()
    }

    /// Those whose clients can be taken for neighbours. A public IPv4 subnet is shared with a
    /// provider's other customers, and a tunnel's agent brings strangers in through loopback.
    pub fn lan_only(self, listening: SocketAddr) -> Subnets {
        let is_local = |net: &IpNet| match net.addr() {
            ip if ip.is_loopback() => listening.ip().is_loopback(),
            IpAddr::V4(ip) => ip.is_private() || ip.is_link_local(),
            IpAddr::V6(_) => true,
        };
        self.0.into_iter().filter(is_local).collect()
    }

    pub fn contains(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|net| net.contains(&ip.to_canonical()))
    }

    /// The address at which another machine can reach a server that listens here, if there is one.
    pub fn reachable_address(&self, listening: SocketAddr) -> Option<SocketAddr> {
        let chosen = listening.ip().to_canonical();
        if !chosen.is_unspecified() {
            return (!chosen.is_loopback()).then_some((chosen, listening.port()).into());
        }
        let mut own = self.0.iter().map(IpNet::addr).filter(|ip| ip.is_ipv4() || chosen.is_ipv6());
        Some((own.find(|ip| is_routable(*ip))?, listening.port()).into())
    }

    /// The address at which the IPv6 internet can reach a server that listens here, if there is one.
    pub fn global_ipv6_address(&self, listening: SocketAddr) -> Option<SocketAddr> {
        let is_global = |ip: &IpAddr| matches!(ip, IpAddr::V6(ip) if ip.segments()[0] >> 13 == 1);
        let is_listening =
            |ip: &IpAddr| [*ip, Ipv6Addr::UNSPECIFIED.into()].contains(&listening.ip());
        let ip = self.0.iter().map(IpNet::addr).filter(is_global).find(is_listening)?;
        Some((ip, listening.port()).into())
    }
}

/// Where a socket takes IPv4 from other machines, if it does.
pub fn ipv4_side(listening: SocketAddr) -> Option<SocketAddrV4> {
    let ip = match listening.ip().to_canonical() {
        IpAddr::V4(ip) => ip,
        IpAddr::V6(ip) => ip.is_unspecified().then_some(Ipv4Addr::UNSPECIFIED)?,
    };
    (!ip.is_loopback()).then(|| SocketAddrV4::new(ip, listening.port()))
}

/// Connecting a UDP socket sends nothing. It only has the system choose a route.
fn outward_address(to: IpAddr) -> Option<IpAddr> {
    let any: IpAddr =
        if to.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0)).ok()?;
    socket.connect((to, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Whether an address means the same to another machine. A link-local IPv6 one needs a zone.
pub(crate) fn is_routable(ip: IpAddr) -> bool {
    let needs_zone = matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    !ip.to_canonical().is_loopback() && !needs_zone
}

fn subnet(interface: &Interface) -> Option<IpNet> {
    let prefix = match &interface.addr {
        IfAddr::V4(address) => address.prefixlen,
        IfAddr::V6(address) => address.prefixlen,
    };
    // A mask that the system did not give reads as 0, which would take in the whole internet.
    IpNet::new(interface.ip(), prefix).ok().filter(|_| prefix > 0)
}

impl FromIterator<IpNet> for Subnets {
    fn from_iter<Nets: IntoIterator<Item = IpNet>>(nets: Nets) -> Subnets {
        Subnets(nets.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn way(interfaces: &[(&str, &str)], listening: &str) -> Option<String> {
        let named = interfaces.iter().map(|(name, net)| (net.parse().unwrap(), name.to_string()));
        let way = Subnets::ranked(named.collect(), &["192.168.1.7".parse().ok()])
            .reachable_address(listening.parse().unwrap());
        way.map(|address| address.to_string())
    }

    #[test]
    fn friends_are_given_the_home_network_and_never_a_wildcard_or_loopback() {
        let laptop = [
            ("lo", "127.0.0.1/8"),
            ("wlan0", "fe80::7/64"),
            ("docker0", "172.17.0.1/16"),
            ("wlan0", "2001:db8::7/64"),
            ("wlan0", "192.168.1.7/24"),
        ];
        assert_eq!(way(&laptop, "[::]:9").unwrap(), "192.168.1.7:9");
        let windows = [("Ethernet 2", "192.168.56.1/24"), ("Wi-Fi", "192.168.1.7/24")];
        assert_eq!(way(&windows, "[::]:9").unwrap(), "192.168.1.7:9");
        assert_eq!(way(&laptop[..4], "[::]:9").unwrap(), "[2001:db8::7]:9");
        assert_eq!(way(&laptop[..4], "0.0.0.0:9").unwrap(), "172.17.0.1:9");
        assert_eq!(way(&laptop, "172.17.0.1:9").unwrap(), "172.17.0.1:9");
        assert_eq!([way(&laptop[..2], "[::]:9"), way(&laptop, "127.0.0.1:9")], [None, None]);
    }

    #[test]
    fn only_a_global_ipv6_address_that_is_listened_on_is_offered() {
        let nets = ["fe80::7/64", "fd00::7/64", "192.168.1.7/24", "2001:db8::7/64"];
        let nets = Subnets::from_iter(nets.map(|net| net.parse::<IpNet>().unwrap()));
        let offered = |listening: &str| nets.global_ipv6_address(listening.parse().unwrap());
        assert_eq!(offered("[::]:9").unwrap().to_string(), "[2001:db8::7]:9");
        assert_eq!([offered("0.0.0.0:9"), offered("[fd00::7]:9")], [None, None]);
    }

    #[test]
    fn neither_a_providers_subnet_nor_loopback_is_the_neighbourhood() {
        let nets = ["127.0.0.1/8", "198.51.100.7/22", "192.168.1.7/24"]
            .map(|net| net.parse::<IpNet>().unwrap());
        let near = Subnets::from_iter(nets).lan_only("[::]:9".parse().unwrap());
        assert_eq!(nets.map(|net| near.contains(net.addr())), [false, false, true]);
    }
}
