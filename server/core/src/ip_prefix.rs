//! The unit of address that limits and bans apply to.

use std::fmt;
use std::net::{AddrParseError, IpAddr, Ipv6Addr};
use std::str::FromStr;

/// An IPv4 address, or an IPv6 /56, since one household often has all of that to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IpPrefix(IpAddr);

impl From<IpAddr> for IpPrefix {
    fn from(ip: IpAddr) -> IpPrefix {
        IpPrefix(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 72 << 72).into(),
            ipv4 => ipv4,
        })
    }
}

impl fmt::Display for IpPrefix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0, if self.0.is_ipv6() { "/56" } else { "" })
    }
}

impl FromStr for IpPrefix {
    type Err = AddrParseError;

    fn from_str(text: &str) -> Result<IpPrefix, AddrParseError> {
        Ok(text.strip_suffix("/56").unwrap_or(text).parse::<IpAddr>()?.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_counts_the_same_in_either_family_and_throughout_its_network() {
        let prefix = |text: &str| text.parse::<IpPrefix>().unwrap().to_string();
        assert_eq!(prefix("::ffff:192.0.2.7"), "192.0.2.7");
        assert_eq!(prefix("2001:db8:0:1ff:a:b:c:d"), "2001:db8:0:100::/56");
        assert_eq!(prefix("2001:db8:0:200::/56"), "2001:db8:0:200::/56");
    }
}
