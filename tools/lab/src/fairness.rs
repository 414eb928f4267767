//! Compares what each player saw with what the server decided.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use gobsmack_gameplay::{Controls, Predicted, Tick, Vector, px, seconds};
use gobsmack_protocol::EntityId;
use gobsmack_server_core::{Room, RoomConfig};
use gobsmack_session::battle::{Cue, Game, Own};
use gobsmack_transport::LinkConditions;

use crate::instrumented_rules::{HitLog, InstrumentedRules};
use crate::{BattlePlayer, RoomHarness, Scenario, TestMode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LagCompensation {
    /// As the game does.
    On,
    /// With lag compensation switched off.
    Off,
}

/// Records what one player's screen showed.
#[derive(Default)]
pub struct ViewRecorder {
    /// The ticks in which something harmful touched the hero on the screen.
    touched: HashSet<Tick>,
    /// Goblins on the screen, with the tick that was drawn, until they are checked.
    seen: Vec<(Tick, EntityId, Vector)>,
}

impl ViewRecorder {
    pub fn record<B: TestMode>(&mut self, game: &Game<B>, own: &Own<B>, controls: Controls) {
        let mut hero = own.prediction.hero().clone();
        hero.step(controls, &game.stage().arena);
        if game.is_spiked(hero.position(), game.client_tick().view)
            || game.field().dangers().any(|danger| danger.touches(hero.hitbox()))
        {
            self.touched.insert(game.client_tick().tick);
        }
        let screen = game.standard_screen();
        let on_screen = game.field().goblins.iter().filter(|goblin| goblin.hitbox.touches(screen));
        self.seen.extend(
            on_screen.map(|goblin| (game.client_tick().view, goblin.id, goblin.body.position)),
        );
    }
}

#[derive(Debug, Default)]
pub struct Fairness {
    player_minutes: f64,
    pub corrections: u64,
    /// Hits that a player saw land on a goblin that the server still had alive.
    pub hits: u32,
    confirmed: u32,
    pub hurts: usize,
    unseen: usize,
    /// How often a goblin was drawn each whole number of sub-pixels from its true place.
    errors: HashMap<i32, u64>,
}

impl Fairness {
    pub fn measure<B: TestMode>(
        load: Scenario,
        judging: LagCompensation,
        seed: u64,
        minutes: u32,
    ) -> Fairness {
        let hit_log = Arc::new(Mutex::new(HitLog::default()));
        let setup = load.setup::<B>(seed);
        let config = RoomConfig::of(&setup);
        let rules = InstrumentedRules::new(setup.rules(), judging, Arc::clone(&hit_log));
        let mut harness =
            RoomHarness::with_room(Room::new(config, Box::new(rules)), seed, LinkConditions::bad());
        harness.fill(load.input_sources::<B>(seed));
        harness
            .clients
            .iter_mut()
            .for_each(|client| client.recorder = Some(ViewRecorder::default()));
        let hit_log = || hit_log.lock().expect("there is one thread");
        let mut fairness = Fairness::default();
        let mut server_positions = HashMap::new();
        for _ in 0..seconds(60 * minutes) {
            harness.tick();
            let world = harness.room.world();
            server_positions.remove(&(world.tick - seconds(2)));
            let positions = world
                .entities
                .iter()
                .map(|world_entity| (world_entity.entity.id, world_entity.entity.body.position));
            server_positions.insert(world.tick, positions.collect::<Vec<_>>());
            for client in &mut harness.clients {
                let seat = client.seat();
                for cue in client.cues.drain(..) {
                    if let Cue::Hit { goblin, own: Some(tick), .. } = cue {
                        hit_log().claims.entry((seat, tick)).or_default().push(goblin);
                    }
                }
                if let Some(recorder) = &mut client.recorder {
                    fairness.check_positions(recorder, &server_positions);
                }
            }
        }
        fairness.finish(&harness, &hit_log(), minutes)
    }

    pub fn corrections_a_minute(&self) -> f64 {
        self.corrections as f64 / self.player_minutes
    }

    pub fn percent_of_hits_confirmed(&self) -> f64 {
        100.0 * f64::from(self.confirmed) / f64::from(self.hits)
    }

    pub fn percent_of_hurts_unseen(&self) -> f64 {
        100.0 * self.unseen as f64 / self.hurts as f64
    }

    /// The error, in pixels, that this share of the goblins drawn were within.
    pub fn error(&self, share: f64) -> f64 {
        let mut errors: Vec<_> = self.errors.iter().collect();
        errors.sort();
        let wanted = share * self.errors.values().sum::<u64>() as f64;
        let mut so_far = 0;
        let reached = errors.into_iter().find(|(_, count)| {
            so_far += **count;
            so_far as f64 >= wanted
        });
        reached.map_or(f64::NAN, |(error, _)| f64::from(*error) / f64::from(px(1)))
    }

    /// A goblin that was already dead at the tick drawn has no true place, and is left out.
    fn check_positions(
        &mut self,
        recorder: &mut ViewRecorder,
        server_positions: &HashMap<Tick, Vec<(EntityId, Vector)>>,
    ) {
        for (tick, id, drawn) in recorder.seen.drain(..) {
            let Some(positions) = server_positions.get(&tick) else { continue };
            if let Ok(index) = positions.binary_search_by_key(&id, |(id, _)| *id) {
                let error = (drawn - positions[index].1).as_vec2().length().ceil() as i32;
                *self.errors.entry(error).or_default() += 1;
            }
        }
    }

    fn finish(
        self,
        harness: &RoomHarness<BattlePlayer<impl TestMode>>,
        hit_log: &HitLog,
        minutes: u32,
    ) -> Fairness {
        let touched = |(seat, tick): &&(_, Tick)| {
            let recorders = harness
                .clients
                .iter()
                .filter(|client| client.seat() == *seat)
                .flat_map(|client| &client.recorder);
            recorders.into_iter().any(|recorder| recorder.touched.contains(tick))
        };
        Fairness {
            player_minutes: f64::from(minutes) * harness.clients.len() as f64,
            corrections: harness.clients.iter().map(|client| client.corrections()).sum(),
            hits: hit_log.hits_on_living,
            confirmed: hit_log.hits_confirmed,
            hurts: hit_log.hurts.len(),
            unseen: hit_log.hurts.len() - hit_log.hurts.iter().filter(touched).count(),
            ..self
        }
    }
}
