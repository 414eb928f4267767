//! The kinds of goblin: each is a row of tuning joined to its behaviour.

use std::ops::{Index, RangeInclusive};

use gobsmack_motion::siege::Breed;
use gobsmack_motion::{Rect, TICKS_PER_SECOND, Vector, millis, px};
use rand::Rng;
use rand::seq::IndexedRandom;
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
    pub strike: u32,
    pub recover: u32,
    pub points: u32,
    first_wave: u16,
    share: u32,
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
    #[serde(default)]
    flies: bool,
    blow: Option<[i32; 4]>,
    wind_up: u32,
    strike: u32,
    recover: u32,
    points: u32,
    first_wave: u16,
    share: u32,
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

    /// One of the kinds that have appeared by `wave`.
    pub fn pick(&self, wave: u16, rng: &mut impl Rng) -> BreedId {
        let known: Vec<_> = (0..self.0.len() as u8)
            .map(BreedId)
            .filter(|id| self[*id].first_wave <= wave)
            .collect();
        *known
            .choose_weighted(rng, |id| self[*id].share)
            .expect("some kind comes in the first wave")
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
            strike: millis(row.strike),
            points: row.points,
            first_wave: row.first_wave,
            share: row.share,
            breed: Breed {
                name: row.name,
                size: Vector::from(row.size.map(px)),
                flies: row.flies,
                blow: row.blow.map(|sides| sides.map(px)).map(|[left, top, right, bottom]| Rect {
                    min: Vector::new(left, top),
                    max: Vector::new(right, bottom),
                }),
            },
        }
    }
}
