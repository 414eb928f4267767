//! A goblin falls on its killer's screen as the blow lands, a round trip before the server says so.

use gobsmack_gameplay::Tick;
use gobsmack_protocol::{EntityId, View};

use super::{Cue, Field};

#[derive(Default)]
pub struct PredictedDeaths {
    /// The goblins that have been shown to die and are still in the newest snapshot, and when.
    shown: Vec<(EntityId, Tick)>,
    /// The last input that the server has judged.
    applied: Tick,
}

impl PredictedDeaths {
    pub fn contains(&self, goblin: EntityId) -> bool {
        self.shown.iter().any(|(id, _)| *id == goblin)
    }

    /// Cues each goblin that own hits have newly doomed, and each that the server has let live.
    pub fn update(&mut self, now: Tick, field: &Field, cues: &mut Vec<Cue>) {
        self.shown.retain(|(id, since)| {
            // Until its killing blow is judged, a snapshot's rounding may make it seem to have life left.
            let is_judged = *since <= self.applied;
            let survivor = field.goblin(*id).filter(|goblin| is_judged && !goblin.is_doomed());
            cues.extend(survivor.copied().map(Cue::Survived));
            survivor.is_none()
        });
        for goblin in field.goblins.iter().filter(|goblin| goblin.is_doomed()) {
            if !self.contains(goblin.id) {
                self.shown.push((goblin.id, now));
                cues.push(Cue::Died(*goblin));
            }
        }
    }

    pub fn confirm(&mut self, view: &View) {
        self.shown.retain(|(id, _)| view.entity(*id).is_some());
        if let Some(hero) = view.heroes.first() {
            self.applied = hero.applied;
        }
    }
}
