//! How a hero runs and jumps.

use serde::{Deserialize, Serialize};

use super::Arena;
use crate::battle::{Acts, Dash, MoveInput, Movement};
use crate::cards::Stat;
use crate::{Angle, Body, Buttons, Vector, millis, px};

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
/// Coyote time and jump buffer: a jump still works this long after the ground ends, or if pressed
/// this long before landing.
const JUMP_GRACE: u8 = millis(100) as u8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Jumper {
    grounded: bool,
    jump_hold: u8,
    coyote_time: u8,
    jump_buffer: u8,
    air_jump: bool,
    feet: Vector,
    velocity: Vector,
}

impl Movement<Arena> for Jumper {
    fn standing(feet: Vector) -> Jumper {
        Jumper { feet, grounded: true, ..Jumper::default() }
    }

    fn step(&mut self, input: MoveInput, arena: &Arena) -> Acts {
        let mut acts = Acts::empty();
        match input.dash {
            Some(dash) => self.dash(dash),
            None => {
                self.run(input);
                acts = self.jump(input);
            }
        }
        let dropping = input.held.contains(Buttons::DOWN) && input.dash.is_none();
        acts.set(Acts::LAND, self.travel(arena, dropping));
        acts
    }

    fn body(&self) -> Body {
        let gravity = if self.grounded { 0 } else { self.gravity() };
        Body { position: self.feet, velocity: self.velocity, gravity }
    }

    fn is_airborne(&self) -> bool {
        !self.grounded
    }

    fn heading(held: Buttons) -> Option<Angle> {
        (held & (Buttons::LEFT | Buttons::RIGHT)).heading()
    }
}

impl Jumper {
    pub fn has_air_jump(&self) -> bool {
        self.air_jump
    }

    fn dash(&mut self, Dash { way, speed, jump, is_first }: Dash) {
        self.velocity.x = way.facing().sign() * speed;
        if is_first || jump == 0 {
            self.velocity.y = -jump;
        }
        self.jump_hold = 0;
        self.coyote_time = 0;
    }

    fn run(&mut self, MoveInput { held, build, down, .. }: MoveInput) {
        let run = build.scale(Stat::Speed, RUN_SPEED);
        // A move's speed does not outlast it.
        self.velocity.x = self.velocity.x.clamp(-run, run);
        let wanted = held.sideways() * if down { CRAWL_SPEED } else { run };
        let grip = if self.grounded { GROUND_GRIP } else { AIR_GRIP };
        self.velocity.x += (wanted - self.velocity.x).clamp(-grip, grip);
    }

    fn jump(&mut self, MoveInput { held, pressed, build, down, .. }: MoveInput) -> Acts {
        let held = held.contains(Buttons::UP);
        let pressed = pressed.contains(Buttons::UP);
        // Each timer counts this tick as well as those that follow it.
        let renewed = |left: u8, now| if now { JUMP_GRACE + 1 } else { left.saturating_sub(1) };
        self.coyote_time = renewed(self.coyote_time, self.grounded);
        self.jump_buffer = renewed(self.jump_buffer, pressed);
        self.air_jump |= self.grounded && build.stat(Stat::AirJumps) > 0;
        let from_ground = self.coyote_time > 0 && self.jump_buffer > 0;
        if !down && (from_ground || pressed && std::mem::take(&mut self.air_jump)) {
            self.velocity.y = -JUMP_SPEED;
            self.jump_hold = JUMP_HOLD;
            self.coyote_time = 0;
            self.jump_buffer = 0;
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
            to.x = arena.within_walls(to.x);
            self.velocity.x = 0;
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
