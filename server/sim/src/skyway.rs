//! Skyway: one course for the whole team. A plane's own step does the flying, scoring and
//! crashing; these rules keep every plane on the team's clock, and say when the run is over.

mod flight;
mod pilot;
#[cfg(test)]
mod tests;

use std::num::NonZeroU8;

use gobsmack_gameplay::cards::Build;
use gobsmack_gameplay::skyway::{Acts, Course, Grade, Posture};
use gobsmack_gameplay::{SEATS, Seat, Tick, whole_seconds};
use gobsmack_protocol::skyway::{Chase, Clock, Phase, Stage, Status};
use gobsmack_protocol::{
    Audience, Difficulty, PackedEvent, PackedHero, PlayerInfo, Run, SavedRun, WorldState, encode,
    pack,
};

use crate::battle::player::Carried;
use crate::departed::Departed;
use crate::run_state::RunState;
use crate::saved_heroes::AbsentHeroes;
use crate::{Identity, InputCommand, Progress, Rules, Setup};
use flight::Flight;
use pilot::Pilot;

pub struct Skyway {
    stage: Stage,
    now: Tick,
    run: Run,
    run_state: RunState,
    clock: Option<Clock>,
    pilots: [Option<Pilot>; SEATS],
    coins_on_joining: [u32; SEATS],
    departed: Departed<Pilot>,
    player_infos: [PlayerInfo; SEATS],
    absent_heroes: AbsentHeroes,
    /// Where a run starts that continues no other.
    usual_level: NonZeroU8,
    stage_changes: u32,
    /// Only an expedition has one.
    flight: Option<Flight>,
}

impl Skyway {
    pub fn new(setup: Setup) -> Skyway {
        let Setup { seed, difficulty, practice, first_wave, in_expedition, .. } = setup;
        let saved = setup.saved.as_deref();
        let usual_level = level(first_wave.unwrap_or(1));
        let course = Course {
            seed,
            grade: match difficulty {
                Difficulty::Easy => Grade::Gentle,
                Difficulty::Normal => Grade::Fair,
                Difficulty::Hard => Grade::Fierce,
            },
            first_level: saved.map_or(usual_level, |saved| level(saved.next)),
            forgiving: practice.is_some(),
            is_flight: false,
        };
        let course = if in_expedition { flight::course(course) } else { course };
        Skyway {
            stage: Stage { course, difficulty, ranked: setup.is_ranked() && !in_expedition },
            now: Tick(0),
            run: setup.first_run,
            run_state: RunState::default(),
            clock: None,
            pilots: Default::default(),
            coins_on_joining: [0; SEATS],
            departed: Departed::default(),
            player_infos: Default::default(),
            absent_heroes: AbsentHeroes::of(saved),
            usual_level,
            stage_changes: 0,
            flight: in_expedition.then(Flight::default),
        }
    }

    /// Carries in the score of a player who has joined.
    pub fn set_score(&mut self, seat: Seat, score: u32) {
        if let Some(pilot) = &mut self.pilots[seat.index()] {
            pilot.plane.record.score = score;
        }
    }

    pub fn coins(&self, seat: Seat) -> u32 {
        self.pilots[seat.index()].as_ref().map_or(0, |pilot| pilot.plane.record.coins)
    }

    /// Only a pilot who has come back had any.
    pub fn coins_on_joining(&self, seat: Seat) -> u32 {
        self.coins_on_joining[seat.index()]
    }

    /// Carries in the score of those who have left.
    pub fn set_departed_score(&mut self, score: u32) {
        self.departed.set_score(score);
    }

    /// Whether the flight and its closing moment are over. Endless Skyway is never cleared.
    pub fn is_cleared(&self) -> bool {
        self.flight.as_ref().is_some_and(|flight| flight.is_over(self.time()))
    }

    /// The team's time on the course.
    fn time(&self) -> u32 {
        self.clock.map_or(0, |clock| clock.time(self.now))
    }

    fn course(&self) -> Course {
        self.stage.course.for_run(self.run.0)
    }

    fn pilots(&self) -> impl Iterator<Item = &Pilot> {
        self.pilots.iter().flatten()
    }

