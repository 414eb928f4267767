//! How far what players saw agreed with what the server decided.

use std::collections::HashMap;

use gobsmack_gameplay::{px, seconds};
use gobsmack_server_core::Setup;
use gobsmack_transport::LinkConditions;

use crate::referee::{Referee, ViewRecorder};
use crate::{BattlePlayer, InputSource, RoomHarness, Scenario, TestMode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LagCompensation {
    /// As the game does.
    On,
    /// With lag compensation switched off.
    Off,
}

#[derive(Debug, Default)]
pub struct Fairness {
    pub player_minutes: f64,
    pub corrections: u64,
    /// Hits that a player saw land on a goblin that the server still had alive.
    pub hits: u32,
    pub(crate) confirmed: u32,
    /// Those hits that killed on the server, and how many of them had killed at once on the screen.
    pub killing_blows: u32,
    pub(crate) foreseen_kills: u32,
    /// Deaths that a screen showed before the server's word, and how many it then took back.
    pub predicted_deaths: u32,
    pub(crate) false_deaths: u32,
    pub hurts: usize,
    pub unseen: usize,
    /// How often a goblin was drawn each whole number of sub-pixels from its true place.
    pub(crate) errors: HashMap<i32, u64>,
}

impl Fairness {
    pub fn measure<B: TestMode>(
        load: Scenario,
        judging: LagCompensation,
        seed: u64,
        minutes: u32,
    ) -> Fairness {
        Fairness::watch(
            load.setup::<B>(seed),
            load.input_sources::<B>(seed),
            judging,
            minutes,
            |_| {},
        )
    }

    /// The same for any game. `on_tick` sees each client before its cues are emptied.
    pub fn watch<B: TestMode>(
        setup: Setup,
        input_sources: impl Iterator<Item = InputSource<B>>,
        judging: LagCompensation,
        minutes: u32,
        mut on_tick: impl FnMut(&BattlePlayer<B>),
    ) -> Fairness {
        let seed = setup.seed;
        let (mut referee, room) = Referee::open(setup, judging);
        let mut harness = RoomHarness::with_room(room, seed, LinkConditions::bad());
        harness.fill(input_sources);
        for client in &mut harness.clients {
            client.recorder = Some(ViewRecorder::default());
        }
        for _ in 0..seconds(60 * minutes) {
            harness.tick();
            referee.note_world(harness.room.world());
            for client in &mut harness.clients {
                on_tick(&client.player);
                referee.note_battle(client.seat(), &mut client.player);
            }
        }
        Fairness {
            player_minutes: f64::from(minutes) * harness.clients.len() as f64,
            corrections: harness.clients.iter().map(|client| client.corrections()).sum(),
            ..referee.take_fairness()
        }
    }

    pub fn add(&mut self, other: &Fairness) {
        self.player_minutes += other.player_minutes;
        self.corrections += other.corrections;
        self.hits += other.hits;
        self.confirmed += other.confirmed;
        self.killing_blows += other.killing_blows;
        self.foreseen_kills += other.foreseen_kills;
        self.predicted_deaths += other.predicted_deaths;
        self.false_deaths += other.false_deaths;
        self.hurts += other.hurts;
        self.unseen += other.unseen;
        for (error, count) in &other.errors {
            *self.errors.entry(*error).or_default() += count;
        }
    }

    pub fn corrections_a_minute(&self) -> f64 {
        self.corrections as f64 / self.player_minutes
    }

    pub fn percent_of_hits_confirmed(&self) -> f64 {
        100.0 * f64::from(self.confirmed) / f64::from(self.hits)
    }

    pub fn percent_of_kills_shown_at_once(&self) -> f64 {
        100.0 * f64::from(self.foreseen_kills) / f64::from(self.killing_blows)
    }

    pub fn percent_of_deaths_taken_back(&self) -> f64 {
        100.0 * f64::from(self.false_deaths) / f64::from(self.predicted_deaths)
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
}
