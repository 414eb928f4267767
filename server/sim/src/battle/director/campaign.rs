//! What a run's seed decides: the order of newcomers, omens and bosses, and each wave's groups.

use gobsmack_gameplay::{millis, seconds};
use gobsmack_protocol::battle::{ObjectiveKind, Omen, Theme};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use smallvec::SmallVec;

use super::scaling::Scaling;
use crate::battle::bestiary::{Bestiary, BreedId, Role};
use crate::battle::horde::MAX_ALIVE;
use crate::battle::modifiers::Modifiers;
use crate::battle::random_stream;

/// The first newcomers are never the heavy ones.
const GENTLE_START: usize = 2;
pub const BOSS_EVERY: u16 = 5;
pub const FIRST_HORDE: u16 = 7;
const FIRST_OBJECTIVE: u16 = 3;
const SURGES: u32 = 5;
/// The groups in each.
pub const SURGE: usize = 8;
/// A horde for one player has no more goblins than this.
const LARGEST_HORDE: u32 = 3 * MAX_ALIVE as u32;
/// Groups come in peaks of this many, with a lull after each peak.
const PEAK: usize = 4;
/// One that would cost more comes in parts, of several kinds and by several gates, so as not to be
/// a blob.
const MAX_GROUP: u32 = 16;
const AT_ONCE: u32 = 1;
const WITHIN_PEAK: u32 = millis(500);
const AFTER_PEAK: u32 = seconds(6);
const WITHIN_SURGE: u32 = millis(1000);
const AFTER_SURGE: u32 = seconds(3);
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
    omens: SmallVec<[Omen; Omen::ALL.len()]>,
    bosses: SmallVec<[BreedId; 32]>,
    objectives: [ObjectiveKind; ObjectiveKind::ALL.len()],
    /// Each wave has a stream of its own, so that how one is fought does not change the next.
    seed: u64,
}

impl Campaign {
    pub fn new(bestiary: &Bestiary, rng: &mut impl Rng) -> Campaign {
        let mut newcomers = bestiary.with_roles(&[Role::Early]);
        newcomers.shuffle(rng);
        newcomers.extend(bestiary.with_roles(&[Role::Late]));
        newcomers[GENTLE_START..].shuffle(rng);
        // Clients are told of an arena's gravity once, so it cannot change with a wave.
        let suits_a_wave = |omen: &Omen| !Modifiers::of_omen(*omen).low_gravity;
        let mut omens: SmallVec<_> = Omen::ALL.into_iter().filter(suits_a_wave).collect();
        let mut bosses = bestiary.with_roles(&[Role::Boss]);
        omens.shuffle(rng);
        bosses.shuffle(rng);
        let seed = rng.random();
        let mut objectives = ObjectiveKind::ALL;
        objectives.shuffle(&mut random_stream(seed, 0));
        Campaign { newcomers, omens, bosses, objectives, seed }
    }

    /// The ordinary waves take the objectives in turn.
    pub fn objective(&self, wave: u16, has_gate: bool) -> Option<ObjectiveKind> {
        let turn = (FIRST_OBJECTIVE..=wave).filter(is_ordinary).count().checked_sub(1)?;
        let possible =
            self.objectives.into_iter().filter(|it| has_gate || *it != ObjectiveKind::Gate);
        possible.cycle().nth(turn)
    }

    pub fn theme(&self, wave: u16) -> Theme {
        if wave.is_multiple_of(BOSS_EVERY) {
            return Theme::Boss(
                self.bosses[usize::from(wave / BOSS_EVERY - 1) % self.bosses.len()].0,
            );
        } else if is_horde(wave) {
            return Theme::Horde;
        }
        // The ordinary waves after the first bring a newcomer each, but every fourth, and all once they
        // run out, has an omen.
        let Some(turn) = (1..wave).filter(is_ordinary).count().checked_sub(1) else {
            return Theme::Plain;
        };
        let newcomer =
            |turn: usize| if turn % 4 == 3 { None } else { self.newcomers.get(turn - turn / 4) };
        if let Some(newcomer) = newcomer(turn) {
            return Theme::Newcomer(newcomer.0);
        }
        let earlier_omens = (0..turn).filter(|turn| newcomer(*turn).is_none()).count();
        Theme::Omen(self.omens[earlier_omens % self.omens.len()])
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
        let featured = scaling.modifiers.featured.map(|breed| bestiary.named(&breed));
        let featured = match theme {
            Theme::Horde => return horde(bestiary, scaling.horde_size()),
            Theme::Boss(boss) => {
                let mut groups =
                    Groups::from_slice(&[Group { breed: BreedId(boss), count: 1, delay_after: 0 }]);
                groups.extend(spend(
                    bestiary,
                    scaling.guards_budget(),
                    scaling.wave / 3,
                    &known,
                    &[],
                    rng,
                ));
                for group in groups.iter_mut().filter(|group| group.delay_after != AT_ONCE) {
                    group.delay_after = BETWEEN_GUARDS;
                }
                return groups;
            }
            Theme::Newcomer(breed) => [Some(BreedId(breed)), featured],
            Theme::Plain | Theme::Omen(_) => [featured, None],
        };
        spend(bestiary, scaling.budget(), scaling.wave, &known, &featured, rng)
    }
}

fn is_ordinary(wave: &u16) -> bool {
    !wave.is_multiple_of(BOSS_EVERY) && !is_horde(*wave)
}

fn is_horde(wave: u16) -> bool {
    wave >= FIRST_HORDE && wave % 5 == FIRST_HORDE % 5
}

/// Buys groups until the budget is gone. Any featured kinds lead each peak.
fn spend(
    bestiary: &Bestiary,
    mut budget: u32,
    wave: u16,
    known: &[BreedId],
    featured: &[Option<BreedId>],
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
                featured.get(place).copied().flatten().unwrap_or_else(|| bestiary.pick(known, rng));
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

/// Surges that pour in by each gate in turn, on foot and in the air. The last leaves after 45 s.
fn horde(bestiary: &Bestiary, size: u32) -> Groups {
    let size = size.min(LARGEST_HORDE) / SURGES;
    let [runt, gnat] = ["runt", "gnat"].map(|name| bestiary.named(name));
    let group = |(place, (breed, percent)): (usize, (BreedId, u32))| Group {
        breed,
        count: (size * percent).div_ceil(100),
        delay_after: if place == SURGE - 1 { AFTER_SURGE } else { WITHIN_SURGE },
    };
    let surge: [_; SURGE] = [
        (runt, 20),
        (runt, 20),
        (gnat, 10),
        (runt, 10),
        (runt, 10),
        (gnat, 10),
        (runt, 10),
        (runt, 10),
    ];
    (0..SURGES).flat_map(|_| surge.into_iter().enumerate().map(group)).collect()
}
