//! The room before a run: who is there, what they wear, and who is ready.

mod seat_card;

use anyhow::Result;
use gobsmack_game::unlocks::kit_for;
use gobsmack_game::wording::{mode_name, room_settings_title};
use gobsmack_gameplay::SEATS;
use gobsmack_input::commands::RESTART;
use gobsmack_input::{Event, is_back};
use gobsmack_locale::tr;
use gobsmack_net::Link;
use gobsmack_protocol::{ClientMessage, Player, ReadyCheckState};
use gobsmack_session::Session;
use gobsmack_sound::Effect;
use gobsmack_ui::widgets::{board, column, grid, heading, main_button, row, strip, text, title};
use gobsmack_ui::{Change, Node, Tone, Ui, View};

use super::choice::{Captions, Choice};
use super::seat_hint;
use crate::page::{backdrop, page};
use crate::{User, guests, outfit};

pub struct LobbyScreen {
    hosting: bool,
    view: View<Choice>,
    ready: bool,
    /// As it was in the last frame.
    ready_check: Option<ReadyCheckState>,
}

impl LobbyScreen {
    pub fn new(hosting: bool) -> LobbyScreen {
        LobbyScreen { hosting, view: View::default(), ready: false, ready_check: None }
    }

    /// Gives the choices that are not the lobby's own to deal with.
    pub fn event(
        &mut self,
        event: &Event,
        session: &mut Session,
        ui: &mut Ui,
        user: &mut User,
    ) -> Option<Choice> {
        if guests::event(event, session.welcome().room_settings.mode, ui, user) {
            if event.pressed().is_some() {
                send_player_infos(session, user);
            }
            return None;
        }
        if is_back(event) {
            // Leaving takes two presses, so that one too many after the chat does not leave the room.
            let leaving = self.view.focus() == Some(&Choice::Leave);
            self.view.set_focus(Choice::Leave);
            return leaving.then_some(Choice::Leave);
        }
        // A second R, after the one that left the results, plays again.
        let (choice, change) = match RESTART.is_given(event) {
            true => (Choice::Ready, Change::Step(1)),
            false => self.view.change(event, ui)?,
        };
        match choice {
            Choice::Ready => self.ready = !self.ready,
            Choice::Outfit(dial) => {
                dial.turn(change, session.welcome().room_settings.mode, &mut user.career)
            }
            other => return Some(other),
        }
        if choice == Choice::Ready {
            session.send(ClientMessage::Ready(self.ready));
        } else {
            send_player_infos(session, user);
        }
        None
    }

    /// Tells a new connection what the last one was told.
    pub fn resend_state(&self, session: &mut Session, user: &User) {
        send_player_infos(session, user);
        session.send(ClientMessage::Ready(self.ready));
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        user: &mut User,
        link: &Link,
        captions: Captions,
        code: Option<String>,
        chat: Node,
    ) -> Result<()> {
        let Some(session) = link.latest() else { return Ok(()) };
        guests::drop_unplugged(&mut user.couch, &ui.devices);
        backdrop(ui)?;
        let before = std::mem::replace(&mut self.ready_check, session.ready_check());
        if before != self.ready_check
            && matches!(
                self.ready_check,
                Some(
                    ReadyCheckState::Starting { seconds: ..=3 }
                        | ReadyCheckState::Resuming { seconds: ..=3, .. }
                )
            )
        {
            ui.speaker.play(Effect::MenuSelect);
        }
        let settings = &session.welcome().room_settings;
        let count = session.roster().len();
        let ready = session.roster().iter().filter(|player| player.ready).count();
        ui.window.set_subtitle(tr!(
            "lobby-title",
            mode = mode_name(settings.mode),
            ready = ready,
            count = count
        ));
        let waiting =
            seat_hint::waiting(link, &user.couch).map(|line| text(line).tone(Tone::Accent));
        let ready_count = text(tr!("lobby-ready-count", ready = ready, count = count));
        let status = strip([self.status(code)])
            .with((!self.is_resuming()).then_some(ready_count))
            .with(waiting);
        let room =
            column([seats(session, user, ui).grow(), chat.inert().min_height(110.0)]).gap(22.0);
        let body = row([self.menu(session, user, captions).share(1.0), room.share(1.7)])
            .gap(20.0)
            .stretch();
        let footer = [row([status.gap(22.0)]).centred().grow()];
        self.view.regrow(ui);
        self.view.draw(ui, page(title(room_settings_title(settings)), 1200.0, body, footer));
        Ok(())
    }

