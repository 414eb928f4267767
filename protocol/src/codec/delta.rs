//! The layout of a snapshot, written once for both ends.
//!
//! Each function takes the wanted value and returns the coded one. A writer gets back what it
//! passed; a reader passes a blank and gets back what was sent.

use gobsmack_gameplay::{Body, Tick, Vector};

use super::body::BodyUpdate;
use super::context::{Activity, Motion};
use super::model::{IntModel, Model, TablePools};
use super::range::Coder;
use super::state::{Changed, is_afflicted};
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
    pub pools: &'a mut TablePools,
    pub base: &'a View,
    pub wanted: &'a View,
}

impl<C: Coder> Delta<'_, C> {
    /// Replaces all of `coded`. Its new entities are left after the others.
    pub fn code(mut self, coded: &mut View) -> Result<(), Malformed> {
        let Delta { base, wanted, .. } = self;
        let coder = &mut *self.coder;
        let model = &mut self.model.common;
        let tick = wanted.tick;
        let run = model.constant.code_near(coder, base.run.0.into(), wanted.run.0.into());
        let newest = code_tick(coder, &mut model.newest_input, tick, wanted.ack.newest);
        let slack = model.slack.code_near(coder, newest.ahead_of(tick), wanted.ack.slack);
        coded.tick = tick;
        coded.run = Run(run as u16);
        coded.ack = InputAck { newest, slack };
        coded.status = model.status.code(coder, &base.status, &wanted.status)?;
        coded.partial = coder.code_bit(&mut model.partial, wanted.partial);
        self.heroes(coded)?;
        self.updates(&mut coded.entities);
        self.spawns(&mut coded.entities)?;
        self.events(&mut coded.events)
    }

    fn heroes(&mut self, coded: &mut View) -> Result<(), Malformed> {
        let Delta { base, wanted, .. } = *self;
        let coder = &mut *self.coder;
        let model = &mut self.model.common;
        let count = model.constant.code_count(
            coder,
            base.heroes.len(),
            wanted.heroes.len(),
            MAX_OWN_SEATS,
        )?;
        let blank = OwnHero::default();
        coded.heroes.clear();
        for index in 0..count {
            let old = base.heroes.get(index).unwrap_or(&blank);
            let new = wanted.heroes.get(index).unwrap_or(&blank);
            coded.heroes.push(OwnHero {
                applied: code_tick(coder, &mut model.applied, wanted.tick, new.applied),
                state: model.hero.code(coder, &old.state, &new.state)?,
            });
        }
        Ok(())
    }

    fn events(&mut self, coded: &mut Vec<Event>) -> Result<(), Malformed> {
        let wanted = self.wanted;
        let coder = &mut *self.coder;
        let model = &mut self.model.common;
        let count = model.event_count.code_count(coder, 0, wanted.events.len(), MAX_EVENTS)?;
        let blank = Event { tick: wanted.tick, ..Event::default() };
        coded.clear();
        coded.reserve(MAX_EVENTS);
        for index in 0..count {
            let old = coded.last().unwrap_or(&blank);
            let new = wanted.events.get(index).unwrap_or(&blank);
            let tick = code_tick(coder, &mut model.event_age, old.tick, new.tick);
            let payload = model.event.code(coder, &old.payload, &new.payload)?;
            coded.push(Event { tick, payload });
        }
        Ok(())
    }

    /// Codes whether each entity of the baseline is unchanged, changed or removed.
    fn updates(&mut self, coded: &mut Vec<Entity>) {
        let Delta { base, wanted, .. } = *self;
        let age = wanted.tick.ahead_of(base.tick);
        let mut later = Cursor::new(&wanted.entities);
        coded.clear();
        coded.reserve(base.entities.len().max(wanted.entities.len()).next_power_of_two());
        for old in &base.entities {
            let new = later.find(old).map(|index| &wanted.entities[index]);
            coded.extend(self.update(old, age, new));
        }
    }

    fn update(&mut self, old: &Entity, age: i32, new: Option<&Entity>) -> Option<Entity> {
        let coder = &mut *self.coder;
        let ground = &mut self.model.common.ground;
        let model = self.model.kinds.get(old.kind, self.pools);
        let mut coded = old.after(age);
        let motion = Motion::of(old.body, coded.body, ground.magnitudes());
        let old_activity = Activity::of(old.state[0]);
        let probability = &mut model.change[usize::from(is_afflicted(old.state))]
            [old_activity.index()][motion.index()];
        if !coder.code_bit(probability, new != Some(&coded)) {
            return Some(coded);
        }
        let state = model.state.to_mut(&mut self.pools.state);
        if coder.code_bit(
            &mut state.removed[old_activity.index()][usize::from(old.state[2] / 8).min(15)],
            new.is_none(),
        ) {
            return None;
        }
        let new = *new.unwrap_or(&coded);

        // What it has begun to do says much about how it moves, so that comes first.
        let first_byte = &mut state.first_byte[old_activity.index()];
        coded.state[0] = first_byte.code_byte(coder, old.state[0], new.state[0]);
        let activity = Activity::of(coded.state[0]);
        let is_new_activity = activity != old_activity;
        let mut changed = if is_new_activity { Changed::Activity } else { Changed::Nothing };

        let by_motion = &mut state.body_changed[activity.index()][usize::from(is_new_activity)];
        if coder.code_bit(&mut by_motion[motion.index()], new.body != coded.body) {
            let update = BodyUpdate { old: old.body, new: new.body, age, motion, activity };
            coded.body = model.body.to_mut(&mut self.pools.body).code(coder, ground, update);
            changed = Changed::Body;
        }
        state.code_rest(coder, &mut coded.state, new.state, changed, coded.body.velocity.x);
        Some(coded)
    }

    /// Codes the entities that the baseline lacks.
    fn spawns(&mut self, coded: &mut Vec<Entity>) -> Result<(), Malformed> {
        let Delta { base, wanted, .. } = *self;
        let mut earlier = Cursor::new(&base.entities);
        let mut spawns = wanted.entities.iter().filter(|new| earlier.find(new).is_none());
        let count = wanted.entities.len().saturating_sub(coded.len());
        let space = MAX_ENTITIES - coded.len();
        let count = self.model.common.spawn_count.code_count(self.coder, 0, count, space)?;
        let survivors = coded.len();
        let mut slots = FreeSlots::default();
        let mut last = Entity::default();
        for _ in 0..count {
            let new = spawns.next().unwrap_or(&last);
            let model = &mut self.model.common.slot;
            let slot = slots.code(self.coder, model, &coded[..survivors], new.id.slot)?;
            last = self.spawn(slot, &last, new);
            coded.push(last);
        }
        Ok(())
    }

    /// Codes a new entity relative to the one before it, since they tend to come in groups.
    fn spawn(&mut self, slot: u16, last: &Entity, new: &Entity) -> Entity {
        let coder = &mut *self.coder;
        let common = &mut self.model.common;
        let base = &self.base.entities;
        let replaced = base.binary_search_by_key(&slot, |old| old.id.slot);
        let generation = match replaced {
            Ok(index) => common.next_generation.code_byte(
                coder,
                base[index].id.generation,
                new.id.generation,
            ),
            Err(_) => common.generation.code_byte(coder, 0, new.id.generation),
        };
        let id = EntityId { slot, generation };
        let kind = Kind(common.kind.code(coder, new.kind.0.into()) as u8);
        let model = self.model.kinds.get(kind, self.pools).spawn.to_mut(&mut self.pools.spawn);
        let Body { position, velocity, gravity } = new.body;
        let x = model.x.code_near(coder, last.body.position.x, position.x);
        let y = model.y.code(coder, position.y);
        let velocity = [0, 1].map(|axis| model.speed[axis].code(coder, velocity[axis])).into();
        let gravity = model.gravity.code(coder, gravity.into()) as i8;
        let state = model.state.code(coder, i32::from_le_bytes(new.state)).to_le_bytes();
        let body = Body { position: Vector::new(x, y), velocity, gravity };
        Entity { id, kind, body: body.bounded(), state }
    }
}

