//! The layout of a snapshot, written once for both ends.
//!
//! Each function takes the wanted value and returns the coded one. A writer gets back what it
//! passed; a reader passes a blank and gets back what was sent.

use gobsmack_gameplay::{Body, Path, Tick, Vector};

use super::model::{Course, Model, Number, SpareTables, Speed, place_of};
use super::range::Coder;
use crate::view::Cursor;
use crate::{
    Entity, EntityId, Event, InputAck, Kind, MAX_ENTITIES, MAX_OWN_SEATS, Malformed, OwnHero, Run,
    View,
};

pub const MAX_EVENTS: usize = 48;

/// One snapshot being written or read.
pub struct Delta<'a, C> {
    pub coder: &'a mut C,
    pub model: &'a mut Model,
    pub spares: &'a mut SpareTables,
    pub base: &'a View,
    pub wanted: &'a View,
}

impl<C: Coder> Delta<'_, C> {
    /// Replaces all of `coded`. Its new entities are left after the others.
    pub fn code(mut self, coded: &mut View) -> Result<(), Malformed> {
        let Delta { base, wanted, .. } = self;
        let coder = &mut *self.coder;
        let model = &mut self.model.staples;
        let tick = wanted.tick;
        let run = model.steady.code_near(coder, base.run.0.into(), wanted.run.0.into());
        let newest = code_tick(coder, &mut model.newest_input, tick, wanted.ack.newest);
        let slack = model.slack.code_near(coder, newest.ahead_of(tick), wanted.ack.slack);
        coded.tick = tick;
        coded.run = Run(run as u16);
        coded.ack = InputAck { newest, slack };
        coded.status = model.status.code(coder, &base.status, &wanted.status)?;
        coded.partial = coder.ask(&mut model.partial, wanted.partial);
        self.heroes(coded)?;
        self.survivors(&mut coded.entities);
        self.arrivals(&mut coded.entities)?;
        self.events(&mut coded.events)
    }

    fn heroes(&mut self, coded: &mut View) -> Result<(), Malformed> {
        let Delta { coder, model, base, wanted, .. } = self;
        let had = base.heroes.len();
        let has = wanted.heroes.len();
        let blank = OwnHero::default();
        coded.heroes.clear();
        for index in 0..model.staples.steady.code_count(*coder, had, has, MAX_OWN_SEATS)? {
            let [old, new] = [*base, *wanted].map(|view| view.heroes.get(index).unwrap_or(&blank));
            coded.heroes.push(OwnHero {
                applied: code_tick(*coder, &mut model.staples.applied, wanted.tick, new.applied),
                state: model.staples.hero.code(*coder, &old.state, &new.state)?,
            });
        }
        Ok(())
    }

    fn events(&mut self, coded: &mut Vec<Event>) -> Result<(), Malformed> {
        let Delta { coder, model, wanted, .. } = self;
        let blank = Event { tick: wanted.tick, ..Event::default() };
        coded.clear();
        coded.reserve(MAX_EVENTS);
        for index in
            0..model.staples.event_count.code_count(*coder, 0, wanted.events.len(), MAX_EVENTS)?
        {
            let old = coded.last().unwrap_or(&blank);
            let new = wanted.events.get(index).unwrap_or(&blank);
            let tick = code_tick(*coder, &mut model.staples.event_age, old.tick, new.tick);
            let what = model.staples.event.code(*coder, &old.what, &new.what)?;
            coded.push(Event { tick, what });
        }
        Ok(())
    }

    /// Codes whether each entity of the baseline is unchanged, changed or gone.
    fn survivors(&mut self, coded: &mut Vec<Entity>) {
        let Delta { base, wanted, .. } = *self;
        let age = wanted.tick.ahead_of(base.tick);
        let mut later = Cursor::new(&wanted.entities);
        coded.clear();
        coded.reserve(base.entities.len().max(wanted.entities.len()).next_power_of_two());
        for old in &base.entities {
            let new = later.find(old).map(|index| &wanted.entities[index]);
            coded.extend(self.change_model(old, age, new));
        }
    }

    fn arrivals(&mut self, coded: &mut Vec<Entity>) -> Result<(), Malformed> {
        let Delta { base, wanted, .. } = *self;
        let mut earlier = Cursor::new(&base.entities);
        let mut arrivals = wanted.entities.iter().filter(|new| earlier.find(new).is_none());
        let count = wanted.entities.len().saturating_sub(coded.len());
        let space = MAX_ENTITIES - coded.len();
        let mut last = Entity::default();
        for _ in 0..self.model.staples.arrival_count.code_count(self.coder, 0, count, space)? {
            last = self.arrival(&last, arrivals.next().unwrap_or(&last))?;
            coded.push(last);
        }
        Ok(())
    }

    fn change_model(&mut self, old: &Entity, age: i32, new: Option<&Entity>) -> Option<Entity> {
        let Delta { coder, model, spares, .. } = self;
        let kind = place_of(old.kind);
        let mut coded = old.after(age);
        let probability = &mut model.staples.change_models[kind];
        let moving = old.body.velocity != Vector::ZERO;
        if !coder.ask(&mut probability.disturbed[usize::from(moving)], new != Some(&coded)) {
            return Some(coded);
        }
        if coder.ask(&mut probability.gone, new.is_none()) {
            return None;
        }
        let new = *new.unwrap_or(&coded);
        let turned = coder.ask(&mut probability.turned, new.body != coded.body);
        if turned {
            let probability = model.courses[kind].edit(&mut spares.courses);
            coded.body = code_course(*coder, probability, old.body, age, new.body);
        }
        if !turned || coder.ask(&mut probability.also_changed, new.state != old.state) {
            let probability = model.states[kind].edit(&mut spares.states);
            coded.state = probability.code(*coder, old.state, new.state);
        }
        Some(coded)
    }

    /// Codes a new entity, placed by the one before it, since they tend to come in groups.
    fn arrival(&mut self, last: &Entity, new: &Entity) -> Result<Entity, Malformed> {
        let coder = &mut *self.coder;
        let model = &mut *self.model;
        let slot = model.staples.slot.code_count(
            coder,
            last.id.slot.into(),
            new.id.slot.into(),
            MAX_ENTITIES - 1,
        )?;
        let id = EntityId {
            slot: slot as u16,
            generation: model.staples.generation.code_byte(coder, 0, new.id.generation),
        };
        let kind = Kind(model.staples.kind.code(coder, new.kind.0.into()) as u8);
        let probability = model.entrances[place_of(kind)].edit(&mut self.spares.entrances);
        let Body { position, velocity, gravity } = new.body;
        let body = Body {
            position: Vector::new(
                probability.x.code_near(coder, last.body.position.x, position.x),
                probability.y.code(coder, position.y),
            ),
            velocity: [0, 1].map(|axis| probability.speed[axis].code(coder, velocity[axis])).into(),
            gravity: probability.gravity.code(coder, gravity.into()) as i8,
        };
        let state = probability.state.code(coder, i32::from_le_bytes(new.state)).to_le_bytes();
        Ok(Entity { id, kind, body: body.bounded(), state })
    }
}

