//! A least-recently-used cache of baked art, within a budget of bytes.

use std::hash::Hash;

use rustc_hash::FxHashMap;

struct Item<V> {
    value: V,
    bytes: usize,
    /// The frame in which it was last used.
    used: u64,
}

pub struct LruCache<K, V> {
    items: FxHashMap<K, Item<V>>,
    budget: usize,
    bytes: usize,
    frame: u64,
}

impl<K: Copy + Eq + Hash, V> LruCache<K, V> {
    pub fn new(budget: usize) -> Self {
        LruCache { items: FxHashMap::default(), budget, bytes: 0, frame: 0 }
    }

    pub fn next_frame(&mut self) {
        self.frame += 1;
    }

    pub fn budget(&self) -> usize {
        self.budget
    }

    pub fn get(&mut self, key: K) -> Option<&mut V> {
        self.used(key).map(|item| &mut item.value)
    }

    /// Counts it as used, and gives its bytes.
    pub fn touch(&mut self, key: K) -> Option<usize> {
        self.used(key).map(|item| item.bytes)
    }

    /// What has gone unused for longest makes room. What this frame uses stays, whatever it costs.
    pub fn put(&mut self, key: K, value: V, bytes: usize) {
        self.remove(key);
        if self.bytes + bytes > self.budget {
            let idle = self.items.iter().filter(|(_, item)| item.used < self.frame);
            let mut idle: Vec<_> = idle.map(|(key, item)| (item.used, *key)).collect();
            idle.sort_unstable_by_key(|(used, _)| *used);
            // A little more than is needed goes, so that the next few need no sorting.
            for (_, key) in idle {
                if self.bytes + bytes > self.budget - self.budget / 32 {
                    self.remove(key);
                }
            }
        }
        self.bytes += bytes;
        self.items.insert(key, Item { value, bytes, used: self.frame });
    }

    fn used(&mut self, key: K) -> Option<&mut Item<V>> {
        let item = self.items.get_mut(&key)?;
        item.used = self.frame;
        Some(item)
    }

    fn remove(&mut self, key: K) {
        self.bytes -= self.items.remove(&key).map_or(0, |item| item.bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_unused_makes_room_but_never_what_this_frame_has_drawn() {
        let mut cache = LruCache::new(100);
        for key in ['a', 'b', 'c'] {
            cache.put(key, (), 30);
            cache.next_frame();
        }
        cache.get('a');
        cache.next_frame();
        cache.put('d', (), 30);
        assert_eq!(['a', 'b', 'c'].map(|key| cache.get(key).is_some()), [true, false, true]);
        cache.put('e', (), 30);
        assert_eq!(cache.bytes, 120);
        cache.next_frame();
        cache.put('f', (), 30);
        assert_eq!(cache.bytes, 90);
    }
}
