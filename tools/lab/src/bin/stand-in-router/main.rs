//! A home router's service for port mappings, which sets real nftables rules. `HomeNetwork` runs it.
//!
//! It prints what it does, a word to a line, and ends when its input does.

mod pcp;
mod upnp;

use std::net::{Ipv4Addr, SocketAddrV4};
use std::process::Command;
use std::{io, process, thread};

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Router {
    inner_ip: Ipv4Addr,
    outer_ip: Ipv4Addr,
    protocol: Protocol,
    #[arg(long)]
    refuse: bool,
    /// By UPnP, as miniupnpd does when it has no public one.
    #[arg(long)]
    hide_address: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Protocol {
    Pcp,
    NatPmp,
    Upnp,
}

impl Router {
    /// Returns false if it refuses. It keeps one mapping at a time.
    fn map(&self, outer_port: u16, inside: SocketAddrV4) -> Result<bool> {
        if !self.refuse {
            nft(&format!(
                "flush chain nat mappings; add rule nat mappings iifname wan udp dport {outer_port} dnat to {inside}"
            ))?;
        }
        println!("{}", if self.refuse { "refused" } else { "mapped" });
        Ok(!self.refuse)
    }

    fn unmap(&self) -> Result<()> {
        nft("flush chain nat mappings")?;
        println!("removed");
        Ok(())
    }
}

fn nft(commands: &str) -> Result<()> {
    ensure!(Command::new("nft").arg(commands).status()?.success(), "nft failed");
    Ok(())
}

fn main() -> Result<()> {
    let router = Router::parse();
    thread::spawn(|| process::exit(io::read_to_string(io::stdin()).is_err().into()));
    match router.protocol {
        Protocol::Pcp | Protocol::NatPmp => pcp::serve(&router),
        Protocol::Upnp => upnp::serve(&router),
    }
}
