//! Child processes that cannot outlive their parent, the cores that they run on, and what they use.

use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use rustix::param::page_size;
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

/// Dropping it sends SIGKILL.
pub struct Process(Child);

impl Process {
    /// The kernel kills what this starts if its parent is killed. It has none of the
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
    pub fn partition() -> Result<Cores> {
        let mut server = CpuSet::new();
        let mut load = sched_getaffinity(None)?;
        let first = (0..CpuSet::MAX_CPU).find(|core| load.is_set(*core)).context("no core")?;
        server.set(first);
        if load.count() > 1 {
            load.unset(first);
        }
        Ok(Cores { server, load })
    }

    pub fn are_separate(&self) -> bool {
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

/// What a process has used so far.
#[derive(Clone, Copy)]
pub struct Usage {
    pub at: Instant,
    /// The time that its threads have spent on a core, in user code and in the kernel.
    pub cpu: Duration,
    /// How often one of them has been given a core.
    pub wakes: u64,
    /// In bytes.
    pub resident: f64,
}

impl Usage {
    pub fn of(id: u32) -> Result<Usage> {
        let [_, pages] = numbers(format!("/proc/{id}/statm"))?;
        let resident = (pages * page_size() as u64) as f64;
        let mut usage = Usage { at: Instant::now(), cpu: Duration::ZERO, wakes: 0, resident };
        for thread in fs::read_dir(format!("/proc/{id}/task"))? {
            // A thread can end between the listing and the reading.
            if let Ok([running, _, wakes]) = numbers(thread?.path().join("schedstat")) {
                usage.cpu += Duration::from_nanos(running);
                usage.wakes += wakes;
            }
        }
        ensure!(usage.wakes > 0, "this kernel keeps no scheduler statistics");
        Ok(usage)
    }

    pub fn own() -> Result<Usage> {
        Usage::of(std::process::id())
    }

    /// The share of one core that it has had since an earlier reading.
    pub fn load_since(&self, earlier: &Usage) -> f64 {
        self.cpu.saturating_sub(earlier.cpu).div_duration_f64(self.at - earlier.at)
    }
}

fn numbers<const N: usize>(path: impl AsRef<Path>) -> Result<[u64; N]> {
    let text = fs::read_to_string(path)?;
    let numbers = text.split_whitespace().take(N).map(str::parse);
    Ok(numbers.collect::<Result<Vec<u64>, _>>()?[..].try_into()?)
}
