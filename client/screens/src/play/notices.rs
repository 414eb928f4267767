//! What the player must know of the link, the server and the room, whatever else is on the screen.

use gobsmack_art::Surface;
use gobsmack_input::commands::PAUSE;
use gobsmack_locale::tr;
use gobsmack_net::{Link, LinkState};
use gobsmack_protocol::Player;
use gobsmack_render::palette::{CRIMSON, livery};
use gobsmack_ui::widgets::{heading, iron, note, text};
use gobsmack_ui::{Node, Tone, Ui};

use super::server_banner;

pub fn nodes<'a>(link: &Link, playing: bool, ui: &Ui) -> Vec<Node<'a>> {
    let Some(session) = link.latest() else { return Vec::new() };
    let in_lobby = session.ready_check().is_some();
    let button = || PAUSE.label(ui.devices.glyphs()).unwrap_or_default();
    let is_lost =
        matches!(link.state(), LinkState::Reconnecting) || !in_lobby && session.is_stalled();
    let outage = match link.state() {
        LinkState::AwaitingRestart => {
            Some((tr!("play-restarting"), tr!("play-restarting.note", button = button())))
        }
        _ if is_lost => {
            Some((tr!("play-reconnecting"), tr!("play-reconnecting.note", button = button())))
        }
        _ => None,
    };
    let lost = outage.map(|(what, advice)| {
        let lines =
            [heading(what, 19).tone(Tone::Accent).centred(), text(advice).size(14).centred()];
        iron(lines).gap(2.0).on(Surface::Iron(Surface::BRASS))
    });
    lost.into_iter().chain(server_banner::node(&link.chat, playing, ui.now)).collect()
}

/// A vote that is running.
pub fn poll<'a>(player: &Player) -> Option<Node<'a>> {
    let tally = player.vote_tally?;
    let lines = [
        text(tr!("players-poll", votes = tally.votes, needed = tally.needed))
            .size(14)
            .tone(Tone::Bad),
        text(player.player_info.name.as_str())
            .tone(Tone::Colour(livery(player.seat).light))
            .elided(),
        note(tr!("players-poll.note")).size(12),
    ];
    Some(iron(lines).gap(0.0).on(Surface::Iron(CRIMSON)).pad(16.0, 9.0))
}
