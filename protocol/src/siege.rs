//! What Siege puts into the parts of a view that the codec leaves to the mode.

use arrayvec::ArrayVec;
use gobsmack_motion::siege::{Action, Arena, Breed, Posture};
use gobsmack_motion::{Angle, Body, Facing, SEATS, Seat, px};
use serde::{Deserialize, Serialize};

use crate::{Entity, EntityId, Kind, Malformed};

pub const FULL_LIFE: u8 = 6;
/// The value of [`Standing::rescue`] at which a downed hero gets up.
pub const RESCUED: u8 = 12;

/// Sent once, so that a host's own arena needs nothing on the client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub arena: Arena,
    pub breeds: Vec<Breed>,
}

impl Stage {
    /// Decodes a stage, and refuses one that is too large to draw.
    pub fn decode(bytes: &[u8]) -> Result<Stage, Malformed> {
        let stage: Stage = crate::decode(bytes)?;
        let arena = &stage.arena;
        let within = |length: i32| (0..=px(8000)).contains(&length);
        let ledges = arena.ledges.iter().chain([&arena.floor]);
        let lengths = ledges
            .flat_map(|ledge| {
                [ledge.left, ledge.right, ledge.right.wrapping_sub(ledge.left), ledge.top]
            })
            .chain(arena.props.iter().flat_map(|prop| prop.feet.to_array()))
            .chain(stage.breeds.iter().flat_map(|breed| [breed.size.x, breed.size.y]));
        let sound = lengths.into_iter().all(within)
            && arena.ledges.len() <= 64
            && stage
                .breeds
                .iter()
                .filter_map(|breed| breed.blow)
                .flat_map(|blow| [blow.min.x, blow.min.y, blow.max.x, blow.max.y])
                .all(|offset| within(offset.saturating_abs()));
        sound.then_some(stage).ok_or(Malformed)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The pause before a wave.
    #[default]
    Lull,
    Fight,
    /// There are no waves, and no hero falls.
    Practice,
    /// All who are present are down, and the run waits for those who are away.
    Waiting {
        seconds: u8,
    },
    Over,
}

/// How one player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub seat: Seat,
    pub life: u8,
    pub away: bool,
    /// Cannot be hurt just now.
    pub safe: bool,
    pub rescue: u8,
    pub combo: u8,
    // A fixed width keeps the bytes that follow in place as the number grows.
    #[serde(with = "postcard::fixint::le")]
    pub score: u32,
    #[serde(with = "postcard::fixint::le")]
    pub kills: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub phase: Phase,
    pub wave: u16,
    pub wave_size: u16,
    pub goblins_left: u16,
    /// The highest score of an earlier run in this room.
    pub best: u32,
    /// What players who have left added to this run.
    pub bequeathed: u32,
    pub players: ArrayVec<Standing, SEATS>,
}

impl Status {
    /// The team's score.
    pub fn score(&self) -> u32 {
        self.players.iter().fold(self.bequeathed, |sum, player| sum.saturating_add(player.score))
    }

    pub fn player(&self, seat: Seat) -> Option<&Standing> {
        self.players.iter().find(|player| player.seat == seat)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Happening {
    /// Told only to the player who scored.
    Kill {
        goblin: EntityId,
        points: u32,
    },
    Bomb {
        seat: Seat,
        points: u32,
    },
    Hurt {
        seat: Seat,
    },
    Down {
        seat: Seat,
    },
    Revived {
        seat: Seat,
    },
    Healed {
        seat: Seat,
    },
    BoxArrives,
    WaveStarts,
    WaveCleared,
    GameOver,
}

/// The meaning of an entity's kind and state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Hero(HeroLook),
    HealthBox,
    /// One in flight points the way it goes.
    Arrow {
        stuck: Option<Angle>,
    },
    Goblin(GoblinLook),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeroLook {
    pub posture: Posture,
    pub aim: Angle,
    /// These count up. Teammates' attacks decide nothing on this screen, so they are not sent:
    /// each client plays its own copies.
    pub shots: u8,
    pub swings: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GoblinLook {
    pub action: Action,
    pub facing: Facing,
    pub life: u8,
    /// Its place in [`Stage::breeds`]. This travels as the entity's kind.
    #[serde(skip)]
    pub breed: u8,
}

const HERO: u8 = 0;
const HEALTH_BOX: u8 = 1;
const ARROW: u8 = 2;
const FIRST_BREED: u8 = 3;

impl Figure {
    pub fn entity(self, id: EntityId, body: Body) -> Entity {
        let (kind, state) = match self {
            Figure::Hero(look) => (HERO, pack(&look)),
            Figure::HealthBox => (HEALTH_BOX, pack(&())),
            Figure::Arrow { stuck } => (ARROW, pack(&stuck)),
            Figure::Goblin(look) => (FIRST_BREED + look.breed, pack(&look)),
        };
        Entity { id, kind: Kind(kind), body, state }
    }

    pub fn of(entity: &Entity) -> Option<Figure> {
        let state = &entity.state;
        Some(match entity.kind.0 {
            HERO => Figure::Hero(postcard::from_bytes(state).ok()?),
            HEALTH_BOX => Figure::HealthBox,
            ARROW => Figure::Arrow { stuck: postcard::from_bytes(state).ok()? },
            kind => Figure::Goblin(GoblinLook {
                breed: kind - FIRST_BREED,
                ..postcard::from_bytes(state).ok()?
            }),
        })
    }
}

fn pack(look: &impl Serialize) -> [u8; 4] {
    let mut state = [0; 4];
    postcard::to_slice(look, &mut state).expect("a look has at most four one-byte fields");
    state
}
