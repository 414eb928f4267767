//! A hero's own move: its charges, and how far through it they are.

use serde::{Deserialize, Serialize};

use crate::cards::{Build, MoveWay, Stat};
use crate::{Angle, millis};

/// A move still comes if it was pressed this long too soon.
const BUFFER: u8 = millis(120) as u8;
/// A press that comes sooner still halves the recharge for this long, so mashing the key does not pay.
const FUMBLE: u8 = millis(400) as u8;
/// In percent. A press after this is only eager, and costs nothing.
const NEARLY_BACK: u32 = 90;
/// A hero has `just_moved` for this long from the start of a move.
const JUST_MOVED: u8 = millis(1800) as u8;

/// One tick of a move.
#[derive(Clone, Copy, Debug)]
pub struct Dash {
    pub way: Angle,
    pub speed: i32,
    pub jump: i32,
    pub is_first: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveState {
    spent: u8,
    /// Toward the next charge, in hundredths of a tick. It has a fixed length on the wire.
    recharged: [u8; 2],
    /// Ticks since the last move began.
    age: u8,
    /// Counts down from [`FUMBLE`] after a press, until that begins a move.
    unmet_press: u8,
    way: Angle,
}

impl Default for MoveState {
    fn default() -> MoveState {
        MoveState { spent: 0, recharged: [0; 2], age: u8::MAX, unmet_press: 0, way: Angle::RIGHT }
    }
}

impl MoveState {
    pub fn charges(&self, build: &Build) -> u8 {
        (build.stat(Stat::MoveCharges) as u8).saturating_sub(self.spent)
    }

    /// How near the next charge is, in percent.
    pub fn progress(&self, build: &Build) -> u32 {
        u32::from(u16::from_le_bytes(self.recharged)) / build.kit.hero_move().recharge
    }

    pub fn is_dashing(&self, build: &Build) -> bool {
        self.age < build.kit.hero_move().time
    }

    pub fn is_safe(&self, build: &Build) -> bool {
        self.age < build.kit.hero_move().safe
    }

    pub fn is_recent(&self) -> bool {
        self.age < JUST_MOVED
    }

    /// It was asked for too soon, and is recharging slowly.
    pub fn is_fumbled(&self, build: &Build) -> bool {
        self.unmet_press > 0 && self.charges(build) == 0 && self.progress(build) < NEARLY_BACK
    }

    pub fn refund(&mut self) {
        self.spent = self.spent.saturating_sub(1);
        if self.spent == 0 {
            self.recharged = [0; 2];
        }
    }

    /// `keys` is the way that the held keys point, and `aim` the way that a swing would go.
    pub fn step(
        &mut self,
        pressed: bool,
        keys: Option<Angle>,
        aim: Angle,
        build: &Build,
    ) -> Option<Dash> {
        let hero_move = build.kit.hero_move();
        self.age = self.age.saturating_add(1);
        self.unmet_press = if pressed { FUMBLE } else { self.unmet_press.saturating_sub(1) };
        self.recharge(build);
        let is_wanted = self.unmet_press > FUMBLE - BUFFER;
        if is_wanted && self.charges(build) > 0 && !self.is_dashing(build) {
            self.spent += 1;
            self.age = 0;
            self.unmet_press = 0;
            self.way = match hero_move.way {
                MoveWay::Ahead => keys.unwrap_or(aim),
                MoveWay::Back => keys.unwrap_or(aim.reversed()),
                MoveWay::Recoil => aim.reversed(),
            };
        }
        let dash = Dash {
            way: self.way,
            speed: hero_move.speed,
            jump: hero_move.jump,
            is_first: self.age == 0,
        };
        self.is_dashing(build).then_some(dash)
    }

    fn recharge(&mut self, build: &Build) {
        // Or a quick enough recharge would keep a hero safe for ever.
        if self.spent == 0 || self.is_safe(build) {
            return;
        }
        let rate = build.stat(Stat::MoveRate) / if self.is_fumbled(build) { 2 } else { 1 };
        let recharged = u16::from_le_bytes(self.recharged).saturating_add(rate as u16);
        self.recharged = recharged.to_le_bytes();
        if self.progress(build) >= 100 {
            self.recharged = [0; 2];
            self.spent -= 1;
        }
    }
}
