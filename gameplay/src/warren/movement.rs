//! How a hero walks and rolls.

use serde::{Deserialize, Serialize};

use super::Cave;
use crate::battle::{Acts, Kit, MoveInput, Movement, Posture};
use crate::{Angle, Body, Buttons, Vector, millis, px};

pub const HERO_GIRTH: i32 = px(24);
/// Each of these rounds down on a diagonal, which is therefore never faster.
const RUN_SPEED: i32 = 74;
const LADEN_SPEED: i32 = RUN_SPEED * 7 / 8;
const ROLL_SPEED: i32 = 150;
const WINDED_SPEED: i32 = 50;
const CRAWL_SPEED: i32 = 20;
/// Speed gained or lost in a tick.
const GRIP: i32 = 18;
const ROLL: u8 = millis(300) as u8;
/// From the start of one roll to the next.
const BETWEEN_ROLLS: u8 = millis(900) as u8;
/// Each roll adds this to the wait after the next, up to a limit. It wears off while a roll is ready.
const FATIGUE: u8 = millis(400) as u8;
const MAX_FATIGUE: u8 = 7 * FATIGUE;
/// With this much, a hero is also slower on foot.
const WINDED: u8 = 5 * FATIGUE;
/// A roll still comes if it was pressed this long too soon.
const ROLL_BUFFER: u8 = millis(120) as u8;
/// A hero who goes straight into a corner by less than this is eased round it.
const CORNER: i32 = px(24);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roller {
    /// Ticks until the next roll can start, and how many that was as the last one began.
    cooldown: u8,
    full_cooldown: u8,
    fatigue: u8,
    roll_buffer: u8,
    /// The direction of the current roll.
    rolling: Option<Angle>,
    feet: Vector,
    velocity: Vector,
}

impl Movement<Cave> for Roller {
    fn standing(feet: Vector) -> Roller {
        Roller { feet, ..Roller::default() }
    }

    fn step(&mut self, input: MoveInput, cave: &Cave) -> Acts {
        let acts = self.roll(input);
        self.velocity = match self.rolling {
            Some(way) => way.times(ROLL_SPEED),
            None => self.run(input),
        };
        let to = cave.slide(self.feet, HERO_GIRTH, self.velocity);
        let blocked = self.velocity != Vector::ZERO && to == self.feet;
        self.velocity = to - self.feet;
        self.feet = match self.rolling.or(input.held.heading()) {
            Some(way) if blocked => self.round_corner(way, cave),
            _ => to,
        };
        acts
    }

    fn body(&self) -> Body {
        Body { position: self.feet, velocity: self.velocity, gravity: 0 }
    }

    fn posture(&self) -> Posture {
        if self.rolling.is_some() { Posture::Rolling } else { Posture::Standing }
    }
}

impl Roller {
    /// How near the next roll is to being ready, from 0 to 1.
    pub fn readiness(&self) -> f32 {
        1.0 - f32::from(self.cooldown) / f32::from(self.full_cooldown.max(1))
    }

    /// It goes the way of the keys, or of the aim if none is held.
    fn roll(&mut self, MoveInput { held, pressed, aim, down, .. }: MoveInput) -> Acts {
        self.fatigue = self.fatigue.saturating_sub(u8::from(self.cooldown == 0));
        self.cooldown = self.cooldown.saturating_sub(1);
        self.roll_buffer = if pressed.contains(Buttons::ROLL) {
            ROLL_BUFFER
        } else {
            self.roll_buffer.saturating_sub(1)
        };
        if self.cooldown == 0 && self.roll_buffer > 0 && !down {
            self.full_cooldown = BETWEEN_ROLLS.saturating_add(self.fatigue);
            self.fatigue = self.fatigue.saturating_add(FATIGUE).min(MAX_FATIGUE);
            self.cooldown = self.full_cooldown;
            self.roll_buffer = 0;
            self.rolling = held.heading().or(Some(aim));
            return Acts::ROLL;
        }
        if self.rolling.is_some() && self.cooldown <= self.full_cooldown.saturating_sub(ROLL) {
            self.rolling = None;
            return Acts::LAND;
        }
        Acts::empty()
    }

    fn run(&self, MoveInput { held, build, down, .. }: MoveInput) -> Vector {
        let speed = if down {
            CRAWL_SPEED
        } else if self.fatigue >= WINDED {
            WINDED_SPEED
        } else if build.kit == Kit::Bombardier {
            LADEN_SPEED
        } else {
            RUN_SPEED
        };
        let velocity = self.velocity.map(|speed| speed.clamp(-ROLL_SPEED, ROLL_SPEED));
        let change = held.heading().map_or(Vector::ZERO, |way| way.times(speed)) - velocity;
        velocity + change * GRIP / change.length_squared().isqrt().max(GRIP)
    }

    fn round_corner(&self, way: Angle, cave: &Cave) -> Vector {
        let opens =
            |side: &Angle| cave.fits(self.feet + side.times(CORNER) + way.times(px(1)), HERO_GIRTH);
        let side = [way.turned(64), way.turned(-64)].into_iter().find(opens);
        side.map_or(self.feet, |side| cave.slide(self.feet, HERO_GIRTH, side.times(RUN_SPEED / 2)))
    }
}
