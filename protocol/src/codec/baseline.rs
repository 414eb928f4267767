//! What each end keeps of a snapshot, to code later ones against.

use gobsmack_gameplay::Tick;

use super::model::{Model, TablePools};
use crate::View;

/// Enough for all that a full room gives back at a change of stage. More than this are left over from a stall, and are freed.
const MAX_FREE: usize = 96;
/// The pool is a stack, and on a steady link only this many at its top are used again.
const OFTEN_USED: usize = 8;

/// A view, and the probability model as it stood after coding that view.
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

/// Recycles baselines, so that making the next takes no allocation.
#[derive(Default)]
pub struct BaselinePool {
    baselines: Vec<Box<Baseline>>,
    pub tables: TablePools,
}

impl BaselinePool {
    pub fn with_room_to_spare() -> BaselinePool {
        BaselinePool { baselines: Vec::new(), tables: TablePools::with_room_to_spare() }
    }

    /// One with the model of `base`, and a stale view that is to be overwritten.
    pub fn successor_of(&mut self, base: &Baseline) -> Box<Baseline> {
        let mut next = self.baselines.pop().unwrap_or_default();
        next.model.copy_from(&base.model, &mut self.tables);
        next
    }

    pub fn recycle(&mut self, baseline: Box<Baseline>) {
        if self.baselines.len() < MAX_FREE {
            self.baselines.push(baseline);
        }
        // One that lies deeper may wait for minutes, and must not keep tables from the rest.
        if let Some(idle) = self.baselines.iter_mut().nth_back(OFTEN_USED) {
            idle.model.kinds.release_tables(&mut self.tables);
        }
    }
}
