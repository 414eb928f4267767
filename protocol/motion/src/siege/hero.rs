//! How a hero runs, jumps and works their weapons.

mod arms;

use serde::{Deserialize, Serialize};

use super::{Arena, Build, Kit, Stance, Upgrade};
use crate::{Angle, Body, Buttons, Controls, Motion, Rect, Seat, Tick, Vector, millis, px};
pub use arms::Arms;

const SIZE: Vector = Vector::new(px(26), px(58));
const SHOULDER: Vector = Vector::new(0, px(-34));

const RUN_SPEED: i32 = px(5);
const LADEN_SPEED: i32 = RUN_SPEED * 7 / 8;
const CRAWL_SPEED: i32 = px(1);
/// Speed gained or lost in a tick: full speed takes a tenth of a second on the ground.
const GROUND_GRIP: i32 = 16;
const AIR_GRIP: i32 = 10;

const GRAVITY: i8 = 14;
const JUMP_SPEED: i32 = px(17);
const TERMINAL_SPEED: i32 = px(16);
/// Below this vertical speed gravity halves, which leaves time to aim at the top of a jump.
const APEX_SPEED: i32 = 40;
/// Letting go within this time cuts the jump short.
const JUMP_HOLD: u8 = millis(200) as u8;
/// A jump still works this long after the ground ends, or if pressed this long before landing.
const JUMP_GRACE: u8 = millis(100) as u8;

const POWER_TIME: u16 = millis(8000) as u16;

bitflags::bitflags! {
    /// What a hero began in one step.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Acts: u8 {
        const JUMP = 1;
        const LAND = 1 << 1;
        const SHOOT = 1 << 2;
        const BOMB = 1 << 3;
        const SWING = 1 << 4;
        const LOOSE = 1 << 5;
        const AIR_JUMP = 1 << 6;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Posture {
    #[default]
    Standing,
    Airborne,
    Down,
}

/// A timed power-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Power {
    /// Every weapon at twice the pace.
    Frenzy,
    /// Twice the damage.
    Might,
    /// Nothing hurts.
    Aegis,
}

/// Something other than an input that alters how a hero moves or fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    GetUp,
    MoveTo(Vector),
    StartOver(Vector, Build),
    Learn(Upgrade),
    Arrows(u8),
    Empower(Power),
}

/// Everything that a client needs to predict its hero.
///
/// Snapshots compare it byte by byte, so the fields whose encoded length varies come last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    build: Build,
    down: bool,
    grounded: bool,
    held: Buttons,
    jump_hold: u8,
    ground_grace: u8,
    press_grace: u8,
    air_jump: bool,
    pub arms: Arms,
    feet: Vector,
    velocity: Vector,
    /// With the steps that it has left.
    power: Option<(Power, u16)>,
    /// Changes to come, each with the steps left until it does.
    announced: Vec<(Change, u8)>,
}

impl Hero {
    pub fn new(feet: Vector, build: Build) -> Hero {
        Hero { feet, build, grounded: true, arms: Arms::new(build.kit), ..Hero::default() }
    }

    pub fn build(&self) -> Build {
        self.build
    }

    /// The power-up in force, and the share of its time that is left, in 256ths.
    pub fn power(&self) -> Option<(Power, u32)> {
        self.power.map(|(power, left)| (power, u32::from(left) * 256 / u32::from(POWER_TIME)))
    }

    pub fn has_air_jump(&self) -> bool {
        self.air_jump
    }

    pub fn has(&self, power: Power) -> bool {
        self.power.is_some_and(|(held, _)| held == power)
    }

    /// The hero as its attacks see it, after a step that gave `acts`.
    pub fn stance(&self, seat: Seat, tick: Tick, aim: Angle, acts: Acts) -> Stance {
        let Hero { feet, build, down, .. } = *self;
        Stance { seat, tick, feet, aim, acts, build, mighty: self.has(Power::Might), up: !down }
    }

    pub fn hitbox(&self) -> Rect {
        Rect::standing(self.feet, SIZE)
    }

    /// Where the shots of a hero who stands at `feet` start from.
    pub fn shoulder(feet: Vector) -> Vector {
        feet + SHOULDER
    }

    pub fn body(&self) -> Body {
        let gravity = if self.grounded { 0 } else { self.gravity() };
        Body { position: self.feet, velocity: self.velocity, gravity }
    }

    pub fn posture(&self) -> Posture {
        match (self.down, self.grounded) {
            (true, _) => Posture::Down,
            (false, true) => Posture::Standing,
            (false, false) => Posture::Airborne,
        }
    }

    pub fn go_down(&mut self) {
        self.down = true;
        self.announced.retain(|(change, _)| *change != Change::GetUp);
    }

    /// Schedules a change. With enough notice the client hears of it before it predicts that far.
    pub fn announce(&mut self, change: Change, notice: u8) {
        // In order, even if the notice has shortened.
        let last = self.announced.last().map_or(0, |(_, steps)| *steps);
        self.announced.push((change, notice.max(last)));
    }

