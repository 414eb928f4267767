//! What traps do to goblins, and what comes of breaking pots.

use gobsmack_gameplay::battle::{Pots, Weapon, raised_traps};
use gobsmack_gameplay::{Predicted, millis};
use smallvec::SmallVec;

use super::{Battle, ModeRules};

/// Longer than a warning and any player's lag, so that no trap springs unannounced as a wave starts.
const ARMING: u32 = millis(1500);
const STAB_EVERY: u32 = 12;
/// A stab takes one part in this many of a goblin's life, or of a boss's.
const STAB: u16 = 3;
const STAB_ON_BOSS: u16 = 100;

#[derive(Default)]
pub struct Fixtures {
    pub broken: Pots,
    /// Ticks for which the fight has gone on.
    fight_ticks: u32,
}

impl Fixtures {
    pub fn are_armed(&self) -> bool {
        self.fight_ticks > ARMING
    }
}

impl<M: ModeRules> Battle<M> {
    /// A trap's kills go to the nearest hero, who will have lured them there.
    pub(super) fn step_traps(&mut self) {
        let fighting = self.phase().is_fighting();
        self.fixtures.fight_ticks =
            if fighting { self.fixtures.fight_ticks.saturating_add(1) } else { 0 };
        if !self.fixtures.are_armed() || !self.now.0.is_multiple_of(STAB_EVERY) {
            return;
        }
        let Battle { mode, horde, now, .. } = self;
        let is_caught = |feet| raised_traps(mode.arena(), *now).any(|trap| trap.contains(feet));
        let caught = horde
            .goblins
            .iter()
            .filter(|(_, goblin)| !goblin.stats().breed.flies && is_caught(goblin.feet()));
        let stabs = caught.map(|(key, goblin)| {
            (
                key,
                goblin.feet(),
                goblin.full_life.div_ceil(goblin.boss_life().map_or(STAB, |_| STAB_ON_BOSS)),
            )
        });
        for (key, feet, damage) in stabs.collect::<SmallVec<[_; 64]>>() {
            let nearest = self.party.present().min_by_key(|player| {
                (!player.is_standing(), (player.hero.position() - feet).abs().element_sum())
            });
            if let Some(mut striker) =
                nearest.map(|player| player.seat).and_then(|seat| self.striker(seat))
            {
                striker.wound(key, damage, Weapon::Gear, true);
            }
        }
    }

    /// Everyone has their own chance at what is in a pot, whoever broke it.
    pub(super) fn smash(&mut self, pots: Pots) {
        for pot in pots.beyond(self.fixtures.broken, self.mode.arena()) {
            for player in self.party.present() {
                self.loot_drops.spill(pot, player.seat, &self.mode, self.now, &mut self.drop_rng);
            }
        }
        self.fixtures.broken = self.fixtures.broken.with(pots);
    }
}
