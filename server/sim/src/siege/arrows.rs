//! The goblins' arrows.

use gobsmack_motion::siege::{Arena, arrow_hitbox};
use gobsmack_motion::{Angle, Body, Rect, Tick, seconds};
use gobsmack_protocol::siege::Figure;
use gobsmack_protocol::{Audience, Sighting};
use slotmap::SlotMap;

use super::goblin::STRIKE_LANDS;
use super::horde::GoblinKey;
use super::slots;

/// An arrow stays in the ground for longer than any player's view lags, so each sees it land.
const STUCK: u32 = seconds(1);

slotmap::new_key_type! {
    pub struct ArrowKey;
}

struct Arrow {
    body: Body,
    archer: GoblinKey,
    loosed: Tick,
    /// When it hit the ground, and which way it pointed.
    stuck: Option<(Tick, Angle)>,
}

#[derive(Default)]
pub struct Arrows(SlotMap<ArrowKey, Arrow>);

impl Arrows {
    pub fn loose(&mut self, body: Body, archer: GoblinKey, now: Tick) {
        if self.0.len() < slots::ARROWS.len() - 1 {
            self.0.insert(Arrow { body, archer, loosed: now, stuck: None });
        }
    }

    pub fn step(&mut self, now: Tick, arena: &Arena) {
        self.0.retain(|_, arrow| {
            arrow.body = arrow.body.after(1);
            if arrow.stuck.is_none() && arrow.body.position.y >= arena.floor.top {
                arrow.stuck = Some((now, Angle::toward(arrow.body.velocity)));
                arrow.body = Body::at_rest(arrow.body.position.with_y(arena.floor.top));
            }
            arrow.stuck.is_none_or(|(since, _)| now.since(since) < STUCK)
        });
    }

    /// Says whether the arrow was still there to remove.
    pub fn remove(&mut self, key: ArrowKey) -> bool {
        self.0.remove(key).is_some()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// An archer who was struck at `view` on a player's screen never loosed its later arrows.
    pub fn undo(&mut self, archer: GoblinKey, view: Tick) {
        self.0.retain(|_, arrow| arrow.archer != archer || arrow.loosed <= view);
    }

    /// The arrows that can hurt: those in the air that every screen has had time to show.
    pub fn in_flight(&self, now: Tick) -> impl Iterator<Item = (ArrowKey, Rect)> {
        let flying = self.0.iter().filter(move |(_, arrow)| {
            arrow.stuck.is_none() && now.since(arrow.loosed) >= STRIKE_LANDS
        });
        flying.map(|(key, arrow)| (key, arrow_hitbox(arrow.body.position)))
    }

    pub fn sightings(&self) -> impl Iterator<Item = Sighting> {
        self.0.iter().map(|(key, arrow)| {
            let figure = Figure::Arrow { stuck: arrow.stuck.map(|(_, heading)| heading) };
            let entity = figure.entity(slots::id(slots::ARROWS, key), arrow.body);
            Sighting { entity, audience: Audience::All, dangerous: arrow.stuck.is_none() }
        })
    }
}
