//! Whether any relic is always right, or never: each against the others of its rarity, from the same save.

use std::cmp::Ordering;

use gobsmack_bots::Style;
use gobsmack_gameplay::cards::{CardId, Kit};
use gobsmack_protocol::{Difficulty, SavedRun};
use rayon::prelude::*;

use super::{Estimate, Measure, RunEnd, Seeds, SoloRun};

/// The first of the mountain.
const STAGE: u16 = 5;

pub fn measure(seeds: Seeds) -> Measure {
    let relics: Vec<_> = CardId::all().filter(|card| card.kind().is_relic()).collect();
    let run = |(seed, kit): (u64, Kit)| SoloRun {
        kit,
        seed,
        difficulty: Difficulty::Hard,
        style: Style::default(),
        partner: None,
    };
    let runs: Vec<_> = seeds.iter().zip(Kit::ALL.into_iter().cycle()).map(run).collect();
    let play_each = |run: &SoloRun| {
        let saved = run.save_before(STAGE)?;
        Some(
            relics
                .par_iter()
                .map(|relic| run.play_from(Some(holding(*relic, saved.clone()))))
                .collect::<Vec<_>>(),
        )
    };
    let by_save: Vec<Vec<RunEnd>> = runs.par_iter().filter_map(play_each).collect();

    let share_won = |index: usize| {
        let rarity = relics[index].kind().rarity();
        let rivals: Vec<_> = (0..relics.len())
            .filter(|other| *other != index && relics[*other].kind().rarity() == rarity)
            .collect();
        let in_one_save = |ends: &Vec<RunEnd>| {
            rivals.iter().map(|other| points(&ends[index], &ends[*other])).sum::<f64>()
                / rivals.len() as f64
        };
        (relics[index], Estimate::of(by_save.iter().map(in_one_save)))
    };
    let mut shares: Vec<_> = (0..relics.len()).map(share_won).collect();
    shares.sort_by(|(_, one), (_, other)| one.mean.total_cmp(&other.mean));
    let describe = |(relic, share): &(CardId, Estimate)| {
        format!("{} {:.0} ± {:.0} %", relic.key(), share.mean, share.error)
    };
    let outside = shares.iter().filter(|(_, share)| !(15.0..=65.0).contains(&share.mean)).count();
    Measure {
        key: "no-sure-pick",
        figure: format!(
            "from {} to {}, over {} saves; {outside} of {} are outside 15 to 65 %",
            describe(&shares[0]),
            describe(&shares[shares.len() - 1]),
            by_save.len(),
            shares.len()
        ),
        holds: outside == 0,
        details: shares.iter().map(describe).collect(),
    }
}

/// In place of any relics that the hero had, so that none is held twice.
fn holding(relic: CardId, mut saved: SavedRun) -> SavedRun {
    saved.heroes[0].relics = vec![relic.key().into()];
    saved
}

/// In percent. A run wins by clearing more stages, or else by scoring more.
fn points(one: &RunEnd, other: &RunEnd) -> f64 {
    match (one.cleared, one.score).cmp(&(other.cleared, other.score)) {
        Ordering::Greater => 100.0,
        Ordering::Equal => 50.0,
        Ordering::Less => 0.0,
    }
}
