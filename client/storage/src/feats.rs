//! Feats: things done in one run, which unlock kits and looks and never raw power.

use std::collections::BTreeMap;

use gobsmack_gameplay::battle::{Kit, Weapon};
use gobsmack_protocol::battle::{Standing, VICTORY_WAVE};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Kit(Kit),
    /// A place in [`LOOKS`].
    Look(u8),
}

/// What a hero can wear. The first is no hat.
pub const LOOKS: [&str; 11] = [
    "Plume", "Horns", "Ears", "Crown", "Pirate", "Chef", "Antlers", "Wizard", "Halo", "Top hat",
    "Laurel",
];

#[derive(Debug)]
pub struct Feat {
    /// Its key in the player's file, which never changes.
    key: &'static str,
    pub title: &'static str,
    pub task: &'static str,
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

#[rustfmt::skip]
pub static FEATS: [Feat; 12] = {
    use Reward::Look;
    const fn feat(key: &'static str, title: &'static str, task: &'static str, goal: u32, reward: Reward, count: fn(&Standing) -> u32) -> Feat {
        Feat { key, title, task, goal, reward, count }
    }
    [
        feat("hold", "Hold the Line", "Clear 3 waves", 3, Reward::Kit(Kit::Ranger), waves),
        feat("bomb", "Demolition", "Bomb 30 goblins", 30, Reward::Kit(Kit::Bombardier), kills::<{ Weapon::Bomb as usize }>),
        feat("boss", "Giant Slayer", "Clear 5 waves, boss and all", 5, Look(1), waves),
        feat("horde", "Against the Tide", "Clear 7 waves, horde and all", 7, Look(2), waves),
        feat("victory", "Gobsmacked", "Clear 15 waves", VICTORY_WAVE as u32, Look(3), waves),
        feat("gun", "Hot Barrel", "Shoot 250 goblins", 250, Look(4), kills::<{ Weapon::Gun as usize }>),
        feat("sword", "Finely Chopped", "Cut down 200 goblins", 200, Look(5), kills::<{ Weapon::Sword as usize }>),
        feat("bow", "Huntsman", "Skewer 150 goblins", 150, Look(6), kills::<{ Weapon::Bow as usize }>),
        feat("fusion", "Alchemist", "Fuse two upgrades", 1, Look(7), |own| own.build.fusions().count() as u32),
        feat("revive", "Guardian Angel", "Revive 3 teammates", 3, Look(8), |own| own.revives.into()),
        feat("combo", "On a Roll", "Reach a combo of 40", 40, Look(9), |own| own.best_combo.into()),
        feat("score", "Champion", "Score 200,000", 200_000, Look(10), |own| own.score),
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
