//! Counts what is on the field, for the frame log.

use gobsmack_session::battle::Goblin;

use super::{BattleScene, ModePresentation};
use crate::camera::pixels;
use crate::frame_log::FrameCounts;

impl<S: ModePresentation> BattleScene<S> {
    pub(super) fn counts(&self) -> FrameCounts {
        let goblins = self.field.goblins.iter();
        let shows =
            |goblin: &&Goblin| S::VIEWPOINT.shows(&self.camera, pixels(goblin.body.position), 0.0);
        let bit = |goblin: &Goblin| 1u64.unbounded_shl(goblin.look.breed.into());
        FrameCounts {
            goblins: goblins.len(),
            dying: self.goblins.corpses().count(),
            bomb: self.effects.is_blasting(),
            breeds: goblins.filter(shows).fold(0, |breeds, goblin| breeds | bit(goblin)),
        }
    }
}
