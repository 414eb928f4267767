//! Soaks a server of its own, on loopback, in honest and misbehaving clients. See docs/soak.md.

#[cfg(target_os = "linux")]
mod run;

fn main() -> anyhow::Result<()> {
    #[cfg(target_os = "linux")]
    return run::main();
    #[cfg(not(target_os = "linux"))]
    anyhow::bail!("the soak needs Linux, for /proc and for its many loopback addresses");
}
