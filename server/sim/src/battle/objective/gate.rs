//! Hold the gate: goblins and a ram go for it, and its damage lasts until the next boss.

use gobsmack_gameplay::cards::Stat;
use gobsmack_gameplay::seconds;
use gobsmack_protocol::battle::Outcome;

use super::{ActiveObjective, FULL};
use crate::battle::{Battle, ModeRules, SpawnSource};

/// Goblins turn on a hero only when the hero is this many times nearer, in hundredths.
pub const LURE: i32 = 500;
/// An engineer would take this long to mend all of it.
const REPAIR_TIME: u32 = seconds(50);

#[derive(Clone, Copy)]
pub struct GateLife(u32);

impl Default for GateLife {
    fn default() -> GateLife {
        GateLife(FULL)
    }
}

impl<M: ModeRules> Battle<M> {
    /// One that was broken has been patched up to half. On a map with no gate, it stands where the heroes arrive.
    pub(super) fn begin_gate(&mut self, objective: &mut ActiveObjective) {
        let feet = self.mode.gate().unwrap_or(self.mode.start());
        let life = if self.gate_life.0 == 0 { FULL / 2 } else { self.gate_life.0 };
        objective.sites.push((feet, life));
        self.build("battering_ram", SpawnSource::Toward(feet));
    }

    pub(super) fn step_gate(&mut self, objective: &mut ActiveObjective) -> Option<Outcome> {
        let (feet, life) = &mut objective.sites[0];
        let menders = self.standing_by(*feet).map(|player| player.build.stat(Stat::Repair) as u32);
        let mended = menders.sum::<u32>() * FULL / REPAIR_TIME;
        let damage = std::mem::take(&mut self.horde.raided[0]) * FULL / 100;
        *life = (*life + mended).min(FULL).saturating_sub(damage);
        self.gate_life = GateLife(*life);
        (*life == 0).then_some(Outcome::Lost)
    }
}
