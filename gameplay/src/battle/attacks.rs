//! One hero's attacks, played against the goblins that its player sees.
//!
//! The client runs this against its screen to show hits at once, and the server runs it against
//! its history of the same moments to deal the damage.

mod context;
mod gear;
mod placed;
mod rules;
mod shot;
mod sword;
mod weapons;

use serde::{Deserialize, Serialize};

use super::{Action, Acts, FixtureSet, Posture, Terrain, Uses};
use crate::cards::{Build, CardId, Payload, StatusEffects, Trigger};
use crate::{Angle, Facing, Rect, Seat, Tick, Vector, keyed_enum};
use context::AttackContext;
pub use gear::{drone_position, orb_positions, shelter};
pub use placed::Placed;
pub use shot::{Shot, ShotKind};
use sword::Swing;
pub use sword::sword_reach;

/// Beyond these an old one goes, so that no mix of cards can slow a tick down.
const MAX_SHOTS: usize = 96;
const MAX_PLACED: usize = 10;

keyed_enum! {
    pub enum Weapon {
        Gun = "gun",
        Sword = "sword",
        Bow = "bow",
        Bomb = "bomb",
        /// All else.
        Gear = "gear",
    }
}

/// The part of a build that damage is credited to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Weapon(Weapon),
    /// The hero's own card stands for its move.
    Card(CardId),
    Burning,
    Reactions,
}

impl Source {
    /// Every part of a build that could deal damage.
    pub fn all_of(build: Build) -> impl Iterator<Item = Source> {
        let cards = [build.kit.card()].into_iter().chain(build.cards().map(|(card, _)| card));
        let weapons = Weapon::ALL.into_iter().map(Source::Weapon);
        weapons.chain(cards.map(Source::Card)).chain([Source::Burning, Source::Reactions])
    }

    /// Its name in saves.
    pub fn key(self) -> &'static str {
        match self {
            Source::Weapon(weapon) => weapon.key(),
            Source::Card(card) => card.key(),
            Source::Burning => "burning",
            Source::Reactions => "reactions",
        }
    }
}

/// An attack's payload, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub weapon: Weapon,
    pub source: Source,
    pub payload: Payload,
}

impl Blow {
    /// A weapon's own.
    pub fn of(weapon: Weapon, damage: u16) -> Blow {
        Blow {
            weapon,
            source: Source::Weapon(weapon),
            payload: Payload { damage, ..Payload::default() },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// With all that the hero's cards add to it.
    pub blow: Blow,
    pub at: Vector,
    pub heading: Angle,
    /// A condition on one of those cards made it harder.
    pub boosted: bool,
    /// It is by a copy of a bolt that only the server has.
    pub unseen: bool,
}

/// What an attack does beside hitting. The server heeds only fallen arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackEffect {
    /// A shot ran out, or into the floor.
    Fizzle(Vector),
    Blocked(Vector),
    Burst {
        blow: Blow,
        at: Vector,
        radius: i32,
    },
    Lightning {
        from: Vector,
        to: Vector,
    },
    Thunder(Vector),
    TurretFired(Vector),
    ArrowFell(Vector),
}

#[derive(Clone, Copy, Debug)]
pub struct Target<Id> {
    pub id: Id,
    pub hitbox: Rect,
    /// The side on which its shield is up.
    pub guard: Option<Facing>,
    pub action: Action,
    pub statuses: StatusEffects,
    pub boss: bool,
    /// Weapons do it half their damage.
    pub hardened: bool,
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

