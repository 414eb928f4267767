//! Measures what a server costs, and prints a Markdown table. See docs/performance.md.

#[cfg(target_os = "linux")]
mod run;

/// The server's own, so that the baseline and the steps are measured with it too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> anyhow::Result<()> {
    #[cfg(target_os = "linux")]
    return run::main();
    #[cfg(not(target_os = "linux"))]
    anyhow::bail!("the benchmarks need Linux, for /proc and for its many loopback addresses");
}
