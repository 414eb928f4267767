//! Waves of goblins against a party of heroes: the rules that Siege and Warren share.
//!
//! A mode implements [`ModeRules`], which says how goblins come, move and think.

pub mod bestiary;
mod blasts;
mod camp_clock;
mod card_rules;
mod close_call;
mod combat;
mod dealer;
pub mod director;
pub mod economy;
mod fixtures;
pub mod goblin;
mod hazards;
mod history;
pub mod horde;
mod input;
mod leeches;
mod loot;
pub mod missiles;
mod mode_rules;
pub mod modifiers;
mod objective;
mod party;
pub mod player;
mod slots;
mod stage_rules;
mod strike;
#[cfg(test)]
pub mod test_harness;
mod traits;
mod treasury;

use gobsmack_gameplay::battle::BattleMode;
use gobsmack_gameplay::cards::{Build, CardTable, Kit, LockedCards, Trigger};
use gobsmack_gameplay::{SEATS, Seat, Tick, millis, whole_seconds};
use gobsmack_protocol::battle::{GameEvent, HurtSource, Phase, Stage, Status, Theme};
use gobsmack_protocol::{
    Audience, EntityId, PackedEvent, PackedHero, PlayerInfo, Run, SavedRun, WorldState, encode,
    pack,
};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::event_queue::EventQueue;
use crate::run_state::RunState;
use crate::saved_heroes::AbsentHeroes;
use crate::{Identity, InputCommand, Progress, Rules, Setup};
use blasts::Blasts;
use director::{Director, PartyInfo};
use economy::ECONOMY;
use fixtures::Fixtures;
use hazards::Hazards;
use history::History;
use horde::Horde;
use loot::LootDrops;
pub use mode_rules::{Behaviour, ModeRules, SpawnSource, Tuning};
use objective::{ActiveObjective, GateLife};
use party::Party;
use player::shopping::Earned;
use treasury::Treasury;

/// Far beyond any real run. Planning a wave takes longer the later it is.
const LAST_SAVED_WAVE: u16 = 999;

/// Clients are told what one build has dealt this often, for each player in the party. Builds take turns.
const DEALT_SHOWN_EVERY: u32 = millis(600);

/// One of the independent streams of random numbers that a seed gives.
pub fn random_stream(seed: u64, stream: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(stream);
    rng
}

