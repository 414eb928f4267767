//! A hero: movement, weapons, and the changes that the server announces.

mod arms;
mod move_state;

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::{Attacker, BattleMode, HeroState, MoveInput, Movement, ZoneKind};
use crate::cards::{Build, CardId, Stat, Trigger};
use crate::{
    Angle, Body, Buttons, Controls, Predicted, Rect, Seat, Tick, Vector, keyed_enum, millis, px,
};
pub use arms::{Arms, Uses};
pub use move_state::{Dash, MoveState};

const SIZE: Vector = Vector::new(px(26), px(58));
const SHOULDER: Vector = Vector::new(0, px(-34));

const POWER_TIME: u16 = millis(8000) as u16;
const MAX_ANNOUNCED: usize = 16;
/// Percentages of the hero's speed.
const WITH_KEG: i32 = 85;
const WITH_LEECH: i32 = 60;
/// Any of these throws the keg.
const THROWS: Buttons = Buttons::GUN.union(Buttons::SWORD).union(Buttons::BOW);

bitflags::bitflags! {
    /// What a hero began in one step.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Acts: u16 {
        const JUMP = 1;
        const LAND = 1 << 1;
        const SHOOT = 1 << 2;
        const BOMB = 1 << 3;
        const SWING = 1 << 4;
        const LOOSE = 1 << 5;
        const AIR_JUMP = 1 << 6;
        const MOVE = 1 << 7;
        /// Into a chasm or lava. The hero is already back on safe ground.
        const FALL = 1 << 8;
        const SPRING = 1 << 9;
        const THROW = 1 << 10;
    }
}

