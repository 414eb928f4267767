//! The real program, on loopback.
#![cfg(unix)]

mod admin_commands;
mod backup;
mod config;
mod mdns;
mod observability;
mod port_mapping;
mod released;
mod reload;
mod saving;
mod scores;
mod startup;

use std::fs;
use std::io::{BufRead, BufReader, Read, Seek};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::thread::JoinHandle;
use std::time::Duration;

use gobsmack_net::{ConnectParams, Report, Swarm};
use gobsmack_transport::{Address, Network};
use serde_json::{Value, json};
use tempfile::{tempdir, tempfile};
use tokio::sync::oneshot;

fn program(data: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gobsmack-server"));
    command.env_clear().env("GOBSMACK_DATA_DIR", data).env("GOBSMACK_LISTEN", "127.0.0.1:0");
    command.args(arguments).stdin(Stdio::null());
    command
}

/// Runs a command through another program, such as `nohup`.
fn wrapped(wrapper: &[&str], inner: Command) -> Command {
    let mut command = Command::new(wrapper[0]);
    command.args(&wrapper[1..]).arg(inner.get_program()).args(inner.get_args());
    command.envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.stdin(Stdio::null());
    command
}

fn stdout_of(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn stderr_of_failure(mut command: Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert_eq!((status.code(), stdout), (Some(1), Vec::new()));
    String::from_utf8(stderr).unwrap()
}

fn query_json(data: &Path, arguments: &[&str]) -> Value {
    stdout_of(program(data, &[arguments, &["--json"]].concat())).parse().unwrap()
}

fn permissions_of(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

/// Another program's connection to the server's database.
fn sqlite(data: &Path) -> rusqlite::Connection {
    rusqlite::Connection::open(data.join("gobsmack.db")).unwrap()
}

/// The most memory that a process has held.
#[cfg(target_os = "linux")]
fn peak_mib(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse::<u64>().unwrap() / 1024
}

async fn eventually(mut happened: impl FnMut() -> bool) {
    for _ in 0..1200 {
        if happened() {
            return;
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    panic!("it never happened");
}

struct TestServer {
    child: Child,
    invite: Address,
    log: fs::File,
}

impl TestServer {
    fn start(data: &Path, arguments: &[&str]) -> TestServer {
        TestServer::spawn(program(data, arguments))
    }

    fn spawn(mut command: Command) -> TestServer {
        let log = tempfile().unwrap();
        let mut child =
            command.stdout(Stdio::piped()).stderr(log.try_clone().unwrap()).spawn().unwrap();
        let first_line = BufReader::new(child.stdout.take().unwrap()).lines().next();
        TestServer { invite: first_line.unwrap().unwrap().parse().unwrap(), child, log }
    }

    fn connect_params(&self) -> ConnectParams {
        ConnectParams::new(Network::Udp, self.invite.clone())
    }

    /// Stops it as `docker stop` would, and gives its log.
    fn stop(&mut self) -> String {
        self.stop_with("-TERM")
    }

    fn signal(&self, signal: &str) {
        Command::new("kill").args([signal, &self.child.id().to_string()]).status().unwrap();
    }

    fn stop_with(&mut self, signal: &str) -> String {
        self.signal(signal);
        assert_eq!(self.child.wait().unwrap().code(), Some(0));
        let mut log = String::new();
        self.log.rewind().and_then(|()| self.log.read_to_string(&mut log)).unwrap();
        log
    }
}

impl Drop for TestServer {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// On a thread of their own, they play until they are sent away, their time is up, or this is dropped.
struct Bots {
    thread: JoinHandle<Report>,
    stop: oneshot::Sender<()>,
}

impl Bots {
    fn join(self) -> std::thread::Result<Report> {
        self.thread.join()
    }

    /// For bots that are waiting for a server that has stopped.
    fn dismiss(self) -> Report {
        // They hear of the stop in their next frame.
        std::thread::sleep(Duration::from_millis(500));
        drop(self.stop);
        self.thread.join().unwrap()
    }
}

fn bots(params: ConnectParams, count: usize, seconds: u64) -> Bots {
    let swarm = Swarm {
        skill: Default::default(),
        params,
        count,
        first: 0,
        duration: Duration::from_secs(seconds),
        seed: 1,
    };
    let (stop, stopped) = oneshot::channel();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let playing = swarm.play(async { stopped.await.unwrap_or_default() });
    Bots { thread: std::thread::spawn(move || runtime.block_on(playing)), stop }
}
