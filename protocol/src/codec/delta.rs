//! The layout of a snapshot, written once for both ends.
//!
//! Each function takes the wanted value and returns the coded one. A writer gets back what it
//! passed; a reader passes a blank and gets back what was sent.

use gobsmack_motion::{Body, Path, Tick, Vector};

use super::model::{Arrivals, Habits, Model, Number, Speed};
use super::range::Coder;
use crate::{
    Entity, EntityId, Event, Kind, MAX_ENTITIES, MAX_OWN_SEATS, Malformed, OwnHero, Receipt, Run,
    View,
};

pub const MAX_EVENTS: usize = 48;

pub fn code(
    coder: &mut impl Coder,
    model: &mut Model,
    base: &View,
    wanted: &View,
) -> Result<View, Malformed> {
    let tick = wanted.tick;
    let run = model.steady.code_near(coder, base.run.0.into(), wanted.run.0.into());
    let newest = code_tick(coder, &mut model.newest_input, tick, wanted.receipt.newest);
    let slack = model.slack.code_near(coder, newest.ahead_of(tick), wanted.receipt.slack);
    Ok(View {
        tick,
        run: Run(run as u16),
        receipt: Receipt { newest, slack },
        heroes: code_heroes(coder, model, base, wanted)?,
        status: model.status.code(coder, &base.status, &wanted.status)?,
        entities: code_entities(coder, model, base, wanted)?,
        partial: coder.ask(&mut model.partial, wanted.partial),
        events: code_events(coder, model, wanted)?,
    })
}

fn code_tick(coder: &mut impl Coder, odds: &mut Number, now: Tick, tick: Tick) -> Tick {
    Tick(odds.code_near(coder, now.0 as i32, tick.0 as i32) as u32)
}

fn code_heroes(
    coder: &mut impl Coder,
    model: &mut Model,
    base: &View,
    wanted: &View,
) -> Result<Vec<OwnHero>, Malformed> {
    let count =
        model.steady.code_count(coder, base.heroes.len(), wanted.heroes.len(), MAX_OWN_SEATS)?;
    let blank = OwnHero::default();
    let heroes = (0..count).map(|index| {
        let [old, new] = [base, wanted].map(|view| view.heroes.get(index).unwrap_or(&blank));
        Ok(OwnHero {
            applied: code_tick(coder, &mut model.applied, wanted.tick, new.applied),
            state: model.hero.code(coder, &old.state, &new.state)?,
        })
    });
    heroes.collect()
}

fn code_events(
    coder: &mut impl Coder,
    model: &mut Model,
    wanted: &View,
) -> Result<Vec<Event>, Malformed> {
    let count = model.event_count.code_count(coder, 0, wanted.events.len(), MAX_EVENTS)?;
    let blank = Event { tick: wanted.tick, what: Vec::new() };
    let mut events: Vec<Event> = Vec::with_capacity(count);
    for index in 0..count {
        let (old, new) =
            (events.last().unwrap_or(&blank), wanted.events.get(index).unwrap_or(&blank));
        let tick = code_tick(coder, &mut model.event_age, old.tick, new.tick);
        let what = model.event.code(coder, &old.what, &new.what)?;
        events.push(Event { tick, what });
    }
    Ok(events)
}

/// Codes the fate of each entity in the baseline, and then the new ones.
fn code_entities(
    coder: &mut impl Coder,
    model: &mut Model,
    base: &View,
    wanted: &View,
) -> Result<Vec<Entity>, Malformed> {
    let age = wanted.tick.ahead_of(base.tick);
    let mut entities = Vec::with_capacity(base.entities.len());
    for old in &base.entities {
        entities.extend(code_fate(coder, model.habits(old.kind), old, age, same(wanted, old)));
    }
    let arrivals: Vec<_> = wanted.entities.iter().filter(|new| same(base, new).is_none()).collect();
    let space = MAX_ENTITIES - entities.len();
    let count = model.arrivals.count.code_count(coder, 0, arrivals.len(), space)?;
    let mut last = Entity::default();
    for index in 0..count {
        let new = arrivals.get(index).map_or(last, |new| **new);
        last = code_arrival(coder, &mut model.arrivals, &last, &new)?;
        entities.push(last);
    }
    entities.sort_by_key(|entity| entity.id);
    let distinct = entities.is_sorted_by(|a, b| a.id.slot < b.id.slot);
    distinct.then_some(entities).ok_or(Malformed)
}

