//! A home behind a router that translates addresses, and a friend outside it, as network namespaces.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::NetNamespace;
use crate::net_namespace::ROOTS_PATH;

pub struct HomeNetwork {
    pub home: NetNamespace,
    pub friend: NetNamespace,
    service: Option<(Child, Receiver<String>)>,
    router: NetNamespace,
    outer_ip: &'static str,
}

impl HomeNetwork {
    /// In the range that is kept for benchmarks.
    pub const PUBLIC_IP: &str = "198.18.0.1";

    pub fn with_public_address() -> HomeNetwork {
        HomeNetwork::new(Self::PUBLIC_IP, "198.18.0.2")
    }

    /// The router's outer side is its provider's own network.
    pub fn with_shared_address() -> HomeNetwork {
        HomeNetwork::new("100.64.0.2", "100.64.0.1")
    }

    fn new(outer_ip: &'static str, friend_ip: &'static str) -> HomeNetwork {
        let router = NetNamespace::first("192.168.77.254");
        let (home, friend) = (router.another("192.168.77.1"), router.another(friend_ip));
        router.link("lan", router.ip, &home);
        router.link("wan", outer_ip, &friend);
        home.run(&format!("ip route add default via {}", router.ip));
        router.run(
            "echo 1 >/proc/sys/net/ipv4/ip_forward && nft 'table ip nat {
                chain mappings { type nat hook prerouting priority -100; }
                chain outward { type nat hook postrouting priority 100; oifname \"wan\" masquerade; }
            }'",
        );
        HomeNetwork { home, friend, service: None, router, outer_ip }
    }

    /// Runs `stand-in-router`, which is built beside `program`, with a protocol and any other arguments.
    pub fn serve(&mut self, program: &str, arguments: &[&str]) {
        let stand_in = Path::new(program).with_file_name("stand-in-router");
        assert!(stand_in.exists(), "build it with `cargo build --workspace`");
        let mut command = self.router.command(&stand_in.to_string_lossy());
        command.env("PATH", ROOTS_PATH).args([self.router.ip, self.outer_ip]).args(arguments);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it starts");
        let output = BufReader::new(child.stdout.take().expect("it is piped"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        self.service = Some((child, lines));
        assert_eq!(self.next_event().as_deref(), Some("ready"));
    }

    /// What the router does next: "mapped", "refused" or "removed". It waits a minute at most.
    pub fn next_event(&self) -> Option<String> {
        self.service.as_ref()?.1.recv_timeout(Duration::from_secs(60)).ok()
    }

    /// What it has done since it was last asked.
    pub fn events(&self) -> Vec<String> {
        self.service.iter().flat_map(|(_, lines)| lines.try_iter()).collect()
    }
}

impl Drop for HomeNetwork {
    fn drop(&mut self) {
        // It ends when its input does.
        self.service.as_mut().map(|(child, _)| child.wait());
    }
}