impl Acts {
    /// That of a single act.
    pub fn trigger(self) -> Option<Trigger> {
        Some(match self {
            Acts::LAND => Trigger::Land,
            Acts::SHOOT => Trigger::Shoot,
            Acts::BOMB => Trigger::Bomb,
            Acts::SWING => Trigger::Swing,
            Acts::LOOSE => Trigger::Loose,
            Acts::AIR_JUMP => Trigger::AirJump,
            Acts::MOVE => Trigger::Move,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Posture {
    #[default]
    Standing,
    Airborne,
    /// In the middle of its move, and cannot attack.
    Dashing,
    Down,
}

keyed_enum! {
    /// A timed power-up.
    pub enum Power {
        /// Every weapon at twice the pace.
        Frenzy = "frenzy",
        /// Twice the damage.
        Might = "might",
        /// Nothing hurts.
        Aegis = "aegis",
    }
}

/// A server decision that alters how a hero moves or fights. It is announced ahead, to be predicted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    GoDown,
    GetUp,
    MoveTo(Vector),
    StartOver(Vector, Build),
    Gain(CardId),
    Lose(CardId),
    /// Whether the hero is down to its last heart, which some cards reward.
    LastHeart(bool),
    Recharge,
    Arrows(u8),
    Empower(Power),
    /// Whether the hero carries the keg, and whether a leech clings to it.
    Keg(bool),
    Leech(bool),
    WavesCleared(u8),
}

/// Everything that a client needs to predict its hero.
///
/// Snapshots compare it byte by byte, so the fields whose encoded length varies come last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Hero<B: BattleMode> {
    build: Build,
    down: bool,
    last_heart: bool,
    has_keg: bool,
    has_leech: bool,
    waves_cleared: u8,
    held: Buttons,
    pub arms: Arms,
    move_state: MoveState,
    movement: B::Movement,
    /// The steps that each has left. They run side by side, so a teammate's gift ends no other.
    powers: [u16; Power::ALL.len()],
    /// Changes to come, each with the steps left until it does.
    announced: Vec<(Change, u8)>,
}

/// Where the shots of a hero who stands at `feet` start from.
pub fn shoulder(feet: Vector) -> Vector {
    feet + SHOULDER
}

impl<B: BattleMode> Hero<B> {
    pub fn new(feet: Vector, build: Build) -> Self {
        Hero {
            build,
            movement: Movement::standing(feet),
            arms: Arms::new(&build),
            announced: Vec::with_capacity(MAX_ANNOUNCED),
            ..Hero::default()
        }
    }

    pub fn build(&self) -> Build {
        self.build
    }

    /// The power-up in force that ends first, and the share of its time that is left, in 256ths.
    pub fn power(&self) -> Option<(Power, u32)> {
        let in_force = Power::ALL.into_iter().zip(self.powers).filter(|(_, left)| *left > 0);
        let (power, left) = in_force.min_by_key(|(_, left)| *left)?;
        Some((power, u32::from(left) * 256 / u32::from(POWER_TIME)))
    }

    pub fn has_keg(&self) -> bool {
        self.has_keg
    }

    pub fn has_leech(&self) -> bool {
        self.has_leech
    }

    /// The waves that it knows to be cleared, which open doors to it.
    pub fn waves_cleared(&self) -> u8 {
        self.waves_cleared
    }

    /// The last change of this one's kind that has been announced, and is still to come.
    pub fn awaited_like(&self, like: Change) -> Option<Change> {
        let mut announced = self.announced.iter().map(|(change, _)| *change);
        announced.rfind(|change| discriminant(change) == discriminant(&like))
    }

    pub fn movement(&self) -> &B::Movement {
        &self.movement
    }

    pub fn move_state(&self) -> &MoveState {
        &self.move_state
    }

    /// Its move keeps it from harm just now.
    pub fn is_evading(&self) -> bool {
        self.move_state.is_safe(&self.build)
    }

    pub fn state(&self) -> HeroState {
        HeroState {
            posture: self.posture(),
            mighty: self.has(Power::Might),
            still: self.body().velocity == Vector::ZERO,
            just_moved: self.move_state.is_recent(),
            last_heart: self.last_heart,
        }
    }

    pub fn has(&self, power: Power) -> bool {
        self.powers[usize::from(power.index())] > 0
    }

    /// The hero as its attacks see it, after a step that gave `acts`.
    pub fn attacker(&self, seat: Seat, tick: Tick, aim: Angle, acts: Acts) -> Attacker {
        let feet = self.position();
        Attacker {
            seat,
            tick,
            feet,
            aim,
            acts,
            build: self.build,
            uses: self.arms.uses,
            state: self.state(),
        }
    }

    pub fn hitbox(&self) -> Rect {
        Rect::standing(self.position(), SIZE)
    }

    pub fn body(&self) -> Body {
        self.movement.body()
    }

    pub fn posture(&self) -> Posture {
        if self.down {
            Posture::Down
        } else if self.move_state.is_dashing(&self.build) {
            Posture::Dashing
        } else if self.movement.is_airborne() {
            Posture::Airborne
        } else {
            Posture::Standing
        }
    }

    pub fn go_down(&mut self) {
        self.down = true;
        self.announced.retain(|(change, _)| *change != Change::GetUp);
    }

    /// Schedules a change. With enough notice the client hears of it before it predicts that far.
    ///
    /// Only inputs count the notice down, so the queue of a hero who is away has to be bounded, or
    /// it would outgrow a snapshot. Beyond the bound, the oldest change happens at once.
    pub fn announce(&mut self, change: Change, notice: u8) {
        // In order, even if the notice has shortened.
        let last = self.announced.last().map_or(0, |(_, steps)| *steps);
        // These are the long ones, and each undoes an earlier one of its kind.
        if matches!(change, Change::StartOver(..) | Change::MoveTo(_)) {
            self.announced.retain(|(earlier, _)| discriminant(earlier) != discriminant(&change));
        }
        if self.announced.len() == MAX_ANNOUNCED {
            let (oldest, _) = self.announced.remove(0);
            self.apply(oldest);
        }
        self.announced.push((change, notice.max(last)));
    }

    fn apply_due_changes(&mut self) {
        while let Some(index) = self.announced.iter().position(|(_, steps)| *steps == 0) {
            let (change, _) = self.announced.remove(index);
            self.apply(change);
        }
        for (_, steps) in &mut self.announced {
            *steps -= 1;
        }
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::GoDown => self.down = true,
            Change::GetUp => self.down = false,
            Change::MoveTo(feet) => self.movement = Movement::standing(feet),
            Change::StartOver(feet, build) => {
                let announced = std::mem::take(&mut self.announced);
                *self = Hero { held: self.held, announced, ..Hero::new(feet, build) };
            }
            Change::Gain(card) => self.build = self.build.with(card),
            Change::Lose(card) => self.build = self.build.without(card),
            Change::LastHeart(is_last) => self.last_heart = is_last,
            Change::Recharge => self.move_state.refund(),
            Change::Arrows(count) => self.arms.add_arrows(count),
            Change::Empower(power) => self.powers[usize::from(power.index())] = POWER_TIME,
            Change::Keg(has_keg) => self.has_keg = has_keg,
            Change::Leech(has_leech) => self.has_leech = has_leech,
            Change::WavesCleared(waves) => self.waves_cleared = waves,
        }
    }

    fn pace(&self) -> i32 {
        let burdens = [(self.has_keg, WITH_KEG), (self.has_leech, WITH_LEECH)];
        let borne = burdens.into_iter().filter(|(is_borne, _)| *is_borne);
        borne.fold(self.build.stat(Stat::Speed), |pace, (_, percent)| pace * percent / 100)
    }
}

impl<B: BattleMode> Predicted for Hero<B> {
    type Terrain = B;
    type Acts = Acts;

