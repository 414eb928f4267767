//! Where every hitbox was during the last second, so that an input is judged against what its
//! player saw.

use gobsmack_motion::{Rect, Tick};

use super::arrows::ArrowKey;
use super::bestiary::Bestiary;
use super::horde::{GoblinKey, Horde};
use crate::grid::Grid;

/// More than the oldest view that an input can have, plus the latest that it can be applied.
const FRAMES: usize = 64;

#[derive(Default)]
pub struct Frame {
    pub goblins: Grid<GoblinKey>,
    pub blows: Vec<(GoblinKey, Rect)>,
    pub arrows: Vec<(ArrowKey, Rect)>,
}

pub struct History([Frame; FRAMES]);

impl Default for History {
    fn default() -> History {
        History(std::array::from_fn(|_| Frame::default()))
    }
}

impl History {
    pub fn record(&mut self, now: Tick, horde: &Horde, bestiary: &Bestiary) {
        let frame = &mut self.0[now.0 as usize % FRAMES];
        let goblins = || horde.iter().map(|(key, goblin)| (key, goblin, &bestiary[goblin.breed]));
        let hitboxes =
            goblins().map(|(key, goblin, traits)| (key, traits.breed.hitbox(goblin.body.position)));
        frame.goblins.refill(hitboxes);
        frame.arrows.clear();
        frame.arrows.extend(horde.arrows.in_flight(now));
        frame.blows.clear();
        frame.blows.extend(
            goblins().filter_map(|(key, goblin, traits)| Some((key, goblin.blow(traits)?))),
        );
    }

    pub fn at(&self, tick: Tick) -> &Frame {
        &self.0[tick.0 as usize % FRAMES]
    }
}