    fn show(&mut self, attack_effect: AttackEffect);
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
    pub uses: Uses,
    pub state: HeroState,
}

/// What cards can ask about a hero.
#[derive(Clone, Copy, Debug, Default)]
pub struct HeroState {
    pub posture: Posture,
    /// Doubles damage.
    pub mighty: bool,
    pub still: bool,
    pub just_moved: bool,
    pub last_heart: bool,
}

pub struct Attacks<Id> {
    shots: Vec<Shot<Id>>,
    placed: Vec<Placed>,
    /// What starts in this tick.
    started: Started<Id>,
    swing: Option<Swing<Id>>,
}

struct Started<Id> {
    shots: Vec<Shot<Id>>,
    placed: Vec<Placed>,
}

impl<Id> Default for Attacks<Id> {
    fn default() -> Self {
        Attacks {
            shots: Vec::new(),
            placed: Vec::new(),
            started: Started { shots: Vec::new(), placed: Vec::new() },
            swing: None,
        }
    }
}

impl<Id: Copy + Ord> Attacks<Id> {
    /// With all the room that it can use, so that a fight needs no allocation.
    pub fn preallocated() -> Self {
        Attacks {
            shots: Vec::with_capacity(MAX_SHOTS),
            placed: Vec::with_capacity(MAX_PLACED),
            started: Started {
                shots: Vec::with_capacity(MAX_SHOTS / 2),
                placed: Vec::with_capacity(MAX_PLACED),
            },
            swing: None,
        }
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
            unseen: false,
            enemies,
            started: &mut self.started,
        };
        self.swing.take_if(|swing| swing.is_over());
        for trigger in attacker.acts.iter().filter_map(Acts::trigger) {
            match trigger {
                Trigger::Shoot | Trigger::Loose => weapons::fire(trigger, &mut context),
                Trigger::Swing => self.swing = Some(Swing::begin(&context)),
                _ => {}
            }
            rules::run_on_act(trigger, &mut context);
        }
        if let Some(swing) = &mut self.swing {
            swing.step(&mut context);
        }
        // A downed hero's shots fly on, but their gear is still.
        if attacker.state.posture != Posture::Down {
            gear::step(&mut context);
            rules::run_timers(&mut context);
        }
        self.placed.retain_mut(|placed| placed.step(&mut context));
        add_shots(&mut self.shots, &mut context.started.shots);
        self.shots.retain_mut(|shot| shot.fly(&mut context));
        add_shots(&mut self.shots, &mut context.started.shots);
        context.started.placed.drain(..).for_each(|new| add_placed(&mut self.placed, new));
    }

    /// The fixtures that the sword or a shot touches just now.
    pub fn smash(&self, attacker: Attacker, terrain: &impl Terrain) -> FixtureSet {
        let cuts = |hitbox: Rect| {
            self.hurtbox().is_some_and(|blade| blade.touches(hitbox))
                && !terrain.has_wall_between(attacker.feet, hitbox.foot())
        };
        FixtureSet::matching(terrain, |_, fixture| {
            let hitbox = fixture.hitbox();
            cuts(hitbox) || self.shots.iter().any(|shot| shot.hitbox().touches(hitbox))
        })
    }

    pub fn shots(&self) -> &[Shot<Id>] {
        &self.shots
    }

    pub fn placed(&self) -> &[Placed] {
        &self.placed
    }

    /// Where the sword hurts, which is nowhere but during a swing.
    pub fn hurtbox(&self) -> Option<Rect> {
        self.swing.as_ref().map(Swing::hurtbox)
    }
}

impl<Id> Started<Id> {
    fn launch(&mut self, shot: Shot<Id>) {
        if self.shots.len() < MAX_SHOTS / 2 {
            self.shots.push(shot);
        }
    }

    fn place(&mut self, placed: Placed) {
        if self.placed.len() < MAX_PLACED {
            self.placed.push(placed);
        }
    }
}

fn add_shots<Id>(shots: &mut Vec<Shot<Id>>, new: &mut Vec<Shot<Id>>) {
    shots.drain(..(shots.len() + new.len()).saturating_sub(MAX_SHOTS));
    shots.append(new);
}

/// Room is made by the card that has placed most, so that a stream of patches removes no turret.
fn add_placed(placed: &mut Vec<Placed>, new: Placed) {
    if placed.len() == MAX_PLACED {
        let alike = |index: &usize| {
            placed.iter().filter(|other| other.blow.source == placed[*index].blow.source).count()
        };
        let oldest_of_most = (0..MAX_PLACED).rev().max_by_key(alike);
        placed.remove(oldest_of_most.unwrap_or(0));
    }
    placed.push(new);
}
