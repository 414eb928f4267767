//! The kinds of goblin: each is a row of tuning.

use std::num::NonZeroU32;
use std::ops::{Index, RangeInclusive};

use gobsmack_gameplay::battle::{Breed, Move};
use gobsmack_gameplay::{Rect, TICKS_PER_SECOND, Vector, millis, px};
use rand::distr::Uniform;
use rand::{Rng, RngExt};
use serde::Deserialize;
use smallvec::SmallVec;

/// An index into the bestiary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BreedId(pub u8);

/// When the director uses a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// From the first wave.
    First,
    /// Brought in at any point.
    Early,
    /// Brought in after the first two newcomers.
    Late,
    /// Comes only where the rules name it.
    Horde,
    /// Takes a turn on every fifth wave.
    Boss,
    /// A boss who ends an expedition, and never comes in the endless waves.
    Final,
    /// An objective's ram or nest.
    Structure,
}

/// In ticks.
#[derive(Clone, Copy)]
pub struct Timing {
    pub wind_up: u32,
    pub strike: u32,
    pub recover: u32,
}

pub struct BreedStats {
    pub id: BreedId,
    pub breed: Breed,
    pub role: Role,
    /// Can be neither knocked back nor frozen.
    pub heavy: bool,
    /// Its blow does no harm, but leaves it clinging to the hero.
    pub latches: bool,
    /// The percentage of the gate that its blow takes. With none, it ignores the gate and beacons.
    pub raids: u32,
    pub life: u16,
    pub speed: RangeInclusive<i32>,
    /// For each of the breed's moves.
    pub timings: Vec<Timing>,
    pub points: u32,
    pub cost: u32,
    /// Its weight when a wave picks a kind.
    share: u32,
}

pub struct Bestiary(Vec<BreedStats>);

#[derive(Deserialize)]
pub struct File {
    goblin: Vec<Row>,
}

/// A row of `goblins.toml`. Lengths are pixels.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    /// Its key, which names its behaviour, message, rig and voice. It never changes.
    name: String,
    role: Role,
    /// Its hitbox's width and height.
    size: [i32; 2],
    /// It ignores gravity and ledges, but not walls.
    #[serde(default)]
    flies: bool,
    /// Its front stops bolts while it roams or winds up.
    #[serde(default)]
    shielded: bool,
    /// Its strike, or its death before then, is an explosion, which it does not survive.
    #[serde(default)]
    bursts: bool,
    #[serde(default)]
    heavy: bool,
    /// Weapons pass it by while it roams or winds up. Its rig needs `dig` and `tunnel`.
    #[serde(default)]
    burrows: bool,
    #[serde(default)]
    latches: bool,
    /// Other goblins within this distance are hardened.
    #[serde(default)]
    aura: i32,
    #[serde(default)]
    raids: u32,
    /// Before `waves.toml` scales it.
    life: u16,
    /// Of the slowest and the fastest of its kind, each second.
    speed: [i32; 2],
    points: u32,
    /// What it takes from a wave's budget, which also sets its chance of a drop and its share of the gold.
    cost: NonZeroU32,
    #[serde(default)]
    share: u32,
    /// One to three. `Goblin::wind_up` takes an index into this.
    attack: Vec<AttackRow>,
}

/// A box is left, top, right and bottom, from the feet of a goblin that faces right.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AttackRow {
    /// Where the strike hurts. None if it only throws something.
    blow: Option<[i32; 4]>,
    /// What is marked during the wind-up.
    warning: Option<[i32; 4]>,
    /// These three are milliseconds. Later waves shorten the first and last, but no wind-up to under 300.
    wind_up: u32,
    strike: u32,
    recover: u32,
}

impl Bestiary {
    pub fn new(file: File) -> Bestiary {
        Bestiary(
            (0..).zip(file.goblin).map(|(id, row)| BreedStats::new(BreedId(id), row)).collect(),
        )
    }

    pub fn breeds(&self) -> Vec<Breed> {
        self.0.iter().map(|stats| stats.breed.clone()).collect()
    }

    pub fn named(&self, name: &str) -> BreedId {
        self.ids()
            .find(|id| self[*id].breed.key == name)
            .expect("the rules name only kinds that exist")
    }

    pub fn with_roles(&self, roles: &[Role]) -> SmallVec<[BreedId; 32]> {
        self.ids().filter(|id| roles.contains(&self[*id].role)).collect()
    }

    /// One of `kinds`, by their shares.
    pub fn pick(&self, kinds: &[BreedId], rng: &mut impl Rng) -> BreedId {
        let total: u32 = kinds.iter().map(|id| self[*id].share).sum();
        let roll = rng.sample(Uniform::new(0, total).expect("some kind has a share"));
        let mut passed = 0;
        let falls_on = |id: &&BreedId| {
            passed += self[**id].share;
            passed > roll
        };
        *kinds.iter().find(falls_on).expect("the roll is below the total")
    }

    fn ids(&self) -> impl Iterator<Item = BreedId> {
        (0..self.0.len() as u8).map(BreedId)
    }
}

impl Index<BreedId> for Bestiary {
    type Output = BreedStats;

    fn index(&self, id: BreedId) -> &BreedStats {
        &self.0[usize::from(id.0)]
    }
}

impl BreedStats {
    fn new(id: BreedId, row: Row) -> BreedStats {
        let [slowest, fastest] = row.speed.map(|speed| px(speed) / TICKS_PER_SECOND as i32);
        let moves = row
            .attack
            .iter()
            .map(|row| Move { blow: row.blow.map(rect), warning: row.warning.map(rect) })
            .collect();
        let timing = |row: &AttackRow| Timing {
            wind_up: millis(row.wind_up),
            strike: millis(row.strike),
            recover: millis(row.recover),
        };
        BreedStats {
            id,
            breed: Breed {
                key: row.name,
                size: Vector::from(row.size.map(px)),
                flies: row.flies,
                shielded: row.shielded,
                bursts: row.bursts,
                burrows: row.burrows,
                aura: px(row.aura),
                structure: row.role == Role::Structure,
                boss: matches!(row.role, Role::Boss | Role::Final),
                moves,
            },
            speed: slowest..=fastest,
            timings: row.attack.iter().map(timing).collect(),
            role: row.role,
            heavy: row.heavy,
            latches: row.latches,
            raids: row.raids,
            life: row.life,
            points: row.points,
            cost: row.cost.get(),
            share: row.share,
        }
    }
}

fn rect(sides: [i32; 4]) -> Rect {
    let [left, top, right, bottom] = sides.map(px);
    Rect { min: Vector::new(left, top), max: Vector::new(right, bottom) }
}
