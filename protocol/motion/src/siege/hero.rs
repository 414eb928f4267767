//! How a hero runs, jumps and works their weapons.

use serde::{Deserialize, Serialize};

use super::Arena;
use crate::{Body, Buttons, Controls, Motion, Rect, Vector, millis, px};

const SIZE: Vector = Vector::new(px(26), px(58));
const SHOULDER: Vector = Vector::new(0, px(-34));

const RUN_SPEED: i32 = px(5);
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

const GUN_COOLDOWN: u8 = millis(150) as u8;
const SWORD_COOLDOWN: u8 = millis(400) as u8;
/// The gun is put away for this long at each swing.
const SWORD_HOLDS_GUN: u8 = millis(300) as u8;

bitflags::bitflags! {
    /// What a hero began in one step.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Acts: u8 {
        const JUMP = 1;
        const LAND = 1 << 1;
        const SHOOT = 1 << 2;
        const BOMB = 1 << 3;
        const SWING = 1 << 4;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Posture {
    #[default]
    Standing,
    Airborne,
    Down,
}

/// Something other than an input that alters how a hero moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    GetUp,
    StartOver { feet: Vector },
}

/// Everything that a client needs to predict its hero.
///
/// Snapshots compare it byte by byte, so the fields whose encoded length varies come last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    down: bool,
    grounded: bool,
    held: Buttons,
    jump_hold: u8,
    ground_grace: u8,
    press_grace: u8,
    gun_cooldown: u8,
    sword_cooldown: u8,
    /// Seconds until the bomb is ready. The server counts them, as they depend on the fight.
    pub bomb_reload: u8,
    feet: Vector,
    velocity: Vector,
    /// A change to come, and the steps left until it does.
    announced: Option<(Change, u8)>,
}

impl Hero {
    pub fn new(feet: Vector) -> Hero {
        Hero { feet, grounded: true, ..Hero::default() }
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
        self.announced = None;
    }

    /// Schedules a change. With enough notice the client hears of it before it predicts that far.
    pub fn announce(&mut self, change: Change, notice: u8) {
        self.announced = Some((change, notice));
    }

    fn take_announced(&mut self) {
        match self.announced.take() {
            Some((change, steps @ 1..)) => self.announced = Some((change, steps - 1)),
            Some((Change::GetUp, _)) => self.down = false,
            Some((Change::StartOver { feet }, _)) => {
                *self = Hero { held: self.held, ..Hero::new(feet) };
            }
            None => {}
        }
    }

    fn run(&mut self, direction: i32) {
        let wanted = direction * if self.down { CRAWL_SPEED } else { RUN_SPEED };
        let grip = if self.grounded { GROUND_GRIP } else { AIR_GRIP };
        self.velocity.x += (wanted - self.velocity.x).clamp(-grip, grip);
    }

    fn jump(&mut self, pressed: bool, held: bool) -> bool {
        // Each grace counts this tick as well as those that follow it.
        let renewed = |left: u8, now| if now { JUMP_GRACE + 1 } else { left.saturating_sub(1) };
        self.ground_grace = renewed(self.ground_grace, self.grounded);
        self.press_grace = renewed(self.press_grace, pressed);
        if self.ground_grace > 0 && self.press_grace > 0 && !self.down {
            self.velocity.y = -JUMP_SPEED;
            (self.jump_hold, self.ground_grace, self.press_grace) = (JUMP_HOLD, 0, 0);
            return true;
        }
        if self.jump_hold > 0 && !held {
            self.velocity.y /= 2;
            self.jump_hold = 0;
        }
        self.jump_hold = self.jump_hold.saturating_sub(1);
        false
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

    fn fight(&mut self, held: Buttons, pressed: Buttons) -> Acts {
        self.gun_cooldown = self.gun_cooldown.saturating_sub(1);
        self.sword_cooldown = self.sword_cooldown.saturating_sub(1);
        let mut acts = Acts::empty();
        if self.down {
            return acts;
        }
        if held.contains(Buttons::SWORD) && self.sword_cooldown == 0 {
            (self.sword_cooldown, self.gun_cooldown) = (SWORD_COOLDOWN, SWORD_HOLDS_GUN);
            acts |= Acts::SWING;
        }
        if held.contains(Buttons::GUN) && self.gun_cooldown == 0 {
            self.gun_cooldown = GUN_COOLDOWN;
            acts |= Acts::SHOOT;
        }
        if pressed.contains(Buttons::BOMB) && self.bomb_reload == 0 {
            self.bomb_reload = u8::MAX;
            acts |= Acts::BOMB;
        }
        acts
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
        let jumped = self.jump(pressed.contains(Buttons::UP), held.contains(Buttons::UP));
        let landed = self.travel(arena, held.contains(Buttons::DOWN));
        let mut acts = self.fight(held, pressed);
        acts.set(Acts::JUMP, jumped);
        acts.set(Acts::LAND, landed);
        acts
    }

    fn position(&self) -> Vector {
        self.feet
    }

    fn is_sound(&self) -> bool {
        let body = Body { position: self.feet, velocity: self.velocity, gravity: 0 };
        let start = match self.announced {
            Some((Change::StartOver { feet }, _)) => Body::at_rest(feet),
            _ => body,
        };
        body == body.bounded() && start == start.bounded()
    }

    fn is_down(&self) -> bool {
        self.down
    }
}
