//! The traits that a battle mode implements: its collision geometry, its rules and its movement.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Acts, Armoury, Build, Dash, Fixture, FixtureSet, Zone, ZoneKind};
use crate::{Angle, Body, Buttons, Rect, SCREEN, Tick, Vector, px};

/// No length in an arena is greater, in pixels: ten screens.
pub const MAX_ARENA_SIZE: i32 = 12800;
/// How far a keg is thrown, if nothing is in the way.
pub const THROW_RANGE: i32 = px(330);

/// An arena's collision geometry, for weapons, missiles and cameras.
pub trait Terrain {
    /// All that a camera may show.
    fn bounds(&self) -> Rect;

    /// The ground under a point, where its shadow lies.
    fn ground_below(&self, point: Vector) -> Vector;

    /// Where something that has flown to `point` ends, if it has run into the ground or a wall.
    fn impact(&self, point: Vector) -> Option<Vector>;

    /// The way that a swing goes for a hero who aims so.
    fn swing(&self, aim: Angle) -> Angle;

    /// Where a swing that goes that way hurts.
    fn sword_arc(&self, build: Build, feet: Vector, way: Angle) -> Rect;

    /// An orb does less where goblins come from all round, since it meets more of them.
    fn orb_damage(&self) -> u16;

    /// Whether a wall stands between two places on the ground.
    fn has_wall_between(&self, one: Vector, other: Vector) -> bool;

    /// Where a keg that is thrown this way comes to rest.
    fn throw_landing(&self, feet: Vector, way: Angle, waves_cleared: u8) -> Vector;

    /// Whether feet that are here have fallen into a chasm or lava.
    fn is_deadly(&self, _feet: Vector, _tick: Tick) -> bool {
        false
    }

    fn zones(&self) -> &[Zone];

    fn is_in(&self, kind: ZoneKind, feet: Vector) -> bool {
        self.zones().iter().any(|zone| zone.kind == kind && zone.holds(feet))
    }

    fn traps(&self) -> &[Rect] {
        &[]
    }

    /// There are at most [`FixtureSet::MAX`].
    fn fixtures(&self) -> &[Fixture];

    /// Whether its zones and fixtures are few enough, and all within `limits`.
    fn is_furnished_within(&self, limits: Rect) -> bool {
        let is_sound = |Zone { area, .. }: &Zone| {
            limits.contains(area.min) && limits.contains(area.max) && area.min.cmple(area.max).all()
        };
        self.zones().len() <= Zone::MAX
            && self.zones().iter().all(is_sound)
            && self.fixtures().len() <= FixtureSet::MAX
            && self.fixtures().iter().all(|fixture| limits.contains(fixture.feet))
    }

    /// What a screen of the standard size shows when it follows a hero.
    fn screen_around(&self, feet: Vector) -> Rect {
        let Rect { min, max } = self.bounds();
        Rect::around(feet.max(min + SCREEN / 2).min(max - SCREEN / 2), SCREEN)
    }
}

/// What differs between battle modes. It is implemented by the mode's arena type.
pub trait BattleMode:
    Terrain + Clone + Debug + Default + Eq + Serialize + DeserializeOwned + Send + 'static
{
    type Movement: Movement<Self>;
    /// With no mouse or stick, aim assist reaches this far aside for each 100 ahead.
    const AIM_ASSIST: i32;

    fn armoury(&self) -> Armoury;

    /// Whether one that came from the network is safe to play on and to draw.
    fn is_valid(&self) -> bool;
}

/// A hero's position and the rest of their movement state.
pub trait Movement<Arena>:
    Clone + Debug + Default + Eq + Serialize + DeserializeOwned + Send
{
    fn standing(feet: Vector) -> Self;

    fn step(&mut self, input: MoveInput, arena: &Arena) -> Acts;

    fn body(&self) -> Body;

    fn is_airborne(&self) -> bool;

    /// The way that a move goes for these keys, if they give one.
    fn heading(held: Buttons) -> Option<Angle>;
}

/// What the movement step is given in one tick.
#[derive(Clone, Copy)]
pub struct MoveInput<'a> {
    pub tick: Tick,
    pub held: Buttons,
    pub pressed: Buttons,
    pub build: &'a Build,
    /// A percentage of the usual speed, for the build and for whatever weighs the hero down.
    pub pace: i32,
    /// Doors open to the hero once this many waves have been cleared.
    pub waves_cleared: u8,
    pub down: bool,
    /// While the hero's move lasts, this takes the place of the keys.
    pub dash: Option<Dash>,
}

/// A decoration, named after its rig.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prop {
    pub rig: String,
    pub feet: Vector,
}
