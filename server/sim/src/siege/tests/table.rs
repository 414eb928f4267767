//! The harness: a game, and the room that plays it.

use std::ops::{Index, IndexMut};

use super::*;

pub struct Table {
    pub siege: Siege,
    /// What each seat holds. They all aim to the right.
    pub held: [Buttons; 8],
    pub lag: u32,
    /// Sends no waves, so that a test has only the goblins that it places.
    pub truce: bool,
    pub heard: Vec<Happening>,
}

impl Index<GoblinKey> for Table {
    type Output = Goblin;

    fn index(&self, key: GoblinKey) -> &Goblin {
        &self.siege.horde.goblins[key]
    }
}

impl IndexMut<GoblinKey> for Table {
    fn index_mut(&mut self, key: GoblinKey) -> &mut Goblin {
        &mut self.siege.horde.goblins[key]
    }
}

impl Table {
    pub fn set(setup: Setup, players: u8) -> Table {
        let siege = Siege::new(setup);
        let mut table = Table { siege, held: [NONE; 8], lag: 0, truce: false, heard: Vec::new() };
        (0..players).for_each(|index| table.join(index));
        table
    }

    pub fn with_waves(players: u8) -> Table {
        Table::set(ramparts(), players)
    }

    /// A table with no waves, whose heroes' first moments of safety are over.
    pub fn quiet(setup: Setup, players: u8) -> Table {
        let mut table = Table { truce: true, ..Table::set(setup, players) };
        table.play(seconds(3));
        table
    }

    pub fn new(players: u8) -> Table {
        Table::quiet(ramparts(), players)
    }

    /// A quiet table for one, who has a rank of an upgrade for each time that it is named.
    pub fn built(kit: Kit, upgrades: &[Upgrade]) -> Table {
        let build = upgrades.iter().copied().fold(Build::new(kit), Build::with);
        Table::quiet(Setup { fixed_build: Some(build), ..ramparts() }, 1)
    }

    pub fn join(&mut self, index: u8) {
        self.enter(index, Entrant::default());
    }

    pub fn enter(&mut self, index: u8, entrant: Entrant) {
        self.siege.join(seat(index), Identity(Token([index; 16]), 0), &entrant);
        self.siege.set_away(seat(index), false);
    }

    pub fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if self.truce && self.siege.now.0.is_multiple_of(seconds(1)) {
                let mut rng = ChaCha8Rng::seed_from_u64(0);
                self.siege.director = Director::new(1, Difficulty::Normal, &mut rng);
            }
            let tick = self.siege.now + 1;
            self.siege.step(tick);
            let present: Vec<_> = self
                .siege
                .party
                .players()
                .filter(|player| !player.away)
                .map(|player| player.seat)
                .collect();
            for seat in present {
                let controls = Controls { buttons: self.held[seat.index()], aim: Angle::RIGHT };
                self.siege.apply(
                    seat,
                    Command { controls, tick, view: tick - self.lag, heard: tick - self.lag },
                );
            }
            let news = self.siege.take_news();
            self.heard.extend(news.iter().map(|(_, what)| decode::<Happening>(what).unwrap()));
        }
    }

    /// Plays until `done`, and returns how many ticks that took.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Table) -> bool) -> u32 {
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

    /// Takes the first card for everyone who has an offer.
    pub fn pick_cards(&mut self) {
        for player in self.status().players {
            if let Some(offer) = player.offer {
                self.siege.choose(player.seat, offer.cards[0] as u8);
            }
        }
    }

    /// Kills goblins as they come until the wave is cleared, and returns them as they came.
    pub fn clear_wave(&mut self) -> Vec<Goblin> {
        let wave = self.siege.director.wave();
        let mut came = Vec::new();
        while self.siege.director.wave() == wave {
            assert_ne!(self.status().phase, Phase::Over, "the wave was never cleared");
            if self.siege.party.is_picking() {
                self.pick_cards();
            }
            // A boss goes last, as its guards stop coming when it falls.
            let last = self.status().goblins_left == 1;
            let goblins = &mut self.siege.horde.goblins;
            goblins.values_mut().for_each(Goblin::doze);
            let doomed: Vec<_> =
                goblins.keys().filter(|key| last || goblins[*key].boss_life().is_none()).collect();
            came.extend(doomed.into_iter().filter_map(|key| goblins.remove(key)));
            came.sort_by_key(|goblin| goblin.boss_life().is_none());
            self.play(1);
        }
        came
    }

    pub fn place(&mut self, index: u8, feet: Vector) {
        self.player(index).hero = Hero::new(feet, self.player(index).build);
    }

    pub fn grunt(&mut self, feet: Vector) -> GoblinKey {
        self.goblin("grunt", feet)
    }

    pub fn goblin(&mut self, name: &str, feet: Vector) -> GoblinKey {
        let goblin = Goblin::new(BESTIARY.named(name), feet, 100, &mut self.siege.rng);
        self.siege.horde.goblins.insert(goblin)
    }

    pub fn sturdy(&mut self, name: &str, feet: Vector) -> GoblinKey {
        let key = self.goblin(name, feet);
        (self[key].life, self[key].full_life) = (STURDY, STURDY);
        key
    }

    /// A sturdy goblin that keeps still, on the floor or in the air, until it is knocked back.
    pub fn dummy(&mut self, x: i32, y: i32) -> GoblinKey {
        let key = self.sturdy(if y == FLOOR { "grunt" } else { "imp" }, at(x, y));
        self[key].doze();
        self[key].speed = 0;
        key
    }

    pub fn toss(&mut self, loot: Loot, owner: u8, x: i32) {
        let Siege { spoils, level, now, .. } = &mut self.siege;
        spoils.toss(loot, seat(owner), at(x, FLOOR), &level.arena, *now);
    }

    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        self.scene().sightings.into_iter().filter_map(|sighting| Figure::of(&sighting.entity))
    }

    pub fn loot(&self) -> impl Iterator<Item = Loot> {
        self.figures().filter_map(|figure| match figure {
            Figure::Loot(loot) => Some(loot),
            _ => None,
        })
    }

    pub fn in_flight(&self, kind: Missile) -> usize {
        self.figures().filter(|figure| *figure == Figure::Missile { kind, spent: None }).count()
    }

    pub fn alive(&self) -> usize {
        self.siege.horde.goblins.len()
    }

    pub fn is_hurt(&self) -> bool {
        self.siege.party.players().any(|player| player.life < player.build.hearts())
    }

    pub fn count(&self, happening: Happening) -> usize {
        self.heard.iter().filter(|what| **what == happening).count()
    }

    #[track_caller]
    pub fn until_it(&mut self, key: GoblinKey, action: Action) -> u32 {
        self.until(|table| table[key].look().action == action)
    }

    pub fn player(&mut self, index: u8) -> &mut player::Player {
        self.siege.party.get_mut(seat(index)).unwrap()
    }

    pub fn hero(&self, index: u8) -> Hero {
        decode(&self.siege.hero(seat(index))).unwrap()
    }

    pub fn standing(&self, index: u8) -> Standing {
        *self.status().player(seat(index)).unwrap()
    }

    pub fn status(&self) -> Status {
        decode(&self.scene().status).unwrap()
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::default();
        self.siege.show(&mut scene);
        scene
    }
}
