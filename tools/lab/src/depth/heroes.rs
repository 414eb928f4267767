//! Whether every hero can win, and in more than one way.

use gobsmack_gameplay::battle::Source;
use gobsmack_gameplay::cards::{Build, Kit};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::estimate::Estimate;
use super::solo_run::falls_by_stage;
use super::{Finding, RunEnd, Trials};

const RESAMPLES: u32 = 200;

pub fn variety(trials: &Trials) -> Finding {
    let wins: Vec<_> = trials.usual().iter().filter(|run| run.is_won()).collect();
    let overlaps = Kit::ALL.map(|kit| {
        let builds = wins.iter().map(|win| win.build).filter(|build| build.kit == kit);
        overlap(&builds.collect::<Vec<_>>())
    });
    let worst = overlaps.into_iter().flatten().max_by(|one, other| one.mean.total_cmp(&other.mean));
    let leaders: Vec<_> = wins.iter().filter_map(|win| win.leading_source()).collect();
    let share = |source: &Source| Estimate::share(leaders.iter().map(|leader| leader == source));
    let mut sources = leaders.clone();
    sources.sort_by(|one, other| {
        share(other).mean.total_cmp(&share(one).mean).then(one.key().cmp(other.key()))
    });
    sources.dedup();
    let named = |source: &Source| format!("{} {} %", source.key(), share(source));
    let common: Vec<_> =
        sources.iter().filter(|source| share(source).mean >= 15.0).map(named).collect();
    Finding {
        figure: format!(
            "overlap {} for the most alike hero; {} sources lead 15 % of {} wins: {}",
            worst.map_or("unknown".into(), |worst| format!("{worst:.2}")),
            common.len(),
            wins.len(),
            common.join(", ")
        ),
        holds: overlaps.iter().all(|overlap| overlap.is_some_and(|it| it.mean <= 0.4))
            && common.len() >= 3,
        details: [sources.iter().map(named).collect::<Vec<_>>().join(", ")]
            .into_iter()
            .chain(Kit::ALL.iter().zip(overlaps).filter_map(|(kit, overlap)| {
                Some(format!("overlap of {}'s wins: {:.2}", kit.key(), overlap?))
            }))
            .chain(wins.iter().map(|win| win.describe()))
            .collect(),
    }
}

/// The median over all pairs. Pairs are not independent, so its error comes from resampling the builds.
fn overlap(builds: &[Build]) -> Option<Estimate> {
    let median = |chosen: &[usize]| {
        let pairs = chosen.iter().flat_map(|one| chosen.iter().map(move |other| (*one, *other)));
        let mut overlaps: Vec<_> = pairs
            .filter(|(one, other)| one < other)
            .map(|(one, other)| jaccard(builds[one], builds[other]))
            .collect();
        overlaps.sort_by(f64::total_cmp);
        overlaps.get(overlaps.len() / 2).copied()
    };
    let all: Vec<_> = (0..builds.len()).collect();
    let mean = median(&all)?;
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let resample =
        |_| median(&all.iter().map(|_| rng.random_range(0..all.len())).collect::<Vec<_>>());
    let squares = (0..RESAMPLES).filter_map(resample).map(|it| (it - mean).powi(2));
    Some(Estimate { mean, error: Estimate::of(squares).mean.sqrt() })
}

fn jaccard(one: Build, other: Build) -> f64 {
    let shared = one.cards().filter(|(card, _)| other.rank(*card) > 0).count();
    shared as f64 / (one.cards().count() + other.cards().count() - shared).max(1) as f64
}

pub fn spread(trials: &Trials) -> Finding {
    let of_kit = |kit: Kit| trials.usual().iter().filter(move |run| run.build.kit == kit);
    let mut means = Kit::ALL.map(|kit| (kit, Estimate::of(of_kit(kit).map(RunEnd::stages))));
    means.sort_by(|(_, one), (_, other)| one.mean.total_cmp(&other.mean));
    let [(worst, low), .., (best, high)] = means;
    let gap = Estimate {
        mean: 100.0 * (high.mean / low.mean - 1.0),
        error: 100.0 * high.error.hypot(low.error) / low.mean,
    };
    let describe = |(kit, stages): (Kit, Estimate)| {
        let wins = Estimate::share(of_kit(kit).map(RunEnd::is_won));
        let fell = falls_by_stage(of_kit(kit));
        format!("{}: {stages:.1} stages, {wins} % won, fell in each stage {fell:?}", kit.key())
    };
    Finding {
        figure: format!("{} goes {gap} % further than {}", best.key(), worst.key()),
        holds: gap.mean <= 20.0,
        details: means.map(describe).to_vec(),
    }
}