    fn pilots_mut(&mut self) -> impl Iterator<Item = &mut Pilot> {
        self.pilots.iter_mut().flatten()
    }

    fn anyone_up(&self, away: bool) -> bool {
        self.pilots().any(|pilot| pilot.away == away && !pilot.is_wrecked())
    }

    fn decide_run_state(&mut self) {
        if self.run_state.decide(self.now, self.anyone_up(false), self.anyone_up(true)) {
            self.pilots_mut().for_each(Pilot::end_run);
        }
    }

    /// The course moves only while someone who is present has a plane.
    fn step_clock(&mut self) {
        let running = self.run_state == RunState::Playing && self.anyone_up(false);
        let Some(clock) = &mut self.clock else { return };
        let time = clock.time(self.now - 1);
        *clock = match (running, clock.stopped_at) {
            (true, Some(_)) => Clock { zero: self.now - (time + 1), stopped_at: None },
            (true, None) => *clock,
            (false, _) => Clock { stopped_at: Some(time), ..*clock },
        };
    }

    /// Gives a new plane to each pilot who crashed in an earlier level.
    fn replace_wrecks(&mut self) {
        let Some(clock) = self.clock.filter(|clock| clock.stopped_at.is_none()) else { return };
        let course = self.course();
        let level = course.level(clock.time(self.now));
        let wrecks = self.pilots_mut().filter(|pilot| pilot.is_wrecked());
        for pilot in wrecks.filter(|pilot| course.level(pilot.plane.time()).number < level.number) {
            pilot.plane.withdraw();
        }
    }

    fn chase(&self) -> Chase {
        self.flight.as_ref().map(|flight| flight.chase).unwrap_or_default()
    }

    /// The airship is no tougher for a pilot who is idle or away.
    fn hit_airship(&mut self) {
        let party = self.pilots().filter(|pilot| pilot.is_at_controls(self.now)).count() as u16;
        let time = self.time();
        if self.flight.as_mut().is_some_and(|flight| flight.hit_airship(time, party)) {
            let falls_at = self.chase().falls_at;
            for pilot in self.pilots_mut() {
                pilot.plane.airship_falls_at = falls_at;
                pilot.plane.record.take_airship_bonus();
            }
        }
    }

    fn status(&self) -> Status {
        Status {
            phase: match self.run_state {
                RunState::Playing => Phase::Flight,
                RunState::Waiting { ticks } => Phase::Waiting { seconds: whole_seconds(ticks) },
                RunState::Over { .. } => Phase::Over,
            },
            clock: self.clock,
            departed_score: self.absent_heroes.score(self.departed.score()),
            chase: self.chase(),
            pilots: self.pilots().map(Pilot::standing).collect(),
        }
    }
}

fn level(number: u16) -> NonZeroU8 {
    NonZeroU8::new(number.try_into().unwrap_or(u8::MAX)).unwrap_or(NonZeroU8::MIN)
}

/// A pilot has only a score to keep.
fn saved_part(pilot: &Pilot) -> Carried {
    let mut hero = Carried::new(Build::default());
    hero.record.score = pilot.plane.record.score;
    hero
}

impl Rules for Skyway {
    fn stage(&self) -> Vec<u8> {
        encode(&self.stage)
    }

    fn stage_changes(&self) -> u32 {
        self.stage_changes
    }

    /// An expedition's flight is saved only at its start.
    fn checkpoint(&self) -> (u32, u32) {
        let level = self.course().level(self.time()).number;
        (0, if self.flight.is_some() { 0 } else { level })
    }

    fn save(&self) -> Option<SavedRun> {
        let playing = Seat::all().filter_map(|seat| {
            let pilot = self.pilots[seat.index()].as_ref()?;
            Some((pilot.who, &self.player_infos[seat.index()], saved_part(pilot)))
        });
        let party = self.absent_heroes.save_party(playing, self.departed.score());
        Some(SavedRun { next: self.progress().wave, ..party })
    }

