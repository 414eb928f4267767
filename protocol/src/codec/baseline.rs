//! What each end keeps of a snapshot, to code later ones against.

use gobsmack_gameplay::Tick;

use super::model::{Model, SpareTables};
use crate::View;

/// Enough for a room's ebb and flow. More than this are left over from a stall, and are freed.
const MOST_SPARE: usize = 32;

/// A view, and what coding it taught both ends about which values are likely.
#[derive(Default)]
pub struct Baseline {
    pub view: View,
    pub model: Model,
    /// For each entity of the view, when it was last exactly right. Only the server knows.
    pub exact_at: Vec<Tick>,
}

impl Baseline {
    /// What a snapshot is coded against when the client has acknowledged nothing recent.
    pub fn empty(tick: Tick) -> Baseline {
        Baseline { view: View { tick, ..View::default() }, ..Baseline::default() }
    }
}

/// The memory of baselines that have had their day, so that making the next takes no allocation.
#[derive(Default)]
pub struct Pool {
    baselines: Vec<Box<Baseline>>,
    pub probability: SpareTables,
}

impl Pool {
    /// One with the model of `base`, and a stale view that is to be overwritten.
    pub fn successor_of(&mut self, base: &Baseline) -> Box<Baseline> {
        let mut next = self.baselines.pop().unwrap_or_default();
        next.model.copy_from(&base.model, &mut self.probability);
        next
    }

    pub fn give_back(&mut self, baseline: Box<Baseline>) {
        if self.baselines.len() < MOST_SPARE {
            self.baselines.push(baseline);
        }
    }
}
