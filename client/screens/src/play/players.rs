//! Muting the others in a room, and voting one out.

use std::time::Duration;

use anyhow::Result;
use gobsmack_game::portrait::portrait;
use gobsmack_game::unlocks::kit_of;
use gobsmack_gameplay::{Seat, TICK};
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_net::Link;
use gobsmack_protocol::{ClientId, ClientMessage, Player, VoteTally};
use gobsmack_session::{Chat, Session};
use gobsmack_ui::widgets::{board, note, row, small_button, spacer, text, title};
use gobsmack_ui::{Tone, Ui, View};

use crate::page::{back_button, backdrop, empty_list, page};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    /// Each names a client, and one of its seats.
    Mute(ClientId, Seat),
    Vote(ClientId, Seat),
    Chat,
    Back,
}

pub enum Exit {
    Back,
    Chat,
}

#[derive(Default)]
pub struct Players {
    view: View<Choice>,
    /// Whom this player has voted against, and when that lapses.
    vote: Option<(ClientId, Duration)>,
}

impl Players {
    pub fn event(&mut self, event: &Event, link: &mut Link, ui: &mut Ui) -> Option<Exit> {
        match self.view.choice_or(Choice::Back, event, ui)? {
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
        backdrop(ui)?;
        ui.window.set_subtitle(tr!("players-heading.title"));
        let accused = self.accused(ui.now, session);
        let is_other = |player: &&Player| !session.welcome().seats.contains(&player.seat);
        let others: Vec<_> = session.roster().iter().filter(is_other).collect();
        let line = |index: usize| {
            let Player { client_id, seat, player_info, vote_tally, .. } = others[index];
            let mute =
                if chat.is_muted(*client_id) { tr!("players-unmute") } else { tr!("players-mute") };
            let vote = if accused == Some(*client_id) {
                tr!("players-withdraw-vote")
            } else {
                tr!("players-vote")
            };
            let tally = vote_tally.map(|VoteTally { votes, needed }| {
                note(tr!("players-votes", votes = votes, needed = needed)).tone(Tone::Bad)
            });
            let buttons = [
                small_button(mute, Choice::Mute(*client_id, *seat)).min_width(130.0),
                small_button(vote, Choice::Vote(*client_id, *seat)).min_width(150.0),
            ];
            let name = text(player_info.name.as_str()).size(20).elided().share(1.0);
            row([portrait(*seat, kit_of(*seat, session), 46.0), name])
                .with(tally)
                .with(buttons)
                .gap(14.0)
                .pad(6.0, 5.0)
        };
        let body = match others.len() {
            0 => board([empty_list("icon_siege", tr!("players-alone"), tr!("players-hint"))]),
            count => {
                board([note(tr!("players-hint")).size(16).centred(), self.view.list(count, line)])
            }
        };
        let footer = [
            back_button(Choice::Back, ui.devices.glyphs()),
            spacer(),
            small_button(tr!("common-chat"), Choice::Chat),
        ];
        self.view.draw(ui, page(title(tr!("players-heading")), 860.0, body, footer));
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
