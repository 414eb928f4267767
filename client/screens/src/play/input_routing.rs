//! Hands each press during play to the player whose it is.

use gobsmack_game::couch::{Couch, LocalPlayer};
use gobsmack_input::{Event, is_click};
use gobsmack_protocol::{ChatText, ClientMessage};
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
        let came = open && user.couch.admit(event);
        if came {
            ui.speaker.play(Effect::Revive);
            // The lone player's input state may hold what the newcomer pressed on the way in.
            if user.couch.local_players().len() == 2 {
                self.game_session.inputs[usize::from(user.couch.local_players()[0].place)]
                    .forget(event.device());
            }
        }
        came
    }

    /// On a couch the pause menu answers to whoever opened it, as the others may still be fighting.
    pub(super) fn may_work_pause(&self, event: &Event, couch: &Couch) -> bool {
        let by_mouse = matches!(event, Event::Point { .. }) || is_click(event);
        let pauser = self.pauser(couch).filter(|_| couch.is_shared() && !by_mouse);
        pauser.is_none_or(|pauser| pauser.device == event.device())
    }

    /// Whom the pause menu offers to take off the couch.
    pub(super) fn leaver(&self, couch: &Couch) -> Option<LocalPlayer> {
        couch.orphan().or(self.pauser(couch)).or(couch.local_players().last().copied())
    }

    fn pauser(&self, couch: &Couch) -> Option<LocalPlayer> {
        couch.owner(self.paused_by?)
    }

    /// Keeps the heroes of those who are in a menu, the chat or their cards from acting.
    pub(super) fn suspend_input_state(&mut self, ui: &Ui, user: &User) {
        let typing = self.chat_box.is_open() || self.page.is_some();
        let covered = !matches!(self.overlay, Overlay::None);
        for local_player in user.couch.local_players() {
            let asked = self.game_session.is_asking_place(local_player.place);
            let owns_input = typing
                && ui
                    .input_owner
                    .is_none_or(|input_owner| local_player.device == Some(input_owner));
            self.game_session.inputs[usize::from(local_player.place)]
                .set_suspended(covered || owns_input || asked, ui.now);
        }
    }

    /// Follows what a player holds while a menu has them. Says whether the event is to be ignored,
    /// as mashing that would take a card.
    pub(super) fn follow_suspended_input_state(
        &mut self,
        event: &Event,
        ui: &Ui,
        user: &User,
    ) -> bool {
        let Some(device) = event.device() else {
            self.game_session.release_all();
            return false;
        };
        let Some(local_player) = user.couch.owner(device) else { return false };
        let is_picking = matches!(self.overlay, Overlay::None)
            && !self.chat_box.is_open()
            && self.game_session.is_asking(device, &user.couch);
        let input_state = &mut self.game_session.inputs[usize::from(local_player.place)];
        let is_typed = self.chat_box.is_open() && matches!(event, Event::Press(_));
        if !input_state.is_suspended() || is_typed {
            return false;
        }
        let ignored = is_picking && input_state.is_mashing(event, ui.now);
        input_state.event(event, ui.now);
        if ignored {
            self.mashed_at = Some(ui.now);
        }
        ignored
    }

    pub(super) fn steer(&mut self, event: &Event, ui: &mut Ui, user: &mut User) -> Option<()> {
        let device = event.device()?;
        let seat = self.game_session.seat_of(device, &user.couch);
        let online = self.is_online();
        let bound = self.game_session.is_bound(event, &user.couch);
        if !bound {
            self.scoreboard.hold(event);
        }
        let place = user.couch.owner(device)?.place;
        let input_state = &mut self.game_session.inputs[usize::from(place)];
        if !input_state.is_suspended() {
            input_state.event(event, ui.now);
        }
        let session = self.game_session.link.session()?;
        self.game_session.scene.as_mut()?.event(event, seat, session, ui);
        let call = quick_chat::of(session.welcome().room_settings.mode)
            .find(|call| online && !bound && call.is_given(event))?;
        session.send(ClientMessage::Say(seat?, ChatText::new(call.title)));
        None
    }
}
