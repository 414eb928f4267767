//! The real program, on loopback.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use gobsmack_core::{Swarm, Ticket};
use gobsmack_link::{Address, Network};
use tempfile::tempdir;

fn program(data: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gobsmack-server"));
    command.env_clear().env("GOBSMACK_DATA_DIR", data).env("GOBSMACK_LISTEN", "127.0.0.1:0");
    command.args(arguments).stdin(Stdio::null());
    command
}

fn printed(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn complaint(mut command: Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert_eq!((status.code(), stdout), (Some(1), Vec::new()));
    String::from_utf8(stderr).unwrap()
}

struct Running {
    child: Child,
    invite: Address,
}

impl Running {
    fn start(data: &Path, arguments: &[&str]) -> Running {
        let mut child =
            program(data, arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let first_line = BufReader::new(child.stdout.take().unwrap()).lines().next();
        Running { invite: first_line.unwrap().unwrap().parse().unwrap(), child }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[test]
fn the_printed_invite_works_and_its_key_is_kept_private() {
    let data = tempdir().unwrap();
    let server = Running::start(data.path(), &["--name", "Zoë's\n\x1bkeep"]);
    let invite = server.invite.to_string();
    assert_eq!(printed(program(data.path(), &["invite"])).trim(), invite);
    let status: serde_json::Value =
        printed(program(data.path(), &["status", &invite, "--json"])).parse().unwrap();
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(
        status,
        serde_json::json!({"name": "Zoë's keep", "version": version, "players": 0, "max_players": 256, "rooms": 0, "password": false, "draining": false})
    );
    assert!(printed(program(data.path(), &["health"])).contains("0 of 256"));
    assert_eq!(
        fs::metadata(data.path().join("key.pem")).unwrap().permissions().mode() & 0o777,
        0o600
    );

    let key = server.invite.fingerprint;
    drop(server);
    assert!(complaint(program(data.path(), &["health"])).contains("Nothing answered"));
    assert_eq!(Running::start(data.path(), &[]).invite.fingerprint, key);
}

#[test]
fn the_invite_has_the_public_address() {
    let data = tempdir().unwrap();
    let server = Running::start(data.path(), &["--public-address", "Example.org:4000"]);
    assert_eq!(server.invite.place(), "example.org:4000");
}

#[test]
fn a_port_in_use_is_named() {
    let data = tempdir().unwrap();
    let server = Running::start(data.path(), &[]);
    let message = complaint(program(data.path(), &["--listen", &server.invite.place()]));
    assert!(message.contains(&format!("port {} is in use", server.invite.port)), "{message}");
}

#[test]
fn a_damaged_key_is_named_and_left_as_it_is() {
    let data = tempdir().unwrap();
    let path = data.path().join("key.pem");
    fs::write(&path, "scribble").unwrap();
    assert!(complaint(program(data.path(), &[])).contains("key.pem"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "scribble");
}

#[tokio::test]
async fn sigterm_tells_the_players_and_exits_0() {
    let data = tempdir().unwrap();
    let mut server = Running::start(data.path(), &[]);
    let address = server.invite.clone();
    let swarm = Swarm {
        ticket: Ticket::new(Network::Udp, address),
        count: 2,
        duration: Duration::from_secs(60),
        seed: 1,
    };
    let terminate = async {
        while gobsmack_link::status(&Network::Udp, &server.invite).await.unwrap().players < 2 {}
        Command::new("kill").arg(server.child.id().to_string()).status().unwrap();
        std::future::pending().await
    };
    assert_eq!(swarm.play(terminate).await.problems, ["The server is shutting down."]);
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
}
