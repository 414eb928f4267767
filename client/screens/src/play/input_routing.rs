//! Routes each event during play to the player who owns its device.

use gobsmack_game::couch::{Couch, LocalPlayer};
use gobsmack_input::commands::{WATCH, for_call};
use gobsmack_input::{Event, is_click};
use gobsmack_protocol::ClientMessage;
use gobsmack_sound::Effect;
use gobsmack_ui::Ui;

use super::{Overlay, Play, quick_chat};
use crate::User;

impl Play {
    /// Says whether an event has brought someone onto the couch.
    pub(super) fn admit(&mut self, event: &Event, ui: &mut Ui, user: &mut User) -> bool {
        let open = match self.overlay {
            Overlay::Lobby(_) => false,
            // A lone player who has paused may have done so to pick up a pad.
            Overlay::Pause(_) => user.couch.is_shared(),
            _ => !self.game_session.is_bound(event, &user.couch),
        };
        let joined = open && user.couch.admit(event);
        if joined {
            ui.speaker.play(Effect::Revive);
            // Until now the first player had every device, so drop what they hold on this one.
            if user.couch.local_players().len() == 2 {
                self.game_session.inputs[usize::from(user.couch.local_players()[0].local_index)]
                    .forget(event.device());
            }
        }
        joined
    }

    /// On a couch the pause menu answers to whoever opened it, as the others may still be fighting.
    pub(super) fn may_use_pause_menu(&self, event: &Event, couch: &Couch) -> bool {
        let by_mouse = matches!(event, Event::Point { .. }) || is_click(event);
        let pauser = self.pauser(couch).filter(|_| couch.is_shared() && !by_mouse);
        pauser.is_none_or(|pauser| pauser.device == event.device())
    }

    /// Whom the pause menu offers to take off the couch.
    pub(super) fn leaver(&self, couch: &Couch) -> Option<LocalPlayer> {
        couch.orphan().or(self.pauser(couch)).or(couch.local_players().last().copied())
    }

    pub(super) fn pauser(&self, couch: &Couch) -> Option<LocalPlayer> {
        couch.owner(self.paused_by?)
    }

    /// Keeps the heroes of those who are in a menu, the chat or their cards from acting.
    pub(super) fn suspend_inputs(&mut self, ui: &Ui, user: &User) {
        let typing = self.chat_box.is_open() || self.subpage.is_some();
        let covered = !matches!(self.overlay, Overlay::None);
        for player in user.couch.local_players() {
            let asked = self.game_session.is_prompting_player(player.local_index);
            let owns_input =
                typing && ui.input_owner.is_none_or(|owner| player.device == Some(owner));
            self.game_session.inputs[usize::from(player.local_index)]
                .set_suspended(covered || owns_input || asked, ui.now);
        }
    }

    /// Tracks what a player holds while their input is suspended. Returns true if the event is
    /// button mashing, which must not pick a card.
    pub(super) fn track_suspended_input(&mut self, event: &Event, ui: &Ui, user: &User) -> bool {
        let Some(device) = event.device() else {
            self.game_session.release_all();
            return false;
        };
        let Some(player) = user.couch.owner(device) else { return false };
        let is_picking = matches!(self.overlay, Overlay::None)
            && !self.chat_box.is_open()
            && self.game_session.is_asking(device, &user.couch);
        let input = &mut self.game_session.inputs[usize::from(player.local_index)];
        let is_typed = self.chat_box.is_open() && matches!(event, Event::Press(_));
        if !input.is_suspended() || is_typed {
            return false;
        }
        let ignored = is_picking && input.is_mashing(event, ui.now);
        input.event(event, ui.now);
        if ignored {
            self.mashed_at = Some(ui.now);
        }
        ignored
    }

    pub(super) fn gameplay_event(&mut self, event: &Event, ui: &mut Ui, user: &mut User) {
        let Some(device) = event.device() else { return };
        let seat = self.game_session.seat_of(device, &user.couch);
        let online = self.is_online();
        let bound = self.game_session.is_bound(event, &user.couch);
        if !bound {
            self.scoreboard.hold(event);
        }
        let Some(player) = user.couch.owner(device) else { return };
        let input = &mut self.game_session.inputs[usize::from(player.local_index)];
        if !input.is_suspended() {
            input.event(event, ui.now);
        }
        let Some(session) = self.game_session.link.session() else { return };
        let Some(scene) = &mut self.game_session.scene else { return };
        // A pad's B watches another for the fallen and backs out of a stall. Only otherwise is it a call.
        let is_down = |seat| scene.entries().iter().any(|entry| entry.seat == seat && entry.down);
        let is_taken = WATCH.is_given(event)
            && seat.is_some_and(|seat| scene.is_asking(seat) || is_down(seat));
        scene.event(event, seat, session, ui);
        let mode = session.welcome().room_settings.mode;
        if online
            && !bound
            && !is_taken
            && let Some(seat) = seat
            && let Some(call) = quick_chat::calls(mode).find(|call| for_call(*call).is_given(event))
        {
            session.send(ClientMessage::Call(seat, call));
        }
    }
}
