//! Waves of goblins against a party of heroes: the rules that Siege and Warren share.
//!
//! A mode implements [`ModeRules`], which says how goblins come, move and think.

pub mod bestiary;
mod combat;
pub mod director;
mod fixtures;
pub mod goblin;
mod history;
pub mod horde;
mod loot;
pub mod missiles;
mod mode_rules;
mod party;
pub mod player;
mod slots;
mod stage_rules;
#[cfg(test)]
pub mod test_harness;

use gobsmack_gameplay::battle::{Acts, BattleMode, Build, Kit, Upgrade};
use gobsmack_gameplay::{Predicted, SEATS, Seat, Tick, whole_seconds};
use gobsmack_protocol::battle::{GameEvent, HurtSource, Phase, Stage, Status};
use gobsmack_protocol::{
    Audience, PackedEvent, PackedHero, PlayerInfo, Run, SavedRun, WorldState, encode, pack,
};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::event_queue::EventQueue;
use crate::run_state::RunState;
use crate::saved_heroes::AbsentHeroes;
use crate::{Identity, InputCommand, Progress, Rules, Setup};
use combat::CombatContext;
use director::Director;
use fixtures::Fixtures;
use history::History;
use horde::Horde;
use loot::LootDrops;
pub use mode_rules::{Behaviour, ModeRules, SpawnSource, Tuning};

use party::Party;

/// Far beyond any real run. Planning a wave takes longer the later it is.
const LAST_SAVED_WAVE: u16 = 999;

pub struct Battle<M: ModeRules> {
    setup: Setup,
    pub mode: M,
    pub rng: ChaCha8Rng,
    pub now: Tick,
    run: Run,
    run_state: RunState,
    pub party: Party<M>,
    pub horde: Horde,
    pub loot_drops: LootDrops,
    pub history: History,
    pub director: Director,
    fixtures: Fixtures,
    events: EventQueue,
    last_blow: Option<HurtSource>,
    player_infos: [PlayerInfo; SEATS],
    absent_heroes: AbsentHeroes,
    waves_cleared: u32,
}

impl<M: ModeRules> Battle<M> {
    pub fn new(setup: Setup, mode: M) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(setup.seed);
        let saved = setup.saved.as_deref();
        let absent_heroes = AbsentHeroes::of(saved);
        let mut party = Party::new();
        party.set_departed_score(
            absent_heroes.score().saturating_add(saved.map_or(0, |it| it.departed_score)),
        );
        Battle {
            mode,
            director: Director::new(
                M::tuning(),
                saved
                    .map(|saved| saved.next.clamp(1, LAST_SAVED_WAVE))
                    .or(setup.first_wave)
                    .unwrap_or(1),
                setup.difficulty,
                &mut rng,
            ),
            run: setup.first_run,
            setup,
            rng,
            now: Tick(0),
            run_state: RunState::Playing,
            party,
            horde: Horde::default(),
            loot_drops: LootDrops::default(),
            history: History::default(),
            fixtures: Fixtures::default(),
            events: EventQueue::default(),
            last_blow: None,
            player_infos: Default::default(),
            absent_heroes,
            waves_cleared: 0,
        }
    }

    fn deal_cards(&mut self) {
        let earned =
            if self.setup.fixed_build.is_some() { 0 } else { self.director.cards_earned() };
        let fighting = self.director.phase() == Phase::Fight || self.setup.practice.is_some();
        self.party.deal(earned, fighting, &self.mode, &mut self.rng, &mut self.events);
    }

    fn send_goblins(&mut self) {
        let Battle { mode, rng, horde, party, events, .. } = self;
        if let Some(size) = self.setup.practice {
            self.director.top_up(size, horde, &party.prey(), mode, rng);
        } else if let Some(event) =
            self.director.step(party.size(), party.is_picking(), horde, mode, rng)
        {
            events.broadcast(event);
            if matches!(event, GameEvent::WaveCleared | GameEvent::Victory) {
                party.end_wave(events);
                self.waves_cleared += 1;
                self.fixtures = Fixtures::default();
            }
        }
    }

    /// Bombs and boxes come only while there is a fight, so that dawdling gains nothing.
    fn resupply(&mut self) {
        if self.director.only_stragglers() || self.party.is_picking() {
            return;
        }
        let party_size = self.party.size();
        let spots = self.mode.box_spots();
        for player in self.party.players_mut().filter(|player| player.is_present()) {
            player.reload();
            if !spots.is_empty()
                && !self.loot_drops.has_box(player.seat)
                && player.await_box(party_size)
            {
                self.loot_drops.drop_box(player, spots, self.now, &mut self.rng);
                self.events.send(player.seat, GameEvent::BoxArrives);
            }
        }
    }

    fn decide_run_state(&mut self) {
        let up = || self.party.players().filter(|player| player.life > 0);
        let present_up = up().any(|player| player.is_present());
        let away_up = up().any(|player| !player.is_present());
        if self.run_state.decide(self.now, present_up, away_up) {
            self.events.broadcast(GameEvent::GameOver);
        }
    }

    fn phase(&self) -> Phase {
        match self.run_state {
            RunState::Playing if self.setup.practice.is_some() => Phase::Practice,
            RunState::Playing => self.director.phase(),
            RunState::Waiting { ticks } => Phase::Waiting { seconds: whole_seconds(ticks) },
            RunState::Over { .. } => Phase::Over,
        }
    }

    fn status(&self) -> Status {
        let (wave_size, goblins_left) = match self.setup.practice {
            Some(size) => (size, size),
            None => self.director.progress(&self.horde, self.party.size()),
        };
        Status {
            phase: self.phase(),
            wave: self.director.wave(),
            theme: self.director.theme(),
            boss: self.horde.boss(),
            broken: self.fixtures.broken,
            wave_size,
            goblins_left,
            departed_score: self.party.departed_score(),
            players: self.party.players().map(|player| player.standing()).collect(),
            last_blow: self.last_blow.filter(|_| self.phase() == Phase::Over),
        }
    }
}

