//! Draws a game, and whatever lies over it.

use anyhow::Result;
use glam::Vec2;
use gobsmack_net::LinkState;
use gobsmack_protocol::{Mode, SaveResult};
use gobsmack_session::Session;

use super::choice::Captions;
use super::{
    COUNT, Overlay, Page, Play, RESULTS_APPEAR, RESULTS_LISTEN, calls, lobby, pause_button,
    players, scoreboard, server_banner,
};
use crate::commands::{CHAT, Command, PAUSE, SCOREBOARD};
use crate::couch::panel::is_shared;
use crate::hud::{draw_note, draw_notice};
use crate::input::{Device, Look};
use crate::input_state::MASHING_GAP;
use crate::painter::{Art, Painter, Style};
use crate::palette::{CREAM, GOLD, INK, PLASMA, ROSE};
use crate::plan::Plan;
use crate::screen::App;
use crate::screen::page::{page, waiting_page};
use crate::wording::{board_title, grouped};

impl Play {
    pub(super) fn draw(&mut self, app: &mut App) -> Result<()> {
        let copied = self.copied.filter(|(_, until)| app.now < *until).map(|(done, _)| done);
        let labels = Captions {
            online: self.is_online(),
            look: app.input.look(),
            copied,
            leaver: self.leaver(app).unwrap_or_default().place,
        };
        let link = &self.game_session.link;
        let Some(session) = link.latest().filter(|_| !self.is_joining()) else {
            let Plan::Join(address, _) = &self.plan else {
                return page(app, "Starting…", 300.0).map(drop);
            };
            return waiting_page(app, "Joining…", &address.place(), &mut self.cancel);
        };
        let in_lobby = matches!(self.overlay, Overlay::Lobby(_));
        let playing = matches!(self.overlay, Overlay::None | Overlay::CountIn(_));
        let cut_off =
            matches!(link.state(), LinkState::Reconnecting) || !in_lobby && session.is_stalled();
        app.mouse.show_cursor(self.shows_cursor(app));
        match (&mut self.page, &mut self.overlay) {
            (Some(Page::Players), _) => self.players.draw(app, session, &link.chat)?,
            (Some(Page::Screen(screen)), _) => screen.frame(app)?,
            (None, Overlay::Lobby(lobby)) => lobby.draw(app, link, labels)?,
            (None | Some(Page::Scoreboard(_)), _) => self.draw_game(app, labels)?,
        }
        let chat = &self.game_session.link.chat;
        if in_lobby && self.page.is_none() {
            let corner = lobby::CHAT_CORNER + Vec2::X * app.painter.width() / 2.0;
            self.talk.draw_panel(app, chat, corner, lobby::CHAT_SIZE);
        } else if self.page.is_none() {
            self.talk.draw_over_game(app, chat, !playing || self.shows_cards());
        }
        let is_mashing = self.mashed_at.is_some_and(|at| app.now < at + MASHING_GAP);
        if is_mashing && playing && self.shows_cards() {
            draw_note(&mut app.painter, "Wait a moment, and then choose", 640.0);
        }
        server_banner::draw(app, chat, playing);
        if cut_off {
            draw_outage(&mut app.painter, labels.look);
        }
        Ok(())
    }

    fn shows_cards(&self) -> bool {
        let Some((scene, session)) =
            self.game_session.scene.as_ref().zip(self.game_session.link.latest())
        else {
            return false;
        };
        session.welcome().seats.iter().any(|seat| scene.is_asking(*seat))
    }

    /// Where the mouse aims, if it does.
    fn crosshair(&self, app: &App) -> Option<Vec2> {
        let input_state =
            &self.game_session.input_state[usize::from(app.couch.owner(Device::Desk)?.place)];
        let aims = self.seat_of(Device::Desk, app).is_some() && !self.needs_cursor(app);
        input_state.pointer().filter(|_| aims && !pause_button::is_under_mouse(app))
    }

    fn needs_cursor(&self, app: &App) -> bool {
        self.is_asking(Device::Desk, app)
            || self.talk.is_open()
            || !matches!(self.overlay, Overlay::None)
    }

    fn shows_cursor(&self, app: &App) -> bool {
        self.needs_cursor(app)
            || self.pause_button.is_shown(app.now) && self.crosshair(app).is_none()
    }

