//! Client-side prediction of a player's own hero, and its reconciliation with the server.

pub mod game_loop;

use std::collections::VecDeque;

use glam::Vec2;
use gobsmack_gameplay::{Controls, Predicted, Tick, px, seconds};
use gobsmack_protocol::{Malformed, OwnHero, decode};

/// The part of a correction that is still to be smoothed out after each tick.
const SMOOTHING: f32 = 0.85;
/// A move longer than this is a teleport, and is not smoothed.
const TELEPORT: f32 = px(400) as f32;
/// The part of a tick by which the hero is drawn early, so that it has moved even in a frame that
/// falls right on a client tick.
pub const HEAD_START: f32 = 0.25;
const MAX_UNCONFIRMED: usize = seconds(5) as usize;

pub struct Prediction<Hero> {
    hero: Hero,
    /// That of the last input played.
    tick: Tick,
    /// The inputs that `hero` includes and the last snapshot did not.
    unconfirmed: VecDeque<(Tick, Controls)>,
    /// Where the hero is drawn, relative to where it is.
    smoothing_offset: Vec2,
    corrections: u64,
}

impl<Hero: Predicted> Prediction<Hero> {
    pub fn new(own: &OwnHero) -> Result<Self, Malformed> {
        let hero = read(own)?;
        Ok(Prediction {
            hero,
            tick: own.applied,
            unconfirmed: VecDeque::new(),
            smoothing_offset: Vec2::ZERO,
            corrections: 0,
        })
    }

    pub fn step(&mut self, tick: Tick, controls: Controls, terrain: &Hero::Terrain) -> Hero::Acts {
        if self.unconfirmed.len() == MAX_UNCONFIRMED {
            self.unconfirmed.pop_front();
        }
        self.unconfirmed.push_back((tick, controls));
        self.smoothing_offset *= SMOOTHING;
        self.tick = tick;
        self.hero.step(tick, controls, terrain)
    }

    /// Drops the inputs of a stall, which reached the server too late or not at all.
    pub fn forget_unconfirmed(&mut self) {
        self.unconfirmed.clear();
    }

    /// Starts again from the server's hero, and silently replays the inputs that it lacked.
    pub fn reconcile(&mut self, own: &OwnHero, terrain: &Hero::Terrain) -> Result<(), Malformed> {
        let predicted = std::mem::replace(&mut self.hero, read(own)?);
        self.unconfirmed.retain(|(tick, _)| *tick > own.applied);
        for (tick, controls) in &self.unconfirmed {
            self.hero.step(*tick, *controls, terrain);
        }
        let error = predicted.position().as_vec2() - self.hero.position().as_vec2();
        let fell = self.hero.is_down() && !predicted.is_down();
        if error != Vec2::ZERO && !fell {
            self.corrections += 1;
        }
        self.smoothing_offset =
            if error.length() < TELEPORT { self.smoothing_offset + error } else { Vec2::ZERO };
        Ok(())
    }

    /// The hero as of the last client tick.
    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// The hero to draw `fraction` of the way to the next client tick, and where, in sub-pixels.
    ///
    /// It looks ahead with the keys held now instead of back to the last client tick, so that a key
    /// shows in the very next frame at any frame rate.
    pub fn extrapolate(
        &self,
        held: Controls,
        fraction: f32,
        terrain: &Hero::Terrain,
    ) -> (Hero, Vec2) {
        let ahead = fraction + HEAD_START;
        let mut next = self.hero.clone();
        if ahead >= 1.0 {
            next.step(self.tick + 1, held, terrain);
        }
        let from = next.position().as_vec2();
        next.step(self.tick + 1 + ahead as u32, held, terrain);
        let to = next.position().as_vec2();
        let position = if from.distance(to) < TELEPORT { from.lerp(to, ahead.fract()) } else { to };
        (next, position + self.smoothing_offset)
    }

    /// How often the predicted position has been wrong, going down aside.
    pub fn corrections(&self) -> u64 {
        self.corrections
    }
}

fn read<Hero: Predicted>(own: &OwnHero) -> Result<Hero, Malformed> {
    let hero: Hero = decode(&own.state)?;
    if hero.is_valid() { Ok(hero) } else { Err(Malformed) }
}
