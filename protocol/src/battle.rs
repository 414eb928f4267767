//! What a battle puts into the parts of a view that the codec leaves to the mode.

mod entity_state;
mod stage;
mod status;

use gobsmack_gameplay::Seat;
use gobsmack_gameplay::battle::Fusion;
use serde::{Deserialize, Serialize};

use crate::EntityId;
pub use entity_state::{Counters, EntityState, GoblinLook, HeroLook, Loot};
pub use stage::Stage;
pub use status::{
    BossLife, HurtSource, Offer, Phase, RESCUED, Standing, Status, Theme, Twist, VICTORY_WAVE,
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
    Took(Loot),
    Fused(Fusion),
    BoxArrives,
    WaveStarts,
    /// Another part of a horde is on its way.
    Surge,
    WaveCleared,
    Victory,
    GameOver,
}
