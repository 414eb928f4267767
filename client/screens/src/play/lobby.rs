//! The room before its first run: who is there, what they wear, and who is ready.

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::content::Content;
use gobsmack_game::couch::panel::is_shared;
use gobsmack_game::couch::{LocalPlayer, tag};
use gobsmack_game::modes::mode_info;
use gobsmack_game::unlocks::{self, KitSummary};
use gobsmack_game::wording::{mode_name, room_settings_title};
use gobsmack_gameplay::{SEATS, battle};
use gobsmack_input::{Event, is_back};
use gobsmack_locale::tr;
use gobsmack_net::Link;
use gobsmack_protocol::{ClientMessage, Mode, Player, ReadyCheckState, VoteTally};
use gobsmack_render::palette::{CREAM, EDGE, GOBLIN, GOLD, INK, LILAC, ROSE, livery};
use gobsmack_render::{Art, DrawParams, Painter, Style};
use gobsmack_session::Session;
use gobsmack_sound::Effect;
use gobsmack_ui::{Menu, Ui};

use super::choice::{Captions, Choice, column};
use super::seat_hint;
use crate::page::page;
use crate::{User, guests};

const TOP: f32 = 124.0;
const CARD: Vec2 = Vec2::new(325.0, 104.0);
const GAP: f32 = 6.0;
/// From the middle of the screen's top edge.
pub const CHAT_CORNER: Vec2 = Vec2::new(-186.0, 566.0);
pub const CHAT_SIZE: Vec2 = Vec2::new(656.0, 146.0);

pub struct LobbyScreen {
    menu: Menu<Choice>,
    ready: bool,
    /// As it was in the last frame.
    ready_check: Option<ReadyCheckState>,
}

impl LobbyScreen {
    pub fn new(mode: Mode, hosting: bool) -> LobbyScreen {
        use Choice::*;
        let is_dial = |choice: &Choice| matches!(choice, Kit | Hat);
        let rows = [Ready, Kit, Hat, Invite, Hosting, Chat, Players, Leave].into_iter();
        let menu =
            column(rows.filter(|row| !is_dial(row) || !mode_info(mode).kits.is_empty()), hosting);
        LobbyScreen { menu: menu.with_dials(is_dial), ready: false, ready_check: None }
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
            let leaving = self.menu.choice() == Choice::Leave;
            self.menu.select(usize::MAX);
            return leaving.then_some(Choice::Leave);
        }
        let (choice, step) = self.menu.turn(event, ui)?;
        let career = &mut *user.career;
        match choice {
            Choice::Ready => self.ready = !self.ready,
            Choice::Kit => unlocks::turn_kit(career, session.welcome().room_settings.mode, step),
            Choice::Hat => unlocks::turn_hat(career, step),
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
        labels: Captions,
    ) -> Result<()> {
        let Some(session) = link.latest() else { return Ok(()) };
        guests::drop_unplugged(&mut user.couch, &ui.devices);
        let waiting = seat_hint::waiting(link, &user.couch);
        let mut join_button = guests::join_button(&user.couch, &ui.devices);
        let room_settings = &session.welcome().room_settings;
        let roster = session.roster();
        let mode = room_settings.mode;
        let middle = page(ui, &room_settings_title(room_settings), 60.0)?;
        let before = std::mem::replace(&mut self.ready_check, session.ready_check());
        if before != self.ready_check
            && matches!(self.ready_check, Some(ReadyCheckState::Starting { seconds: ..=3 }))
        {
            ui.speaker.play(Effect::MenuSelect);
        }
        let guests = user.couch.local_players().iter().skip(1);
        let hint = |guest: &LocalPlayer| {
            (session.welcome().seat(guest.local_index), guests::hint(guest, mode, &ui.devices))
        };
        let hints: Vec<_> = guests.map(hint).collect();
        let painter = &mut ui.painter;
        let career = &*user.career;
        let ready = roster.iter().filter(|player| player.ready).count();
        let count = tr!("lobby-ready-count", ready = ready, count = roster.len());
        ui.window.set_subtitle(tr!(
            "lobby-title",
            mode = mode_name(mode),
            ready = ready,
            count = roster.len()
        ));
        let kind = if session.welcome().room.is_private() {
            tr!("lobby-private")
        } else {
            tr!("lobby-public")
        };
        let (line, style) = match self.ready_check {
            Some(ReadyCheckState::Waiting) => {
                (format!("{kind}  ·  {count}"), Style::centre(18, LILAC))
            }
            Some(ReadyCheckState::Starting { seconds }) => {
                let countdown = tr!("lobby-countdown", seconds = seconds);
                (format!("{countdown}  ·  {count}"), Style::centre(24, GOLD))
            }
            None => (tr!("play-starting"), Style::centre(24, GOLD)),
        };
        let line = waiting.map_or(line.clone(), |waiting| format!("{line}  ·  {waiting}"));
        painter.text_within(&line, Vec2::new(middle, 102.0), style, 940.0);
        self.menu.relabel(|choice| match choice {
            Choice::Ready if self.ready => tr!("play-menu-not-ready"),
            Choice::Kit => unlocks::kit_label(career, mode),
            Choice::Hat => unlocks::hat_label(career),
            other => labels.of(*other),
        });
        self.menu.hang(painter, Vec2::new(middle - 335.0, TOP));
        if !mode_info(mode).kits.is_empty() {
            draw_kit(painter, Vec2::new(middle - 470.0, CHAT_CORNER.y), mode, career.kit);
        }
        for index in 0..SEATS {
            let cell = Vec2::new((index % 2) as f32, (index / 2) as f32);
            let corner = Vec2::new(middle + CHAT_CORNER.x, TOP) + cell * (CARD + GAP);
            match roster.iter().find(|player| player.seat.index() == index) {
                Some(player) => {
                    let hint = hints.iter().find(|(seat, _)| *seat == Some(player.seat));
                    draw_card(
                        painter,
                        corner,
                        player,
                        hint.map(|(_, hint)| hint.as_str()),
                        session,
                        ui.now.as_secs_f32(),
                    )?
                }
                None => {
                    painter.draw(Art::plate(CARD, INK, 0.45, None), corner);
                    let (words, colour) = match join_button.take() {
                        Some(button) => (tr!("lobby-guest-join", button = button), GOLD),
                        None => (tr!("lobby-open-seat"), LILAC),
                    };
                    painter.text(&words, corner + CARD / 2.0, Style::centre(17, colour));
                }
            }
        }
        Ok(())
    }
}

