//! A battle for tests, driven through the calls that a room makes.

use std::ops::{Index, IndexMut};

use gobsmack_gameplay::battle::{Action, Hero, Missile};
use gobsmack_gameplay::cards::CardId;
use gobsmack_gameplay::{Angle, Buttons, Controls, Vector, seconds};
use gobsmack_protocol::battle::{Answer, EntityState, Loot, Standing};
use gobsmack_protocol::{ClientId, Difficulty, decode};

use super::bestiary::BreedStats;
use super::goblin::Goblin;
use super::horde::GoblinKey;
use super::*;

pub const NONE: Buttons = Buttons::empty();
/// More life than any test takes.
pub const STURDY: u32 = 30_000;

pub fn seat(index: u8) -> Seat {
    Seat::try_from(index).unwrap()
}

pub fn at(x: i32, y: i32) -> Vector {
    Vector::new(x, y).map(gobsmack_gameplay::px)
}

#[track_caller]
pub fn card(key: &str) -> CardId {
    CardId::from_key(key).unwrap()
}

/// It has a rank of a card for each time that it is named.
pub fn build_of(kit: Kit, keys: &[&str]) -> Build {
    keys.iter().map(|key| card(key)).fold(Build::new(kit), Build::with)
}

pub struct TestHarness<M: ModeRules> {
    pub battle: Battle<M>,
    /// What each seat holds.
    pub held: [Buttons; 8],
    pub aim: Angle,
    pub lag: u32,
    pub missed: gobsmack_protocol::MissedSnapshots,
    /// Sends no waves, so that a test has only the goblins that it places.
    pub no_waves: bool,
    pub heard: Vec<GameEvent>,
}

impl<M: ModeRules> Index<GoblinKey> for TestHarness<M> {
    type Output = Goblin;

    fn index(&self, key: GoblinKey) -> &Goblin {
        &self.battle.horde.goblins[key]
    }
}

impl<M: ModeRules> IndexMut<GoblinKey> for TestHarness<M> {
    fn index_mut(&mut self, key: GoblinKey) -> &mut Goblin {
        &mut self.battle.horde.goblins[key]
    }
}

impl<M: ModeRules> TestHarness<M> {
    pub fn around(battle: Battle<M>, players: u8) -> Self {
        let mut harness = TestHarness {
            battle,
            held: [NONE; 8],
            aim: Angle::RIGHT,
            lag: 0,
            missed: Default::default(),
            no_waves: false,
            heard: Vec::new(),
        };
        for index in 0..players {
            harness.join(index);
        }
        harness
    }

    /// With no waves, and once the heroes' first moments of safety are over.
    pub fn without_waves(mut self) -> Self {
        self.no_waves = true;
        self.play(seconds(3));
        self
    }

