//! What a client is told once, so that a host's own arena needs nothing on the client.

use gobsmack_motion::px;
use gobsmack_motion::siege::{Arena, Breed};
use serde::{Deserialize, Serialize};

use crate::{Difficulty, Malformed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub arena: Arena,
    pub breeds: Vec<Breed>,
    pub difficulty: Difficulty,
    /// Runs here are played from the first wave by the usual rules, so their feats count.
    pub earnest: bool,
}

impl Stage {
    /// In pixels.
    pub const LONGEST: i32 = 8000;
    pub const MOST_LEDGES: usize = 64;

    /// Decodes a stage, and refuses one that is too large to draw.
    pub fn decode(bytes: &[u8]) -> Result<Stage, Malformed> {
        let stage: Stage = crate::decode(bytes)?;
        let Stage { arena, breeds, .. } = &stage;
        let ledges = arena.ledges.iter().chain([&arena.floor]);
        let boxes = breeds
            .iter()
            .flat_map(|breed| &breed.moves)
            .flat_map(|attack| [attack.blow, attack.warning])
            .flatten();
        let mut lengths = ledges
            .flat_map(|ledge| {
                [ledge.left, ledge.right, ledge.right.wrapping_sub(ledge.left), ledge.top]
            })
            .chain(arena.props.iter().flat_map(|prop| prop.feet.to_array()))
            .chain(breeds.iter().flat_map(|breed| breed.size.to_array()))
            .chain(
                boxes
                    .flat_map(|rect| [rect.min.x, rect.min.y, rect.max.x, rect.max.y])
                    .map(i32::saturating_abs),
            );
        let sound = lengths.all(|length| (0..=px(Stage::LONGEST)).contains(&length))
            && arena.ledges.len() <= Stage::MOST_LEDGES;
        drop(lengths);
        sound.then_some(stage).ok_or(Malformed)
    }
}
