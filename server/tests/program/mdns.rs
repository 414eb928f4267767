//! mDNS, between two network namespaces of each test's own.
#![cfg(target_os = "linux")]

use gobsmack_lab::NetNamespace;

use super::*;

pub fn on(machine: &NetNamespace, data: &Path, arguments: &[&str]) -> Command {
    let mut command = machine.command(env!("CARGO_BIN_EXE_gobsmack-server"));
    command.env("GOBSMACK_DATA_DIR", data).args(arguments).stdin(Stdio::null());
    command
}

#[test]
fn a_server_that_is_asked_to_is_found_from_another_machine_until_it_stops() {
    let [here, there] = NetNamespace::pair();
    let data = tempdir().unwrap();
    let nearby = || stdout_of(on(&there, data.path(), &["nearby"]));
    for listen in ["[::]:24625", "0.0.0.0:4000", &format!("{}:4001", here.ip)] {
        let mut server =
            TestServer::spawn(on(&here, data.path(), &["--lan", "on", "--listen", listen]));
        assert_eq!(nearby().trim(), format!("{}:{}", here.ip, server.invite.port));
        server.stop();
    }
    assert_eq!(nearby().trim(), "");
    assert!(here.multicasts_sent() > 0);
}

#[test]
fn a_server_that_is_not_asked_to_sends_nothing() {
    let [here, there] = NetNamespace::pair();
    let data = tempdir().unwrap();
    let mut server = TestServer::spawn(on(&here, data.path(), &[]));
    assert_eq!(stdout_of(on(&there, data.path(), &["nearby"])).trim(), "");
    server.stop();
    assert!(there.multicasts_sent() > 0);
    assert_eq!(here.multicasts_sent(), 0);
}

#[test]
fn a_server_that_no_other_machine_can_reach_refuses_to_announce_itself() {
    let [here, _] = NetNamespace::pair();
    let data = tempdir().unwrap();
    let message =
        stderr_of_failure(on(&here, data.path(), &["--lan", "on", "--listen", "127.0.0.1:4000"]));
    assert!(message.contains("127.0.0.1:4000, which no other machine can reach"), "{message}");
}
