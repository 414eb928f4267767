//! The damage that each part of a build has dealt in a run.

use gobsmack_gameplay::battle::Source;
use serde::{Deserialize, Serialize};

/// Every weapon, the hero, its twelve cards, burning and reactions.
const SOURCES: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt([Option<(Source, u32)>; SOURCES]);

impl Dealt {
    pub fn iter(&self) -> impl Iterator<Item = (Source, u32)> + Clone + use<> {
        self.0.into_iter().flatten()
    }

    pub fn by(&self, source: Source) -> u32 {
        self.iter().find(|(known, _)| *known == source).map_or(0, |(_, damage)| damage)
    }

    pub fn total(&self) -> u32 {
        self.iter().map(|(_, damage)| damage).fold(0, u32::saturating_add)
    }

    pub fn add(&mut self, source: Source, damage: u32) {
        if let Some((_, sum)) = self.0.iter_mut().flatten().find(|(known, _)| *known == source) {
            *sum = sum.saturating_add(damage);
        } else if let Some(least) = self.0.iter_mut().min_by_key(|entry| entry.map(|(_, sum)| sum))
        {
            *least = Some((source, damage));
        }
    }

    /// Returns what it had dealt.
    pub fn remove(&mut self, source: Source) -> u32 {
        let mut entries = self.0.iter_mut();
        let removed = entries.find_map(|entry| entry.take_if(|(known, _)| *known == source));
        removed.map_or(0, |(_, damage)| damage)
    }
}
