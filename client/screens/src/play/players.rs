//! Muting the others in a room, and voting one out.

use std::time::Duration;

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::hud::{MARGIN, PANEL, row_top};
use gobsmack_gameplay::TICK;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_net::Link;
use gobsmack_protocol::{ClientId, ClientMessage, Player, VoteTally};
use gobsmack_render::palette::{CREAM, LILAC, ROSE, livery};
use gobsmack_render::{Painter, Style};
use gobsmack_session::{Chat, Session};
use gobsmack_ui::{Menu, Ui};

use crate::page::page;

const BUTTON: Vec2 = Vec2::new(200.0, 52.0);
const NAME: Vec2 = Vec2::new(516.0, 52.0);
const TOP: f32 = 150.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    /// Each names a client, and its row.
    Mute(ClientId, u8),
    Vote(ClientId, u8),
    Chat,
    Back,
}

pub enum Exit {
    Back,
    Chat,
}

pub struct Players {
    menu: Menu<Choice>,
    /// Whom this player has voted against, and when that lapses.
    vote: Option<(ClientId, Duration)>,
}

impl Players {
    pub fn new() -> Players {
        Players { menu: Menu::of([]).in_columns(2).sized(BUTTON), vote: None }
    }

    pub fn event(&mut self, event: &Event, link: &mut Link, ui: &mut Ui) -> Option<Exit> {
        match self.menu.event_or(Choice::Back, event, ui)? {
            Choice::Mute(client_id, _) => {
                link.chat.set_muted(client_id, !link.chat.is_muted(client_id))
            }
            Choice::Vote(..) if link.latest()?.welcome().seats.is_empty() => {
                ui.toasts.show(tr!("players-watcher"))
            }
            Choice::Vote(client_id, _) => {
                let accused =
                    (self.accused(ui.now, link.latest()?) != Some(client_id)).then_some(client_id);
                self.vote =
                    accused.map(|client_id| (client_id, ui.now + TICK * VoteTally::VOTE_LASTS));
                link.session()?.send(ClientMessage::VoteOut(accused));
            }
            Choice::Chat => return Some(Exit::Chat),
            Choice::Back => return Some(Exit::Back),
        }
        None
    }

    pub fn draw(&mut self, ui: &mut Ui, session: &Session, chat: &Chat) -> Result<()> {
        let middle = page(ui, &tr!("players-heading"), 64.0)?;
        let accused = self.accused(ui.now, session);
        let is_other = |player: &&Player| !session.welcome().seats.contains(&player.seat);
        let painter = &mut ui.painter;
        let others = session.roster().iter().filter(is_other);
        ui.window.set_subtitle(tr!("players-heading.title"));
        let alone = others.clone().next().is_none();
        let hint = if alone { tr!("players-alone") } else { tr!("players-hint") };
        painter.text(&hint, Vec2::new(middle, 112.0), Style::centre(18, LILAC));
        let pair = |Player { client_id, seat, .. }: &Player| {
            [Choice::Mute, Choice::Vote].map(|choice| choice(*client_id, seat.index() as u8))
        };
        self.menu.refill(others.clone().flat_map(pair).chain([Choice::Back, Choice::Chat]));
        self.menu.relabel(|choice| match *choice {
            Choice::Mute(client_id, _) if chat.is_muted(client_id) => tr!("players-unmute"),
            Choice::Mute(..) => tr!("players-mute"),
            Choice::Vote(client_id, _) if accused == Some(client_id) => {
                tr!("players-withdraw-vote")
            }
            Choice::Vote(..) => tr!("players-vote"),
            Choice::Chat => tr!("common-chat"),
            Choice::Back => tr!("common-back"),
        });
        let across = if alone { 0.0 } else { 264.0 };
        self.menu.hang(painter, Vec2::new(middle + across, TOP));
        for (row, player) in others.enumerate() {
            draw_player(painter, self.menu.middle(2 * row).with_x(middle - 470.0), player);
        }
        Ok(())
    }

    /// Whom this player is voting against. A vote that the room refused has no poll, and is ignored.
    fn accused(&self, now: Duration, session: &Session) -> Option<ClientId> {
        let is_polled = |client_id| {
            session
                .roster()
                .iter()
                .any(|player| player.client_id == client_id && player.vote_tally.is_some())
        };
        self.vote
            .filter(|(client_id, lapses)| now < *lapses && is_polled(*client_id))
            .map(|(client_id, _)| client_id)
    }
}

fn draw_player(painter: &mut Painter, left: Vec2, player: &Player) {
    let colour = livery(player.seat).light;
    painter.panel(left - Vec2::Y * NAME.y / 2.0, NAME);
    painter.plate(left + Vec2::new(10.0, -16.0), Vec2::new(8.0, 32.0), colour, None);
    let name = player.player_info.name.as_str();
    painter.text_within(name, left + Vec2::X * 30.0, Style::left(20, colour), 350.0);
    if let Some(VoteTally { votes, needed }) = player.vote_tally {
        let tally = tr!("players-votes", votes = votes, needed = needed);
        painter.text(&tally, left + Vec2::X * (NAME.x - 16.0), Style::right(15, ROSE));
    }
}

/// The votes that are running, under the score.
pub fn draw_polls(painter: &mut Painter, session: &Session) {
    let polls = session.roster().iter().filter_map(|player| Some((player, player.vote_tally?)));
    for (row, (player, poll)) in polls.enumerate() {
        let size = Vec2::new(PANEL.x, 78.0);
        let corner = Vec2::new(painter.width() - MARGIN - size.x, row_top(0) + 82.0 * row as f32);
        let down = |y: f32| corner + Vec2::new(size.x / 2.0, y);
        painter.panel(corner, size);
        let heading = tr!("players-poll", votes = poll.votes, needed = poll.needed);
        painter.text(&heading, down(15.0), Style::centre(15, ROSE));
        let style = Style::centre(17, livery(player.seat).light);
        painter.text_within(player.player_info.name.as_str(), down(40.0), style, size.x - 20.0);
        painter.text(&tr!("players-poll.note"), down(65.0), Style::centre(12, CREAM));
    }
}