    fn step(&mut self, tick: Tick, controls: Controls, arena: &B) -> Acts {
        self.apply_due_changes();
        let held = controls.buttons;
        let pressed = held - self.held;
        self.held = held;
        let was_dashing = self.posture() == Posture::Dashing;
        let wants_move = pressed.contains(Buttons::MOVE) && !self.down;
        let keys = B::Movement::heading(held);
        let dash = self.move_state.step(wants_move, keys, arena.swing(controls.aim), &self.build);
        let dash = dash.filter(|_| !self.down);
        let input = MoveInput {
            tick,
            held,
            pressed,
            build: &self.build,
            pace: self.pace(),
            waves_cleared: self.waves_cleared,
            down: self.down,
            dash,
        };
        let mut acts = self.movement.step(input, arena);
        acts.set(Acts::MOVE, dash.is_some_and(|dash| dash.is_first));
        // A move lands as it ends, whatever it touched on the way.
        if was_dashing || dash.is_some() {
            acts.set(Acts::LAND, self.posture() == Posture::Standing);
        }
        self.powers = self.powers.map(|left| left.saturating_sub(1));
        let weapons = match self.posture() {
            Posture::Down | Posture::Dashing => Buttons::empty(),
            Posture::Standing | Posture::Airborne if self.has_keg => {
                self.has_keg = !pressed.intersects(THROWS);
                acts.set(Acts::THROW, !self.has_keg);
                Buttons::empty()
            }
            Posture::Standing | Posture::Airborne => arena.armoury().weapons(),
        };
        acts | self.arms.step(
            held & weapons,
            pressed & weapons,
            self.has(Power::Frenzy),
            arena.is_in(ZoneKind::Ballista, self.position()),
            &self.build,
        )
    }

    fn position(&self) -> Vector {
        self.body().position
    }

    fn is_valid(&self) -> bool {
        let places = self.announced.iter().filter_map(|(change, _)| match change {
            Change::MoveTo(feet) | Change::StartOver(feet, _) => Some(Body::at_rest(*feet)),
            _ => None,
        });
        places.chain([self.body()]).all(|body| body == body.bounded())
    }

    fn is_down(&self) -> bool {
        self.down
    }
}
