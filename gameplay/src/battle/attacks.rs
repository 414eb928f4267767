//! One hero's attacks, played against the goblins that its player sees.
//!
//! The client runs this against its screen to show hits at once, and the server runs it against
//! its history of the same moments to deal the damage. Each weapon's file has its upgrades.

mod bow;
mod context;
mod gear;
mod gun;
mod shot;
mod sword;

use super::{Action, Acts, Build, Pots, Terrain};
use crate::{Angle, Facing, Rect, Seat, Tick, Vector, keyed_enum};
use context::AttackContext;
pub use gear::{drone_position, orb_positions};
pub use shot::{Shot, ShotKind};
use sword::Swing;
pub use sword::sword_reach;

keyed_enum! {
    pub enum Weapon {
        Gun = "gun",
        Sword = "sword",
        Bow = "bow",
        Bomb = "bomb",
        /// Drones, orbs and stomps.
        Gear = "gear",
    }
}

/// What a hit does beside damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jolt {
    KnockBack,
    Freeze { ticks: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub weapon: Weapon,
    pub damage: u16,
    pub at: Vector,
    pub heading: Angle,
    pub jolt: Option<Jolt>,
}

/// A cosmetic effect, which the server ignores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackEffect {
    /// A shot ran out, or into the floor.
    Fizzle(Vector),
    Blocked(Vector),
    Burst {
        weapon: Weapon,
        at: Vector,
        radius: i32,
    },
    Lightning {
        from: Vector,
        to: Vector,
    },
    Thunder(Vector),
}

#[derive(Clone, Copy, Debug)]
pub struct Target<Id> {
    pub id: Id,
    pub hitbox: Rect,
    /// The side on which its shield is up.
    pub guard: Option<Facing>,
    pub action: Action,
    /// It is dead, but the attacking player has not seen that yet. Only the server knows of these.
    pub ghost: bool,
}

/// The goblins and their missiles, as one player sees them during one tick.
pub trait Enemies {
    /// Ordered alike at both ends, to break ties.
    type Id: Copy + Ord;

    /// The goblins that the player believes alive and whose hitboxes touch `area`, in any order.
    fn touching(&self, area: Rect) -> impl Iterator<Item = Target<Self::Id>>;

    fn hit(&mut self, goblin: Self::Id, hit: Hit);

    /// Bats away the small missiles in `area`, and says whether there were any.
    fn parry(&mut self, area: Rect) -> bool;

    fn show(&mut self, _flourish: AttackEffect) {}
}

/// A hero during one tick, as far as attacks care.
#[derive(Clone, Copy, Debug)]
pub struct Attacker {
    pub seat: Seat,
    pub tick: Tick,
    pub feet: Vector,
    pub aim: Angle,
    pub acts: Acts,
    pub build: Build,
    /// Doubles damage.
    pub mighty: bool,
    /// A downed hero's shots fly on, but their gear is still.
    pub up: bool,
}

pub struct Attacks<Id> {
    shots: Vec<Shot<Id>>,
    /// A buffer for the shots that start in this tick.
    launched: Vec<Shot<Id>>,
    swing: Option<Swing<Id>>,
}

impl<Id> Default for Attacks<Id> {
    fn default() -> Self {
        Attacks { shots: Vec::new(), launched: Vec::new(), swing: None }
    }
}

impl<Id: Copy + Ord> Attacks<Id> {
    /// With room for the shots of a late build, so that a fight needs no allocation.
    pub fn preallocated() -> Self {
        Attacks { shots: Vec::with_capacity(128), launched: Vec::with_capacity(32), swing: None }
    }

    /// Starts the attacks among the hero's acts, and moves all on by a tick.
    pub fn step(
        &mut self,
        attacker: Attacker,
        terrain: &dyn Terrain,
        enemies: &mut impl Enemies<Id = Id>,
    ) {
        let mut context = AttackContext {
            attacker,
            terrain,
            origin: attacker.feet,
            enemies,
            launched: &mut self.launched,
        };
        if attacker.acts.contains(Acts::SHOOT) {
            gun::fire(&mut context);
        }
        if attacker.acts.contains(Acts::LOOSE) {
            bow::loose(&mut context);
        }
        self.swing.take_if(|swing| swing.is_over());
        if attacker.acts.contains(Acts::SWING) {
            self.swing = Some(Swing::begin(&mut context));
        }
        if let Some(swing) = &mut self.swing {
            swing.step(&mut context);
        }
        if attacker.up {
            gear::step(&mut context);
        }
        self.shots.append(context.launched);
        self.shots.retain_mut(|shot| shot.fly(&mut context));
        self.shots.append(context.launched);
    }

    /// The pots that the sword or a shot touches just now.
    pub fn smash(&self, attacker: Attacker, terrain: &impl Terrain) -> Pots {
        let cuts = |pot: Rect| {
            self.hurtbox().is_some_and(|blade| blade.touches(pot))
                && !terrain.has_wall_between(attacker.feet, pot.foot())
        };
        Pots::matching(terrain, |pot| {
            cuts(pot) || self.shots.iter().any(|shot| shot.hitbox().touches(pot))
        })
    }

    pub fn shots(&self) -> &[Shot<Id>] {
        &self.shots
    }

    /// Where the sword hurts, which is nowhere but during a swing.
    pub fn hurtbox(&self) -> Option<Rect> {
        self.swing.as_ref().map(Swing::hurtbox)
    }
}
