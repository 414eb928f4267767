//! The real server program, as a child with a scratch data folder.

use std::env;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout};

use super::journal::Journal;
use super::plan::Plan;
use super::process::{Cores, Process, cpu_time, resident_megabytes};
use super::target::Target;

/// For the server to start, answer or stop, on however busy a machine.
const PATIENCE: Duration = Duration::from_secs(30);
const POLL: Duration = Duration::from_millis(10);

pub struct Host {
    pub target: Target,
    pub journal: Journal,
    process: Process,
    scratch: TempDir,
}

/// Of all rooms together.
pub struct Ticks {
    pub all: f64,
    pub late: f64,
    pub seconds: f64,
}

impl Host {
    pub async fn start(plan: Plan, cores: &Cores) -> Result<Host> {
        let scratch = tempfile::Builder::new().prefix("gobsmack-soak").tempdir()?;
        let (invite, log) = (scratch.path().join("invite"), scratch.path().join("log"));
        let mut command = program(scratch.path())?;
        command
            .args(["--listen=127.0.0.1:0", "--metrics=127.0.0.1:0", "--log-format=json"])
            .args(["--seed=1", &format!("--max-players={}", plan.places())])
            .stdout(File::create(&invite)?)
            .stderr(File::create(&log)?);
        let (mut process, mut journal) = (cores.start_server(&mut command)?, Journal::open(&log)?);
        let start = Instant::now();
        loop {
            check(&mut process, &mut journal)?;
            if let Some((invite, _)) = fs::read_to_string(&invite)?.split_once('\n') {
                return Ok(Host {
                    target: Target::from_invite(invite)?,
                    journal,
                    process,
                    scratch,
                });
            }
            ensure!(start.elapsed() < PATIENCE, "the server printed no invite");
            sleep(POLL).await;
        }
    }

    /// Catches up with the log, and fails if the server has ended.
    pub fn check(&mut self) -> Result<()> {
        check(&mut self.process, &mut self.journal)
    }

    pub fn megabytes(&self) -> Result<f64> {
        resident_megabytes(self.process.id())
    }

    pub fn cpu_time(&self) -> Result<Duration> {
        cpu_time(self.process.id())
    }

    pub async fn ticks(&self) -> Result<Ticks> {
        let address = self.journal.metrics.context("the log gave no address for the metrics")?;
        let mut page = String::new();
        let scrape = async {
            let mut stream = TcpStream::connect(address).await?;
            stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").await?;
            stream.read_to_string(&mut page).await
        };
        timeout(PATIENCE, scrape).await.context("the server did not give its metrics")??;
        let metric = |name: &str| {
            let value = page.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
            value.with_context(|| format!("the metrics have no {name}"))
        };
        Ok(Ticks {
            all: metric("gobsmack_tick_seconds_count")?,
            late: metric("gobsmack_late_ticks_total")?,
            seconds: metric("gobsmack_tick_seconds_sum")?,
        })
    }

    /// Sends SIGTERM, and says how the server ended and how long it took.
    pub async fn stop(&mut self) -> Result<(ExitStatus, Duration)> {
        self.check()?;
        kill_process(Pid::from_child(&self.process), Signal::TERM)?;
        let start = Instant::now();
        loop {
            if let Some(status) = self.process.try_wait()? {
                let took = start.elapsed();
                self.journal.catch_up()?;
                return Ok((status, took));
            }
            ensure!(start.elapsed() < PATIENCE, "the server did not stop on SIGTERM");
            sleep(POLL).await;
        }
    }

    pub fn runs_kept(&self) -> Result<usize> {
        let output = program(self.scratch.path())?.args(["scores", "--json"]).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(serde_json::from_slice::<Vec<serde_json::Value>>(&output.stdout)?.len())
    }
}

fn program(scratch: &Path) -> Result<Command> {
    let path = env::current_exe()?.with_file_name("gobsmack-server");
    ensure!(path.exists(), "{} is missing. scripts/soak builds it", path.display());
    let mut command = Process::command(&path);
    command.arg("--data-dir").arg(scratch.join("data"));
    Ok(command)
}

fn check(server: &mut Process, journal: &mut Journal) -> Result<()> {
    let ended = server.try_wait()?;
    journal.catch_up()?;
    let Some(status) = ended else { return Ok(()) };
    bail!("the server ended early, with {status}\n{}", journal.faults.join("\n"))
}
