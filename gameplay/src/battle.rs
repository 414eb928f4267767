//! What every mode with waves of goblins shares: heroes and their attacks.
//!
//! A mode implements [`BattleMode`], which says how things move in it.

mod armoury;
mod attacks;
mod breed;
mod fixtures;
mod hero;
mod missile;
mod terrain;
mod traps;
mod zone;

pub use crate::cards::{Build, Kit};
pub use armoury::Armoury;
pub use attacks::{
    AttackEffect, Attacker, Attacks, Blow, Enemies, HeroState, Hit, Placed, Shot, ShotKind, Source,
    Target, Weapon, drone_position, orb_positions, shelter, sword_reach,
};
pub use breed::{Action, Breed, Move};
pub use fixtures::{Fixture, FixtureKind, FixtureSet};
pub use hero::{Acts, Arms, Change, Dash, Hero, MoveState, Posture, Power, Uses, shoulder};
pub use missile::Missile;
pub use terrain::{BattleMode, MAX_ARENA_SIZE, MoveInput, Movement, Prop, THROW_RANGE, Terrain};
pub use traps::{Spikes, raised_traps};
pub use zone::{Wind, Zone, ZoneKind};
