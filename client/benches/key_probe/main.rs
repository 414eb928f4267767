//! Times key presses from outside the game, until the hero changes on an Xvfb's screen.
//!
//! `key_probe SCREEN_FILE PRESSES` needs a game in which the first player stands alone, near the
//! middle of a 1280×720 window. It prints `press MS` for each press, and `phantom` whenever the same
//! watch sees a change with no key pressed.

#[cfg(target_os = "linux")]
mod probe;

fn main() -> anyhow::Result<()> {
    #[cfg(target_os = "linux")]
    return probe::run();
    #[cfg(not(target_os = "linux"))]
    anyhow::bail!("the probe needs Linux, for Xvfb")
}
