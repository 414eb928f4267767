//! Where a caller is, as limits and bans count it.

use std::fmt;
use std::net::{AddrParseError, IpAddr, Ipv6Addr};
use std::str::FromStr;

/// An IPv4 address, or an IPv6 /56, since one household often has all of that to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Origin(IpAddr);

impl From<IpAddr> for Origin {
    fn from(ip: IpAddr) -> Origin {
        Origin(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 72 << 72).into(),
            four => four,
        })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0, if self.0.is_ipv6() { "/56" } else { "" })
    }
}

impl FromStr for Origin {
    type Err = AddrParseError;

    fn from_str(text: &str) -> Result<Origin, AddrParseError> {
        Ok(text.strip_suffix("/56").unwrap_or(text).parse::<IpAddr>()?.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_counts_the_same_in_either_family_and_throughout_its_network() {
        let origin = |text: &str| text.parse::<Origin>().unwrap().to_string();
        assert_eq!(origin("::ffff:192.0.2.7"), "192.0.2.7");
        assert_eq!(origin("2001:db8:0:1ff:a:b:c:d"), "2001:db8:0:100::/56");
        assert_eq!(origin("2001:db8:0:200::/56"), "2001:db8:0:200::/56");
    }
}