pub struct Battle<M: ModeRules> {
    setup: Setup,
    pub mode: M,
    /// For goblins. Drops and offers have their own, so that none shifts another.
    pub rng: ChaCha8Rng,
    drop_rng: ChaCha8Rng,
    offer_rng: ChaCha8Rng,
    pub now: Tick,
    run: Run,
    run_state: RunState,
    pub party: Party<M>,
    pub horde: Horde,
    pub loot_drops: LootDrops,
    blasts: Blasts,
    treasury: Treasury,
    pub history: History,
    pub director: Director,
    fixtures: Fixtures,
    hazards: Hazards,
    pub objective: Option<ActiveObjective>,
    gate_life: GateLife,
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
            drop_rng: random_stream(setup.seed, 1),
            offer_rng: random_stream(setup.seed, 2),
            setup,
            rng,
            now: Tick(0),
            run_state: RunState::Playing,
            party: Party::new(),
            horde: Horde::default(),
            loot_drops: LootDrops::default(),
            blasts: Blasts::default(),
            treasury: Treasury::default(),
            history: History::default(),
            fixtures: Fixtures::default(),
            hazards: Hazards::default(),
            objective: None,
            gate_life: GateLife::default(),
            events: EventQueue::default(),
            last_blow: None,
            player_infos: Default::default(),
            absent_heroes,
            waves_cleared: 0,
        }
    }

    fn deal_cards(&mut self) {
        let earned = if self.setup.fixed_build.is_some() {
            Earned::default()
        } else {
            self.director.earned()
        };
        let fighting = self.director.phase() == Phase::Fight || self.setup.practice.is_some();
        self.party.deal(earned, fighting, &self.mode, &mut self.offer_rng, &mut self.events);
    }

    /// A player who has missed whole waves gets their gold too.
    fn pay_gold(&mut self) {
        let found = self.treasury.pay_out();
        let wave = self.director.wave();
        let cost = self.director.cost(self.party.size());
        self.treasury.set_wave(wave, cost, self.director.modifiers().gold);
        let is_fought = self.director.phase() == Phase::Fight;
        for player in self.party.players_mut() {
            let paid = player.shopping.picks.paid;
            let missed = (paid.saturating_add(1)..wave).map(|wave| ECONOMY.wave_gold(wave));
            player.earn(missed.fold(found, u16::saturating_add));
            player.shopping.picks.paid = paid.max(if is_fought { wave } else { wave - 1 });
        }
    }

    fn show_dealt(&mut self) {
        let players = self.party.players().count().max(1) as u32;
        let interval = DEALT_SHOWN_EVERY * players;
        let turn = self.now.0.is_multiple_of(interval).then_some(self.now.0 / interval % players);
        let is_fighting = self.phase().is_fighting();
        for (place, player) in (0..).zip(self.party.players_mut()) {
            if turn == Some(place) || !is_fighting {
                player.dealt_shown = player.record.dealt;
            }
        }
    }

    fn send_goblins(&mut self) {
        let Battle { mode, rng, horde, party, objective, .. } = self;
        if let Some(size) = self.setup.practice {
            return self.director.top_up(size, horde, &party.prey(), mode, rng);
        }
        let party_info = PartyInfo {
            size: party.size(),
            is_picking: party.is_picking(),
            holds_wave: objective.as_ref().is_some_and(ActiveObjective::holds_wave),
            feet: party.rallying_point(mode),
        };
        let (wave, theme) = (self.director.wave(), self.director.theme());
        let Some(event) = self.director.step(party_info, horde, mode, rng) else { return };
        if event == GameEvent::WaveStarts {
            let present = self.party.players_mut().filter(|it| it.is_present());
            present.for_each(|it| it.note(Trigger::WaveStart));
            self.begin_objective();
        } else if matches!(event, GameEvent::WaveCleared | GameEvent::Victory) {
            self.end_objective(wave);
            self.party.end_wave(&mut self.events);
            self.waves_cleared += 1;
            self.fixtures = Fixtures::default();
            if matches!(theme, Theme::Boss(_)) {
                self.gate_life = GateLife::default();
            }
        }
        self.events.broadcast(event);
    }

    /// In this stage, counting any that a late start has skipped. Practice has every door open.
    fn waves_behind(&self) -> u8 {
        if self.setup.practice.is_some() { u8::MAX } else { self.director.waves_behind() }
    }

    fn share_boss_points(&mut self) {
        let Some(share) = self.horde.boss_share.take() else { return };
        let wounders = std::mem::take(&mut self.horde.wounded_boss);
        for player in self.party.players_mut().filter(|it| wounders[it.seat.index()]) {
            player.record.score = player.record.score.saturating_add(share);
        }
    }

    /// Bombs and boxes come only while there is a fight, so that dawdling gains nothing.
    fn resupply(&mut self) {
        if self.director.is_dragging_on() || self.party.is_picking() {
            return;
        }
        let party_size = self.party.size();
        let spots = self.mode.box_spots();
        // The wait for a box counts only this percentage of the ticks.
        let is_counted = self.now.0 % 100 < self.director.modifiers().healing;
        for player in self.party.players_mut().filter(|player| player.is_present()) {
            player.reload();
            if is_counted
                && !spots.is_empty()
                && !self.loot_drops.has_box(player.seat)
                && player.await_box(party_size)
            {
                self.loot_drops.drop_box(player, spots, self.now, &mut self.drop_rng);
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

    fn departed_score(&self) -> u32 {
        self.absent_heroes.score(self.party.departed_score())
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
            omen: self.director.omen(),
            boss: self.horde.boss(),
            broken: self.fixtures.broken,
            waves_cleared: self.waves_behind(),
            is_dragging_on: self.director.is_dragging_on(),
            objective: self.objective.as_ref().map(|objective| objective.status(self.now)),
            wave_size,
            goblins_left,
            gold_found: self.treasury.found,
            departed_score: self.departed_score(),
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
            cards: CardTable::get().checksum(),
            difficulty: self.setup.difficulty,
            ranked: self.setup.is_ranked(),
            waves: self.director.waves(),
        })
    }

    fn join(&mut self, seat: Seat, who: Identity, player_info: &PlayerInfo) {
        let kit = self.mode.arena().armoury().kit_for(Kit::from_index(player_info.kit));
        let build = self.setup.fixed_build.unwrap_or(Build::new(kit));
        self.absent_heroes.note_joining(who);
        let saved =
            self.absent_heroes.claim(who, player_info, self.party.players().next().is_none());
        self.player_infos[seat.index()] = player_info.clone();
        let player = self.party.join(seat, who, player_info.bot, build, &self.mode);
        player.locked = player_info.locked;
        saved.iter().for_each(|hero| player.resume(hero));
        if self.run_state.is_over() {
            player.fall();
        }
    }

    fn set_locked(&mut self, seat: Seat, locked: LockedCards) {
        if let Some(player) = self.party.get_mut(seat) {
            player.locked = locked;
        }
    }

    fn checkpoint(&self) -> (u32, u32) {
        (0, self.waves_cleared)
    }

    fn save(&self) -> Option<SavedRun> {
        let playing = self
            .party
            .players()
            .map(|player| (player.who, &self.player_infos[player.seat.index()], player.carried()));
        Some(SavedRun {
            next: self.director.wave(),
            ..self.absent_heroes.save_party(playing, self.party.departed_score())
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
        self.horde.wounded_boss[seat.index()] = false;
        self.party.leave(seat);
    }

    fn set_away(&mut self, seat: Seat, away: bool) {
        if let Some(player) = self.party.get_mut(seat) {
            player.set_away(away);
        }
    }

    fn step(&mut self, now: Tick) {
        self.history.record_snapshot(self.now, &self.horde);
        self.now = now;
        let waves_behind = self.waves_behind();
        self.mode.set_doors(waves_behind);
        if !self.run_state.is_over() {
            self.deal_cards();
        }
        if self.party.present().next().is_some() {
            self.decide_run_state();
            if self.run_state == RunState::Playing {
                self.send_goblins();
                self.step_objective();
                self.party.step(&mut self.events);
                self.resupply();
            }
            self.step_hazards();
        }
        if !self.run_state.is_over() {
            Seat::all().for_each(|seat| self.run_card_rules(seat));
            self.step_afflictions();
            self.step_fixtures();
            self.step_blasts();
            self.share_boss_points();
            self.pay_gold();
        }
        self.show_dealt();

        self.loot_drops.set_wave(self.director.budget(), self.director.modifiers().healing);
        self.loot_drops.step(now, |seat| self.party.get(seat).is_some());
        let heroes = self.party.prey();
        let sites = self.objective.as_ref().map(|it| it.prey(&heroes)).unwrap_or_default();
        self.horde.step(now, &heroes, &sites, &mut self.mode, &mut self.rng);
        self.history.record(now, &self.horde, self.party.shelters(&self.mode));
    }

    fn apply(&mut self, seat: Seat, command: InputCommand) {
        self.apply_input(seat, command);
    }

    fn choose(&mut self, seat: Seat, choice: u16) {
        if let Some(player) = self.party.get_mut(seat).filter(|_| !self.run_state.is_over())
            && let Some(answer) = player.offer().and_then(|offer| offer.decode(choice))
        {
            player.shopping.is_idle = false;
            player.answer(answer, &mut self.offer_rng, &mut self.events);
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
            // One horde must not leave its room large for good.
            self.history = History::default();
            self.horde.clear();
            self.horde.wounded_boss = Default::default();
            self.loot_drops.clear();
            self.blasts = Blasts::default();
            self.treasury = Treasury::default();
            self.fixtures = Fixtures::default();
            self.objective = None;
            self.gate_life = GateLife::default();
            self.party.start_over(self.setup.fixed_build, &self.mode);
        }
    }

    fn progress(&self) -> Progress {
        let scores = self.party.players().map(|player| player.record.score);
        let score = scores.fold(self.departed_score(), u32::saturating_add);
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

    fn life_of(&self, goblin: EntityId) -> u32 {
        let found = self.horde.goblins.iter().find(|(key, _)| key.id() == goblin);
        found.map_or(0, |(_, goblin)| goblin.life)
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
