//! Feats: things done in one run, which unlock heroes and looks and never raw power.

use std::collections::BTreeMap;

use gobsmack_gameplay::Hat;
use gobsmack_gameplay::battle::{Kit, Source, Weapon};
use gobsmack_protocol::battle::{Standing, VICTORY_WAVE};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Kit(Kit),
    Hat(Hat),
}

#[derive(Debug)]
pub struct Feat {
    /// Its key in the player's file and in the catalogue. It never changes.
    pub key: &'static str,
    pub goal: u32,
    pub reward: Reward,
    count: fn(&Standing) -> u32,
}

fn waves(own: &Standing) -> u32 {
    own.waves.into()
}

fn kills<const WEAPON: usize>(own: &Standing) -> u32 {
    own.kills_by[WEAPON].into()
}

fn status_damage(own: &Standing) -> u32 {
    own.dealt.by(Source::Burning).saturating_add(own.dealt.by(Source::Reactions))
}

#[rustfmt::skip]
pub static FEATS: [Feat; 15] = {
    const fn feat(key: &'static str, goal: u32, reward: Reward, count: fn(&Standing) -> u32) -> Feat {
        Feat { key, goal, reward, count }
    }
    [
        feat("hold", 3, Reward::Kit(Kit::Ranger), waves),
        feat("bomb", 30, Reward::Kit(Kit::Bombardier), kills::<{ Weapon::Bomb as usize }>),
        feat("relics", 3, Reward::Kit(Kit::Engineer), |own| own.build.relics().count() as u32),
        feat("statuses", 250, Reward::Kit(Kit::Frostcaller), status_damage),
        feat("purse", 120, Reward::Kit(Kit::Turncoat), |own| own.gold.into()),
        feat("boss", 5, Reward::Hat(Hat::Horns), waves),
        feat("horde", 7, Reward::Hat(Hat::Ears), waves),
        feat("victory", VICTORY_WAVE as u32, Reward::Hat(Hat::Crown), waves),
        feat("gun", 250, Reward::Hat(Hat::Pirate), kills::<{ Weapon::Gun as usize }>),
        feat("sword", 200, Reward::Hat(Hat::Chef), kills::<{ Weapon::Sword as usize }>),
        feat("bow", 150, Reward::Hat(Hat::Antlers), kills::<{ Weapon::Bow as usize }>),
        feat("fusion", 1, Reward::Hat(Hat::Wizard), |own| own.build.fusions().count() as u32),
        feat("revive", 3, Reward::Hat(Hat::Halo), |own| own.revives.into()),
        feat("combo", 40, Reward::Hat(Hat::Top), |own| own.best_combo.into()),
        feat("score", 200_000, Reward::Hat(Hat::Laurel), |own| own.score),
    ]
};

/// The furthest that any one run has got toward each feat.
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

    /// The unfinished feat that is closest to done.
    pub fn nearest(&self) -> Option<&'static Feat> {
        FEATS
            .iter()
            .rev()
            .filter(|feat| !self.is_done(feat))
            .max_by_key(|feat| self.progress(feat) * 1000 / feat.goal)
    }

    /// Counts the run so far, and returns the feats that it has just completed.
    pub fn note(&mut self, own: &Standing) -> Vec<&'static Feat> {
        let mut done = Vec::new();
        for feat in &FEATS {
            let count = (feat.count)(own).min(feat.goal);
            if count > self.progress(feat) {
                self.0.insert(feat.key.into(), count);
                if count == feat.goal {
                    done.push(feat);
                }
            }
        }
        done
    }

    /// Keeps the better of each, as when two games on one machine have both made progress.
    pub fn merge(&mut self, other: Feats) {
        for (key, count) in other.0 {
            let kept = self.0.entry(key).or_default();
            *kept = count.max(*kept);
        }
    }
}
