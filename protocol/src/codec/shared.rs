//! Tables that copies of a model share until one of them writes, kept for reuse afterwards.

use std::sync::Arc;

/// Enough for a room's ebb and flow. More than this are left over from a stall, and are freed.
const MOST_SPARE: usize = 128;

/// One that has never been written takes no memory.
#[derive(Clone, Default)]
pub struct Shared<T>(Option<Arc<T>>);

#[derive(Default)]
pub struct Spares<T>(Vec<Arc<T>>);

impl<T: Copy + Default> Shared<T> {
    pub fn edit(&mut self, spares: &mut Spares<T>) -> &mut T {
        if self.0.as_ref().is_none_or(|table| Arc::strong_count(table) > 1) {
            let mut copy = spares.0.pop().unwrap_or_default();
            match &self.0 {
                Some(table) => *Arc::make_mut(&mut copy) = **table,
                None => *Arc::make_mut(&mut copy) = T::default(),
            }
            self.0 = Some(copy);
        }
        Arc::make_mut(self.0.get_or_insert_default())
    }
}

impl<T> Spares<T> {
    /// Empties `shared`, and keeps its table if nothing else has it.
    pub fn salvage(&mut self, shared: &mut Shared<T>) {
        let is_wanted = |table: &Arc<T>| Arc::strong_count(table) == 1 && self.0.len() < MOST_SPARE;
        let table = shared.0.take().filter(is_wanted);
        self.0.extend(table);
    }
}
