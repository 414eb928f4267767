//! Whether any relic is always right, or never: each against the others of its rarity, from the same save.

use std::cmp::Ordering;

use gobsmack_gameplay::cards::CardId;
use gobsmack_protocol::SavedRun;
use rayon::prelude::*;

use super::estimate::Estimate;
use super::solo_run::threat;
use super::{Finding, RunEnd, Seeds, SoloRun, Trials};

/// The first of the mountain.
const STAGE: u16 = 5;
/// Few win at it, so that a better relic has further to go.
const THREAT: u8 = 4;

pub fn measure(trials: &Trials) -> Finding {
    let relics: Vec<_> = CardId::all().filter(|card| card.kind().is_relic()).collect();
    // Each save is played on once for every relic, so there is time for fewer seeds.
    let seeds = Seeds { count: (2 * trials.seeds.count).div_ceil(5), ..trials.seeds };
    let runs = seeds.runs(&SoloRun { threat: threat(THREAT), ..SoloRun::default() });
    let play_each = |run: &SoloRun| {
        let saved = run.save_before(STAGE)?;
        let with = |relic: &CardId| run.play_from(Some(holding(*relic, saved.clone())));
        Some(relics.par_iter().map(with).collect::<Vec<_>>())
    };
    let by_run: Vec<_> = runs.par_iter().map(play_each).collect();
    for (run, ends) in runs.iter().zip(&by_run) {
        ends.iter().flatten().for_each(|end| trials.note_any_hang(run, end));
    }
    let by_save: Vec<_> = by_run.into_iter().flatten().collect();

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
    let describe = |(relic, share): &(CardId, Estimate)| format!("{} {share} %", relic.key());
    let outside = shares.iter().filter(|(_, share)| !(15.0..=65.0).contains(&share.mean)).count();
    Finding {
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
