//! Whether the game may use mDNS, to look for games or to announce one.

use gobsmack_locale::tr;
use gobsmack_transport::Network;

const NO_LAN: &str = "GOBSMACK_NO_LAN";

/// An error says why not.
pub fn allow_mdns(network: &Network) -> Result<(), String> {
    let is_set = std::env::var_os(NO_LAN).is_some_and(|value| !value.is_empty() && value != "0");
    match network {
        Network::Memory(_) => Err(tr!("mdns-simulated")),
        _ if is_set => Err(tr!("mdns-disabled", variable = NO_LAN)),
        _ => Ok(()),
    }
}
