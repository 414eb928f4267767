//! Stands between a room and its rules, and notes what each input really did.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use gobsmack_gameplay::{Seat, Tick};
use gobsmack_protocol::battle::{EntityState, GameEvent};
use gobsmack_protocol::{
    Audience, EntityId, PackedEvent, PackedHero, PlayerInfo, WorldState, decode,
};
use gobsmack_sim::{Command, Identity, Progress, Rules};

use crate::Judging;

#[derive(Default)]
pub struct Notes {
    /// The goblins that a player saw each input hit, until the server has judged that input.
    pub claims: HashMap<(Seat, Tick), Vec<EntityId>>,
    pub hits_on_living: u32,
    pub hits_confirmed: u32,
    pub hurts: Vec<(Seat, Tick)>,
}

pub struct Referee {
    rules: Box<dyn Rules>,
    judging: Judging,
    notes: Arc<Mutex<Notes>>,
    now: Tick,
    news: Vec<(Audience, PackedEvent)>,
    world: WorldState,
}

impl Referee {
    pub fn new(rules: Box<dyn Rules>, judging: Judging, notes: Arc<Mutex<Notes>>) -> Referee {
        Referee {
            rules,
            judging,
            notes,
            now: Tick(0),
            news: Vec::new(),
            world: WorldState::default(),
        }
    }

    /// The life of each of these goblins, which is zero once it is dead.
    fn lives(&mut self, goblins: &[EntityId]) -> Vec<u32> {
        if !goblins.is_empty() {
            self.rules.show(&mut self.world);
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

impl Rules for Referee {
    fn apply(&mut self, seat: Seat, command: Command) {
        let notes = Arc::clone(&self.notes);
        let mut notes = notes.lock().expect("there is one thread");
        let claimed = notes.claims.remove(&(seat, command.tick)).unwrap_or_default();
        let view = if self.judging == Judging::InThePresent { self.now } else { command.view };
        let before = self.lives(&claimed);
        self.rules.apply(seat, Command { view, heard: command.heard.max(view), ..command });
        for (before, after) in before.into_iter().zip(self.lives(&claimed)) {
            notes.hits_on_living += u32::from(before > 0);
            notes.hits_confirmed += u32::from(after < before);
        }
        self.rules.take_events(&mut |audience, what| {
            if decode(&what) == Ok(GameEvent::Hurt { seat }) {
                notes.hurts.push((seat, command.tick));
            }
            self.news.push((audience, what));
        });
    }

    fn step(&mut self, now: Tick) {
        self.now = now;
        self.rules.step(now);
        self.rules.take_events(&mut |audience, what| self.news.push((audience, what)));
    }

    fn take_events(&mut self, hear: &mut dyn FnMut(Audience, PackedEvent)) {
        self.news.drain(..).for_each(|(audience, what)| hear(audience, what));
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

    fn show(&self, world: &mut WorldState) {
        self.rules.show(world);
    }

    fn hero(&self, seat: Seat) -> PackedHero {
        self.rules.hero(seat)
    }
}
