//! Hands each press during play to the player whose it is.

use gobsmack_gameplay::Seat;
use gobsmack_protocol::{ChatText, ClientMessage};
use gobsmack_sound::Effect;

use super::{Overlay, Play, calls};
use crate::couch::LocalPlayer;
use crate::input::{Device, Event};
use crate::menu::is_click;
use crate::screen::App;

impl Play {
    pub(super) fn seat_of(&self, device: Device, app: &App) -> Option<Seat> {
        self.game_session.link.latest()?.welcome().seat(app.couch.owner(device)?.place)
    }

    pub(super) fn is_seated(&self) -> bool {
        self.game_session.link.latest().is_some_and(|session| !session.welcome().seats.is_empty())
    }

    /// Whether the player who holds a device has been put a question.
    pub(super) fn is_asking(&self, device: Device, app: &App) -> bool {
        let asked = self.game_session.scene.as_ref().zip(self.seat_of(device, app));
        asked.is_some_and(|(scene, seat)| scene.is_asking(seat))
    }

    /// A hero's action wins over a command that is on the same key.
    pub(super) fn is_bound(&self, event: &Event, app: &App) -> bool {
        let keys = &self.game_session.input_state[usize::from(app.couch.local_players()[0].place)]
            .legend
            .keys;
        event.pressed().is_some_and(|source| !keys.buttons(source).is_empty())
    }

    /// Says whether an event has brought someone onto the couch.
    pub(super) fn admit(&mut self, event: &Event, app: &mut App) -> bool {
        let open = match self.overlay {
            Overlay::Lobby(_) => false,
            // A lone player who has paused may have done so to pick up a pad.
            Overlay::Pause(_) => app.couch.is_shared(),
            _ => !self.is_bound(event, app),
        };
        let came = open && app.couch.admit(event);
        if came {
            app.speaker.play(Effect::Revive);
            // The lone player's input state may hold what the newcomer pressed on the way in.
            if app.couch.local_players().len() == 2 {
                self.game_session.input_state[usize::from(app.couch.local_players()[0].place)]
                    .forget(event.device());
            }
        }
        came
    }

    /// On a couch the pause menu answers to whoever opened it, as the others may still be fighting.
    pub(super) fn may_work_pause(&self, event: &Event, app: &App) -> bool {
        let by_mouse = matches!(event, Event::Point { .. }) || is_click(event);
        let pauser = self.pauser(app).filter(|_| app.couch.is_shared() && !by_mouse);
        pauser.is_none_or(|pauser| pauser.device == event.device())
    }

    /// Whom the pause menu offers to take off the couch.
    pub(super) fn leaver(&self, app: &App) -> Option<LocalPlayer> {
        app.couch.orphan().or(self.pauser(app)).or(app.couch.local_players().last().copied())
    }

    fn pauser(&self, app: &App) -> Option<LocalPlayer> {
        app.couch.owner(self.paused_by?)
    }

    /// Keeps the heroes of those who are in a menu, the chat or their cards from acting.
    pub(super) fn suspend_input_state(&mut self, app: &App) {
        let typing = self.talk.is_open() || self.page.is_some();
        let covered = !matches!(self.overlay, Overlay::None);
        for local_player in app.couch.local_players() {
            let seat = self
                .game_session
                .link
                .latest()
                .and_then(|session| session.welcome().seat(local_player.place));
            let asked = self
                .game_session
                .scene
                .as_ref()
                .zip(seat)
                .is_some_and(|(scene, seat)| scene.is_asking(seat));
            let is_typist =
                typing && app.typist.is_none_or(|typist| local_player.device == Some(typist));
            self.game_session.input_state[usize::from(local_player.place)]
                .set_suspended(covered || is_typist || asked, app.now);
        }
    }

    /// Follows what a player holds while a menu has them. Says whether the event is to be ignored,
    /// as mashing that would take a card.
    pub(super) fn follow_suspended_input_state(&mut self, event: &Event, app: &App) -> bool {
        let Some(device) = event.device() else {
            self.game_session.let_go();
            return false;
        };
        let Some(local_player) = app.couch.owner(device) else { return false };
        let is_picking = matches!(self.overlay, Overlay::None)
            && !self.talk.is_open()
            && self.is_asking(device, app);
        let input_state = &mut self.game_session.input_state[usize::from(local_player.place)];
        let is_typed = self.talk.is_open() && matches!(event, Event::Press(_));
        if !input_state.is_suspended() || is_typed {
            return false;
        }
        let ignored = is_picking && input_state.is_mashing(event, app.now);
        input_state.event(event, app.now);
        if ignored {
            self.mashed_at = Some(app.now);
        }
        ignored
    }

    pub(super) fn steer(&mut self, event: &Event, app: &mut App) -> Option<()> {
        let device = event.device()?;
        let seat = self.seat_of(device, app);
        let online = self.is_online();
        let bound = self.is_bound(event, app);
        if !bound {
            self.scoreboard.hold(event);
        }
        let place = app.couch.owner(device)?.place;
        let input_state = &mut self.game_session.input_state[usize::from(place)];
        if !input_state.is_suspended() {
            input_state.event(event, app.now);
        }
        let session = self.game_session.link.session()?;
        self.game_session.scene.as_mut()?.event(event, seat, session, app);
        let call = calls::of(session.welcome().room_settings.mode)
            .find(|call| online && !bound && call.is_given(event))?;
        session.send(ClientMessage::Say(seat?, ChatText::new(call.title)));
        None
    }
}
