//! The real server program, as a child with a scratch data folder.

use std::env;
use std::fs::{self, File};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout};

use super::process::{Cores, Process, Usage};
use super::server_address::ServerAddress;

/// For the server to start, answer or stop, on however busy a machine.
const TIMEOUT: Duration = Duration::from_secs(30);
const POLL: Duration = Duration::from_millis(10);
const LOG: &str = "log";

pub struct ServerProcess {
    pub target: ServerAddress,
    exporter: SocketAddr,
    options: Vec<String>,
    process: Process,
    scratch: TempDir,
}

/// Of all rooms together.
#[derive(Clone, Copy)]
pub struct Metrics {
    pub players: f64,
    pub rooms: f64,
    pub ticks: f64,
    pub late_ticks: f64,
    pub tick_seconds: f64,
    pub sent_bytes: f64,
}

impl ServerProcess {
    pub async fn start(options: &[String], cores: &Cores) -> Result<ServerProcess> {
        let scratch = tempfile::Builder::new().prefix("gobsmack-lab").tempdir()?;
        let invite = scratch.path().join("invite");
        let log = scratch.path().join(LOG);
        let mut command = program(scratch.path())?;
        command
            .args([
                "--listen=127.0.0.1:0",
                "--metrics=127.0.0.1:0",
                "--log-format=json",
                "--seed=1",
            ])
            .args(options)
            .stdout(File::create(&invite)?)
            .stderr(File::create(&log)?);
        let mut process = cores.start_server(&mut command)?;
        let start = Instant::now();
        loop {
            check(&mut process, &log)?;
            let exporter = fs::read_to_string(&log)?.lines().find_map(metrics_address);
            if let (Some((invite, _)), Some(exporter)) =
                (fs::read_to_string(&invite)?.split_once('\n'), exporter)
            {
                return Ok(ServerProcess {
                    target: ServerAddress::from_invite(invite)?,
                    exporter,
                    options: options.to_vec(),
                    process,
                    scratch,
                });
            }
            ensure!(start.elapsed() < TIMEOUT, "the server printed no invite");
            sleep(POLL).await;
        }
    }

    /// Sends SIGKILL, and starts another on the same port and folder, which it does not wait for.
    pub fn kill_and_restart(&mut self, cores: &Cores) -> Result<()> {
        self.check()?;
        self.process.kill()?;
        self.process.wait()?;
        let mut command = program(self.scratch.path())?;
        command
            .args([&format!("--listen={}", self.target.socket()), "--log-format=json"])
            .args(&self.options)
            .stdout(Stdio::null())
            .stderr(File::options().append(true).open(self.log())?);
        self.process = cores.start_server(&mut command)?;
        Ok(())
    }

    /// Its lines are JSON.
    pub fn log(&self) -> PathBuf {
        self.scratch.path().join(LOG)
    }

    /// Fails if the server has ended.
    pub fn check(&mut self) -> Result<()> {
        let log = self.log();
        check(&mut self.process, &log)
    }

    pub fn usage(&self) -> Result<Usage> {
        Usage::of(self.process.id())
    }

    pub async fn metrics(&self) -> Result<Metrics> {
        let mut page = String::new();
        let scrape = async {
            let mut stream = TcpStream::connect(self.exporter).await?;
            stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").await?;
            stream.read_to_string(&mut page).await
        };
        timeout(TIMEOUT, scrape).await.context("the server did not give its metrics")??;
        let metric = |name: &str| {
            let value = page.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
            value.with_context(|| format!("the metrics have no {name}"))
        };
        Ok(Metrics {
            players: metric("gobsmack_players")?,
            rooms: metric("gobsmack_rooms")?,
            ticks: metric("gobsmack_tick_seconds_count")?,
            late_ticks: metric("gobsmack_late_ticks_total")?,
            tick_seconds: metric("gobsmack_tick_seconds_sum")?,
            sent_bytes: metric("gobsmack_sent_bytes_total")?,
        })
    }

    /// Sends SIGTERM, and says how the server ended and how long it took.
    pub async fn stop(&mut self) -> Result<(ExitStatus, Duration)> {
        self.check()?;
        kill_process(Pid::from_child(&self.process), Signal::TERM)?;
        let start = Instant::now();
        loop {
            if let Some(status) = self.process.try_wait()? {
                return Ok((status, start.elapsed()));
            }
            ensure!(start.elapsed() < TIMEOUT, "the server did not stop on SIGTERM");
            sleep(POLL).await;
        }
    }

    /// As `scores --json` gives them.
    pub fn saved_runs(&self) -> Result<Vec<serde_json::Value>> {
        let output = program(self.scratch.path())?.args(["scores", "--json"]).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(serde_json::from_slice(&output.stdout)?)
    }
}

fn program(scratch: &Path) -> Result<Command> {
    let path = env::current_exe()?.with_file_name("gobsmack-server");
    ensure!(
        path.exists(),
        "{} is missing. scripts/soak and scripts/bench build it",
        path.display()
    );
    let mut command = Process::command(&path);
    command.arg("--data-dir").arg(scratch.join("data"));
    Ok(command)
}

fn metrics_address(line: &str) -> Option<SocketAddr> {
    let entry: serde_json::Value = serde_json::from_str(line).ok()?;
    entry["address"].as_str().filter(|_| entry["message"] == "serving metrics")?.parse().ok()
}

fn check(server: &mut Process, log: &Path) -> Result<()> {
    let Some(status) = server.try_wait()? else { return Ok(()) };
    let log = fs::read_to_string(log)?;
    let faults: Vec<_> = log.lines().filter(|line| !line.contains(r#""level":"INFO""#)).collect();
    bail!("the server ended early, with {status}\n{}", faults.join("\n"))
}
