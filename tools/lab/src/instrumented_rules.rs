//! Wraps a room's rules, and records which hits and hurts each input really caused.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use gobsmack_gameplay::{Seat, Tick};
use gobsmack_protocol::battle::{EntityState, GameEvent};
use gobsmack_protocol::{
    Audience, EntityId, PackedEvent, PackedHero, PlayerInfo, WorldState, decode,
};
use gobsmack_sim::{Identity, InputCommand, Progress, Rules};

use crate::LagCompensation;

#[derive(Default)]
pub struct HitLog {
    /// The goblins that a player saw each input hit, until the server has judged that input.
    pub claims: HashMap<(Seat, Tick), Vec<EntityId>>,
    pub hits_on_living: u32,
    pub hits_confirmed: u32,
    pub hurts: Vec<(Seat, Tick)>,
}

pub struct InstrumentedRules {
    rules: Box<dyn Rules>,
    judging: LagCompensation,
    hit_log: Arc<Mutex<HitLog>>,
    now: Tick,
    events: Vec<(Audience, PackedEvent)>,
    world: WorldState,
}

impl InstrumentedRules {
    pub fn new(
        rules: Box<dyn Rules>,
        judging: LagCompensation,
        hit_log: Arc<Mutex<HitLog>>,
    ) -> InstrumentedRules {
        InstrumentedRules {
            rules,
            judging,
            hit_log,
            now: Tick(0),
            events: Vec::new(),
            world: WorldState::default(),
        }
    }

    /// The life of each of these goblins, which is zero once it is dead.
    fn health_of(&mut self, goblins: &[EntityId]) -> Vec<u32> {
        if !goblins.is_empty() {
            self.rules.write_world(&mut self.world);
        }
        let life = |id: &EntityId| {
            let world_entity =
                self.world.entities.iter().find(|world_entity| world_entity.entity.id == *id);
            match world_entity.and_then(|world_entity| EntityState::of(&world_entity.entity)) {
                Some(EntityState::Goblin(look)) => look.life.into(),
                _ => 0,
            }
        };
        goblins.iter().map(life).collect()
    }
}

impl Rules for InstrumentedRules {
    fn apply(&mut self, seat: Seat, command: InputCommand) {
        let hit_log = Arc::clone(&self.hit_log);
        let mut hit_log = hit_log.lock().expect("there is one thread");
        let claimed = hit_log.claims.remove(&(seat, command.tick)).unwrap_or_default();
        let view = if self.judging == LagCompensation::Off { self.now } else { command.view };
        let before = self.health_of(&claimed);
        self.rules.apply(
            seat,
            InputCommand { view, newest_snapshot: command.newest_snapshot.max(view), ..command },
        );
        for (before, after) in before.into_iter().zip(self.health_of(&claimed)) {
            hit_log.hits_on_living += u32::from(before > 0);
            hit_log.hits_confirmed += u32::from(after < before);
        }
        self.rules.take_events(&mut |audience, what| {
            if decode(&what) == Ok(GameEvent::Hurt { seat }) {
                hit_log.hurts.push((seat, command.tick));
            }
            self.events.push((audience, what));
        });
    }

    fn step(&mut self, now: Tick) {
        self.now = now;
        self.rules.step(now);
        self.rules.take_events(&mut |audience, what| self.events.push((audience, what)));
    }

    fn take_events(&mut self, emit: &mut dyn FnMut(Audience, PackedEvent)) {
        self.events.drain(..).for_each(|(audience, what)| emit(audience, what));
    }

    fn progress(&self) -> Progress {
        self.rules.progress()
    }

    fn score(&self, seat: Seat) -> u32 {
        self.rules.score(seat)
    }

    fn stage(&self) -> Vec<u8> {
        self.rules.stage()
    }

    fn join(&mut self, seat: Seat, who: Identity, player_info: &PlayerInfo) {
        self.rules.join(seat, who, player_info);
    }

    fn choose(&mut self, seat: Seat, choice: u8) {
        self.rules.choose(seat, choice);
    }

    fn leave(&mut self, seat: Seat) {
        self.rules.leave(seat);
    }

    fn set_away(&mut self, seat: Seat, away: bool) {
        self.rules.set_away(seat, away);
    }

    fn restart(&mut self) {
        self.rules.restart();
    }

    fn write_world(&self, world: &mut WorldState) {
        self.rules.write_world(world);
    }

    fn hero(&self, seat: Seat) -> PackedHero {
        self.rules.hero(seat)
    }
}
