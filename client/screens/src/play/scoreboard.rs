//! How every player is doing, and their ping.

use std::cmp::Reverse;
use std::time::Duration;

use gobsmack_game::builds::Shelf;
use gobsmack_game::couch::panel::{is_shared, tag_of};
use gobsmack_game::hud::name;
use gobsmack_game::portrait::portrait;
use gobsmack_game::scene::{Entry, Scene};
use gobsmack_game::unlocks::kit_of;
use gobsmack_input::commands::SCOREBOARD;
use gobsmack_input::{Device, Event};
use gobsmack_locale::{grouped, tr};
use gobsmack_protocol::ClientMessage;
use gobsmack_render::palette::livery;
use gobsmack_session::Session;
use gobsmack_ui::widgets::{column, heading, iron, note, row, text};
use gobsmack_ui::{Node, Tone, Ui, View};

use crate::page::back_button;

const ASK_EVERY: Duration = Duration::from_secs(1);
const BUILD_ICON: f32 = 28.0;

#[derive(Default)]
pub struct Scoreboard {
    held_by: Vec<Device>,
    next_ask: Duration,
    view: View,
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

    /// For when it was opened from a menu.
    pub fn is_closed_by(&mut self, event: &Event, ui: &mut Ui) -> bool {
        self.view.choice_or((), event, ui).is_some()
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        scene: &dyn Scene,
        session: &Session,
        has_back_button: bool,
    ) {
        let mut entries = scene.entries();
        entries.sort_by_key(|entry| Reverse(entry.score));
        let has_builds = entries.iter().any(|entry| entry.holdings.is_some());
        let headings = [
            tr!("scoreboard-column-player"),
            if has_builds { tr!("scoreboard-column-build") } else { String::new() },
            tr!("scoreboard-column-score"),
            scene.count_heading(),
            tr!("scoreboard-column-state"),
            tr!("scoreboard-column-ping"),
        ];
        let table = iron([columns(headings.map(note))])
            .with(entries.iter().map(|entry| line(entry, session)));
        let back = has_back_button.then(|| back_button((), ui.devices.glyphs()));
        let page = column([table.gap(6.0).width(1000.0).modal()]).with(back);
        self.view.draw(ui, page.gap(18.0).centred().pad(20.0, 20.0));
    }
}

fn columns<'a>([player, build, figures @ ..]: [Node<'a>; 6]) -> Node<'a> {
    let figures = figures.into_iter().map(|figure| figure.to_right().share(1.0));
    row([player.share(3.0), column([build]).share(1.7)]).with(figures)
}

fn line<'a>(entry: &Entry, session: &Session) -> Node<'a> {
    let seat = entry.seat;
    let build = entry.holdings.map(|holdings| holdings.build);
    let shelves = build
        .map(|build| Shelf::ALL.map(|shelf| shelf.places(build, BUILD_ICON, |place, _| place)));
    let kit = build.map_or_else(|| kit_of(seat, session), |build| build.kit);
    let own = session.welcome().seats.contains(&seat).then(|| {
        let tag = if is_shared(session) { tag_of(seat, session) } else { tr!("play-you") };
        heading(tag, 14).tone(Tone::Accent).one_line()
    });
    let player = text(name(session, seat)).tone(Tone::Colour(livery(seat).light)).elided();
    let [state, ping] = [state(entry, session), ping(session.ping(seat))]
        .map(|(words, tone)| text(words).size(15).tone(tone));
    columns([
        row([portrait(seat, kit, 40.0), player]).with(own),
        column(shelves.into_iter().flatten()).gap(0.0),
        heading(grouped(entry.score), 20).tone(Tone::Accent),
        heading(grouped(entry.count), 18),
        state,
        ping,
    ])
}

fn state(entry: &Entry, session: &Session) -> (String, Tone) {
    match entry {
        _ if session.has_paused(entry.seat) => (tr!("scoreboard-paused"), Tone::Accent),
        Entry { away: true, .. } => (tr!("scoreboard-away"), Tone::Quiet),
        Entry { down: true, .. } => (tr!("scoreboard-down"), Tone::Bad),
        _ => (entry.activity.text(), Tone::Plain),
    }
}

fn ping(ms: Option<u16>) -> (String, Tone) {
    ms.map_or(("–".into(), Tone::Quiet), |ms| crate::ping::label(ms.into()))
}
