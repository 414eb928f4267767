//! A move that gets a hero out of a blow's way is given back, so timing it beats spending it at once.

use gobsmack_gameplay::battle::{Action, Change};
use gobsmack_gameplay::{Rect, Tick, millis, px};
use gobsmack_protocol::battle::GameEvent;

use super::ModeRules;
use super::combat::CombatContext;
use super::strike::Striker;

/// A blow must land within this time of the move.
const WINDOW: u32 = millis(400);
const ARMS_LENGTH: i32 = px(160);

/// A move that is used the moment it is back was not timed. This also breaks any chain of them.
const READY_FOR: u32 = millis(600);
const EXTRA_SAFETY: u32 = millis(1000);

#[derive(Default)]
pub struct MoveTiming {
    /// In inputs.
    ready_for: u32,
    /// Where the hero was when they last timed their move, and when. A close call uses it up.
    escape: Option<(Rect, Tick)>,
}

impl MoveTiming {
    /// Call for each input, with the hero as it was before that.
    pub fn note(&mut self, tick: Tick, hitbox: Rect, was_ready: bool, has_moved: bool) {
        if has_moved {
            self.escape = (self.ready_for >= READY_FOR).then_some((hitbox, tick));
        }
        self.ready_for = if was_ready && !has_moved { self.ready_for.saturating_add(1) } else { 0 };
    }
}

impl<M: ModeRules> CombatContext<'_, M> {
    /// Call for each input, with its tick, before its attacks. Like any blow, it is judged as the player saw it.
    pub fn judge_close_call(&mut self, tick: Tick, first_unseen: Tick) {
        let player = &self.striker.player;
        let is_open =
            |(_, began): &(Rect, Tick)| tick.since(*began) <= WINDOW && player.is_mortal();
        let Some((hitbox, began)) = player.move_timing.escape.filter(is_open) else { return };
        let mut seen = (first_unseen.0..=self.striker.view.0).map(Tick);
        if tick == began && self.is_wound_up_at(hitbox)
            || seen.any(|seen| self.is_struck(hitbox, seen))
        {
            let Striker { player, events, .. } = &mut self.striker;
            player.move_timing.escape = None;
            player.shield(EXTRA_SAFETY);
            player.announce(Change::Recharge);
            events.send(player.seat, GameEvent::CloseCall { seat: player.seat });
        }
    }

    /// Most moves stop a goblin that is this near, so its blow would never come.
    fn is_wound_up_at(&self, hitbox: Rect) -> bool {
        let near = self.history.at(self.striker.view).goblins.touching(hitbox.grown(ARMS_LENGTH));
        near.filter(|(seen, _)| seen.action == Action::WindUp)
            .filter_map(|(seen, _)| self.striker.horde.goblins.get(seen.key)?.reach())
            .any(|reach| reach.touches(hitbox))
    }

    fn is_struck(&self, hitbox: Rect, tick: Tick) -> bool {
        let frame = self.history.at(tick);
        frame.blows_on(hitbox, hitbox.foot(), self.striker.mode.arena()).next().is_some()
            || frame.missiles_on(hitbox).next().is_some()
    }
}