    fn take_announced(&mut self) {
        let mut announced = std::mem::take(&mut self.announced);
        for (change, _) in announced.extract_if(.., |(_, steps)| *steps == 0) {
            match change {
                Change::GetUp => self.down = false,
                Change::MoveTo(feet) => (self.feet, self.velocity) = (feet, Vector::ZERO),
                Change::StartOver(feet, build) => {
                    *self = Hero { held: self.held, ..Hero::new(feet, build) }
                }
                Change::Learn(upgrade) => self.build = self.build.with(upgrade),
                Change::Arrows(count) => self.arms.add_arrows(count),
                Change::Empower(power) => self.power = Some((power, POWER_TIME)),
            }
        }
        announced.iter_mut().for_each(|(_, steps)| *steps -= 1);
        self.announced = announced;
    }

    fn run(&mut self, direction: i32) {
        let run = if self.build.kit == Kit::Bombardier { LADEN_SPEED } else { RUN_SPEED };
        let wanted = direction * if self.down { CRAWL_SPEED } else { run };
        let grip = if self.grounded { GROUND_GRIP } else { AIR_GRIP };
        self.velocity.x += (wanted - self.velocity.x).clamp(-grip, grip);
    }

    fn jump(&mut self, pressed: bool, held: bool) -> Acts {
        // Each grace counts this tick as well as those that follow it.
        let renewed = |left: u8, now| if now { JUMP_GRACE + 1 } else { left.saturating_sub(1) };
        self.ground_grace = renewed(self.ground_grace, self.grounded);
        self.press_grace = renewed(self.press_grace, pressed);
        self.air_jump |= self.grounded && self.build.rank(Upgrade::DoubleJump) > 0;
        let from_ground = self.ground_grace > 0 && self.press_grace > 0;
        if !self.down && (from_ground || pressed && std::mem::take(&mut self.air_jump)) {
            self.velocity.y = -JUMP_SPEED;
            (self.jump_hold, self.ground_grace, self.press_grace) = (JUMP_HOLD, 0, 0);
            return if from_ground { Acts::JUMP } else { Acts::AIR_JUMP };
        }
        if self.jump_hold > 0 && !held {
            self.velocity.y /= 2;
            self.jump_hold = 0;
        }
        self.jump_hold = self.jump_hold.saturating_sub(1);
        Acts::empty()
    }

    /// Moves by one tick's velocity, and says whether the hero landed.
    fn travel(&mut self, arena: &Arena, dropping: bool) -> bool {
        let mut to = self.feet + self.velocity;
        if arena.within_walls(to.x) != to.x {
            (to.x, self.velocity.x) = (arena.within_walls(to.x), 0);
        }
        let landing = if dropping {
            Some(arena.floor.top).filter(|&floor| to.y >= floor)
        } else {
            arena.landing(self.feet, to)
        };
        self.feet = Vector::new(to.x, landing.unwrap_or(to.y));
        self.velocity.y = match landing {
            Some(_) => 0,
            None => (self.velocity.y + i32::from(self.gravity())).min(TERMINAL_SPEED),
        };
        // A tap must be enough to drop, so step just below the ledge's top.
        if dropping && self.grounded && landing.is_none() {
            self.feet.y += 1;
        }
        let was_grounded = std::mem::replace(&mut self.grounded, landing.is_some());
        self.grounded && !was_grounded
    }

    fn gravity(&self) -> i8 {
        if self.velocity.y.abs() < APEX_SPEED { GRAVITY / 2 } else { GRAVITY }
    }
}

impl Motion for Hero {
    type Place = Arena;
    type Acts = Acts;

    fn step(&mut self, controls: Controls, arena: &Arena) -> Acts {
        self.take_announced();
        let held = controls.buttons;
        let pressed = held - std::mem::replace(&mut self.held, held);
        self.run(held.sideways());
        let mut acts = self.jump(pressed.contains(Buttons::UP), held.contains(Buttons::UP));
        let landed = self.travel(arena, held.contains(Buttons::DOWN));
        self.power = self.power.and_then(|(power, left)| Some((power, left.checked_sub(1)?)));
        self.arms.cool(self.has(Power::Frenzy));
        if !self.down {
            acts |= self.arms.work(held, pressed, self.build);
        }
        acts.set(Acts::LAND, landed);
        acts
    }

    fn position(&self) -> Vector {
        self.feet
    }

    fn is_sound(&self) -> bool {
        let places = self.announced.iter().filter_map(|(change, _)| match change {
            Change::MoveTo(feet) | Change::StartOver(feet, _) => Some(Body::at_rest(*feet)),
            _ => None,
        });
        let own = Body { position: self.feet, velocity: self.velocity, gravity: 0 };
        places.chain([own]).all(|body| body == body.bounded())
    }

    fn is_down(&self) -> bool {
        self.down
    }
}
