//! Each player's own health box, which floats down on a timer somewhere out of the way.

use gobsmack_motion::{Body, Rect, Seat, Tick, Vector, px, seconds};
use gobsmack_protocol::siege::Figure;
use gobsmack_protocol::{Audience, EntityId, Sighting};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::level::Level;
use super::slots;

const INTERVAL: u32 = seconds(25);
const SIZE: Vector = Vector::new(px(48), px(40));
const FALL_SPEED: i32 = px(2);
/// Far enough from its hero that fetching it is a risk.
const LEAST_DISTANCE: i32 = px(400);

pub enum HealthBox {
    Coming { ticks: u32 },
    Dropped { at: Tick, spot: Vector },
}

impl Default for HealthBox {
    fn default() -> HealthBox {
        HealthBox::Coming { ticks: INTERVAL }
    }
}

impl HealthBox {
    /// Runs the timer, and says whether the box was dropped just now.
    pub fn step(&mut self, now: Tick, hero: Vector, level: &Level, rng: &mut impl Rng) -> bool {
        let HealthBox::Coming { ticks } = self else { return false };
        *ticks -= 1;
        if *ticks > 0 {
            return false;
        }
        let far = level.box_spots.iter().filter(|spot| (spot.x - hero.x).abs() >= LEAST_DISTANCE);
        let spot = *far.choose(rng).unwrap_or(&level.box_spots[0]);
        *self = HealthBox::Dropped { at: now, spot };
        true
    }

    /// Picks the box up if the hero touches it where their player saw it.
    pub fn take(&mut self, hero: Rect, view: Tick) -> bool {
        let touched =
            self.body(view).is_some_and(|body| Rect::standing(body.position, SIZE).touches(hero));
        if touched {
            *self = HealthBox::default();
        }
        touched
    }

    pub fn sighting(&self, seat: Seat, now: Tick) -> Option<Sighting> {
        let id = EntityId { slot: slots::BOXES.start + seat.index() as u16, generation: 0 };
        let entity = Figure::HealthBox.entity(id, self.body(now)?);
        Some(Sighting { entity, audience: Audience::Only(seat), dangerous: false })
    }

    fn body(&self, now: Tick) -> Option<Body> {
        let HealthBox::Dropped { at, spot } = *self else { return None };
        let sky =
            Body { position: spot.with_y(0), velocity: Vector::new(0, FALL_SPEED), gravity: 0 };
        let falling = sky.after(now.ahead_of(at));
        Some(if falling.position.y < spot.y { falling } else { Body::at_rest(spot) })
    }
}
