//! Whether the game may call on the local network: by mDNS, or to ask the router for a port.

use gobsmack_locale::tr;
use gobsmack_transport::Network;

const NO_LAN: &str = "GOBSMACK_NO_LAN";

/// An error says why not.
pub fn allow_lan(network: &Network) -> Result<(), String> {
    let is_set = std::env::var_os(NO_LAN).is_some_and(|value| !value.is_empty() && value != "0");
    match network {
        Network::Memory(_) => Err(tr!("mdns-simulated")),
        _ if is_set => Err(tr!("mdns-disabled", variable = NO_LAN)),
        _ => Ok(()),
    }
}
