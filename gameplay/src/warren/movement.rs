//! How a hero walks, seen from above.

use serde::{Deserialize, Serialize};

use super::Cave;
use crate::battle::{Acts, MoveInput, Movement, Terrain, ZoneKind};
use crate::{Angle, Body, Buttons, Vector, px};

pub const HERO_GIRTH: i32 = px(24);
/// Each of these rounds down on a diagonal, which is therefore never faster.
const RUN_SPEED: i32 = 74;
const CRAWL_SPEED: i32 = 20;
/// A percentage.
const WADING_PACE: i32 = 65;
/// Speed gained or lost in a tick.
const GRIP: i32 = 18;
/// A move leaves a hero with no more speed than this.
const TOP_SPEED: i32 = 120;
/// A hero who goes straight into a corner by less than this is eased round it.
const CORNER: i32 = px(24);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walker {
    feet: Vector,
    velocity: Vector,
}

impl Movement<Cave> for Walker {
    fn standing(feet: Vector) -> Walker {
        Walker { feet, ..Walker::default() }
    }

    fn step(&mut self, input: MoveInput, cave: &Cave) -> Acts {
        self.velocity = match input.dash {
            Some(dash) => dash.way.times(dash.speed),
            None => self.run(input, cave),
        };
        let to = cave.slide_past_doors(self.feet, HERO_GIRTH, self.velocity, input.waves_cleared);
        let blocked = self.velocity != Vector::ZERO && to == self.feet;
        self.velocity = to - self.feet;
        self.feet = match input.dash.map(|dash| dash.way).or(input.held.heading()) {
            Some(way) if blocked => self.round_corner(way, cave, input.waves_cleared),
            _ => to,
        };
        Acts::empty()
    }

    fn body(&self) -> Body {
        Body { position: self.feet, velocity: self.velocity, gravity: 0 }
    }

    fn is_airborne(&self) -> bool {
        false
    }

    fn heading(held: Buttons) -> Option<Angle> {
        held.heading()
    }
}

impl Walker {
    fn run(&self, MoveInput { held, pace, down, .. }: MoveInput, cave: &Cave) -> Vector {
        let is_wading = cave.is_in(ZoneKind::Pool, self.feet);
        let pace = if is_wading { pace * WADING_PACE / 100 } else { pace };
        let speed = if down { CRAWL_SPEED } else { RUN_SPEED * pace / 100 };
        let velocity = self.velocity.map(|speed| speed.clamp(-TOP_SPEED, TOP_SPEED));
        let change = held.heading().map_or(Vector::ZERO, |way| way.times(speed)) - velocity;
        velocity + change * GRIP / change.length_squared().isqrt().max(GRIP)
    }

    fn round_corner(&self, way: Angle, cave: &Cave, waves_cleared: u8) -> Vector {
        let opens = |side: &Angle| {
            let past = self.feet + side.times(CORNER) + way.times(px(1));
            cave.fits_past_doors(past, HERO_GIRTH, waves_cleared)
        };
        let side = [way.turned(64), way.turned(-64)].into_iter().find(opens);
        let step = side.map_or(Vector::ZERO, |side| side.times(RUN_SPEED / 2));
        cave.slide_past_doors(self.feet, HERO_GIRTH, step, waves_cleared)
    }
}
