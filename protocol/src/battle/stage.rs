//! What a client is told once, so that a host's own arena needs nothing on the client.

use gobsmack_gameplay::battle::{BattleMode, Breed, MAX_ARENA_SIZE};
use gobsmack_gameplay::px;
use serde::{Deserialize, Serialize};

use crate::{Difficulty, Malformed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage<B> {
    pub arena: B,
    pub breeds: Vec<Breed>,
    /// The checksum of the server's cards, which the client needs to have too.
    pub cards: u32,
    pub difficulty: Difficulty,
    /// Runs here are played from the first wave by the usual rules, so their feats count.
    pub ranked: bool,
    /// The first and last, in a stage of an expedition that has an end.
    pub waves: Option<(u16, u16)>,
}

impl<B: BattleMode> Stage<B> {
    /// Decodes a stage, and refuses one that is too large to draw.
    pub fn decode(bytes: &[u8]) -> Result<Self, Malformed> {
        let stage: Self = crate::decode(bytes)?;
        let moves = stage.breeds.iter().flat_map(|breed| &breed.moves);
        let boxes = moves.flat_map(|attack| [attack.blow, attack.warning]).flatten();
        let sides = boxes.flat_map(|rect| [rect.min.x, rect.min.y, rect.max.x, rect.max.y]);
        let sizes = stage.breeds.iter().flat_map(|breed| breed.size.to_array());
        let valid = sizes
            .chain(sides.map(i32::saturating_abs))
            .all(|length| (0..=px(MAX_ARENA_SIZE)).contains(&length));
        if valid && stage.arena.is_valid() { Ok(stage) } else { Err(Malformed) }
    }
}
