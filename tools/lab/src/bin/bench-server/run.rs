//! The parts of the benchmark, and the table that they fill.

mod arenas;
mod baseline;
mod load;
mod steps;
mod stub_client;

use std::fmt::Display;

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::warren::Cave;
use gobsmack_lab::live::Cores;

/// Measures a gobsmack-server of its own on loopback, and prints the figures in Markdown.
#[derive(Parser)]
struct Cli {
    /// [default: all]
    parts: Vec<Part>,
    /// Judges the server against another that took this much CPU for each player and second
    #[arg(long, value_name = "MS")]
    peer: Option<f64>,
    /// Serves as the baseline for the benchmark that started this process, with snapshots of this
    /// size.
    #[arg(long, hide = true, value_name = "BYTES")]
    baseline: Option<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// One room of 8, and the server before and after
    Room,
    /// 32 rooms of 8, and bare QUIC with the same packets
    Rooms,
    /// More and more players, until ticks are late
    Capacity,
    /// One room's step with a horde
    Step,
    /// Ten times the goblins in ten times the arena
    Scale,
}

#[derive(Default)]
struct Table {
    missed: usize,
}

impl Table {
    fn note(&self, what: &str, measured: impl Display) {
        println!("| {what} | {measured} | | |");
    }

    fn check(&mut self, what: &str, measured: impl Display, target: impl Display, met: bool) {
        println!("| {what} | {measured} | {target} | {} |", if met { "pass" } else { "**MISS**" });
        self.missed += usize::from(!met);
    }
}

#[tokio::main(flavor = "current_thread")]
pub async fn main() -> Result<()> {
    let Cli { parts, peer, baseline } = Cli::parse();
    if let Some(bytes) = baseline {
        return baseline::serve(bytes).await;
    }
    let cores = Cores::partition()?;
    let mut table = Table::default();
    ensure!(cores.are_separate(), "the server and its load need a core each");
    println!("| Server | Measured | Target | Verdict |\n|---|---|---|---|");
    for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
        match part {
            Part::Room => load::one_room(&mut table, &cores, peer).await?,
            Part::Rooms => load::many_rooms(&mut table, &cores, peer).await?,
            Part::Capacity => load::capacity(&mut table, &cores).await?,
            Part::Step => {
                steps::horde::<Arena>(&mut table);
                steps::horde::<Cave>(&mut table);
            }
            Part::Scale => {
                steps::scale::<Arena>(&mut table, arenas::siege);
                steps::scale::<Cave>(&mut table, arenas::warren);
            }
        }
    }
    ensure!(table.missed == 0, "{} targets were missed", table.missed);
    Ok(())
}
