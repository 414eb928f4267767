//! Has a battle's art baked before it is needed.

use gobsmack_protocol::battle::Theme;

use super::{BattleScene, ModePresentation};
use crate::painter::{Art, Painter};

impl<S: ModePresentation> BattleScene<S> {
    /// The most pressing comes first, as there may not be room for it all.
    pub(super) fn prepare(&self, painter: &mut Painter) {
        let breeds = || self.game.stage().breeds.iter().enumerate();
        // Bosses are large, so only this wave's is kept.
        let is_due = |index: usize| self.game.status().theme == Theme::Boss(index as u8);
        let boss = breeds().filter(|(index, _)| is_due(*index));
        self.effects.prepare(painter);
        self.heroes.prepare(painter);
        for (index, _) in boss.chain(breeds().filter(|(_, breed)| !breed.boss)) {
            self.goblins.prepare(index, painter);
        }
        painter.prepare(Art::picture("lantern_light"));
    }
}
