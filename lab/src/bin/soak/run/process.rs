//! Child processes that cannot outlive the soak, the cores that they run on, and what they use.

use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use rustix::param::{clock_ticks_per_second, page_size};
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

/// Dropping it sends SIGKILL.
pub struct Process(Child);

impl Process {
    /// The kernel kills what this starts if the soak itself is killed. It has none of the
    /// caller's variables, which could configure a server.
    pub fn command(program: &Path) -> Command {
        let mut command = Command::new("setpriv");
        command.args(["--pdeathsig", "KILL"]).arg(program);
        command.env_clear().envs(env::var_os("PATH").map(|path| ("PATH", path)));
        command
    }

    pub fn start(command: &mut Command) -> Result<Process> {
        command.spawn().map(Process).context("cannot run setpriv, which is part of util-linux")
    }
}

impl Deref for Process {
    type Target = Child;

    fn deref(&self) -> &Child {
        &self.0
    }
}

impl DerefMut for Process {
    fn deref_mut(&mut self) -> &mut Child {
        &mut self.0
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill().and_then(|()| self.wait()).ok();
    }
}

/// One core for the server and the rest for the load, if there are two or more.
pub struct Cores {
    server: CpuSet,
    load: CpuSet,
}

impl Cores {
    pub fn share_out() -> Result<Cores> {
        let (mut server, mut load) = (CpuSet::new(), sched_getaffinity(None)?);
        let first = (0..CpuSet::MAX_CPU).find(|core| load.is_set(*core)).context("no core")?;
        server.set(first);
        if load.count() > 1 {
            load.unset(first);
        }
        Ok(Cores { server, load })
    }

    pub fn are_apart(&self) -> bool {
        self.server != self.load
    }

    /// A child inherits its parent's cores. Afterwards this thread has the load's.
    pub fn start_server(&self, command: &mut Command) -> Result<Process> {
        sched_setaffinity(None, &self.server)?;
        let server = Process::start(command);
        sched_setaffinity(None, &self.load)?;
        server
    }
}

/// That of the process, and of its children that have ended.
pub fn cpu_time(id: u32) -> Result<Duration> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat"))?;
    let (_, after_name) = stat.rsplit_once(") ").context("/proc has no name for the process")?;
    // utime, stime, cutime and cstime.
    let times = after_name.split(' ').skip(11).take(4).map(str::parse::<u64>);
    Ok(Duration::from_secs(times.sum::<Result<_, _>>()?) / clock_ticks_per_second() as u32)
}

pub fn resident_megabytes(id: u32) -> Result<f64> {
    let statm = fs::read_to_string(format!("/proc/{id}/statm"))?;
    let pages: f64 = statm.split(' ').nth(1).context("/proc has no resident size")?.parse()?;
    Ok(pages * page_size() as f64 / 1e6)
}
