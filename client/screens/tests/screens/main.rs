//! Every screen, played with no window.

mod career;
mod continuing;
mod couch;
mod expedition;
mod gallery;
#[cfg(target_os = "linux")]
mod gpu;
mod harness;
mod heroes;
mod hosting;
mod languages;
mod layout;
mod loading_ahead;
mod menus;
mod online;
mod play;
mod seasons;
mod stalls;