/// `entity` as another view has it. An id that has come round again may be of another kind.
fn same<'a>(view: &'a View, entity: &Entity) -> Option<&'a Entity> {
    view.entity(entity.id).filter(|other| other.kind == entity.kind)
}

fn code_fate(
    coder: &mut impl Coder,
    habits: &mut Habits,
    old: &Entity,
    age: i32,
    new: Option<&Entity>,
) -> Option<Entity> {
    let expected = old.after(age);
    let moving = usize::from(old.body.velocity != Vector::ZERO);
    if !coder.ask(&mut habits.disturbed[moving], new != Some(&expected)) {
        return Some(expected);
    }
    if coder.ask(&mut habits.gone, new.is_none()) {
        return None;
    }
    let new = new.unwrap_or(&expected);
    let body = code_course(coder, habits, old.body, age, new.body);
    Some(Entity { body, state: code_state(coder, &mut habits.state, old, new), ..*old })
}

/// Codes a body's new velocity and when it turned, which usually fixes its position exactly.
fn code_course(
    coder: &mut impl Coder,
    habits: &mut Habits,
    old: Body,
    age: i32,
    new: Body,
) -> Body {
    let expected = old.after(age);
    let falling = usize::from(old.gravity != 0);
    let gravity = habits.gravity[falling].code_near(coder, old.gravity.into(), new.gravity.into());
    let velocity = code_velocity(coder, &mut habits.speed, expected.velocity, new.velocity);
    let course = Body { position: Vector::ZERO, velocity, gravity: gravity as i8 }.bounded();
    let since_turn = if (course.velocity, course.gravity) == (expected.velocity, old.gravity) {
        0
    } else {
        habits.since_turn.code(coder, Path::between(old, new, age).since_turn).clamp(0, age)
    };
    let guess = -Path::turning(old, course, age, since_turn).gap();
    let position = code_position(coder, &mut habits.gap, guess, new.position);
    Body { position, ..course }.bounded()
}

/// Codes a new entity against the one before it, since they tend to come in groups.
fn code_arrival(
    coder: &mut impl Coder,
    odds: &mut Arrivals,
    last: &Entity,
    new: &Entity,
) -> Result<Entity, Malformed> {
    let slot =
        odds.slot.code_count(coder, last.id.slot.into(), new.id.slot.into(), MAX_ENTITIES - 1)?;
    let generation = odds.generation.code_byte(coder, last.id.generation, new.id.generation);
    let body = Body {
        position: code_position(coder, &mut odds.position, last.body.position, new.body.position),
        velocity: code_velocity(coder, &mut odds.speed, last.body.velocity, new.body.velocity),
        gravity: odds.gravity.code(coder, new.body.gravity.into()) as i8,
    };
    Ok(Entity {
        id: EntityId { slot: slot as u16, generation },
        kind: Kind(odds.kind.code_byte(coder, last.kind.0, new.kind.0)),
        body: body.bounded(),
        state: code_state(coder, &mut odds.state, last, new),
    })
}

fn code_position(
    coder: &mut impl Coder,
    odds: &mut [Number; 2],
    old: Vector,
    new: Vector,
) -> Vector {
    [0, 1].map(|axis| odds[axis].code_near(coder, old[axis], new[axis])).into()
}

fn code_velocity(
    coder: &mut impl Coder,
    odds: &mut [Speed; 2],
    old: Vector,
    new: Vector,
) -> Vector {
    [0, 1].map(|axis| odds[axis].code(coder, old[axis], new[axis])).into()
}

fn code_state(
    coder: &mut impl Coder,
    odds: &mut [Number; 4],
    old: &Entity,
    new: &Entity,
) -> [u8; 4] {
    [0, 1, 2, 3].map(|index| odds[index].code_byte(coder, old.state[index], new.state[index]))
}
