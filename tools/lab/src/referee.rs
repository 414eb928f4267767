//! Compares what each player saw with what the server decided.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use gobsmack_gameplay::skyway::Acts;
use gobsmack_gameplay::{Controls, Predicted, Seat, Tick, Vector, battle, seconds};
use gobsmack_protocol::{EntityId, WorldState};
use gobsmack_server_core::{Room, RoomConfig, Setup};
use gobsmack_session::battle::{Cue, Game, Own};

use crate::instrumented_rules::{HitLog, InstrumentedRules};
use crate::{BattlePlayer, Fairness, LagCompensation, TestMode};

/// Records what one player's screen showed.
#[derive(Default)]
pub struct ViewRecorder {
    /// The ticks in which something harmful touched the hero on the screen.
    touched: Vec<Tick>,
    /// Goblins on the screen, with the tick that was drawn, until they are checked.
    seen: Vec<(Tick, EntityId, Vector)>,
}

impl ViewRecorder {
    pub fn record<B: TestMode>(&mut self, game: &Game<B>, own: &Own<B>, controls: Controls) {
        let mut hero = own.prediction.hero().clone();
        let acts = hero.step(game.client_tick().tick, controls, &game.stage().arena);
        if acts.contains(battle::Acts::FALL)
            || hero.has_leech()
            || game.is_spiked(hero.position(), game.client_tick().view)
            || game.field().dangers().any(|danger| danger.touches(hero.hitbox()))
        {
            self.touched.push(game.client_tick().tick);
        }
        let screen = game.standard_screen();
        let on_screen = game.field().goblins.iter().filter(|goblin| goblin.hitbox.touches(screen));
        self.seen.extend(
            on_screen.map(|goblin| (game.client_tick().view, goblin.id, goblin.body.position)),
        );
    }
}

pub struct Referee {
    hit_log: Arc<Mutex<HitLog>>,
    /// Of the last two seconds, in order of id.
    server_positions: HashMap<Tick, Vec<(EntityId, Vector)>>,
}

impl Referee {
    /// Also gives the room that it judges.
    pub fn open(setup: Setup, judging: LagCompensation) -> (Referee, Room) {
        let hit_log = Arc::default();
        let config = RoomConfig::of(&setup);
        let rules = InstrumentedRules::new(setup, judging, Arc::clone(&hit_log));
        (Referee { hit_log, server_positions: HashMap::new() }, Room::new(config, Box::new(rules)))
    }

    /// Call after each tick, and then note each player.
    pub fn note_world(&mut self, world: &WorldState) {
        self.server_positions.remove(&(world.tick - seconds(2)));
        let positions = world.entities.iter().map(|it| (it.entity.id, it.entity.body.position));
        self.server_positions.insert(world.tick, positions.collect());
    }

    pub fn note_battle<B: TestMode>(&self, seat: Seat, player: &mut BattlePlayer<B>) {
        let mut hit_log = self.hit_log();
        // A turret that has been left behind fires at goblins that the screen does not show.
        let screen = player.game.standard_screen();
        let predicted_death = |cue: &Cue| match cue {
            Cue::Died(goblin) if goblin.is_doomed() => Some(goblin.id),
            _ => None,
        };
        let felled: Vec<_> = player.cues.iter().filter_map(predicted_death).collect();
        hit_log.fairness.predicted_deaths += felled.len() as u32;
        for cue in player.cues.drain(..) {
            match cue {
                Cue::Hit { goblin, own: Some(tick), hit, .. } if screen.contains(hit.at) => {
                    hit_log.claims.entry((seat, tick)).or_default().push(goblin);
                    if felled.contains(&goblin) {
                        hit_log.felled.entry((seat, tick)).or_default().push(goblin);
                    }
                }
                Cue::Survived(_) => hit_log.fairness.false_deaths += 1,
                _ => {}
            }
        }
        let recorder = player.recorder.as_mut().expect("a player who is judged has a recorder");
        hit_log.touches.extend(recorder.touched.drain(..).map(|tick| (seat, tick)));
        // A goblin that was already dead at the tick drawn has no true place, and is left out.
        for (tick, id, drawn) in recorder.seen.drain(..) {
            let Some(positions) = self.server_positions.get(&tick) else { continue };
            if let Ok(index) = positions.binary_search_by_key(&id, |(id, _)| *id) {
                let error = (drawn - positions[index].1).as_vec2().length().ceil() as i32;
                *hit_log.fairness.errors.entry(error).or_default() += 1;
            }
        }
    }

    /// Takes what a pilot's screen showed in one input.
    pub fn note_flight(&self, seat: Seat, tick: Tick, acts: Acts) {
        let mut hit_log = self.hit_log();
        if acts.intersects(Acts::KILL | Acts::HIT) {
            hit_log.shots.insert((seat, tick));
        }
        if acts.contains(Acts::CRASH) {
            hit_log.touches.insert((seat, tick));
        }
    }

    /// The hits, hurts and errors since the last call.
    pub fn take_fairness(&self) -> Fairness {
        std::mem::take(&mut self.hit_log().fairness)
    }

    fn hit_log(&self) -> MutexGuard<'_, HitLog> {
        self.hit_log.lock().expect("there is one thread")
    }
}
