//! Gives each event to whichever of the chat, a page, an overlay and the heroes is on top.

use gobsmack_input::commands::PAUSE;
use gobsmack_input::{Device, Event, opens_chat};
use gobsmack_protocol::ClientMessage;
use gobsmack_ui::Ui;

use super::choice::Choice;
use super::players::Exit;
use super::{Overlay, Play, Subpage, lobby, next_run};
use crate::{Connector, User, host_page};

impl Play {
    pub(super) fn page_event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        user: &mut User,
        connector: &mut Connector,
    ) -> Option<Choice> {
        let exit = match self.subpage.as_mut()? {
            Subpage::Players => self.players.event(event, &mut self.game_session.link, ui)?,
            Subpage::Scoreboard => self.scoreboard.is_closed_by(event, ui).then_some(Exit::Back)?,
            Subpage::NextRun(page) => {
                if let next_run::Exit::Accept { settings, bots } = page.event(event, ui)? {
                    self.game_session.send(ClientMessage::SetRoomSettings(settings));
                    self.bring_bots(bots, connector);
                }
                Exit::Back
            }
            Subpage::Heroes(page) => {
                let before = user.player_infos();
                let is_closed = page.is_closed_by(event, ui, user);
                if let Some(session) = self.game_session.link.session()
                    && user.player_infos() != before
                {
                    lobby::send_player_infos(session, user);
                }
                is_closed.then_some(Exit::Back)?
            }
            Subpage::Hosting(page) => {
                if let host_page::Exit::MoveTo(server) = page.event(event, ui)? {
                    self.move_party(server);
                }
                Exit::Back
            }
            Subpage::Screen(screen) => {
                screen.event(event, ui, user, connector).map(|_| Exit::Back)?
            }
        };
        self.subpage = None;
        matches!(exit, Exit::Chat).then_some(Choice::Chat)
    }

    pub(super) fn chat_event(&mut self, event: &Event, ui: &mut Ui, user: &User) {
        let seat = event.device().and_then(|device| self.game_session.seat_of(device, &user.couch));
        if let Some(text) = self.chat_box.event(event, ui)
            && let Some(session) = self.game_session.link.session()
            && let Some(seat) = seat.or(session.welcome().seats.first().copied())
        {
            session.send(ClientMessage::Say(seat, text));
        }
    }

    pub(super) fn overlay_event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        user: &mut User,
    ) -> Option<Choice> {
        let online = self.is_online();
        let selecting = self.game_session.is_asking(Device::Keyboard, &user.couch)
            || !matches!(self.overlay, Overlay::None);
        if online
            && self.game_session.is_seated()
            && !self.game_session.is_bound(event, &user.couch)
            && opens_chat(event, selecting)
        {
            return Some(Choice::Chat);
        }
        if self.admit(event, ui, user) {
            return None;
        }
        let unplugged = matches!(event, Event::Unplugged(pad) if user.couch.owner(*pad).is_some());
        let unattended =
            !online && !self.destination.is_autoplay() && (unplugged || *event == Event::FocusLost);
        let pausing = self.pause_button.event(event, ui) || PAUSE.is_given(event) || unattended;
        let may_use_pause_menu = self.may_use_pause_menu(event, &user.couch);
        let session = self.game_session.link.session()?;
        match &mut self.overlay {
            Overlay::None | Overlay::CountIn(_) if pausing => {
                self.paused_by = event.device();
                self.pause(&user.couch);
                None
            }
            Overlay::None => {
                self.gameplay_event(event, ui, user);
                None
            }
            Overlay::Lobby(lobby) => lobby.event(event, session, ui, user),
            Overlay::CountIn(_) => None,
            Overlay::Pause(_) if PAUSE.is_given(event) => Some(Choice::Resume),
            Overlay::Pause(_) if !may_use_pause_menu => None,
            Overlay::Pause(menu) => menu.event(event, ui),
            Overlay::Results(results) => results.event(event, ui),
        }
    }

    /// Releases the input if the chat or page has closed, as when a run ends, or if its owner's pad
    /// has been unplugged.
    pub(super) fn update_input_owner(&self, ui: &mut Ui, user: &User) {
        let open = self.chat_box.is_open() || self.subpage.is_some();
        let owner_is_here = ui.input_owner.is_some_and(|device| user.couch.owner(device).is_some());
        if !(open && user.couch.is_shared() && owner_is_here) {
            ui.input_owner = None;
        }
        if !open {
            ui.window.text_input = false;
        }
    }
}