fn code_tick(coder: &mut impl Coder, probability: &mut Number, now: Tick, tick: Tick) -> Tick {
    Tick(probability.code_near(coder, now.0 as i32, tick.0 as i32) as u32)
}

/// Codes when a body turned and its velocity just then, which usually fix its position exactly.
fn code_course(
    coder: &mut impl Coder,
    probability: &mut Course,
    old: Body,
    age: i32,
    new: Body,
) -> Body {
    let fell = usize::from(old.gravity != 0);
    let gravity = probability.gravity[fell].code(coder, new.gravity.into()) as i8;
    // A fall ends in mid-tick, so its height is coded by itself and says nothing of when.
    let landed = old.gravity != 0 && gravity == 0;
    let level = |body: Body| Body {
        position: body.position.with_y(0),
        velocity: body.velocity.with_y(0),
        gravity: 0,
    };
    let path = if landed {
        Path::between(level(old), level(new), age)
    } else {
        Path::between(old, new, age)
    };
    // A body at the speed limit cannot be run backward exactly.
    let exact = new.after(-path.since_turn).after(path.since_turn) == new;
    let since_turn = probability.since_turn[fell]
        .code(coder, if exact { path.since_turn } else { 0 })
        .clamp(0, age);

    let before = old.after(age - since_turn);
    let after = new.after(-since_turn);
    let speeds = &mut probability.speed[usize::from(gravity != 0)];
    let velocity = code_velocity(coder, speeds, before.velocity, after.velocity);
    let guess = Body { position: before.position, velocity, gravity }.after(since_turn);
    let [x_gap, y_gap] = &mut probability.gap;
    let x = x_gap.code_near(coder, guess.position.x, new.position.x);
    let y = if landed {
        probability.landing.code(coder, new.position.y)
    } else {
        y_gap.code_near(coder, guess.position.y, new.position.y)
    };
    Body { position: Vector::new(x, y), ..guess }.bounded()
}

fn code_velocity(
    coder: &mut impl Coder,
    probability: &mut [Speed; 2],
    old: Vector,
    new: Vector,
) -> Vector {
    [0, 1].map(|axis| probability[axis].code(coder, old[axis], new[axis])).into()
}
