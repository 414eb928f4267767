//! One seat of the lobby, as a banner.

use glam::Vec2;
use gobsmack_art::{Colour, Surface};
use gobsmack_game::content::Content;
use gobsmack_game::couch::panel::{is_shared, tag_of};
use gobsmack_game::portrait::stage;
use gobsmack_game::unlocks::{hero_figure, kit_of};
use gobsmack_locale::tr;
use gobsmack_protocol::{Player, ReadyCheckState, VoteTally};
use gobsmack_render::palette::{INK, TROUGH, livery};
use gobsmack_session::Session;
use gobsmack_ui::widgets::{column, heading, icon, note, row, text};
use gobsmack_ui::{Node, Tone};

use crate::outfit::has_kits;

const FIGURE: Vec2 = Vec2::new(70.0, 92.0);

fn banner<'a, A>(colour: Colour, parts: impl IntoIterator<Item = Node<'a, A>>) -> Node<'a, A> {
    column(parts)
        .on(Surface::Pennant(colour))
        .gap(0.0)
        .min_height(165.0)
        .pad_each([9.0, 8.0, 9.0, 2.0])
        .centred()
}

/// `join_button` is the one with which a guest could take it.
pub fn open<'a, A>(join_button: Option<String>) -> Node<'a, A> {
    let words = match join_button {
        Some(button) => text(tr!("lobby-guest-join", button = button)).size(15).tone(Tone::Accent),
        None => note(tr!("lobby-open-seat")),
    };
    banner(TROUGH.lerp(INK, 0.3), [words.centred()])
}

/// For one of the party who has yet to come back after a restart.
pub fn kept<'a, A>() -> Node<'a, A> {
    banner(TROUGH, [text(tr!("lobby-resuming.kept")).size(15).tone(Tone::Accent).centred()])
}

pub fn taken<'a, A>(player: &Player, hint: Option<String>, session: &Session) -> Node<'a, A> {
    let Player { seat, player_info, .. } = player;
    let mode = session.welcome().room_settings.mode;
    let kit = kit_of(*seat, session);
    let figure = hero_figure(mode, kit, seat.index(), player_info.hat);
    let lift = Vec2::Y * if has_kits(mode) { 0.0 } else { 30.0 };
    let phase = seat.index() as f32 * 0.37;
    let figure = stage(FIGURE, 95, move |painter, ground, time| {
        figure.draw(painter, ground - lift, time + phase)
    });
    let is_resuming = matches!(session.ready_check(), Some(ReadyCheckState::Resuming { .. }));
    let mut about = Vec::new();
    if session.welcome().seats.contains(seat) {
        about.push(if is_shared(session) { tag_of(*seat, session) } else { tr!("play-you") });
    }
    if player.is_leader && session.roster().len() > 1 {
        about.push(tr!("lobby-leader"));
    }
    if has_kits(mode) {
        about.push(kit.name());
    }
    let state = match player {
        Player { away: true, .. } => heading(tr!("lobby-away"), 14).tone(Tone::Bad).centred(),
        _ if player.ready || is_resuming => {
            row([icon("tick", 70, 20.0), heading(tr!("lobby-ready"), 15).tone(Tone::Good)]).gap(4.0)
        }
        _ => heading(tr!("lobby-not-ready"), 14).tone(Tone::Quiet).centred(),
    };
    let votes = player
        .vote_tally
        .map(|VoteTally { votes, needed }| tr!("lobby-votes", votes = votes, needed = needed));
    let notes =
        hint.into_iter().chain(votes).map(|line| text(line).size(12).tone(Tone::Accent).centred());
    let name = row([text(player_info.name.as_str()).size(16).elided()]).centred();
    let words = column([name, text(about.join(" · ")).size(13).centred(), row([state]).centred()])
        .with(notes);
    banner(livery(*seat).shade.lerp(INK, 0.25), [row([figure]).centred(), words.gap(0.0)]).stretch()
}
