//! The layout of a snapshot, written once for both ends.
//!
//! Each function takes the wanted value and returns the coded one. A writer gets back what it
//! passed; a reader passes a blank and gets back what was sent.

use gobsmack_motion::{Body, Path, Tick, Vector};

use super::model::{Habits, Model, Number, Speed};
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
    let count = model.arrival_count.code_count(coder, 0, arrivals.len(), space)?;
    let mut last = Entity::default();
    for index in 0..count {
        let new = arrivals.get(index).map_or(last, |new| **new);
        last = code_arrival(coder, model, &last, &new)?;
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

/// Codes when a body turned and its velocity just then, which usually fix its position exactly.
fn code_course(
    coder: &mut impl Coder,
    habits: &mut Habits,
    old: Body,
    age: i32,
    new: Body,
) -> Body {
    let expected = old.after(age);
    if !coder.ask(&mut habits.turned, new != expected) {
        return expected;
    }
    let fell = usize::from(old.gravity != 0);
    let gravity = habits.gravity[fell].code(coder, new.gravity.into()) as i8;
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
    let since_turn =
        habits.since_turn[fell].code(coder, if exact { path.since_turn } else { 0 }).clamp(0, age);

    let (before, after) = (old.after(age - since_turn), new.after(-since_turn));
    let speeds = &mut habits.speed[usize::from(gravity != 0)];
    let velocity = code_velocity(coder, speeds, before.velocity, after.velocity);
    let guess = Body { position: before.position, velocity, gravity }.after(since_turn);
    let [x_gap, y_gap] = &mut habits.gap;
    let x = x_gap.code_near(coder, guess.position.x, new.position.x);
    let y = if landed {
        habits.landing.code(coder, new.position.y)
    } else {
        y_gap.code_near(coder, guess.position.y, new.position.y)
    };
    Body { position: Vector::new(x, y), ..guess }.bounded()
}

/// Codes a new entity, placed by the one before it, since they tend to come in groups.
fn code_arrival(
    coder: &mut impl Coder,
    model: &mut Model,
    last: &Entity,
    new: &Entity,
) -> Result<Entity, Malformed> {
    let slot =
        model.slot.code_count(coder, last.id.slot.into(), new.id.slot.into(), MAX_ENTITIES - 1)?;
    let id = EntityId {
        slot: slot as u16,
        generation: model.generation.code_byte(coder, 0, new.id.generation),
    };
    let kind = Kind(model.kind.code(coder, new.kind.0.into()) as u8);
    let odds = &mut model.habits(kind).entrance;
    let Body { position, velocity, gravity } = new.body;
    let body = Body {
        position: Vector::new(
            odds.x.code_near(coder, last.body.position.x, position.x),
            odds.y.code(coder, position.y),
        ),
        velocity: [0, 1].map(|axis| odds.speed[axis].code(coder, velocity[axis])).into(),
        gravity: odds.gravity.code(coder, gravity.into()) as i8,
    };
    let state = odds.state.code(coder, i32::from_le_bytes(new.state)).to_le_bytes();
    Ok(Entity { id, kind, body: body.bounded(), state })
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
