//! The networks that this machine is on.

use std::net::{IpAddr, SocketAddr};

use if_addrs::{IfAddr, Interface};
use ipnet::IpNet;

/// How the names of bridges to containers and virtual machines start. No friend is on those.
const VIRTUAL_PREFIXES: [&str; 8] =
    ["docker", "podman", "br-", "virbr", "vmnet", "vboxnet", "bridge", "vEthernet"];

/// Each is one of this machine's addresses with its prefix, the likeliest to have friends first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Subnets(Vec<IpNet>);

impl Subnets {
    /// Point-to-point tunnels are left out, as a VPN's other customers are not neighbours.
    pub fn local() -> Subnets {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let usable = interfaces.filter(|port| port.is_oper_up() && !port.is_p2p());
        Subnets::ranked(usable.filter_map(|port| Some((subnet(&port)?, port.name))).collect())
    }

    fn ranked(mut named: Vec<(IpNet, String)>) -> Subnets {
        named.sort_by_key(|(net, name)| {
            let is_virtual = VIRTUAL_PREFIXES.iter().any(|start| name.starts_with(start));
            let is_home = matches!(net.addr(), IpAddr::V4(ip) if ip.is_private());
            (is_virtual, net.addr().is_ipv6(), !is_home)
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
        let way = Subnets::ranked(named.collect()).reachable_address(listening.parse().unwrap());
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
        assert_eq!(way(&laptop[..4], "[::]:9").unwrap(), "[2001:db8::7]:9");
        assert_eq!(way(&laptop[..4], "0.0.0.0:9").unwrap(), "172.17.0.1:9");
        assert_eq!(way(&laptop, "172.17.0.1:9").unwrap(), "172.17.0.1:9");
        assert_eq!([way(&laptop[..2], "[::]:9"), way(&laptop, "127.0.0.1:9")], [None, None]);
    }

    #[test]
    fn neither_a_providers_subnet_nor_loopback_is_the_neighbourhood() {
        let nets = ["127.0.0.1/8", "198.51.100.7/22", "192.168.1.7/24"]
            .map(|net| net.parse::<IpNet>().unwrap());
        let near = Subnets::from_iter(nets).lan_only("[::]:9".parse().unwrap());
        assert_eq!(nets.map(|net| near.contains(net.addr())), [false, false, true]);
    }
}
