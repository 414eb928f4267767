//! The client's end of its snapshots.

use std::collections::VecDeque;

use gobsmack_gameplay::Tick;

use super::KEPT_VIEWS;
use super::baseline::{Baseline, BaselinePool};
use super::delta::Delta;
use super::header::Header;
use super::range::Reader;
use crate::{Malformed, View};

#[derive(Default)]
pub struct Decoder {
    kept: VecDeque<Box<Baseline>>,
    pool: BaselinePool,
}

impl Decoder {
    /// Gives the view in a snapshot, or nothing if a newer one has overtaken it or it is chained to
    /// one that was lost.
    pub fn decode(&mut self, bytes: &[u8]) -> Result<Option<&View>, Malformed> {
        let (Header { tick, age, chained }, coded) = Header::read(bytes)?;
        if self.latest().is_some_and(|latest| tick <= latest) {
            return Ok(None);
        }
        let base = if age == 0 {
            &Baseline::empty(tick)
        } else {
            let wanted = tick - age.into();
            match self.kept.iter().position(|kept| kept.view.tick == wanted) {
                Some(index) if chained => &*self.kept[index],
                None if chained => return Ok(None),
                // The server has had its acknowledgement, and will use nothing older.
                Some(index) => {
                    self.forget(index);
                    &*self.kept[0]
                }
                None => return Err(Malformed),
            }
        };
        let mut next = self.pool.successor_of(base);
        let delta = Delta {
            coder: &mut Reader::new(coded),
            model: &mut next.model,
            pools: &mut self.pool.tables,
            base: &base.view,
            wanted: &View { tick, ..View::default() },
        };
        delta.code(&mut next.view)?;
        next.view.entities.sort_by_key(|entity| entity.id);
        if !next.view.entities.is_sorted_by(|a, b| a.id.slot < b.id.slot) {
            return Err(Malformed);
        }
        if self.kept.len() == KEPT_VIEWS {
            self.forget(1);
        }
        Ok(Some(&self.kept.push_back_mut(next).view))
    }

    pub fn tick_of(snapshot: &[u8]) -> Result<Tick, Malformed> {
        Ok(Header::read(snapshot)?.0.tick)
    }

    /// The tick to acknowledge.
    pub fn latest(&self) -> Option<Tick> {
        self.kept.back().map(|kept| kept.view.tick)
    }

    fn forget(&mut self, oldest: usize) {
        self.kept.drain(..oldest).for_each(|old| self.pool.recycle(old));
    }
}
