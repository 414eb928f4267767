//! A behaviour's inputs and outputs.

use gobsmack_gameplay::battle::Missile;
use gobsmack_gameplay::{Body, Seat, Vector};

/// A hero who can be attacked, or a site that goblins raid.
#[derive(Clone, Copy)]
pub struct Prey {
    pub seat: Seat,
    pub body: Body,
    pub last_stood: Vector,
    /// They have mostly been off their feet of late.
    pub restless: bool,
    /// Ticks by which this player sees the goblins late.
    pub view_lag: u32,
    /// A percentage. Goblins take their distance to be this much less.
    pub lure: i32,
    /// Its index among the objective's sites, if it is one.
    pub site: Option<usize>,
}

impl Prey {
    /// How far the hero will have run on by when they see what happens in `ticks`.
    pub fn run_in(&self, ticks: u32) -> Vector {
        self.body.velocity * (ticks + self.view_lag) as i32
    }
}

#[derive(Clone, Copy)]
pub struct AiContext<'a> {
    /// The nearest hero.
    pub prey: &'a Prey,
    /// False while enough others are attacking that hero.
    pub may_attack: bool,
    /// How many goblins there are for each hero.
    pub crowd: i32,
}

/// All that one strike does. The largest fits without allocating.
pub type AiActions = smallvec::SmallVec<[AiAction; 96]>;

/// What a goblin does to the world as it strikes.
pub enum AiAction {
    /// The missile ends after this many ticks, if the floor has not stopped it.
    Throw(Missile, Body, u32),
    Summon(&'static str, u32),
    /// Restores the life of the goblins of other kinds within this distance.
    Mend(i32),
    /// Its blow hurts goblins too.
    Burst,
}
