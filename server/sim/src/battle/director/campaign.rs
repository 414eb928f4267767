//! What a run's seed decides: the order of newcomers, twists and bosses, and each wave's groups.

use gobsmack_gameplay::{millis, seconds};
use gobsmack_protocol::battle::{Theme, Twist};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use smallvec::SmallVec;

use super::scaling::Scaling;
use crate::battle::bestiary::{Bestiary, BreedId, Role};
use crate::battle::horde::MAX_ALIVE;
use crate::battle::random_stream;

/// The first newcomers are never the heavy ones.
const GENTLE_START: usize = 2;
pub const BOSS_EVERY: u16 = 5;
pub const FIRST_HORDE: u16 = 7;
const SURGES: u32 = 3;
/// Groups come in peaks of this many, with a lull after each peak.
const PEAK: usize = 4;
/// One that would cost more comes in parts, of several kinds and by several gates, so as not to be
/// a blob.
const MAX_GROUP: u32 = 16;
pub const AT_ONCE: u32 = 1;
const WITHIN_PEAK: u32 = millis(500);
const AFTER_PEAK: u32 = seconds(6);
const AFTER_SURGE: u32 = seconds(12);
const BETWEEN_GUARDS: u32 = seconds(9);

/// Goblins of one kind that come by one gate together.
#[derive(Clone, Copy)]
pub struct Group {
    pub breed: BreedId,
    /// For one player.
    pub count: u32,
    /// Ticks until the next group.
    pub delay_after: u32,
}

/// A wave's. It is planned in the middle of play, so all but the latest fit with no allocation.
pub type Groups = SmallVec<[Group; 64]>;

#[derive(Clone)]
pub struct Campaign {
    newcomers: SmallVec<[BreedId; 32]>,
    twists: [Twist; Twist::ALL.len()],
    bosses: SmallVec<[BreedId; 32]>,
    /// Each wave has a stream of its own, so that how one is fought does not change the next.
    seed: u64,
}

impl Campaign {
    pub fn new(bestiary: &Bestiary, rng: &mut impl Rng) -> Campaign {
        let mut newcomers = bestiary.with_roles(&[Role::Early]);
        newcomers.shuffle(rng);
        newcomers.extend(bestiary.with_roles(&[Role::Late]));
        newcomers[GENTLE_START..].shuffle(rng);
        let mut twists = Twist::ALL;
        let mut bosses = bestiary.with_roles(&[Role::Boss]);
        twists.shuffle(rng);
        bosses.shuffle(rng);
        Campaign { newcomers, twists, bosses, seed: rng.random() }
    }

    pub fn theme(&self, wave: u16) -> Theme {
        let is_free = |wave: &u16| !wave.is_multiple_of(BOSS_EVERY) && !is_horde(*wave);
        if wave.is_multiple_of(BOSS_EVERY) {
            return Theme::Boss(
                self.bosses[usize::from(wave / BOSS_EVERY - 1) % self.bosses.len()].0,
            );
        } else if !is_free(&wave) {
            return Theme::Horde;
        }
        // The free waves after the first bring a newcomer each, but every fifth, and all once they
        // run out, has a twist.
        let Some(turn) = (1..wave).filter(is_free).count().checked_sub(1) else {
            return Theme::Plain;
        };
        let newcomer =
            |turn: usize| if turn % 5 == 4 { None } else { self.newcomers.get(turn - turn / 5) };
        if let Some(newcomer) = newcomer(turn) {
            return Theme::Newcomer(newcomer.0);
        }
        let earlier_twists = (0..turn).filter(|turn| newcomer(*turn).is_none()).count();
        Theme::Twist(self.twists[earlier_twists % self.twists.len()])
    }

    /// A wave's groups, in the order that they come.
    pub fn groups(&self, theme: Theme, scaling: Scaling) -> Groups {
        let rng = &mut random_stream(self.seed, scaling.wave.into());
        let bestiary = &scaling.tuning.bestiary;
        let mut known = bestiary.with_roles(&[Role::First]);
        known.extend((1..=scaling.wave).filter_map(|wave| match self.theme(wave) {
            Theme::Newcomer(breed) => Some(BreedId(breed)),
            _ => None,
        }));
        let budget = scaling.budget();
        let (budget, featured) = match theme {
            Theme::Horde => return horde(bestiary, scaling.horde_size()),
            Theme::Boss(boss) => {
                let mut groups =
                    Groups::from_slice(&[Group { breed: BreedId(boss), count: 1, delay_after: 0 }]);
                groups.extend(spend(
                    bestiary,
                    scaling.guards_budget(),
                    scaling.wave / 3,
                    &known,
                    None,
                    rng,
                ));
                for group in groups.iter_mut().filter(|group| group.delay_after != AT_ONCE) {
                    group.delay_after = BETWEEN_GUARDS;
                }
                return groups;
            }
            Theme::Newcomer(breed) => (budget, Some(BreedId(breed))),
            Theme::Twist(Twist::ImpStorm) => (budget, Some(bestiary.named("imp"))),
            Theme::Twist(Twist::Elites) => (budget * 2 / 3, None),
            Theme::Plain | Theme::Twist(Twist::Darkness) => (budget, None),
        };
        spend(bestiary, budget, scaling.wave, &known, featured, rng)
    }
}

pub fn is_horde(wave: u16) -> bool {
    wave >= FIRST_HORDE && wave % 5 == FIRST_HORDE % 5
}

/// Buys groups until the budget is gone. A featured kind leads each peak.
fn spend(
    bestiary: &Bestiary,
    mut budget: u32,
    wave: u16,
    known: &[BreedId],
    featured: Option<BreedId>,
    rng: &mut impl Rng,
) -> Groups {
    let mut groups = Groups::new();
    for place in (0..PEAK).cycle() {
        let worth = rng.random_range(6..10) + 3 * u32::from(wave);
        let parts = worth.div_ceil(MAX_GROUP);
        for part in 1..=parts {
            if budget == 0 {
                return groups;
            }
            let breed =
                featured.filter(|_| place == 0).unwrap_or_else(|| bestiary.pick(known, rng));
            let cost = bestiary[breed].cost;
            let count = (((worth / parts).min(budget) + cost / 2) / cost).max(1);
            budget = budget.saturating_sub(count * cost);
            let delay_after = match (part == parts, place == PEAK - 1) {
                (false, _) => AT_ONCE,
                (true, false) => WITHIN_PEAK,
                (true, true) => AFTER_PEAK,
            };
            groups.push(Group { breed, count, delay_after });
        }
    }
    groups
}

/// Three surges, each by several gates at once, on foot and in the air.
fn horde(bestiary: &Bestiary, size: u32) -> Groups {
    let size = size.min(MAX_ALIVE as u32) / SURGES;
    let [runt, gnat] = ["runt", "gnat"].map(|name| bestiary.named(name));
    let group =
        |breed, tenths: u32, delay_after| Group { breed, count: size * tenths / 10, delay_after };
    let surge = [
        group(runt, 4, AT_ONCE),
        group(runt, 4, AT_ONCE),
        group(gnat, 1, AT_ONCE),
        group(gnat, 1, AFTER_SURGE),
    ];
    (0..SURGES).flat_map(|_| surge).collect()
}