    pub fn stats(name: &str) -> &'static BreedStats {
        let bestiary = &M::tuning().bestiary;
        &bestiary[bestiary.named(name)]
    }

    pub fn join(&mut self, index: u8) {
        self.enter(index, PlayerInfo::default());
    }

    pub fn enter(&mut self, index: u8, player_info: PlayerInfo) {
        self.battle.join(seat(index), Identity(ClientId([index; 8]), 0), &player_info);
        self.battle.set_away(seat(index), false);
    }

    pub fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if self.no_waves && self.battle.now.0.is_multiple_of(seconds(1)) {
                let mut rng = ChaCha8Rng::seed_from_u64(0);
                self.battle.director = Director::new(M::tuning(), 1, Difficulty::Normal, &mut rng);
            }
            let tick = self.battle.now + 1;
            self.battle.step(tick);
            let present: Vec<_> = self
                .battle
                .party
                .players()
                .filter(|player| !player.away)
                .map(|player| player.seat)
                .collect();
            for seat in present {
                let controls = Controls { buttons: self.held[seat.index()], aim: self.aim };
                self.battle.apply(
                    seat,
                    InputCommand {
                        controls,
                        tick,
                        view: tick - self.lag,
                        newest_snapshot: tick - self.lag,
                        missed: self.missed,
                    },
                );
            }
            self.battle.take_events(&mut |_, what| self.heard.push(decode(&what).unwrap()));
        }
    }

    /// Plays until `done`, and returns how many ticks that took.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 0..seconds(200) {
            if done(self) {
                return ticks;
            }
            self.play(1);
        }
        panic!("it never happened");
    }

    pub fn tap(&mut self, buttons: Buttons) {
        self.held[0] = buttons;
        self.play(1);
        self.held[0] = NONE;
        self.play(1);
    }

    pub fn hold(&mut self, buttons: Buttons, ticks: u32) {
        self.held[0] = buttons;
        self.play(ticks);
        self.held[0] = NONE;
    }

    #[track_caller]
    pub fn answer(&mut self, index: u8, answer: Answer) {
        let offer = self.standing(index).offer.unwrap();
        self.battle.choose(seat(index), offer.encode(answer));
    }

    /// Takes the first upgrade for everyone who is offered one, and leaves any other stall.
    pub fn pick_cards(&mut self) {
        for player in self.status().players {
            if let Some(offer) = player.offer {
                let is_free_pick = offer.stall == gobsmack_protocol::battle::Stall::Upgrades;
                self.battle.choose(
                    player.seat,
                    offer.encode(if is_free_pick { Answer::Take(0) } else { Answer::Leave }),
                );
            }
        }
    }

    /// Kills goblins as they come until the wave is cleared, and returns them as they came.
    pub fn clear_wave(&mut self) -> Vec<Goblin> {
        let wave = self.battle.director.wave();
        let mut came = Vec::new();
        while self.battle.director.wave() == wave {
            assert_ne!(self.status().phase, Phase::Over, "the wave was never cleared");
            if self.battle.party.is_picking() {
                self.pick_cards();
            }
            // Unless the test has asked for one, an objective would only bring the groups round again.
            if self.battle.setup.objective.is_none() {
                self.battle.objective = None;
                self.battle.horde.goblins.retain(|_, goblin| !goblin.stats().breed.structure);
            }
            // A boss goes last, as its guards stop coming when it falls.
            let last = self.status().goblins_left == 1;
            let goblins = &mut self.battle.horde.goblins;
            goblins.values_mut().for_each(Goblin::doze);
            let doomed: Vec<_> =
                goblins.keys().filter(|key| last || goblins[*key].boss_life().is_none()).collect();
            came.extend(doomed.into_iter().filter_map(|key| goblins.remove(key)));
            came.sort_by_key(|goblin| goblin.boss_life().is_none());
            self.play(1);
        }
        came
    }

    /// Kills every goblin on the field, to the credit of one player.
    pub fn kill_all(&mut self, index: u8) {
        let goblins: Vec<_> = self.battle.horde.goblins.keys().collect();
        let mut striker = self.battle.striker(seat(index)).unwrap();
        for key in goblins {
            striker.wound(key, u32::MAX, gobsmack_gameplay::battle::Weapon::Gun, true);
        }
    }

    pub fn place(&mut self, index: u8, feet: Vector) {
        self.player(index).hero = Hero::new(feet, self.player(index).build);
    }

    pub fn grunt(&mut self, feet: Vector) -> GoblinKey {
        self.goblin("grunt", feet)
    }

    pub fn goblin(&mut self, name: &str, feet: Vector) -> GoblinKey {
        let goblin = Goblin::new(Self::stats(name), feet, 100, &mut self.battle.rng);
        self.battle.horde.goblins.insert(goblin)
    }

    pub fn sturdy(&mut self, name: &str, feet: Vector) -> GoblinKey {
        let key = self.goblin(name, feet);
        self[key].life = STURDY;
        self[key].full_life = STURDY;
        key
    }

    pub fn entity_states(&self) -> impl Iterator<Item = EntityState> {
        self.world()
            .entities
            .into_iter()
            .filter_map(|world_entity| EntityState::of(&world_entity.entity))
    }

    pub fn loot(&self) -> impl Iterator<Item = Loot> {
        self.entity_states().filter_map(|entity_state| match entity_state {
            EntityState::Loot(loot) => Some(loot),
            _ => None,
        })
    }

    pub fn in_flight(&self, kind: Missile) -> usize {
        self.entity_states()
            .filter(|entity_state| *entity_state == EntityState::Missile { kind, spent: None })
            .count()
    }

    pub fn alive(&self) -> usize {
        self.battle.horde.goblins.len()
    }

    pub fn is_hurt(&self) -> bool {
        self.battle.party.players().any(|player| player.life < player.build.hearts())
    }

    pub fn count(&self, game_event: GameEvent) -> usize {
        self.heard.iter().filter(|what| **what == game_event).count()
    }

    #[track_caller]
    pub fn until_it(&mut self, key: GoblinKey, action: Action) -> u32 {
        self.until(|harness| harness[key].look().action == action)
    }

    pub fn player(&mut self, index: u8) -> &mut player::Player<M> {
        self.battle.party.get_mut(seat(index)).unwrap()
    }

    pub fn hero(&self, index: u8) -> Hero<M::Arena> {
        decode(&self.battle.hero(seat(index))).unwrap()
    }

    pub fn standing(&self, index: u8) -> Standing {
        *self.status().player(seat(index)).unwrap()
    }

    pub fn status(&self) -> Status {
        let world = self.world();
        Status::decode(&world.status, &world.reliable).unwrap()
    }

    pub fn world(&self) -> WorldState {
        let mut world = WorldState::default();
        self.battle.write_world(&mut world);
        world
    }
}
