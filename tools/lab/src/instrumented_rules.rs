//! Wraps a room's rules, and records which hits and hurts each input really caused.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use gobsmack_gameplay::skyway::Plane;
use gobsmack_gameplay::{Predicted, Seat, Tick};
use gobsmack_protocol::battle::GameEvent;
use gobsmack_protocol::expedition::{Part, Stage};
use gobsmack_protocol::{
    Audience, EntityId, Mode, PackedEvent, PackedHero, PlayerInfo, WorldState, decode,
};
use gobsmack_sim::{Identity, InputCommand, Progress, Rules, Setup};

use crate::{Fairness, LagCompensation};

/// What players saw in each input, until the server has judged that input.
#[derive(Default)]
pub struct HitLog {
    /// The goblins that it hit.
    pub claims: HashMap<(Seat, Tick), Vec<EntityId>>,
    /// Those of them that fell in the same frame.
    pub felled: HashMap<(Seat, Tick), Vec<EntityId>>,
    /// Those in which a plane's shot struck an imp, a balloon or the airship.
    pub shots: HashSet<(Seat, Tick)>,
    /// Those in which something harmful touched the hero or the plane.
    pub touches: HashSet<(Seat, Tick)>,
    pub fairness: Fairness,
}

impl HitLog {
    fn count_hurt(&mut self, input: (Seat, Tick)) {
        self.fairness.hurts += 1;
        self.fairness.unseen += usize::from(!self.touches.contains(&input));
    }
}

pub struct InstrumentedRules {
    rules: Box<dyn Rules>,
    /// It is an expedition in its flight, and not a battle.
    is_flight: bool,
    judging: LagCompensation,
    hit_log: Arc<Mutex<HitLog>>,
    now: Tick,
    events: Vec<(Audience, PackedEvent)>,
}

impl InstrumentedRules {
    pub fn new(setup: Setup, judging: LagCompensation, hit_log: Arc<Mutex<HitLog>>) -> Self {
        let is_expedition = setup.mode == Mode::Expedition;
        let rules = setup.rules();
        InstrumentedRules {
            is_flight: is_expedition && is_flight(&*rules),
            rules,
            judging,
            hit_log,
            now: Tick(0),
            events: Vec::new(),
        }
    }

    fn apply_in_battle(&mut self, seat: Seat, command: InputCommand, hit_log: &mut HitLog) {
        let claimed = hit_log.claims.remove(&(seat, command.tick)).unwrap_or_default();
        let command = match self.judging {
            LagCompensation::On => command,
            LagCompensation::Off => {
                InputCommand { view: self.now, newest_snapshot: self.now, ..command }
            }
        };
        let before = self.health_of(&claimed);
        self.rules.apply(seat, command);
        let felled = hit_log.felled.remove(&(seat, command.tick)).unwrap_or_default();
        for (goblin, before) in claimed.iter().zip(before) {
            let after = self.rules.life_of(*goblin);
            if before > 0 && after == 0 {
                hit_log.fairness.killing_blows += 1;
                hit_log.fairness.foreseen_kills += u32::from(felled.contains(goblin));
            }
            hit_log.fairness.hits += u32::from(before > 0);
            hit_log.fairness.confirmed += u32::from(after < before);
        }
        self.rules.take_events(&mut |audience, what| {
            if decode(&what) == Ok(GameEvent::Hurt { seat }) {
                hit_log.count_hurt((seat, command.tick));
            }
            self.events.push((audience, what));
        });
    }

    fn apply_in_flight(&mut self, seat: Seat, command: InputCommand, hit_log: &mut HitLog) {
        let plane = |rules: &dyn Rules| decode::<Plane>(&rules.hero(seat)).expect("it is a plane");
        let before = plane(&*self.rules);
        self.rules.apply(seat, command);
        let after = plane(&*self.rules);
        if hit_log.shots.remove(&(seat, command.tick)) {
            let landed = |plane: &Plane| plane.record.kills + plane.record.hits;
            hit_log.fairness.hits += 1;
            hit_log.fairness.confirmed += u32::from(landed(&after) > landed(&before));
        }
        if after.is_down() && !before.is_down() {
            hit_log.count_hurt((seat, command.tick));
        }
    }

    /// The life of each of these goblins, which is zero once it is dead.
    fn health_of(&self, goblins: &[EntityId]) -> Vec<u32> {
        goblins.iter().map(|goblin| self.rules.life_of(*goblin)).collect()
    }
}

fn is_flight(expedition: &dyn Rules) -> bool {
    let stage = Stage::decode(&expedition.stage()).expect("the server is honest");
    matches!(stage.part, Part::Play { mode: Mode::Skyway, .. })
}

impl Rules for InstrumentedRules {
    fn apply(&mut self, seat: Seat, command: InputCommand) {
        let hit_log = Arc::clone(&self.hit_log);
        let mut hit_log = hit_log.lock().expect("there is one thread");
        if self.is_flight {
            self.apply_in_flight(seat, command, &mut hit_log);
        } else {
            self.apply_in_battle(seat, command, &mut hit_log);
        }
    }

    fn step(&mut self, now: Tick) {
        self.now = now;
        let changes = self.rules.stage_changes();
        self.rules.step(now);
        if self.rules.stage_changes() != changes {
            self.is_flight = is_flight(&*self.rules);
        }
        self.rules.take_events(&mut |audience, what| self.events.push((audience, what)));
    }

    fn stage_changes(&self) -> u32 {
        self.rules.stage_changes()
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

    fn choose(&mut self, seat: Seat, choice: u16) {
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
