//! One server in the Join screen's list, with its two small buttons.

use glam::Vec2;
use gobsmack_locale::tr;
use gobsmack_net::ProbeResult;
use gobsmack_render::palette::{CREAM, EDGE, GOBLIN, GOLD, INK, LILAC, ROSE, TROUGH};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_storage::AddressBook;

use super::servers::Server;

pub const ROW: Vec2 = Vec2::new(904.0, 54.0);
const BUTTON: f32 = 42.0;
const TEXT_WIDTH: f32 = 470.0;

#[derive(Clone, Copy, PartialEq)]
pub enum RowAction {
    Open,
    Star,
    Forget,
}

impl RowAction {
    /// From left to right.
    pub fn for_server(server: &Server) -> impl Iterator<Item = RowAction> {
        [RowAction::Open, RowAction::Star]
            .into_iter()
            .chain(server.recent.then_some(RowAction::Forget))
    }

    /// The one under a pointer that is this far right of the row's middle.
    pub fn at(x: f32, server: &Server) -> RowAction {
        let is_under = |action: &RowAction| (x - action.x()).abs() <= BUTTON / 2.0 + 3.0;
        RowAction::for_server(server).find(is_under).unwrap_or(RowAction::Open)
    }

    pub fn hint(self, server: &Server) -> String {
        match self {
            RowAction::Open => tr!("join-open-hint"),
            RowAction::Star if server.favourite => tr!("join-unstar-hint"),
            RowAction::Star => tr!("join-star-hint"),
            RowAction::Forget => tr!("join-forget-hint"),
        }
    }

    fn x(self) -> f32 {
        match self {
            RowAction::Open => 0.0,
            RowAction::Star => ROW.x / 2.0 - 76.0,
            RowAction::Forget => ROW.x / 2.0 - 28.0,
        }
    }
}

pub fn draw(
    painter: &mut Painter,
    middle: Vec2,
    server: &Server,
    book: &AddressBook,
    lit: Option<RowAction>,
) {
    let at = |x: f32, y: f32| middle + Vec2::new(x - ROW.x / 2.0, y);
    let host_port = server.host_port.address().authority();
    let name = match &server.probe_result {
        ProbeResult::Answer { status, .. } => Some(status.name.label()),
        _ => book.name(&server.host_port).cloned(),
    };
    let name = name.as_ref().filter(|name| !name.is_empty()).map(|name| name.as_str());
    let title = painter.shorten(name.unwrap_or(&host_port), 18, TEXT_WIDTH);
    painter.text(&title, at(46.0, -10.0), Style::left(18, CREAM));
    let kinds = [
        (server.nearby, tr!("join-nearby")),
        (server.favourite, tr!("join-favourite")),
        (server.recent, tr!("join-recent")),
    ];
    let kinds = kinds.into_iter().filter_map(|(is, kind)| is.then_some(kind));
    let about: Vec<_> = kinds.chain(name.map(|_| host_port.clone())).collect();
    let about = painter.shorten(&about.join("  ·  "), 13, TEXT_WIDTH);
    painter.text(
        &about,
        at(46.0, 13.0),
        Style::left(13, if lit.is_some() { CREAM } else { LILAC }),
    );
    draw_probe_result(painter, at(786.0, 0.0), &server.probe_result);
    for action in RowAction::for_server(server).skip(1) {
        let centre = middle + Vec2::X * action.x();
        let is_lit = lit == Some(action);
        let (fill, outline) = if is_lit { (INK, GOLD) } else { (TROUGH, EDGE) };
        painter.plate(centre - BUTTON / 2.0, Vec2::splat(BUTTON), fill, Some(outline));
        let (sign, colour) = match action {
            RowAction::Star if server.favourite => ("★", GOLD),
            RowAction::Star => ("★", EDGE),
            _ => ("✕", ROSE),
        };
        painter.text(sign, centre, Style::centre(24, colour));
    }
}

fn draw_probe_result(painter: &mut Painter, right: Vec2, probe_result: &ProbeResult) {
    let (words, colour) = match probe_result {
        ProbeResult::Asking => (tr!("join-asking"), LILAC),
        ProbeResult::Silence => (tr!("join-no-answer"), ROSE),
        ProbeResult::OtherVersion => (tr!("join-other-version"), ROSE),
        ProbeResult::Answer { status, ping } => {
            if status.password {
                painter.draw(Art::Small("icon_lock", 56), right - Vec2::X * 246.0);
            }
            let count = status.players.saturating_add(status.held);
            let players = match status.free_places() {
                0 => tr!("join-full", count = count),
                _ => tr!("player-count", count = count),
            };
            painter.text_within(&players, right - Vec2::X * 98.0, Style::right(17, CREAM), 122.0);
            let ping = ping.as_millis().clamp(1, 9999);
            let colour = match ping {
                ..=80 => GOBLIN,
                81..=200 => GOLD,
                _ => ROSE,
            };
            (tr!("ping-milliseconds", ping = ping), colour)
        }
    };
    painter.text(&words, right, Style::right(17, colour));
}
