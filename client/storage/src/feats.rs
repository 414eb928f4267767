//! Feats: things done in one run or over many, which unlock heroes, relics and looks and never raw power.

mod table;

use std::collections::BTreeMap;

use gobsmack_gameplay::battle::Kit;
use gobsmack_gameplay::cards::{CardId, LockedCards};
use gobsmack_gameplay::{Hat, Seat};
use gobsmack_protocol::battle::Standing;
use gobsmack_protocol::{Board, Threat};
use serde::{Deserialize, Serialize};

use crate::{Codex, RunProgress};
pub use table::FEATS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Kit(Kit),
    Hat(Hat),
    Relic(CardId),
}

#[derive(Debug)]
pub struct Feat {
    /// Its key in the player's file and in the catalogue. It never changes.
    pub key: &'static str,
    pub goal: u32,
    pub reward: Reward,
    /// Its progress is the sum over all runs, and not the best of them.
    pub is_total: bool,
    count: Count,
}

/// How far a run has got toward a feat.
#[derive(Debug)]
enum Count {
    /// For each player at this screen.
    Hero(fn(&Standing) -> u32),
    Run(fn(&RunFacts) -> u32),
}

pub(crate) struct RunFacts<'a> {
    pub progress: &'a RunProgress<'a>,
    pub board: Board,
    /// These two are set only at the moment of the win.
    pub has_beaten_king: bool,
    pub threat_beaten: Option<Threat>,
    pub heroes_won_with: usize,
    pub codex: &'a Codex,
}

/// The highest count that one run has had toward each total, by feat and seat.
///
/// The first that is seen earns nothing, so a run that is continued or rejoined is not counted twice.
#[derive(Default)]
pub(crate) struct Tallies(BTreeMap<(&'static str, Option<Seat>), u32>);

impl Tallies {
    fn gain(&mut self, feat: &Feat, seat: Option<Seat>, count: u32) -> u32 {
        let highest = self.0.entry((feat.key, seat)).or_insert(count);
        let gain = count.saturating_sub(*highest);
        *highest += gain;
        gain
    }
}

/// The progress toward each feat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feats(BTreeMap<String, u32>);

impl Feats {
    pub fn progress(&self, feat: &Feat) -> u32 {
        self.0.get(feat.key).copied().unwrap_or(0).min(feat.goal)
    }

    pub fn is_done(&self, feat: &Feat) -> bool {
        self.progress(feat) == feat.goal
    }

    /// The feat that has yet to be done for a reward, if any.
    pub fn lock(&self, reward: Reward) -> Option<&'static Feat> {
        FEATS.iter().find(|feat| feat.reward == reward && !self.is_done(feat))
    }

    pub fn locked_cards(&self) -> LockedCards {
        let relic = |feat: &Feat| match feat.reward {
            Reward::Relic(relic) if !self.is_done(feat) => Some(relic),
            _ => None,
        };
        FEATS.iter().filter_map(relic).collect()
    }

    /// The unfinished feat that is closest to done.
    pub fn nearest(&self) -> Option<&'static Feat> {
        FEATS
            .iter()
            .rev()
            .filter(|feat| !self.is_done(feat))
            .max_by_key(|feat| self.progress(feat) * 1000 / feat.goal)
    }

    /// Counts what the heroes have done so far, and returns the feats that they have just completed.
    pub(crate) fn note_heroes(
        &mut self,
        heroes: &[Standing],
        tallies: &mut Tallies,
    ) -> Vec<&'static Feat> {
        let completes = |feat: &&Feat| match feat.count {
            Count::Hero(count) => {
                heroes.iter().any(|own| self.advance(feat, Some(own.seat), count(own), tallies))
            }
            Count::Run(_) => false,
        };
        FEATS.iter().filter(completes).collect()
    }

    /// The same, for the run as a whole.
    pub(crate) fn note_run(
        &mut self,
        facts: &RunFacts,
        tallies: &mut Tallies,
    ) -> Vec<&'static Feat> {
        let completes = |feat: &&Feat| match feat.count {
            Count::Run(count) => self.advance(feat, None, count(facts), tallies),
            Count::Hero(_) => false,
        };
        FEATS.iter().filter(completes).collect()
    }

    /// Takes in what another game has `saved` since these were `before`.
    pub(crate) fn merge(&mut self, before: &Feats, saved: Feats) {
        for (key, mut count) in saved.0 {
            if let Some(total) = FEATS.iter().find(|feat| feat.key == key && feat.is_total) {
                count = count
                    .saturating_add(self.progress(total).saturating_sub(before.progress(total)));
            }
            let kept = self.0.entry(key).or_default();
            *kept = count.max(*kept);
        }
    }

    /// Says whether that has completed the feat.
    fn advance(
        &mut self,
        feat: &Feat,
        seat: Option<Seat>,
        count: u32,
        tallies: &mut Tallies,
    ) -> bool {
        let before = self.progress(feat);
        let reached = if feat.is_total {
            before.saturating_add(tallies.gain(feat, seat, count))
        } else {
            count
        };
        let reached = reached.min(feat.goal);
        if reached > before {
            self.0.insert(feat.key.into(), reached);
        }
        reached > before && reached == feat.goal
    }
}
