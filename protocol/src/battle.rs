//! What a battle puts into the parts of a view that the codec leaves to the mode.

mod dealt;
mod entity_state;
mod objective;
mod offer;
mod stage;
mod status;

use gobsmack_gameplay::battle::FixtureKind;
use gobsmack_gameplay::cards::CardId;
use gobsmack_gameplay::{Seat, Vector, px};
use serde::{Deserialize, Serialize};

use crate::EntityId;
pub use dealt::Dealt;
pub use entity_state::{
    Counters, EliteTrait, EntityState, GoblinLook, HeroLook, Loot, rounded_life,
};
pub use objective::{Keg, MAX_SITES, Objective, ObjectiveKind, Outcome, Site};
pub use offer::{Answer, Goods, MAX_WARES, Offer, Price, Refusal, Stall, Ware};
pub use stage::Stage;
pub use status::{
    BossLife, Choosing, HurtSource, Omen, Phase, RESCUED, Standing, Status, Theme, VICTORY_WAVE,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameEvent {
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
    /// Their move has saved them from a blow. Told only to them.
    CloseCall {
        seat: Seat,
    },
    /// A leech has left the field to cling to a hero.
    Latched {
        seat: Seat,
        goblin: EntityId,
    },
    /// It is about to take a heart.
    Gulp {
        seat: Seat,
    },
    Took(Loot),
    /// Told only to the player who took it.
    Gained(CardId),
    /// The gold that a wager paid, which may be none.
    Wagered(u16),
    /// A card gave its owner or their teammates something.
    Boon {
        seat: Seat,
        card: CardId,
    },
    Blast(Blast),
    BoxArrives,
    WaveStarts,
    /// Another part of a horde is on its way.
    Surge,
    /// With the gold that it paid each player, if it was won.
    ObjectiveEnds(Outcome, u16),
    WaveCleared,
    Victory,
    GameOver,
}

/// Damage that the server alone deals. It is shown when it is heard of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blast {
    pub cause: BlastCause,
    pub seat: Seat,
    /// In units of [`Blast::UNIT`], which take half the bytes.
    at: [i16; 2],
    radius: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BlastCause {
    /// Fire on oil.
    Explosion,
    /// A heavy blow on the frozen.
    Shatter,
    /// Shock between the chilled.
    Leap,
    Card(CardId),
    Fixture(FixtureKind),
}

impl Blast {
    const UNIT: i32 = px(4);

    pub fn new(cause: BlastCause, seat: Seat, at: Vector, radius: i32) -> Blast {
        let at = (at / Blast::UNIT).to_array().map(|units| units as i16);
        Blast { cause, seat, at, radius: (radius / Blast::UNIT) as u8 }
    }

    pub fn at(self) -> Vector {
        Vector::from(self.at.map(i32::from)) * Blast::UNIT
    }

    pub fn radius(self) -> i32 {
        i32::from(self.radius) * Blast::UNIT
    }
}
