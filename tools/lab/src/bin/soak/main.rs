//! Soaks a server of its own, on loopback, in honest and misbehaving clients. See docs/performance.md.
//!
//! Clients connect from many `127.x.y.z` addresses, so every limit but `--max-players` keeps its default.
//! No child outlives the soak, even on SIGKILL, though that leaves the scratch folder.

#[cfg(target_os = "linux")]
mod run;

fn main() -> anyhow::Result<()> {
    #[cfg(target_os = "linux")]
    return run::main();
    #[cfg(not(target_os = "linux"))]
    anyhow::bail!("the soak needs Linux, for /proc and for its many loopback addresses");
}
