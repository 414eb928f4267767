//! One server in the Join screen's list, with its two small buttons.

use gobsmack_art::Surface;
use gobsmack_locale::tr;
use gobsmack_net::ProbeResult;
use gobsmack_storage::{AddressBook, HostPort};
use gobsmack_ui::widgets::{column, heading, icon, list_row, note, row, text};
use gobsmack_ui::{Node, Tone};

use super::servers::Server;

const BUTTON: f32 = 44.0;

#[derive(Clone, Copy, PartialEq)]
pub enum RowAction {
    Open,
    Star,
    Forget,
}

impl RowAction {
    pub fn hint(self, server: &Server) -> String {
        match self {
            RowAction::Open => tr!("join-open-hint"),
            RowAction::Star if server.favourite => tr!("join-unstar-hint"),
            RowAction::Star => tr!("join-star-hint"),
            RowAction::Forget => tr!("join-forget-hint"),
        }
    }
}

pub fn node<'a, A>(
    server: &Server,
    book: &AddressBook,
    choice: fn(HostPort, RowAction) -> A,
) -> Node<'a, A> {
    let action = |action| choice(server.host_port.clone(), action);
    let host_port = server.host_port.address().authority();
    let name = match &server.probe_result {
        ProbeResult::Answer { status, .. } => Some(status.name.label()),
        _ => book.name(&server.host_port).cloned(),
    };
    let name = name.as_ref().filter(|name| !name.is_empty()).map(|name| name.as_str());
    let kinds = [
        (server.nearby, tr!("join-nearby")),
        (server.favourite, tr!("join-favourite")),
        (server.recent, tr!("join-recent")),
    ];
    let kinds = kinds.into_iter().filter_map(|(is, kind)| is.then_some(kind));
    let about: Vec<_> = kinds.chain(name.map(|_| host_port.clone())).collect();
    let words = column([
        text(name.unwrap_or(&host_port)).size(19).elided(),
        note(about.join("  ·  ")).size(13),
    ]);
    let open = list_row([words.gap(0.0).share(1.0)]).with(probe_result(&server.probe_result));
    let sign = |sign: &str, tone, kind| {
        let face = row([text(sign).size(21).tone(tone).one_line()]).centred();
        face.min_width(BUTTON)
            .min_height(BUTTON)
            .on(Surface::Slot(Surface::IRON, Surface::HOLLOW))
            .action(action(kind))
    };
    let star = match server.favourite {
        true => sign("★", Tone::Accent, RowAction::Star),
        false => sign("☆", Tone::Plain, RowAction::Star),
    };
    let forget = match server.recent {
        true => sign("✕", Tone::Bad, RowAction::Forget),
        false => Node::default().min_width(BUTTON),
    };
    row([open.gap(14.0).share(1.0).action(action(RowAction::Open)), star, forget]).gap(8.0)
}

fn probe_result<'a, A>(probe_result: &ProbeResult) -> Vec<Node<'a, A>> {
    let (status, ping) = match probe_result {
        ProbeResult::Asking => return vec![text(tr!("join-asking")).tone(Tone::Quiet)],
        ProbeResult::Silence => return vec![text(tr!("join-no-answer")).tone(Tone::Bad)],
        ProbeResult::OtherVersion => return vec![text(tr!("join-other-version")).tone(Tone::Bad)],
        ProbeResult::Answer { status, ping } => (status, ping.as_millis().clamp(1, 9999)),
    };
    let count = status.players.saturating_add(status.held);
    let players = match status.free_places() {
        0 => tr!("join-full", count = count),
        _ => tr!("player-count", count = count),
    };
    let (ping, tone) = crate::ping::label(ping as u64);
    let ping = heading(ping, 18).tone(tone).one_line().to_right().min_width(80.0);
    let lock = status.password.then(|| icon("icon_lock", 56, 34.0));
    lock.into_iter().chain([text(players).one_line(), ping]).collect()
}
