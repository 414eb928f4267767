//! What every mode with waves of goblins shares: heroes, weapons and upgrades.
//!
//! A mode implements [`BattleMode`], which says how things move in it.

mod armoury;
mod attacks;
mod breed;
mod build;
mod fixtures;
mod hero;
mod missile;
mod terrain;

pub use armoury::Armoury;
pub use attacks::{
    AttackEffect, Attacker, Attacks, Enemies, Hit, Jolt, Shot, ShotKind, Target, Weapon,
    drone_position, orb_positions, sword_reach,
};
pub use breed::{Action, Breed, Move};
pub use build::{Build, Family, Fusion, Kit, Upgrade};
pub use fixtures::{Pots, Spikes, raised_traps};
pub use hero::{Acts, Arms, Change, Hero, Posture, Power, shoulder};
pub use missile::Missile;
pub use terrain::{BattleMode, MAX_ARENA_SIZE, MoveInput, Movement, Prop, Terrain};
