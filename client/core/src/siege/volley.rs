//! The bolts in the air, and the wounds that the server has yet to confirm.

use gobsmack_motion::Tick;
use gobsmack_motion::siege::Bolt;
use gobsmack_protocol::EntityId;
use gobsmack_protocol::siege::Stage;

use super::{Cue, Field};

struct Flying {
    bolt: Bolt,
    /// The server flies the same bolt through the same view. A teammate's is only for show.
    own: bool,
}

struct Wound {
    tick: Tick,
    goblin: EntityId,
    damage: u8,
}

#[derive(Default)]
pub struct Volley {
    flying: Vec<Flying>,
    unconfirmed: Vec<Wound>,
}

impl Volley {
    pub fn fire(&mut self, bolt: Bolt) {
        self.flying.push(Flying { bolt, own: true });
    }

    pub fn mimic(&mut self, bolt: Bolt) {
        self.flying.push(Flying { bolt, own: false });
    }

    pub fn bolts(&self) -> impl Iterator<Item = &Bolt> {
        self.flying.iter().map(|flying| &flying.bolt)
    }

    pub fn fly(&mut self, tick: Tick, field: &mut Field, stage: &Stage, cues: &mut Vec<Cue>) {
        self.flying.retain_mut(|Flying { bolt, own }| {
            if !bolt.fly(&stage.arena) {
                cues.push(Cue::Fizzled { at: bolt.position });
                return false;
            }
            let targets = field.targets().map(|goblin| (goblin.id, goblin.hitbox));
            let Some(goblin) = bolt.first_hit(targets) else { return true };
            cues.push(Cue::Hit {
                goblin,
                at: bolt.position,
                heading: bolt.heading,
                own: own.then_some(tick),
            });
            if *own {
                field.wound(goblin, Bolt::DAMAGE);
                self.unconfirmed.push(Wound { tick, goblin, damage: Bolt::DAMAGE });
            }
            false
        });
    }

    /// The server has judged the inputs up to `applied`, so its word on life includes them.
    pub fn confirm(&mut self, applied: Tick) {
        self.unconfirmed.retain(|wound| wound.tick > applied);
    }

    /// Lets later bolts pass through a goblin that earlier ones will have killed, as on the server.
    pub fn foresee_wounds(&self, field: &mut Field) {
        self.unconfirmed.iter().for_each(|wound| field.wound(wound.goblin, wound.damage));
    }
}
