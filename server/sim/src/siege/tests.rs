//! Siege's rules, played through the same calls that a room makes.

mod fighting;
mod goblins;
mod players;
mod waves;

use gobsmack_motion::siege::Hero;
use gobsmack_motion::{Angle, Buttons, Controls, Vector, px};
use gobsmack_protocol::siege::{FULL_LIFE, Standing};
use gobsmack_protocol::{Token, decode};

use super::bestiary::BreedId;
use super::goblin::Goblin;
use super::horde::GoblinKey;
use super::*;

const FLOOR: i32 = 628;
const NONE: Buttons = Buttons::empty();

fn seat(index: u8) -> Seat {
    Seat::try_from(index).unwrap()
}

fn at(x: i32, y: i32) -> Vector {
    Vector::new(px(x), px(y))
}

struct Table {
    siege: Siege,
    /// What each seat holds. They all aim to the right.
    held: [Buttons; 8],
    lag: u32,
    /// Sends no waves, so that a test has only the goblins that it places.
    truce: bool,
    heard: Vec<Happening>,
}

impl Table {
    fn with_waves(players: u8) -> Table {
        let siege = Siege::new(Setup::default());
        let mut table = Table { siege, held: [NONE; 8], lag: 0, truce: false, heard: Vec::new() };
        (0..players).for_each(|index| table.join(index));
        table
    }

    /// A table with no waves, whose heroes' first moments of safety are over.
    fn new(players: u8) -> Table {
        let mut table = Table { truce: true, ..Table::with_waves(players) };
        table.play(seconds(3));
        table
    }

    fn join(&mut self, index: u8) {
        self.siege.join(seat(index), Identity(Token([index; 16]), 0));
        self.siege.set_away(seat(index), false);
    }

    fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if self.truce {
                self.siege.director = Director::default();
            }
            let tick = self.siege.now + 1;
            self.siege.step(tick);
            let present: Vec<_> = self.siege.party.present().map(|player| player.seat).collect();
            for seat in present {
                let controls = Controls { buttons: self.held[seat.index()], aim: Angle::RIGHT };
                self.siege.apply(seat, Command { controls, tick, view: tick - self.lag });
            }
            let news = self.siege.take_news();
            self.heard.extend(news.iter().map(|(_, what)| decode::<Happening>(what).unwrap()));
        }
    }

    /// Plays until `done`, and returns how many ticks that took.
    #[track_caller]
    fn until(&mut self, done: impl Fn(&Table) -> bool) -> u32 {
        for ticks in 0..seconds(200) {
            if done(self) {
                return ticks;
            }
            self.play(1);
        }
        panic!("it never happened");
    }

    fn tap(&mut self, buttons: Buttons) {
        self.held[0] = buttons;
        self.play(1);
        self.held[0] = NONE;
        self.play(1);
    }

    fn place(&mut self, index: u8, feet: Vector) {
        self.player(index).hero = Hero::new(feet);
    }

    fn grunt(&mut self, feet: Vector) -> GoblinKey {
        self.goblin("grunt", feet)
    }

    fn goblin(&mut self, name: &str, feet: Vector) -> GoblinKey {
        let Siege { horde, bestiary, rng, .. } = &mut self.siege;
        let breed =
            BreedId(bestiary.breeds().iter().position(|breed| breed.name == name).unwrap() as u8);
        horde.add(Goblin::new(breed, &bestiary[breed], feet, rng))
    }

    fn player(&mut self, index: u8) -> &mut player::Player {
        self.siege.party.get_mut(seat(index)).unwrap()
    }

    fn hero(&self, index: u8) -> Hero {
        decode(&self.siege.hero(seat(index))).unwrap()
    }

    fn standing(&self, index: u8) -> Standing {
        *self.status().player(seat(index)).unwrap()
    }

    fn status(&self) -> Status {
        decode(&self.scene().status).unwrap()
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::default();
        self.siege.show(&mut scene);
        scene
    }
}

/// Eight players mash seeded keys, and restart when they can.
fn mashed_world(seed: u64) -> (Scene, Vec<Hero>, Vec<Happening>) {
    use rand::RngExt;
    let mut table =
        Table { siege: Siege::new(Setup { seed, ..Setup::default() }), ..Table::with_waves(0) };
    (0..8).for_each(|index| table.join(index));
    let mut keys = ChaCha8Rng::seed_from_u64(99);
    for _ in 0..1000 {
        table.held = keys.random::<[u8; 8]>().map(Buttons::from_bits_truncate);
        table.lag = keys.random_range(10..20);
        table.play(10);
        table.siege.restart();
    }
    (table.scene(), (0..8).map(|index| table.hero(index)).collect(), table.heard)
}

#[test]
fn the_same_seed_and_inputs_give_the_same_world_after_10000_ticks() {
    let world = mashed_world(7);
    assert!(world.2.iter().filter(|what| matches!(what, Happening::Kill { .. })).count() > 100);
    assert_eq!(world, mashed_world(7));
    assert_ne!(world, mashed_world(8));
}
