//! What a mode supplies to a battle: its arena, its goblins' behaviours, and its tuning.

use std::collections::BTreeMap;

use gobsmack_gameplay::battle::BattleMode;
use gobsmack_gameplay::{Angle, Seat, Tick, Vector, px};
use gobsmack_protocol::Mode;
use rand::Rng;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

use super::bestiary::{Bestiary, BreedStats};
use super::director::Waves;
use super::goblin::{AiActions, AiContext, Goblin, Prey};
use super::horde::{GoblinKey, Goblins};

pub trait ModeRules: Sized + Send + 'static {
    type Arena: BattleMode;
    /// What its goblins' behaviours are told.
    type Senses<'a>;

    fn tuning() -> &'static Tuning;

    fn arena(&self) -> &Self::Arena;

    fn start(&self) -> Vector;

    /// Where health boxes land. With none, there are no boxes.
    fn box_spots(&self) -> &[Vector];

    /// Where a hero can stand that is about `aside` to the right of a point.
    fn beside(&self, point: Vector, aside: i32) -> Vector;

    /// The places that heroes can reach at which an objective may be set. There is at least one.
    fn sites(&self) -> &[Vector];

    /// Where the gate stands, if the map has one.
    fn gate(&self) -> Option<Vector> {
        None
    }

    /// Opens the doors that this many cleared waves do, and shuts the rest.
    fn set_doors(&mut self, _waves_cleared: u8) {}

    /// Only a mode in which heroes jump has any use for it.
    fn lower_gravity(&mut self) {}

    /// Chooses where a new goblin stands, and reserves the space. None if there is no room.
    fn spawn_position(
        &mut self,
        stats: &BreedStats,
        source: SpawnSource,
        rng: &mut impl Rng,
    ) -> Option<Vector>;

    /// Moves every goblin by one tick of its velocity, as far as the terrain lets it.
    fn travel(&mut self, now: Tick, goblins: &mut Goblins, heroes: &[Prey]);

    fn behaviour(name: &str) -> Behaviour<Self>;

    fn senses<'a>(&'a self, goblin: GoblinKey, context: AiContext<'a>) -> Self::Senses<'a>;

    /// Sends a goblin reeling from a hit that came this way.
    fn knock(goblin: &mut Goblin, heading: Angle);

    /// A different position near `around` for each seat.
    fn place(&self, seat: Seat, around: Vector) -> Vector {
        let index = seat.index() as i32;
        self.beside(around, px(64) * if index % 2 == 0 { -index / 2 } else { (index + 1) / 2 })
    }
}

/// What makes one kind of goblin act differently from another.
pub struct Behaviour<M: ModeRules> {
    /// Decides what a goblin that is free to act does about the nearest hero.
    pub think: for<'a> fn(&mut Goblin, &M::Senses<'a>),
    /// Called as its wind-up ends, for whatever it does beside its blow.
    pub strike: for<'a> fn(&mut Goblin, &M::Senses<'a>) -> AiActions,
}

/// How a goblin comes onto the field.
#[derive(Clone, Copy)]
pub enum SpawnSource {
    /// With a wave. Groups take the gates in turn, and `place` is its index in its group.
    Gate { turn: u32, place: i32 },
    /// By the gate that has the easiest way to this place.
    Toward(Vector),
    /// A boss, in full view of a hero who stands here.
    Before(Vector),
    /// A structure, which is built here.
    At(Vector),
    /// Called up by a goblin who stands here.
    Summoned(Vector),
    /// In practice, some way from a hero who stands here.
    Hunting(Vector),
}

/// A mode's folder of `assets/tuning`.
pub struct Tuning {
    pub bestiary: Bestiary,
    pub waves: Waves,
}

impl Tuning {
    pub fn read(mode: Mode) -> Tuning {
        Tuning {
            bestiary: Bestiary::new(read_tuning(&format!("{}/goblins.toml", mode.key()))),
            waves: read_tuning(&format!("{}/waves.toml", mode.key())),
        }
    }
}

pub fn read_tuning<T: DeserializeOwned>(path: &str) -> T {
    let file = gobsmack_assets::TUNING.get_file(path).expect("the tuning is embedded");
    toml::from_slice(file.contents())
        .unwrap_or_else(|error| panic!("assets/tuning/{path}: {error}"))
}

/// Reads a table that has a row for each of `keys` and no other.
pub fn read_rows<'de, D: Deserializer<'de>, Row: Deserialize<'de>, const N: usize>(
    from: D,
    keys: [&str; N],
) -> Result<[Row; N], D::Error> {
    let mut table = BTreeMap::<String, Row>::deserialize(from)?;
    let rows: Vec<_> = keys.iter().filter_map(|key| table.remove(*key)).collect();
    let rows = rows.try_into().ok().filter(|_| table.is_empty());
    rows.ok_or_else(|| Error::custom(format!("its rows must be {}", keys.join(", "))))
}
