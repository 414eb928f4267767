//! Every screen, played with no window.

mod couch;
#[cfg(target_os = "linux")]
mod gpu;
mod harness;
mod hosting;
mod menus;
mod online;
mod play;
