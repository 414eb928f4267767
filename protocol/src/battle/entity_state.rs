//! The meaning of an entity's kind and its four bytes of state.

use gobsmack_gameplay::battle::{Action, Acts, Missile, Posture, Power};
use gobsmack_gameplay::cards::StatusEffects;
use gobsmack_gameplay::{Angle, Body, Facing, keyed_enum};
use serde::{Deserialize, Serialize};

use crate::{Entity, EntityId, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntityState {
    Hero(HeroLook),
    Loot(Loot),
    /// One that is `spent` hurts no more, and pointed that way as it ended.
    Missile {
        kind: Missile,
        spent: Option<Angle>,
    },
    Goblin(GoblinLook),
}

/// Something to pick up, which only its owner sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loot {
    HealthBox,
    Heart,
    Arrows,
    /// One that its owner loosed.
    SpentArrow,
    Power(Power),
}

impl Loot {
    /// Its name in assets and messages. It never changes.
    pub fn key(self) -> &'static str {
        match self {
            Loot::HealthBox => "health_box",
            Loot::Heart => "heart",
            Loot::Arrows => "arrows",
            Loot::SpentArrow => "spent_arrow",
            Loot::Power(power) => power.key(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeroLook {
    pub posture: Posture,
    pub counters: Counters,
    /// Last, where the codec expects numbers that change by a little.
    pub aim: Angle,
}

/// Two bits for each act that cannot be inferred from a hero's body. Teammates' attacks are only
/// cosmetic on a client, so they are not sent: each client plays its own copies when a counter moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters(#[serde(with = "postcard::fixint::le")] u16);

impl Counters {
    /// Each with the shift of its counter.
    const COUNTED: [(Acts, u32); 8] = [
        (Acts::SHOOT, 0),
        (Acts::SWING, 2),
        (Acts::LOOSE, 4),
        (Acts::AIR_JUMP, 6),
        (Acts::MOVE, 8),
        (Acts::BOMB, 10),
        (Acts::FALL, 12),
        (Acts::SPRING, 14),
    ];
    const MASK: u16 = 0b11;

    pub fn count(&mut self, acts: Acts) {
        for (act, shift) in Self::COUNTED {
            if acts.contains(act) {
                let next = (self.get(shift) + 1) & Self::MASK;
                self.0 &= !(Self::MASK << shift);
                self.0 |= next << shift;
            }
        }
    }

    pub fn since(self, before: Counters) -> Acts {
        let moved =
            Self::COUNTED.into_iter().filter(|(_, shift)| self.get(*shift) != before.get(*shift));
        moved.map(|(act, _)| act).collect()
    }

    fn get(self, shift: u32) -> u16 {
        (self.0 >> shift) & Self::MASK
    }
}

keyed_enum! {
    /// What an elite has beside its life.
    pub enum EliteTrait {
        /// Moves and attacks faster.
        Swift = "swift",
        /// Is always hardened.
        Armoured = "armoured",
        /// Leaves a lit keg as it dies.
        Volatile = "volatile",
        /// Regains life.
        Mending = "mending",
        /// Leaves runts as it dies.
        Brood = "brood",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoblinLook {
    /// Its index in the stage's list. This travels as the entity's kind.
    pub breed: u8,
    pub action: Action,
    /// Which of its moves it is making, or made last. It has at most four.
    pub attack: u8,
    pub facing: Facing,
    pub elite: Option<EliteTrait>,
    pub hardened: bool,
    pub statuses: StatusEffects,
    /// It is sent as [`rounded_life`].
    pub life: u32,
}

/// Each doubling of a life has this many steps, so that a small wound to a tough goblin costs few bits.
const LIFE_STEPS: u32 = 8;

/// A life as clients are told it: exact up to 16, and beyond that up to an eighth too high. So no
/// goblin looks dead too soon.
pub fn rounded_life(life: u32) -> u32 {
    life_at(step_of(life))
}

fn step_of(life: u32) -> u8 {
    let shift = (life / LIFE_STEPS).checked_ilog2().unwrap_or(0);
    (shift * LIFE_STEPS + life.div_ceil(1 << shift)) as u8
}

fn life_at(step: u8) -> u32 {
    let shift = (u32::from(step) / LIFE_STEPS).saturating_sub(1);
    (u64::from(u32::from(step) - shift * LIFE_STEPS) << shift).try_into().unwrap_or(u32::MAX)
}

const HERO: u8 = 0;
const LOOT: u8 = 1;
const MISSILE: u8 = 2;
const FIRST_BREED: u8 = 3;

impl EntityState {
    pub fn entity(self, id: EntityId, body: Body) -> Entity {
        let (kind, state) = match self {
            EntityState::Hero(look) => (HERO, pack(&look)),
            EntityState::Loot(loot) => (LOOT, pack(&loot)),
            EntityState::Missile { kind, spent } => (MISSILE, pack(&(kind, spent))),
            EntityState::Goblin(GoblinLook {
                breed,
                action,
                attack,
                facing,
                elite,
                hardened,
                statuses,
                life,
            }) => {
                let flags = u8::from(facing == Facing::Left)
                    | u8::from(hardened) << 1
                    | attack << 2
                    | statuses.bits() << 4;
                let elite = elite.map_or(0, |elite| elite.index() + 1);
                (FIRST_BREED + breed, pack(&(action, flags, step_of(life), elite)))
            }
        };
        Entity { id, kind: Kind(kind), body, state }
    }

    pub fn of(entity: &Entity) -> Option<EntityState> {
        let state = &entity.state;
        match entity.kind.0 {
            HERO => postcard::from_bytes(state).map(EntityState::Hero),
            LOOT => postcard::from_bytes(state).map(EntityState::Loot),
            MISSILE => postcard::from_bytes(state)
                .map(|(kind, spent)| EntityState::Missile { kind, spent }),
            kind => {
                postcard::from_bytes(state).map(|(action, flags, life, elite): (_, u8, _, u8)| {
                    EntityState::Goblin(GoblinLook {
                        breed: kind - FIRST_BREED,
                        action,
                        attack: flags >> 2 & 0b11,
                        statuses: StatusEffects::from_bits(flags >> 4),
                        facing: if flags & 1 == 1 { Facing::Left } else { Facing::Right },
                        hardened: flags & 2 != 0,
                        elite: elite.checked_sub(1).and_then(EliteTrait::from_index),
                        life: life_at(life),
                    })
                })
            }
        }
        .ok()
    }
}

fn pack(look: &impl Serialize) -> [u8; 4] {
    let mut state = [0; 4];
    postcard::to_slice(look, &mut state).expect("a look takes at most four bytes");
    state
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_life_is_rounded_up_by_at_most_an_eighth_and_only_once() {
        for life in (0..100_000).chain((100_000..u32::MAX).step_by(9973)) {
            let rounded = rounded_life(life);
            assert!(rounded >= life && rounded - life <= if life <= 16 { 0 } else { life / 8 });
            assert_eq!(rounded_life(rounded), rounded);
        }
    }
}
