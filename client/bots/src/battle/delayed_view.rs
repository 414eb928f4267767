//! A bot's reaction time: it acts on an old copy of the field, extrapolated to now.

use std::collections::VecDeque;

use gobsmack_gameplay::battle::BattleMode;
use gobsmack_gameplay::{Body, Rect, Tick};
use gobsmack_session::battle::{Field, Game};

/// More copies than fit in the slowest reaction.
const REMEMBERED: usize = 4;

#[derive(Default)]
pub struct DelayedView(VecDeque<(Tick, Field)>);

impl DelayedView {
    pub fn record<B: BattleMode>(&mut self, game: &Game<B>) {
        self.0.push_front((game.client_tick().tick, game.field().clone()));
        self.0.truncate(REMEMBERED);
    }

    /// The newest copy that is at least `reaction` ticks old, extrapolated to now.
    pub fn recall<B: BattleMode>(&self, game: &Game<B>, reaction: u32) -> Field {
        let now = game.client_tick().tick;
        let Some((then, field)) = self.0.iter().find(|(then, _)| now.since(*then) >= reaction)
        else {
            return Field::default();
        };
        let mut field = field.clone();
        let age = now.ahead_of(*then).min(60);
        for goblin in &mut field.goblins {
            let later = goblin.body.after(age);
            let position = game.stage().arena.impact(later.position).unwrap_or(later.position);
            let shift = position - goblin.body.position;
            goblin.body = Body { position, ..later };
            let moved = |rect: Rect| Rect { min: rect.min + shift, max: rect.max + shift };
            goblin.blow = goblin.blow.map(moved);
            goblin.hitbox = moved(goblin.hitbox);
        }
        field.missiles.iter_mut().for_each(|missile| missile.body = missile.body.after(age));
        field
    }
}
