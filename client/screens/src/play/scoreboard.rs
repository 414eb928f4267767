//! How every player is doing, and their ping.

use std::cmp::Reverse;
use std::time::Duration;

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_game::content::Content;
use gobsmack_game::couch::panel::{draw_tag, is_shared};
use gobsmack_game::hud::name;
use gobsmack_game::results::light_own_row;
use gobsmack_game::scene::{Entry, Scene};
use gobsmack_input::commands::SCOREBOARD;
use gobsmack_input::{Device, Event};
use gobsmack_locale::{grouped, tr};
use gobsmack_protocol::ClientMessage;
use gobsmack_render::palette::{CREAM, EDGE, GOBLIN, GOLD, INK, LILAC, ROSE, livery};
use gobsmack_render::{Painter, Style};
use gobsmack_session::Session;

const ASK_EVERY: Duration = Duration::from_secs(1);
const TOP: f32 = 150.0;
const WIDTH: f32 = 880.0;
const ROW: f32 = 40.0;
const HEAD: f32 = 46.0;
/// The centres of the kit, score, count, state and ping.
const COLUMNS: [f32; 5] = [390.0, 515.0, 610.0, 712.0, 820.0];

#[derive(Default)]
pub struct Scoreboard {
    held_by: Vec<Device>,
    next_ask: Duration,
}

impl Scoreboard {
    pub fn is_held(&self) -> bool {
        !self.held_by.is_empty()
    }

    pub fn hold(&mut self, event: &Event) {
        if SCOREBOARD.is_given(event) {
            self.held_by.extend(event.device());
        }
    }

    /// Call with every event, whatever has been opened since.
    pub fn release(&mut self, event: &Event) {
        match *event {
            Event::Release(device, source) if SCOREBOARD.is_on(source) => {
                self.held_by.retain(|holder| *holder != device)
            }
            Event::FocusLost => self.held_by.clear(),
            _ => {}
        }
    }

    /// Call in each frame that it shows.
    pub fn ask_pings(&mut self, session: &mut Session, now: Duration) {
        if now >= self.next_ask {
            self.next_ask = now + ASK_EVERY;
            session.send(ClientMessage::AskPings);
        }
    }
}

/// Returns the middle of its bottom edge.
pub fn draw(painter: &mut Painter, scene: &dyn Scene, session: &Session) -> Vec2 {
    let mut entries = scene.entries();
    entries.sort_by_key(|entry| Reverse(entry.score));
    let corner = Vec2::new((painter.width() - WIDTH) / 2.0, TOP);
    let size = Vec2::new(WIDTH, HEAD + ROW * entries.len() as f32 + 8.0);
    painter.plate(corner, size, INK, Some(EDGE));
    let kit = if entries.iter().any(|entry| entry.kit.is_some()) {
        tr!("scoreboard-column-kit")
    } else {
        String::new()
    };
    painter.text(
        &tr!("scoreboard-column-player"),
        corner + Vec2::new(36.0, 24.0),
        Style::left(14, LILAC),
    );
    for (heading, x) in [
        kit,
        tr!("scoreboard-column-score"),
        scene.count_heading(),
        tr!("scoreboard-column-state"),
        tr!("scoreboard-column-ping"),
    ]
    .into_iter()
    .zip(COLUMNS)
    {
        painter.text(&heading, corner + Vec2::new(x, 24.0), Style::centre(14, LILAC));
    }
    for (row, entry) in entries.iter().enumerate() {
        draw_row(painter, corner + Vec2::Y * (HEAD + ROW * (row as f32 + 0.5)), entry, session);
    }
    corner + size * Vec2::new(0.5, 1.0)
}

fn draw_row(painter: &mut Painter, left: Vec2, entry: &Entry, session: &Session) {
    let seat = entry.seat;
    let colour = livery(entry.seat).light;
    let across = |x: f32| left + Vec2::X * x;
    light_own_row(painter, left, Vec2::new(WIDTH, ROW), seat, session);
    if session.welcome().seats.contains(&seat) {
        if is_shared(session) {
            draw_tag(painter, across(296.0), seat, session);
        } else {
            painter.text(&tr!("play-you"), across(296.0), Style::centre(14, CREAM));
        }
    }
    painter.plate(left + Vec2::new(18.0, -13.0), Vec2::new(8.0, 26.0), colour, None);
    painter.text_within(name(session, seat), across(36.0), Style::left(18, colour), 236.0);
    let cells = [
        (entry.kit.map(Content::name).unwrap_or_default(), CREAM),
        (grouped(entry.score), GOLD),
        (grouped(entry.count), CREAM),
        state(entry, session),
        ping(session.ping(seat)),
    ];
    for ((text, colour), x) in cells.into_iter().zip(COLUMNS) {
        painter.text(&text, across(x), Style::centre(17, colour));
    }
}

fn state(entry: &Entry, session: &Session) -> (String, Colour) {
    let paused = session.roster().iter().any(|player| player.seat == entry.seat && player.paused);
    match entry {
        _ if paused => (tr!("scoreboard-paused"), GOLD),
        Entry { away: true, .. } => (tr!("scoreboard-away"), LILAC),
        Entry { down: true, .. } => (tr!("scoreboard-down"), ROSE),
        _ => (entry.activity.text(), CREAM),
    }
}

fn ping(ms: Option<u16>) -> (String, Colour) {
    let Some(ms) = ms else { return ("–".into(), LILAC) };
    let colour = match ms {
        ..200 => GOBLIN,
        200..400 => GOLD,
        _ => ROSE,
    };
    (tr!("ping-milliseconds", ping = ms), colour)
}
