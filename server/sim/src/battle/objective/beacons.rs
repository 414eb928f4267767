//! Light the beacons: each needs somebody to stand by it, and goblins put them out.

use gobsmack_gameplay::seconds;
use gobsmack_protocol::battle::Outcome;

use super::{ActiveObjective, FULL};
use crate::battle::{Battle, ModeRules};

/// Goblins go for a burning beacon only if it is much nearer than any hero.
pub const LURE: i32 = 50;
const LIGHTING_TIME: u32 = seconds(4);
/// A beacon that has caught has this level. It burns until blows bring it below [`FULL`].
const BLAZING: u32 = 2 * FULL;
/// A blow does this many times the harm that it does the gate.
const FRAILTY: u32 = 6;

impl<M: ModeRules> Battle<M> {
    pub(super) fn step_beacons(&mut self, objective: &mut ActiveObjective) -> Option<Outcome> {
        let raided = std::mem::take(&mut self.horde.raided);
        for ((feet, level), raided) in objective.sites.iter_mut().zip(raided) {
            let is_tended = self.standing_by(*feet).next().is_some();
            let kindled = *level + if is_tended { FULL / LIGHTING_TIME } else { 0 };
            let battered = level.saturating_sub(raided * FRAILTY * FULL / 100);
            *level = match *level {
                _ if is_tended && kindled >= FULL => BLAZING,
                ..FULL => kindled,
                _ if battered < FULL => 0,
                _ => battered,
            };
        }
        objective.sites.iter().all(|(_, level)| *level >= FULL).then_some(Outcome::Won)
    }
}
