//! Tables that copies of a model share until one of them writes, kept for reuse afterwards.

use std::sync::Arc;

/// What a horde's snapshots free at once on a bad link, when several are acknowledged together.
const MOST_SPARE: usize = 512;

/// One that has never been written takes no memory.
#[derive(Default)]
pub struct Shared<T>(Option<Arc<T>>);

pub struct Spares<T>(Vec<Arc<T>>);

impl<T> Default for Spares<T> {
    fn default() -> Self {
        Spares(Vec::with_capacity(MOST_SPARE))
    }
}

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
    /// Has `tables` share those of `others`, and keeps any that nothing else has.
    ///
    /// Most are the same already. Leaving those alone saves a cache miss for each count.
    pub fn share(&mut self, tables: &mut [Shared<T>], others: &[Shared<T>]) {
        let address = |table: &Shared<T>| table.0.as_ref().map(Arc::as_ptr);
        for (own, other) in tables.iter_mut().zip(others).filter(|(a, b)| address(a) != address(b))
        {
            let old = std::mem::replace(&mut own.0, other.0.clone());
            let has_room = self.0.len() < MOST_SPARE;
            self.0.extend(old.filter(|old| has_room && Arc::strong_count(old) == 1));
        }
    }
}