/// Codes rising slots by how many free ones each skips. Slots are reused, so that is mostly none.
#[derive(Default)]
struct FreeSlots {
    /// The lowest slot that can come next, and how many of the occupied ones are below it.
    next: usize,
    occupied_below: usize,
}

impl FreeSlots {
    fn code(
        &mut self,
        coder: &mut impl Coder,
        model: &mut IntModel,
        occupied: &[Entity],
        wanted: u16,
    ) -> Result<u16, Malformed> {
        let ahead = &occupied[self.occupied_below..];
        let in_between = ahead.partition_point(|entity| entity.id.slot < wanted);
        let skipped = usize::from(wanted).saturating_sub(self.next + in_between);
        let mut slot = self.next + model.code_count(coder, 0, skipped, MAX_ENTITIES)?;
        for entity in ahead {
            if usize::from(entity.id.slot) > slot {
                break;
            }
            slot += 1;
            self.occupied_below += 1;
        }
        self.next = slot + 1;
        if slot < MAX_ENTITIES { Ok(slot as u16) } else { Err(Malformed) }
    }
}

fn code_tick(coder: &mut impl Coder, model: &mut IntModel, now: Tick, tick: Tick) -> Tick {
    Tick(model.code_near(coder, now.0 as i32, tick.0 as i32) as u32)
}