    fn draw_game(&mut self, app: &mut App, labels: Captions) -> Result<()> {
        let pointer = self.crosshair(app);
        let board = self.shows_scoreboard();
        let at_ease = app.couch.is_shared() && matches!(self.overlay, Overlay::Pause(_));
        let playing = matches!(self.overlay, Overlay::None | Overlay::CountIn(_));
        // The server's words have the same place, and so has the heading of a lone player's cards.
        let crowded = server_banner::latest(&self.game_session.link.chat, playing, app.now)
            .is_some()
            || board
            || self.talk.is_open()
            || playing && !app.couch.is_shared() && self.is_asking(Device::Desk, app);
        let note = self.seat_hint.line(&self.game_session.link, at_ease, app).filter(|_| !crowded);
        let Some((scene, session)) = self.game_session.showing() else { return Ok(()) };
        let painter = &mut app.painter;
        app.speaker.music(scene.music(), !matches!(self.overlay, Overlay::None));
        let mode = session.welcome().room_settings.mode;
        let over = match self.overlay {
            _ if board => ", scoreboard",
            Overlay::Pause(_) => ", paused",
            _ if scene.is_over() => ", game over",
            _ => "",
        };
        let seats = match session.welcome().seats.len() {
            0 => ", watching".into(),
            1 => String::new(),
            count => format!(", {count} on the couch"),
        };
        painter.set_title(&format!("Gobsmack: {mode:?}, {}{seats}{over}", scene.summary()));
        scene.draw_world(session, painter);
        let middle = painter.width() / 2.0;
        match &mut self.overlay {
            Overlay::None | Overlay::Lobby(_) => {
                scene.draw_hud(session, painter);
                scene.draw_banner(painter);
                // A lone player's cards cover the heroes.
                if !matches!(session.welcome().seats[..], [alone] if scene.is_asking(alone)) {
                    calls::draw_bubbles(painter, &self.game_session.link.chat, scene, app.now);
                }
                self.pause_button.draw(app);
                let painter = &mut app.painter;
                if let Some(at) = pointer {
                    painter.draw(Art::picture("crosshair"), at);
                }
            }
            Overlay::CountIn(left) => {
                scene.draw_hud(session, painter);
                let count = (*left / COUNT).ceil().to_string();
                painter.text(&count, Vec2::new(middle, 300.0), Style::centre(96, GOLD));
            }
            Overlay::Pause(_) if board || self.talk.is_open() => painter.wash(INK, 0.62),
            Overlay::Pause(menu) => {
                let top = Vec2::new(middle, 240.0);
                draw_pause(painter, top, session.is_paused() || !labels.online);
                menu.relabel(|choice| labels.of(*choice));
                menu.hang(painter, top);
                draw_keys(
                    painter,
                    mode,
                    labels.look,
                    labels.online && !session.welcome().seats.is_empty(),
                );
            }
            Overlay::Results { menu, age } => {
                painter.wash(INK, 0.72 * (*age / RESULTS_APPEAR).min(1.0));
                if *age >= RESULTS_APPEAR {
                    scene.draw_results(session, *age - RESULTS_APPEAR, painter)?;
                }
                if *age >= RESULTS_LISTEN {
                    menu.relabel(|choice| labels.of(*choice));
                    menu.draw(painter, Vec2::new(middle, 658.0));
                    draw_save_result(painter, session, labels.online);
                }
            }
        }
        let painter = &mut app.painter;
        if let Some(note) = note.filter(|_| !scene.is_over()) {
            if playing { draw_notice(painter, &note) } else { draw_note(painter, &note, 90.0) }
        }
        players::draw_polls(painter, session);
        if board {
            let bottom = scoreboard::draw(painter, scene, session);
            if let Some(Page::Scoreboard(back)) = &mut self.page {
                back.hang(painter, bottom + Vec2::Y * 16.0);
            }
        }
        // It would lie under the results, or the chat.
        if !scene.is_over() && !self.talk.is_open() {
            self.roster_feed.draw(painter, is_shared(session));
        }
        if self.net_graph.shown {
            scene.draw_hitboxes(painter);
            self.net_graph.draw(painter);
        }
        Ok(())
    }
}

fn draw_save_result(painter: &mut Painter, session: &Session, online: bool) {
    let (line, colour) = match session.save_result() {
        None => return,
        Some(SaveResult::Recorded { run, .. }) => {
            let board = board_title(run.outcome.board);
            match run.rank {
                Some(rank) => (format!("Recorded at rank {} for {board}", grouped(rank)), PLASMA),
                None => ("Recorded, but not ranked: only bots played".into(), CREAM),
            }
        }
        Some(SaveResult::Unsaved) if online => ("The server could not save this run.".into(), ROSE),
        Some(SaveResult::Unsaved) => ("This run could not be saved. See Scores.".into(), ROSE),
    };
    painter.text(&line, Vec2::new(painter.width() / 2.0, 702.0), Style::centre(18, colour));
}

/// Above the top of its menu.
fn draw_pause(painter: &mut Painter, top: Vec2, stopped: bool) {
    painter.wash(INK, if stopped { 0.62 } else { 0.4 });
    painter.text("Paused", top - Vec2::Y * 84.0, Style::centre(52, CREAM));
    if !stopped {
        let line = "The game goes on until everyone has paused.";
        painter.text(line, top - Vec2::Y * 30.0, Style::centre(18, GOLD));
    }
}

/// Names the keys that are not a hero's, under the pause menu.
fn draw_keys(painter: &mut Painter, mode: Mode, look: Look, may_talk: bool) {
    let talk = calls::of(mode).chain([CHAT]).filter(|_| may_talk);
    let named = |command: Command| Some(format!("{}: {}", command.label(look)?, command.title));
    let keys: Vec<_> = [SCOREBOARD].into_iter().chain(talk).filter_map(named).collect();
    draw_note(painter, &keys.join("   ·   "), 718.0 - f32::from(painter.reading(14)));
}

fn draw_outage(painter: &mut Painter, look: Look) {
    let middle = painter.width() / 2.0;
    painter.plate(Vec2::new(middle - 220.0, 14.0), Vec2::new(440.0, 90.0), INK, Some(GOLD));
    painter.text(
        "Connection lost. Reconnecting…",
        Vec2::new(middle, 42.0),
        Style::centre(20, GOLD),
    );
    let advice = format!(
        "Your hero is kept for 2 minutes. {} for the menu.",
        PAUSE.label(look).unwrap_or_default()
    );
    painter.text(&advice, Vec2::new(middle, 76.0), Style::centre(14, CREAM));
}
