//! Plays the runs that the measures ask for, and remembers any that hang.

use std::cell::{Cell, OnceCell, RefCell};

use gobsmack_gameplay::cards::Kit;
use gobsmack_protocol::Threat;
use rayon::prelude::*;

use super::{Finding, RunEnd, SoloRun};

const RUNS_WITHOUT_A_HANG: usize = 1000;
/// Three measures rest on the usual runs, so there are this many times as many.
const USUAL_SHARE: u64 = 5;

/// The seeds to play, for each hero.
#[derive(Clone, Copy)]
pub struct Seeds {
    pub first: u64,
    pub count: u64,
}

impl Seeds {
    /// Each hero on each seed, in an order that is the same every time, so that runs can be paired.
    pub(super) fn runs(self, like: &SoloRun) -> Vec<SoloRun> {
        let seeds = self.first..self.first + self.count;
        seeds.flat_map(|seed| Kit::ALL.map(|kit| SoloRun { kit, seed, ..like.clone() })).collect()
    }

    pub(super) fn times(self, factor: u64) -> Seeds {
        Seeds { count: self.count * factor, ..self }
    }

    /// So many, from past any that a measure is taken on.
    pub(super) fn spare(self, count: u64) -> Seeds {
        Seeds { first: self.first + self.count * USUAL_SHARE, count }
    }
}

pub struct Trials {
    pub seeds: Seeds,
    usual: OnceCell<Vec<RunEnd>>,
    played: Cell<usize>,
    hung: RefCell<Vec<String>>,
}

impl Trials {
    pub fn new(seeds: Seeds) -> Trials {
        Trials { seeds, usual: OnceCell::new(), played: Cell::new(0), hung: RefCell::default() }
    }

    /// Lone regulars at the first Threat.
    pub fn usual(&self) -> &[RunEnd] {
        self.usual.get_or_init(|| self.play_on(self.seeds.times(USUAL_SHARE), &SoloRun::default()))
    }

    pub fn play(&self, like: &SoloRun) -> Vec<RunEnd> {
        self.play_on(self.seeds, like)
    }

    pub fn play_on(&self, seeds: Seeds, like: &SoloRun) -> Vec<RunEnd> {
        let runs = seeds.runs(like);
        let ends: Vec<_> = runs.par_iter().with_max_len(1).map(SoloRun::play).collect();
        self.played.set(self.played.get() + ends.len());
        runs.iter().zip(&ends).for_each(|(run, end)| self.note_any_hang(run, end));
        ends
    }

    pub fn note_any_hang(&self, run: &SoloRun, end: &RunEnd) {
        if end.hung {
            self.hung.borrow_mut().push(format!("{run} hung in stage {}", end.cleared + 1));
        }
    }

    /// Counts every whole run so far, and plays more at each Threat in turn if those are too few.
    pub fn hangs(&self) -> Finding {
        for (threat, turn) in Threat::all().cycle().zip(0..) {
            if self.played.get() >= RUNS_WITHOUT_A_HANG {
                break;
            }
            let seeds = Seeds { first: self.seeds.first + turn, count: 1 };
            self.play_on(seeds, &SoloRun { threat, ..SoloRun::default() });
        }
        let (hung, played) = (self.hung.take(), self.played.get());
        let bound = match hung.len() {
            0 => {
                format!(", so fewer than {:.1} in 1,000 at 95 % confidence", 3000.0 / played as f64)
            }
            count => format!(" (± {:.1})", (count as f64).sqrt()),
        };
        Finding {
            figure: format!("{} of {played} runs hung{bound}", hung.len()),
            holds: hung.is_empty(),
            details: hung,
        }
    }
}
