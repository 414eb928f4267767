//! What goblins do without attacking: banners harden their neighbours, elites mend, and some leave things as they die.

use gobsmack_gameplay::battle::{Missile, Terrain};
use gobsmack_gameplay::{Body, Tick, Vector, millis, px, seconds};
use gobsmack_protocol::battle::EliteTrait;
use rand::Rng;
use smallvec::SmallVec;

use super::ModeRules;
use super::goblin::DeathEffect;
use super::horde::{GoblinKey, Horde, MAX_ALIVE};

/// Each change costs bytes, so banners are looked for only this often.
const RALLY_EVERY: u32 = seconds(1);
const MEND_EVERY: u32 = seconds(2);
/// One part in this many of its life.
const MENDED: u32 = 4;
const HALVES: u32 = 2;
const BROOD: u32 = 3;
const FUSE: u32 = millis(900);

impl Horde {
    pub(super) fn step_traits(&mut self, now: Tick, mode: &mut impl ModeRules, rng: &mut impl Rng) {
        if now.0.is_multiple_of(RALLY_EVERY) {
            self.rally();
        }
        if now.0.is_multiple_of(MEND_EVERY) {
            let menders =
                self.goblins.values_mut().filter(|it| it.elite == Some(EliteTrait::Mending));
            for goblin in menders.filter(|goblin| goblin.life < goblin.full_life) {
                goblin.life =
                    goblin.life.saturating_add(goblin.full_life / MENDED).min(goblin.full_life);
                goblin.mended = now;
            }
        }
        for (death_effect, feet, toughness) in self.death_effects.take() {
            match death_effect {
                DeathEffect::Split => {
                    self.summon("runt", HALVES, (feet, toughness, true), mode, rng)
                }
                DeathEffect::Brood => {
                    self.summon("runt", BROOD, (feet, toughness, true), mode, rng)
                }
                DeathEffect::Keg => self.leave_keg(mode.arena().ground_below(feet), now),
            }
        }
    }

    /// A lit keg that hurts heroes, and the mark that warns of it.
    pub(super) fn leave_keg(&mut self, ground: Vector, now: Tick) {
        for (kind, height) in [(Missile::Mark, 1), (Missile::Keg, px(20))] {
            let body = Body::at_rest(ground - Vector::Y * height);
            self.missiles.throw(kind, body, FUSE, GoblinKey::default(), now);
        }
    }

    /// No banner hardens a bearer, a boss or a structure.
    fn rally(&mut self) {
        let bearers = self.goblins.values().filter(|goblin| goblin.stats().breed.aura > 0);
        let banners: SmallVec<[_; MAX_ALIVE]> =
            bearers.map(|bearer| (bearer.feet(), bearer.stats().breed.aura)).collect();
        for goblin in self.goblins.values_mut() {
            let breed = &goblin.stats().breed;
            let is_near =
                |(feet, aura): &(Vector, i32)| (*feet - goblin.feet()).abs().max_element() <= *aura;
            goblin.rallied =
                breed.aura == 0 && !breed.boss && !breed.structure && banners.iter().any(is_near);
        }
    }
}