    /// Heroes are then as they were saved, and there is nothing to choose.
    fn is_resuming(&self) -> bool {
        matches!(self.ready_check, Some(ReadyCheckState::Resuming { .. }))
    }

    fn status<'a>(&self, code: Option<String>) -> Node<'a, Choice> {
        let starting = match self.ready_check {
            Some(ReadyCheckState::Waiting) if let Some(code) = code => {
                let words =
                    format!("{}  ·  {}", tr!("lobby-private"), tr!("lobby-code", code = code));
                return text(words).tone(Tone::Info);
            }
            Some(ReadyCheckState::Waiting) => return text(tr!("lobby-public")).tone(Tone::Quiet),
            Some(ReadyCheckState::Starting { seconds }) => {
                tr!("lobby-countdown", seconds = seconds)
            }
            Some(ReadyCheckState::Resuming { seconds, .. }) => {
                tr!("lobby-resuming", seconds = seconds)
            }
            None => tr!("play-starting"),
        };
        heading(starting, 20).tone(Tone::Accent)
    }

    fn menu<'a>(&self, session: &Session, user: &User, captions: Captions) -> Node<'a, Choice> {
        use Choice::*;
        if self.is_resuming() {
            let saved = board([text(tr!("lobby-resuming.note")).centred()]).centred().grow();
            let buttons = [Chat, Players, Leave].map(|choice| captions.button(choice));
            return column([saved]).with(buttons).gap(10.0);
        }
        let settings = &session.welcome().room_settings;
        let mode = settings.mode;
        let ready = if self.ready {
            main_button(tr!("play-menu-not-ready"), Ready)
        } else {
            captions.button(Ready)
        };
        let outfit =
            outfit::hero_summary(mode, kit_for(settings, user.career.kit)).map(|summary| {
                board([
                    column(outfit::rows_for_run(settings, &user.career, Outfit)).gap(3.0),
                    summary,
                ])
            });
        let applies = |choice: &Choice| match choice {
            Hosting => self.hosting,
            Heroes => outfit::has_kits(mode) && settings.challenge.hero().is_none(),
            Setup => session.is_leader() && !session.maps().is_empty(),
            _ => true,
        };
        let others =
            [Invite, Heroes, Setup, Hosting, Chat, Players, Leave].into_iter().filter(applies);
        column([ready])
            .with(outfit)
            .child(grid(2, 10.0, others.map(|choice| captions.button(choice))))
            .gap(14.0)
    }
}

fn seats<'a>(session: &Session, user: &User, ui: &Ui) -> Node<'a, Choice> {
    let mode = session.welcome().room_settings.mode;
    let mut join_button = guests::join_button(&user.couch, &ui.devices);
    let guest_hint = |player: &Player| {
        let mut guests = user.couch.local_players().iter().skip(1);
        let guest =
            guests.find(|guest| session.welcome().seat(guest.local_index) == Some(player.seat))?;
        Some(guests::hint(guest, mode, &ui.devices))
    };
    let mut awaited = match session.ready_check() {
        Some(ReadyCheckState::Resuming { awaited, .. }) => 0..awaited,
        _ => 0..0,
    };
    let card = |index| match session.roster().iter().find(|player| player.seat.index() == index) {
        Some(player) => seat_card::taken(player, guest_hint(player), session),
        None if awaited.next().is_some() => seat_card::kept(),
        None => seat_card::open(join_button.take()),
    };
    grid(SEATS / 2, 14.0, (0..SEATS).map(card)).gap(26.0)
}

pub fn send_player_infos(session: &mut Session, user: &User) {
    for player_info in user.player_infos() {
        if let Some(seat) = session.welcome().seat(player_info.local_index) {
            session.send(ClientMessage::SetPlayerInfo(seat, player_info));
        }
    }
}