fn send_player_infos(session: &mut Session, user: &User) {
    for player_info in user.player_infos() {
        if let Some(seat) = session.welcome().seat(player_info.local_index) {
            session.send(ClientMessage::SetPlayerInfo(seat, player_info));
        }
    }
}

fn draw_kit(painter: &mut Painter, corner: Vec2, mode: Mode, kit: battle::Kit) {
    let KitSummary { icon, strength, handicap, .. } = unlocks::kit_summary(mode, kit);
    let down = |y: f32| corner + Vec2::new(135.0, y);
    painter.panel(corner, Vec2::new(270.0, CHAT_SIZE.y));
    painter.draw(Art::picture(icon), down(44.0));
    painter.text(&format!("+ {strength}"), down(96.0), Style::centre(17, GOBLIN));
    painter.text(&format!("− {handicap}"), down(122.0), Style::centre(17, ROSE));
}

fn draw_card(
    painter: &mut Painter,
    corner: Vec2,
    player: &Player,
    hint: Option<&str>,
    session: &Session,
    time: f32,
) -> Result<()> {
    let Player { seat, player_info, .. } = player;
    let mode = session.welcome().room_settings.mode;
    let at = |x: f32, y: f32| corner + Vec2::new(x, y);
    let colour = livery(*seat).light;
    let own = session.welcome().seats.contains(seat);
    painter.draw(Art::plate(CARD, INK, 0.86, Some(if own { colour } else { EDGE })), corner);
    let time = time + seat.index() as f32 * 0.37;
    let mut about = Vec::new();
    if let Some(local_index) = session.welcome().local_index(*seat) {
        about.push(if is_shared(session) { tag(local_index) } else { tr!("play-you") });
    }
    if mode_info(mode).kits.is_empty() {
        let plane = painter.rig("plane")?;
        let mut pose = painter.pose(plane, "idle", time);
        pose.livery = Some(livery(*seat));
        painter.draw_with(
            Art::Pose(pose),
            at(64.0, 54.0),
            DrawParams { size: 0.8, ..DrawParams::PLAIN },
        );
    } else {
        unlocks::hero_figure(mode, seat.index(), player_info.hat).draw(
            painter,
            at(48.0, 99.0),
            time,
        )?;
        let wanted =
            battle::Kit::ALL.get(usize::from(player_info.kit)).copied().unwrap_or_default();
        about.push(unlocks::kit_in(mode, wanted).name());
    }
    painter.text_within(player_info.name.as_str(), at(108.0, 22.0), Style::left(20, colour), 208.0);
    painter.text(&about.join(" · "), at(108.0, 47.0), Style::left(15, CREAM));
    let (mark, colour) = match player {
        Player { away: true, .. } => (tr!("lobby-away"), ROSE),
        Player { ready: true, .. } => (tr!("lobby-ready"), GOBLIN),
        _ => (tr!("lobby-not-ready"), LILAC),
    };
    painter.text(&mark, at(108.0, 70.0), Style::left(15, colour));
    painter.text(hint.unwrap_or_default(), at(108.0, 91.0), Style::left(12, GOLD));
    if let Some(VoteTally { votes, needed }) = player.vote_tally {
        painter.text(
            &tr!("lobby-votes", votes = votes, needed = needed),
            at(316.0, 70.0),
            Style::right(13, ROSE),
        );
    }
    Ok(())
}