    fn join(&mut self, seat: Seat, who: Identity, player_info: &PlayerInfo) {
        let mut pilot = Pilot::new(seat, who);
        self.absent_heroes.note_joining(who);
        if let Some(saved) = self.absent_heroes.claim(who, player_info, false) {
            pilot.plane.record.score = saved.record.score;
        }
        self.player_infos[seat.index()] = player_info.clone();
        if self.clock.is_some() || self.flight.is_some() {
            pilot.plane.withdraw();
        }
        if let Some(earlier) = self.departed.take_back(who) {
            pilot.inherit(&earlier);
        }
        pilot.plane.airship_falls_at = self.chase().falls_at;
        self.coins_on_joining[seat.index()] = pilot.plane.record.coins;
        self.pilots[seat.index()] = Some(pilot);
    }

    fn leave(&mut self, seat: Seat) {
        if let Some(pilot) = self.pilots[seat.index()].take() {
            let player_info = &self.player_infos[seat.index()];
            self.absent_heroes.note_leaving(pilot.who, player_info, &saved_part(&pilot));
            self.departed.remember(pilot.who, pilot.plane.record.score, pilot);
        }
    }

    fn set_away(&mut self, seat: Seat, away: bool) {
        if let Some(pilot) = &mut self.pilots[seat.index()] {
            pilot.set_away(away);
        }
    }

    fn step(&mut self, now: Tick) {
        self.now = now;
        let anyone_present = self.pilots().any(|pilot| !pilot.away);
        if let Some(flight) = &mut self.flight {
            self.clock = self.clock.or_else(|| flight.take_off(now, anyone_present));
            return;
        }
        if anyone_present {
            self.decide_run_state();
        }
        self.step_clock();
        self.replace_wrecks();
    }

    fn apply(&mut self, seat: Seat, command: InputCommand) {
        let course = self.course();
        let Some(pilot) = &mut self.pilots[seat.index()] else { return };
        let acts = pilot.fly(command, &course);
        if self.clock.is_none() && pilot.plane.posture() == Posture::Flying {
            self.clock = Some(pilot.take_off(command.tick));
        }
        // Nobody lines up for the flight, which starts by itself.
        let awaits_flight = course.is_flight && self.clock.is_none();
        if !self.run_state.is_over() && !awaits_flight {
            pilot.synchronise(command, self.clock);
        }
        if acts.contains(Acts::HIT) {
            self.hit_airship();
        }
    }

    /// Skyway asks no questions.
    fn choose(&mut self, _: Seat, _: u16) {}

    fn restart(&mut self) {
        if self.run_state.allows_restart(self.now) {
            self.run = Run(self.run.0.wrapping_add(1));
            self.run_state = RunState::Playing;
            self.clock = None;
            self.departed = Departed::default();
            self.absent_heroes = AbsentHeroes::default();
            self.pilots_mut().for_each(Pilot::start_over);
            if self.stage.course.first_level != self.usual_level {
                self.stage.course.first_level = self.usual_level;
                self.stage_changes += 1;
                self.pilots_mut().for_each(|pilot| pilot.set_away(true));
            }
        }
    }

    fn progress(&self) -> Progress {
        let level = self.course().level(self.time());
        let wave = level.number.try_into().unwrap_or(u16::MAX);
        Progress {
            run: self.run,
            wave,
            score: self.status().score(),
            begun: self.clock.is_some(),
            over: self.run_state.is_over(),
        }
    }

    fn score(&self, seat: Seat) -> u32 {
        self.pilots[seat.index()].as_ref().map_or(0, |pilot| pilot.plane.record.score)
    }

    fn write_world(&self, world: &mut WorldState) {
        world.run = self.run;
        world.status = pack(&self.status());
        world.reliable.clear();
        world.entities.clear();
        world.entities.extend(self.pilots().map(Pilot::world_entity));
    }

    fn hero(&self, seat: Seat) -> PackedHero {
        self.pilots[seat.index()].as_ref().map(|pilot| pack(&pilot.plane)).unwrap_or_default()
    }

    /// All that happens shows in the planes and the status.
    fn take_events(&mut self, _: &mut dyn FnMut(Audience, PackedEvent)) {}
}