impl<M: ModeRules> Rules for Battle<M> {
    fn stage(&self) -> Vec<u8> {
        encode(&Stage {
            arena: self.mode.arena().clone(),
            breeds: M::tuning().bestiary.breeds(),
            difficulty: self.setup.difficulty,
            ranked: self.setup.is_ranked(),
            waves: self.director.waves(),
        })
    }

    fn join(&mut self, seat: Seat, who: Identity, player_info: &PlayerInfo) {
        let kit = self.mode.arena().armoury().kit_for(Kit::from_index(player_info.kit));
        let build = self.setup.fixed_build.unwrap_or(Build::new(kit));
        self.absent_heroes.note_joining(who);
        let saved = self.absent_heroes.claim(player_info, self.party.players().next().is_none());
        let claimed_score = saved.map_or(0, |hero| hero.record.score);
        self.party.set_departed_score(self.party.departed_score().saturating_sub(claimed_score));
        self.player_infos[seat.index()] = player_info.clone();
        let player = self.party.join(seat, who, player_info.bot, build, &self.mode);
        saved.iter().for_each(|hero| player.resume(hero));
        if self.run_state.is_over() {
            player.fall();
        }
    }

    fn checkpoint(&self) -> u32 {
        self.waves_cleared
    }

    fn save(&self) -> Option<SavedRun> {
        let playing = self
            .party
            .players()
            .map(|player| (&self.player_infos[player.seat.index()], player.carried()));
        Some(SavedRun {
            next: self.director.wave(),
            departed_score: self.party.departed_score().saturating_sub(self.absent_heroes.score()),
            heroes: self.absent_heroes.all_for_save(playing),
            ..SavedRun::default()
        })
    }

    fn leave(&mut self, seat: Seat) {
        if let Some(player) = self.party.get(seat) {
            self.absent_heroes.note_leaving(
                player.who,
                &self.player_infos[seat.index()],
                &player.carried(),
            );
        }
        self.party.leave(seat);
    }

    fn set_away(&mut self, seat: Seat, away: bool) {
        if let Some(player) = self.party.get_mut(seat) {
            player.set_away(away);
        }
    }

