//! Stands between a room and its rules, and notes what each input really did.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use gobsmack_gameplay::{Seat, Tick};
use gobsmack_protocol::battle::{Figure, Happening};
use gobsmack_protocol::{Audience, EntityId, Entrant, PackedEvent, PackedHero, Scene, decode};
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
    scene: Scene,
}

impl Referee {
    pub fn new(rules: Box<dyn Rules>, judging: Judging, notes: Arc<Mutex<Notes>>) -> Referee {
        Referee { rules, judging, notes, now: Tick(0), news: Vec::new(), scene: Scene::default() }
    }

    /// The life of each of these goblins, which is zero once it is dead.
    fn lives(&mut self, goblins: &[EntityId]) -> Vec<u32> {
        if !goblins.is_empty() {
            self.rules.show(&mut self.scene);
        }
        let life = |id: &EntityId| {
            let sighting = self.scene.sightings.iter().find(|sighting| sighting.entity.id == *id);
            match sighting.and_then(|sighting| Figure::of(&sighting.entity)) {
                Some(Figure::Goblin(look)) => look.life.into(),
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
        self.rules.take_news(&mut |audience, what| {
            if decode(&what) == Ok(Happening::Hurt { seat }) {
                notes.hurts.push((seat, command.tick));
            }
            self.news.push((audience, what));
        });
    }

    fn step(&mut self, now: Tick) {
        self.now = now;
        self.rules.step(now);
        self.rules.take_news(&mut |audience, what| self.news.push((audience, what)));
    }

    fn take_news(&mut self, hear: &mut dyn FnMut(Audience, PackedEvent)) {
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

    fn join(&mut self, seat: Seat, who: Identity, entrant: &Entrant) {
        self.rules.join(seat, who, entrant);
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

    fn show(&self, scene: &mut Scene) {
        self.rules.show(scene);
    }

    fn hero(&self, seat: Seat) -> PackedHero {
        self.rules.hero(seat)
    }
}
