//! Measures whether Expedition has depth: whether choices matter, and whether many builds and heroes work.
//!
//! docs/balance.md has the method. Every run is by regular bots.

mod choices;
mod habits;
mod relics;
mod solo_run;

use gobsmack_bots::Style;
use gobsmack_bots::battle::Shopper;
use gobsmack_gameplay::battle::Source;
use gobsmack_gameplay::cards::{Build, Kit};
use gobsmack_protocol::Difficulty;
use rayon::prelude::*;
use serde::Serialize;

pub use solo_run::{RunEnd, SoloRun};

#[derive(Serialize)]
pub struct Measure {
    pub key: &'static str,
    pub figure: String,
    pub holds: bool,
    /// Lines that help with tuning.
    #[serde(skip)]
    pub details: Vec<String>,
}

/// The seeds to play, for each hero.
#[derive(Clone, Copy)]
pub struct Seeds {
    pub first: u64,
    pub count: u64,
}

impl Seeds {
    fn play(self, difficulty: Difficulty, shopper: &Shopper) -> Vec<RunEnd> {
        self.play_as(difficulty, &Style { shopper: shopper.clone(), habit: None }, false)
    }

    /// Each hero on each seed, in an order that is the same every time, so that runs can be paired.
    fn play_as(self, difficulty: Difficulty, style: &Style, in_pairs: bool) -> Vec<RunEnd> {
        let runs: Vec<_> =
            Kit::ALL.into_iter().flat_map(|kit| self.iter().map(move |seed| (kit, seed))).collect();
        let run = |(kit, seed): (Kit, u64)| {
            let partner = in_pairs.then(|| Kit::ALL[seed as usize % Kit::ALL.len()]);
            SoloRun { kit, seed, difficulty, style: style.clone(), partner }.play()
        };
        runs.into_par_iter().map(run).collect()
    }

    fn iter(self) -> impl Iterator<Item = u64> {
        self.first..self.first + self.count
    }
}

pub const KEYS: [&str; 6] =
    ["choices", "no-sure-pick", "variety", "heroes", "teamwork", "mechanics"];

/// Those of [`KEYS`] that are `wanted`.
pub fn measure(seeds: Seeds, wanted: impl Fn(&str) -> bool) -> Vec<Measure> {
    let mut measures = Vec::new();
    if wanted("choices") {
        measures.push(choices::measure(seeds));
    }
    if wanted("no-sure-pick") {
        measures.push(relics::measure(seeds));
    }
    if wanted("variety") || wanted("heroes") {
        let runs = seeds.play(Difficulty::Normal, &Shopper::Planner);
        measures.extend(
            [variety(&runs), heroes(&runs)].into_iter().filter(|measure| wanted(measure.key)),
        );
    }
    if wanted("teamwork") {
        measures.push(habits::teamwork(seeds));
    }
    if wanted("mechanics") {
        measures.push(habits::mechanics(seeds));
    }
    measures
}

fn variety(runs: &[RunEnd]) -> Measure {
    let wins: Vec<_> = runs.iter().filter(|run| run.is_won()).collect();
    let overlap_of = |kit: Kit| {
        let builds: Vec<_> =
            wins.iter().map(|win| win.build).filter(|build| build.kit == kit).collect();
        let pairs = (0..builds.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let mut overlaps: Vec<_> =
            pairs.map(|(one, other)| jaccard(builds[one], builds[other])).collect();
        overlaps.sort_by(f64::total_cmp);
        overlaps.get(overlaps.len() / 2).copied()
    };
    let overlaps = Kit::ALL.map(overlap_of);
    let worst = overlaps.into_iter().flatten().fold(0.0, f64::max);
    let leaders: Vec<_> = wins.iter().filter_map(|win| win.leading_source()).collect();
    let share = |source: &Source| {
        leaders.iter().filter(|leader| *leader == source).count() as f64 / wins.len() as f64
    };
    let mut sources = leaders.clone();
    sources
        .sort_by(|one, other| share(other).total_cmp(&share(one)).then(one.key().cmp(other.key())));
    sources.dedup();
    let named = |source: &Source| format!("{} {:.0} %", source.key(), 100.0 * share(source));
    let common: Vec<_> = sources.iter().filter(|source| share(source) >= 0.15).map(named).collect();
    Measure {
        key: "variety",
        figure: format!(
            "overlap {worst:.2} for the most alike hero; {} sources lead 15 % of {} wins: {}",
            common.len(),
            wins.len(),
            common.join(", ")
        ),
        holds: overlaps.iter().all(Option::is_some) && worst <= 0.4 && common.len() >= 3,
        details: [sources.iter().map(named).collect::<Vec<_>>().join(", ")]
            .into_iter()
            .chain(wins.iter().map(|win| win.describe()))
            .collect(),
    }
}

fn jaccard(one: Build, other: Build) -> f64 {
    let shared = one.cards().filter(|(card, _)| other.rank(*card) > 0).count();
    shared as f64 / (one.cards().count() + other.cards().count() - shared).max(1) as f64
}

fn heroes(runs: &[RunEnd]) -> Measure {
    let of_kit = |kit: Kit| runs.iter().filter(move |run| run.build.kit == kit);
    let mut means = Kit::ALL.map(|kit| (kit, Estimate::of(of_kit(kit).map(RunEnd::stages))));
    means.sort_by(|(_, one), (_, other)| one.mean.total_cmp(&other.mean));
    let [(worst, low), .., (best, high)] = means;
    let gap = high.mean / low.mean - 1.0;
    let describe = |(kit, stages): (Kit, Estimate)| {
        let wins: Vec<_> = of_kit(kit).filter(|run| run.is_won()).collect();
        let fell: Vec<_> =
            of_kit(kit).filter(|run| !run.is_won()).map(|run| run.cleared + 1).collect();
        let minutes = Estimate::of(wins.iter().map(|win| win.minutes)).mean;
        let hung = of_kit(kit).filter(|run| run.hung).count();
        format!(
            "{}: {:.1} ± {:.1} stages, {} wins in {minutes:.1} minutes, {hung} hung, fell in {fell:?}",
            kit.key(),
            stages.mean,
            stages.error,
            wins.len()
        )
    };
    Measure {
        key: "heroes",
        figure: format!(
            "{} goes {:.0} ± {:.0} % further than {}",
            best.key(),
            100.0 * gap,
            100.0 * high.error.hypot(low.error) / low.mean,
            worst.key()
        ),
        holds: gap <= 0.2,
        details: means.map(describe).to_vec(),
    }
}

fn mean(runs: &[RunEnd]) -> f64 {
    Estimate::of(runs.iter().map(RunEnd::stages)).mean
}

/// In percent, from paired runs.
fn gain(runs: &[RunEnd], others: &[RunEnd]) -> Estimate {
    let base = mean(others);
    Estimate::of(
        runs.iter().zip(others).map(|(one, other)| 100.0 * (one.stages() - other.stages()) / base),
    )
}

/// A mean, and its standard error.
#[derive(Clone, Copy)]
struct Estimate {
    mean: f64,
    error: f64,
}

impl Estimate {
    fn of(samples: impl Iterator<Item = f64>) -> Estimate {
        let samples: Vec<_> = samples.collect();
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let variance =
            samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Estimate { mean, error: (variance / count).sqrt() }
    }
}
