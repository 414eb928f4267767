//! Prints the link's tables in `docs/performance.md`, or only those of the modes and loads that are named.

use std::collections::BTreeMap;

use gobsmack_gameplay::SEATS;
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::warren::Cave;
use gobsmack_lab::{
    ExpeditionFairness, ExpeditionTraffic, ExpeditionTrial, Fairness, LagCompensation, Leg, Rates,
    Scenario, TestMode,
};
use gobsmack_protocol::Mode;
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
    let named: Vec<_> = std::env::args().skip(1).collect();
    let is_wanted = |mode: Mode| named.is_empty() || named.iter().any(|name| name == mode.key());
    if is_wanted(Mode::Siege) {
        table::<Arena>(&named).await;
    }
    if is_wanted(Mode::Warren) {
        table::<Cave>(&named).await;
    }
    if is_wanted(Mode::Expedition) {
        expedition_table().await;
    }
}

/// Hits and hurts are those of all the seeds together, and bytes are the worst seed's.
async fn expedition_table() {
    let trial = ExpeditionTrial::on_the_bad_link(SEATS as u8);
    let mut legs = BTreeMap::<Leg, (Fairness, Rates)>::new();
    let mut whole = (Fairness::default(), Rates::default());
    for seed in SEEDS {
        let run = ExpeditionFairness::measure(trial, seed);
        let traffic = ExpeditionTraffic::measure(trial, seed).await;
        for (leg, fairness) in &run.legs {
            let row = legs.entry(*leg).or_default();
            row.0.add(fairness);
            row.1 = row.1.max(traffic.mean(*leg).unwrap_or_default());
        }
        whole.0.add(&run.whole());
        whole.1 = whole.1.max(traffic.worst_minute());
    }
    println!("\n{}\n", mode_title(Mode::Expedition));
    println!(
        "| Stage | Corrections a minute | Hits confirmed | Kills shown at once | Deaths taken back | Hurts unseen | Error, p99 / p99.9 | Down | Up |"
    );
    println!("|{}", "---|".repeat(9));
    let name = |leg| match leg {
        Leg::Stage(number) => number.to_string(),
        Leg::Between => "Between stages".into(),
    };
    let rows = legs.into_iter().map(|(leg, row)| (name(leg), row));
    for (name, (fairness, Rates { down, up })) in rows.chain([("Whole run".into(), whole)]) {
        println!("| {name} | {} | {down:.2} kB/s | {up:.2} kB/s |", cells(&fairness));
    }
}

async fn table<B: TestMode>(named: &[String]) {
    let is_named = |load: &Scenario| named.iter().any(|name| name == load.name());
    let is_wanted =
        |load: &Scenario| is_named(load) || !B::LOADS.into_iter().any(|it| is_named(&it));
    println!("\n{}\n", mode_title(B::MODE));
    println!(
        "| Load | Seed | Corrections a minute | Hits confirmed | Kills shown at once | Deaths taken back | Hurts unseen | Error, p99 / p99.9 | Snapshots a second | Down | Up |"
    );
    println!("|{}", "---|".repeat(11));
    for load in B::LOADS.into_iter().filter(is_wanted) {
        for seed in SEEDS {
            let traffic = load.traffic::<B>(seed, minutes(load)).await;
            let fairness =
                cells(&Fairness::measure::<B>(load, LagCompensation::On, seed, minutes(load)));
            println!(
                "| {} | {seed} | {fairness} | {:.1} | {:.2} kB/s | {:.2} kB/s |",
                load.name(),
                traffic.snapshots,
                traffic.down,
                traffic.up
            );
        }
    }
    for load in B::LOADS.into_iter().take(2).filter(is_wanted) {
        let fairness =
            cells(&Fairness::measure::<B>(load, LagCompensation::Off, SEEDS[0], minutes(load)));
        println!("| {}, no compensation | {} | {fairness} | | | |", load.name(), SEEDS[0]);
    }
}

/// A cell is empty where there was nothing to count.
fn cells(fairness: &Fairness) -> String {
    let share = |percent: f64, count: usize| match count {
        0 => String::new(),
        _ => format!("{percent:.2} % of {count}"),
    };
    let error = match fairness.error(0.99) {
        p99 if p99.is_nan() => String::new(),
        p99 => format!("{p99:.1} / {:.1} px", fairness.error(0.999)),
    };
    format!(
        "{:.2} | {} | {} | {} | {} | {error}",
        fairness.corrections_a_minute(),
        share(fairness.percent_of_hits_confirmed(), fairness.hits as usize),
        share(fairness.percent_of_kills_shown_at_once(), fairness.killing_blows as usize),
        share(fairness.percent_of_deaths_taken_back(), fairness.predicted_deaths as usize),
        share(fairness.percent_of_hurts_unseen(), fairness.hurts),
    )
}
