//! Prints the table of `docs/netcode.md`.

use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::warren::Cave;
use gobsmack_lab::{Fairness, LagCompensation, Scenario, TestMode};
use gobsmack_server_core::mode_title;

const SEEDS: [u64; 3] = [1, 2, 3];

/// Waves change as they go on. A horde does not, but late builds are so seldom hurt that they need
/// longer.
fn minutes(load: Scenario) -> u32 {
    match load {
        Scenario::Waves => 4,
        Scenario::LateGame => 3,
        _ => 1,
    }
}

#[tokio::main(flavor = "current_thread", start_paused = true)]
async fn main() {
    table::<Arena>().await;
    table::<Cave>().await;
}

async fn table<B: TestMode>() {
    println!("\n{}\n", mode_title(B::MODE));
    println!(
        "| Load | Seed | Corrections a minute | Hits confirmed | Hurts unseen | Error, p99 / p99.9 | Snapshots a second | Down | Up |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for load in B::LOADS {
        for seed in SEEDS {
            let traffic = load.traffic::<B>(seed, minutes(load)).await;
            let fairness =
                cells(&Fairness::measure::<B>(load, LagCompensation::On, seed, minutes(load)));
            println!(
                "| {} | {seed} | {fairness} | {:.0} | {:.2} kB/s | {:.2} kB/s |",
                load.name(),
                traffic.snapshots,
                traffic.down,
                traffic.up
            );
        }
    }
    for load in B::LOADS.into_iter().take(2) {
        let fairness =
            cells(&Fairness::measure::<B>(load, LagCompensation::Off, SEEDS[0], minutes(load)));
        println!("| {}, no compensation | {} | {fairness} | | | |", load.name(), SEEDS[0]);
    }
}

fn cells(fairness: &Fairness) -> String {
    format!(
        "{:.2} | {:.2} % of {} | {:.2} % of {} | {:.1} / {:.1} px",
        fairness.corrections_a_minute(),
        fairness.percent_of_hits_confirmed(),
        fairness.hits,
        fairness.percent_of_hurts_unseen(),
        fairness.hurts,
        fairness.error(0.99),
        fairness.error(0.999),
    )
}