    fn step(&mut self, now: Tick) {
        self.now = now;
        if !self.run_state.is_over() {
            self.deal_cards();
        }
        if self.party.present().next().is_some() {
            self.decide_run_state();
            if self.run_state == RunState::Playing {
                self.send_goblins();
                self.party.step(&mut self.events);
                self.resupply();
            }
            self.step_traps();
        }

        self.loot_drops.step(now, self.director.budget(), |seat| self.party.get(seat).is_some());
        self.horde.step(now, &self.party.prey(), &mut self.mode, &mut self.rng);
        self.history.record(now, &self.horde);
    }

    fn apply(&mut self, seat: Seat, command: InputCommand) {
        let party_size = self.party.size();
        let Battle { mode, horde, history, loot_drops, rng, events, .. } = self;
        let Some(player) = self.party.get_mut(seat) else { return };
        let acts = player.hero.step(command.controls, mode.arena());
        let first_unseen = player.record_input(command, acts);
        if player.aside || self.run_state.is_over() {
            return;
        }
        let attacker = player.hero.attacker(seat, command.tick, command.controls.aim, acts);
        let mut combat = CombatContext {
            player,
            now: self.now,
            view: command.view,
            newest_snapshot: command.newest_snapshot,
            mode: &*mode,
            horde,
            history,
            loot_drops,
            rng,
            events,
        };
        if acts.contains(Acts::BOMB) {
            combat.bomb(party_size);
        }
        combat.attack(attacker);
        if combat.player.can_be_hurt()
            && let Some(source) = combat.struck_by(first_unseen, self.fixtures.are_armed())
        {
            self.last_blow = Some(source);
            player.hurt(self.director.blow_damage(), self.setup.practice.is_none(), events);
        }
        if player.is_standing()
            && let Some(loot) = loot_drops.take(player, command.view)
        {
            player.take(loot, events);
        }
        let pots = player.attacks.smash(attacker, mode.arena());
        self.smash(pots);
    }

    fn choose(&mut self, seat: Seat, choice: u8) {
        if let Some(player) = self.party.get_mut(seat)
            && let Some(upgrade) = Upgrade::from_index(choice)
        {
            player.pick(upgrade, &mut self.events);
        }
    }

    fn restart(&mut self) {
        if self.run_state.allows_restart(self.now) {
            self.run = Run(self.run.0.wrapping_add(1));
            self.run_state = RunState::Playing;
            self.director = Director::new(
                M::tuning(),
                self.setup.first_wave.unwrap_or(1),
                self.setup.difficulty,
                &mut self.rng,
            );
            self.absent_heroes = AbsentHeroes::default();
            self.horde.clear();
            self.loot_drops.clear();
            self.fixtures = Fixtures::default();
            self.party.start_over(self.setup.fixed_build, &self.mode);
        }
    }

    fn progress(&self) -> Progress {
        let scores = self.party.players().map(|player| player.record.score);
        let score = scores.fold(self.party.departed_score(), u32::saturating_add);
        Progress {
            run: self.run,
            wave: self.director.wave(),
            score,
            begun: true,
            over: self.run_state.is_over(),
        }
    }

    fn score(&self, seat: Seat) -> u32 {
        self.party.get(seat).map_or(0, |player| player.record.score)
    }

    fn write_world(&self, world: &mut WorldState) {
        world.run = self.run;
        self.status().encode(world);
        world.entities.clear();
        world.entities.reserve(self.horde.goblins.capacity().next_power_of_two());
        world.entities.extend(
            self.party.players().filter(|player| !player.aside).map(|player| player.world_entity()),
        );
        world.entities.extend(self.loot_drops.entities(self.now));
        world.entities.extend(self.horde.entities());
    }

    fn hero(&self, seat: Seat) -> PackedHero {
        self.party.get(seat).map(|player| pack(&player.hero)).unwrap_or_default()
    }

    fn take_events(&mut self, emit: &mut dyn FnMut(Audience, PackedEvent)) {
        self.events.drain(emit);
    }
}
