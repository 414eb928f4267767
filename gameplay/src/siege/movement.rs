//! How a hero runs and jumps.

use serde::{Deserialize, Serialize};

use super::{Arena, Ledge};
use crate::battle::{Acts, Dash, MoveInput, Movement, Terrain, Wind, ZoneKind};
use crate::cards::Stat;
use crate::{Angle, Body, Buttons, Tick, Vector, millis, px};

const RUN_SPEED: i32 = px(5);
const CRAWL_SPEED: i32 = px(1);
/// Speed gained or lost in a tick: full speed takes a tenth of a second on the ground.
const GROUND_GRIP: i32 = 16;
const AIR_GRIP: i32 = 10;
const ICE_GRIP: i32 = 2;
/// Less than the slowest hero runs, so that any can make headway.
const WIND_SPEED: i32 = 40;

/// Speeds are sub-pixels a tick.
#[derive(Clone, Copy)]
struct Physics {
    gravity: i8,
    jump_speed: i32,
    spring_speed: i32,
    terminal_speed: i32,
}

const USUAL: Physics =
    Physics { gravity: 14, jump_speed: px(17), spring_speed: px(26), terminal_speed: px(16) };
const LOW_GRAVITY: Physics =
    Physics { gravity: 6, jump_speed: px(13), spring_speed: px(18), terminal_speed: px(7) };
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
    /// As the arena had it in the last step.
    has_low_gravity: bool,
    feet: Vector,
    velocity: Vector,
}

impl Movement<Arena> for Jumper {
    fn standing(feet: Vector) -> Jumper {
        Jumper { feet, grounded: true, ..Jumper::default() }
    }

    fn step(&mut self, input: MoveInput, arena: &Arena) -> Acts {
        let mut acts = Acts::empty();
        self.has_low_gravity = arena.has_low_gravity;
        match input.dash {
            Some(dash) => self.dash(dash),
            None => {
                self.run(input, arena);
                acts = self.jump(input) | self.spring(input, arena);
            }
        }
        let dropping = input.held.contains(Buttons::DOWN) && input.dash.is_none();
        acts.set(Acts::LAND, self.travel(arena, input.tick, dropping));
        if arena.is_deadly(self.feet, input.tick) {
            *self = Jumper::standing(arena.nearest_haven(self.feet));
            acts |= Acts::FALL;
        }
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
            self.velocity.y = -jump * self.physics().jump_speed / USUAL.jump_speed;
        }
        self.jump_hold = 0;
        self.coyote_time = 0;
    }

    fn run(&mut self, MoveInput { tick, held, pace, down, .. }: MoveInput, arena: &Arena) {
        let run = RUN_SPEED * pace / 100;
        let wind = match Wind::at(tick) {
            Wind::Blowing(way) if arena.is_in(ZoneKind::Gust, self.feet) => way.sign() * WIND_SPEED,
            _ => 0,
        };
        // A move's speed does not outlast it.
        self.velocity.x = self.velocity.x.clamp(wind.min(0) - run, wind.max(0) + run);
        let wanted = wind + held.sideways() * if down { CRAWL_SPEED } else { run };
        let grip = match self.grounded {
            true if arena.is_in(ZoneKind::Ice, self.feet) => ICE_GRIP,
            true => GROUND_GRIP,
            false => AIR_GRIP,
        };
        self.velocity.x += (wanted - self.velocity.x).clamp(-grip, grip);
    }

    /// It throws only one who runs or jumps, so that nobody bounces out of reach with no effort.
    fn spring(&mut self, MoveInput { held, down, .. }: MoveInput, arena: &Arena) -> Acts {
        let is_lively = held.intersects(Buttons::LEFT | Buttons::RIGHT | Buttons::UP) && !down;
        if !(self.grounded && is_lively && arena.is_in(ZoneKind::Spring, self.feet)) {
            return Acts::empty();
        }
        self.velocity.y = -self.physics().spring_speed;
        self.jump_hold = 0;
        self.coyote_time = 0;
        Acts::SPRING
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
            self.velocity.y = -self.physics().jump_speed;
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
    fn travel(&mut self, arena: &Arena, tick: Tick, dropping: bool) -> bool {
        let wanted = self.feet + self.velocity;
        let to = arena.slide(self.feet, wanted.with_x(arena.within_ends(wanted.x)) - self.feet);
        if to.x != wanted.x {
            self.velocity.x = 0;
        }
        if to.y > wanted.y {
            self.velocity.y = 0;
        }
        let landing = if dropping {
            Some(arena.solid_below(to).top).filter(|top| *top == to.y && self.velocity.y >= 0)
        } else {
            self.support(arena, tick, to)
        };
        self.feet = Vector::new(to.x, landing.unwrap_or(to.y));
        self.velocity.y = match landing {
            Some(_) => 0,
            None => {
                (self.velocity.y + i32::from(self.gravity())).min(self.physics().terminal_speed)
            }
        };
        // A tap must be enough to drop, so step just below the ledge's top.
        if dropping && self.grounded && landing.is_none() {
            self.feet.y += 1;
        }
        let was_grounded = std::mem::replace(&mut self.grounded, landing.is_some());
        self.grounded && !was_grounded
    }

    /// The height of whatever stops a fall to `to`: the ground, a ledge or a lift.
    fn support(&self, arena: &Arena, tick: Tick, to: Vector) -> Option<i32> {
        let lifts = arena.zones_of(ZoneKind::Lift).filter_map(|lift| {
            let (before, now) = (lift.level(tick - 1), lift.level(tick));
            let is_riding = self.feet.y == before && self.velocity.y >= 0;
            let is_on = is_riding || self.feet.y <= before && to.y >= now && self.velocity.y >= 0;
            let can_follow = || arena.slide(to, Vector::Y * (now - to.y)).y == now;
            (Ledge::along_top_of(lift.area).spans(to.x) && is_on && can_follow()).then_some(now)
        });
        lifts.chain(arena.landing(self.feet, to)).min()
    }

    fn gravity(&self) -> i8 {
        let gravity = self.physics().gravity;
        if self.velocity.y.abs() < APEX_SPEED { gravity / 2 } else { gravity }
    }

    fn physics(&self) -> Physics {
        if self.has_low_gravity { LOW_GRAVITY } else { USUAL }
    }
}
