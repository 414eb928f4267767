//! Gives each event to whichever of the chat, a page, an overlay and the heroes is on top.

use gobsmack_protocol::ClientMessage;

use super::choice::Choice;
use super::players::Exit;
use super::{Overlay, Page, Play, RESULTS_LISTEN};
use crate::commands::{PAUSE, RESTART};
use crate::input::{Device, Event};
use crate::menu::opens_chat;
use crate::screen::App;

impl Play {
    pub(super) fn page_event(&mut self, event: &Event, app: &mut App) -> Option<Choice> {
        let exit = match self.page.as_mut()? {
            Page::Players => self.players.event(event, &mut self.game_session.link, app)?,
            Page::Scoreboard(back) => back.event_or((), event, app).map(|()| Exit::Back)?,
            Page::Screen(screen) => screen.event(event, app).map(|_| Exit::Back)?,
        };
        self.page = None;
        matches!(exit, Exit::Chat).then_some(Choice::Chat)
    }

    pub(super) fn talk_event(&mut self, event: &Event, app: &App) -> Option<Choice> {
        let seat = event.device().and_then(|device| self.seat_of(device, app));
        let chat_text = self.talk.event(event, app)?;
        let session = self.game_session.link.session()?;
        session.send(ClientMessage::Say(
            seat.or(session.welcome().seats.first().copied())?,
            chat_text,
        ));
        None
    }

    pub(super) fn overlay_event(&mut self, event: &Event, app: &mut App) -> Option<Choice> {
        let online = self.is_online();
        let selecting = self.is_asking(Device::Desk, app) || !matches!(self.overlay, Overlay::None);
        if online && self.is_seated() && !self.is_bound(event, app) && opens_chat(event, selecting)
        {
            return Some(Choice::Chat);
        }
        if self.admit(event, app) {
            return None;
        }
        let pulled = matches!(event, Event::Unplugged(pad) if app.couch.owner(*pad).is_some());
        let unattended = !online && (pulled || *event == Event::FocusLost);
        let pausing = self.pause_button.event(event, app) || PAUSE.is_given(event) || unattended;
        let may_work_pause = self.may_work_pause(event, app);
        let session = self.game_session.link.session()?;
        match &mut self.overlay {
            Overlay::None | Overlay::CountIn(_) if pausing => {
                self.paused_by = event.device();
                self.pause(app);
                None
            }
            Overlay::None => {
                self.steer(event, app);
                None
            }
            Overlay::Lobby(lobby) => lobby.event(event, session, app),
            Overlay::CountIn(_) => None,
            Overlay::Pause(_) if PAUSE.is_given(event) => Some(Choice::Resume),
            Overlay::Pause(_) if !may_work_pause => None,
            Overlay::Pause(menu) => menu.event_or(Choice::Resume, event, app),
            Overlay::Results { age, .. } if *age < RESULTS_LISTEN => None,
            Overlay::Results { .. } if RESTART.is_given(event) => Some(Choice::Restart),
            Overlay::Results { menu, .. } => menu.event_or(Choice::Leave, event, app),
        }
    }

    /// The chat or a page can be closed from outside, as when a run ends, and its pad can be pulled.
    pub(super) fn settle_typing(&self, app: &mut App) {
        let open = self.talk.is_open() || self.page.is_some();
        app.typist = app
            .typist
            .filter(|device| open && app.couch.is_shared() && app.couch.owner(*device).is_some());
        if !open && app.video.text_input().is_active() {
            app.video.text_input().stop();
        }
    }
}
