//! The kinds of goblin: each is a row of tuning joined to its behaviour.

use std::ops::{Index, RangeInclusive};

use gobsmack_motion::siege::Breed;
use gobsmack_motion::{TICKS_PER_SECOND, Vector, millis, px};
use serde::Deserialize;

use super::goblin::{self, Behaviour};

/// A place in the bestiary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BreedId(pub u8);

pub struct Traits {
    pub breed: Breed,
    pub behaviour: Behaviour,
    pub life: u8,
    pub speed: RangeInclusive<i32>,
    pub wind_up: u32,
    pub recover: u32,
    pub points: u32,
}

pub struct Bestiary(Vec<Traits>);

#[derive(Deserialize)]
struct File {
    goblin: Vec<Row>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    name: String,
    size: [i32; 2],
    life: u8,
    speed: [i32; 2],
    reach: i32,
    wind_up: u32,
    recover: u32,
    points: u32,
}

impl Bestiary {
    pub fn built_in() -> Bestiary {
        let file =
            gobsmack_assets::TUNING.get_file("goblins.toml").expect("the tuning is embedded");
        let file: File = toml::from_slice(file.contents()).expect("the embedded tuning is sound");
        Bestiary(file.goblin.into_iter().map(Traits::from).collect())
    }

    pub fn breeds(&self) -> Vec<Breed> {
        self.0.iter().map(|traits| traits.breed.clone()).collect()
    }

    pub fn ids(&self) -> impl Iterator<Item = BreedId> {
        (0..self.0.len() as u8).map(BreedId)
    }
}

impl Index<BreedId> for Bestiary {
    type Output = Traits;

    fn index(&self, id: BreedId) -> &Traits {
        &self.0[usize::from(id.0)]
    }
}

impl From<Row> for Traits {
    fn from(row: Row) -> Traits {
        let [slowest, fastest] = row.speed.map(|speed| px(speed) / TICKS_PER_SECOND as i32);
        Traits {
            behaviour: goblin::behaviour(&row.name).expect("every row has a behaviour file"),
            life: row.life,
            speed: slowest..=fastest,
            wind_up: millis(row.wind_up),
            recover: millis(row.recover),
            points: row.points,
            breed: Breed {
                name: row.name,
                size: Vector::from(row.size.map(px)),
                reach: px(row.reach),
            },
        }
    }
}
