//! Copy-on-write tables of probabilities, and a pool that recycles their memory.

use std::sync::Arc;

/// For each kind of entity: more than the number in use swings by in a horde on a bad link. More
/// than this are left over from a stall, and are freed.
const MAX_FREE_PER_KIND: usize = 64;

/// A table that copies of a model share until one of them writes. One that has never been written
/// takes no memory.
#[derive(Default)]
pub struct CowTable<T>(Option<Arc<T>>);

#[derive(Default)]
pub struct TablePool<T> {
    free: Vec<Arc<T>>,
    max_free: usize,
    /// How many tables it has ever allocated.
    allocated: usize,
}

impl<T: Copy + Default> CowTable<T> {
    pub fn to_mut(&mut self, pool: &mut TablePool<T>) -> &mut T {
        if self.0.as_ref().is_none_or(|table| Arc::strong_count(table) > 1) {
            let mut copy = pool.take();
            match &self.0 {
                Some(table) => *Arc::make_mut(&mut copy) = **table,
                None => *Arc::make_mut(&mut copy) = T::default(),
            }
            self.0 = Some(copy);
        }
        Arc::make_mut(self.0.get_or_insert_default())
    }

    /// Shares the table of `other`, and gives its own to the pool if nothing else has it.
    pub fn share(&mut self, other: &CowTable<T>, pool: &mut TablePool<T>) {
        // Most are the same already. Leaving those alone saves a cache miss on each reference count.
        if self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr) {
            return;
        }
        if let Some(old) = std::mem::replace(&mut self.0, other.0.clone())
            && Arc::strong_count(&old) == 1
            && pool.free.len() < pool.max_free
        {
            pool.free.push(old);
        }
    }
}

impl<T: Default> TablePool<T> {
    pub fn reserve_for_kinds(&mut self, kinds: usize) {
        self.max_free = self.max_free.max(kinds * MAX_FREE_PER_KIND);
        self.free.reserve(self.max_free - self.free.len());
    }

    /// The number of tables in use wanders, and now and then reaches a new peak. So an empty pool
    /// grows geometrically, as a `Vec` does, and the next peak finds tables waiting.
    fn take(&mut self) -> Arc<T> {
        if self.free.is_empty() {
            let growth = (self.allocated / 2 + 1).min(self.max_free);
            self.free.resize_with(growth, Arc::default);
            self.allocated += growth;
        }
        self.free.pop().unwrap_or_default()
    }
}
