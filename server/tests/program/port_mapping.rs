//! Asking a router for the port, among network namespaces of each test's own.
#![cfg(target_os = "linux")]

use gobsmack_lab::HomeNetwork;

use super::mdns::on;
use super::*;

const PROGRAM: &str = env!("CARGO_BIN_EXE_gobsmack-server");

fn start(network: &HomeNetwork, data: &Path) -> TestServer {
    TestServer::spawn(on(&network.home, data, &["--port-mapping", "on"]))
}

#[test]
fn by_each_protocol_a_friend_outside_gets_in_by_the_invite_and_the_port_is_given_back() {
    for (protocol, port) in [("pcp", 40000), ("nat-pmp", 40000), ("upnp", 24626)] {
        let (mut network, data) = (HomeNetwork::with_public_address(), tempdir().unwrap());
        let data = data.path();
        network.serve(PROGRAM, &[protocol]);
        let mut server = start(&network, data);
        assert_eq!(server.invite.authority(), format!("{}:{port}", HomeNetwork::PUBLIC_IP));
        let invite = server.invite.to_string();
        assert_eq!(stdout_of(program(data, &["invite"])).trim(), invite);
        assert!(stdout_of(on(&network.friend, data, &["status", &invite])).contains("Gobsmack"));
        // UPnP's lease is not the router's to shorten, and is renewed after ten minutes.
        for _ in 0..if protocol == "upnp" { 1 } else { 3 } {
            assert_eq!(network.next_event().unwrap(), "mapped");
        }
        assert!(server.stop().contains("the router agreed"));
        let mut last = std::iter::from_fn(|| network.next_event());
        assert_eq!(last.find(|event| event != "mapped").unwrap(), "removed");
    }
}

#[test]
fn a_refusal_silence_and_a_shared_address_are_told_apart_and_give_no_public_invite() {
    for (is_shared, router, verdict) in [
        (false, &["pcp", "--refuse"][..], "the router refused"),
        (false, &["upnp", "--refuse"], "the router refused"),
        (false, &[], "no router answered"),
        (true, &["nat-pmp"], "the provider shares the address"),
        (true, &["upnp"], "the provider shares the address"),
        (true, &["upnp", "--hide-address"], "the provider shares the address"),
    ] {
        let mut network = match is_shared {
            true => HomeNetwork::with_shared_address(),
            false => HomeNetwork::with_public_address(),
        };
        let data = tempdir().unwrap();
        if !router.is_empty() {
            network.serve(PROGRAM, router);
        }
        let mut server = start(&network, data.path());
        assert_eq!(server.invite.host, "localhost");
        let log = server.stop();
        assert!(log.contains(verdict), "{router:?}: {log}");
        assert_ne!(network.events().last().map(String::as_str), Some("mapped"));
    }
}

#[test]
fn a_public_name_takes_the_port_that_the_router_granted() {
    let (mut network, data) = (HomeNetwork::with_public_address(), tempdir().unwrap());
    network.serve(PROGRAM, &["pcp"]);
    let options = ["--port-mapping", "on", "--public-address", "home.example.org"];
    let server = TestServer::spawn(on(&network.home, data.path(), &options));
    assert_eq!(server.invite.authority(), "home.example.org:40000");
}

#[test]
fn a_server_that_is_not_asked_to_leaves_the_router_alone() {
    let (mut network, data) = (HomeNetwork::with_public_address(), tempdir().unwrap());
    network.serve(PROGRAM, &["pcp"]);
    let mut server = TestServer::spawn(on(&network.home, data.path(), &[]));
    let outside = format!("{}:40000", HomeNetwork::PUBLIC_IP);
    stderr_of_failure(on(&network.friend, data.path(), &["status", &outside]));
    server.stop();
    assert_eq!((network.events(), network.home.multicasts_sent()), (Vec::new(), 0));
}
