//! Draws a game, and whatever lies over it.

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::couch::panel::is_shared;
use gobsmack_game::hud::{draw_note, draw_notice};
use gobsmack_game::scene::{Layer, Scene};
use gobsmack_game::wording::{board_title, mode_name};
use gobsmack_input::commands::{CHAT, Command, PAUSE, SCOREBOARD, for_call};
use gobsmack_input::{Device, Glyphs, MASHING_GAP};
use gobsmack_locale::{grouped, tr};
use gobsmack_net::LinkState;
use gobsmack_protocol::{Mode, SaveResult};
use gobsmack_render::palette::{CREAM, GOLD, INK, PLASMA, ROSE};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_session::Session;
use gobsmack_ui::Ui;

use super::choice::Captions;
use super::{
    COUNT, Overlay, Play, RESULTS_APPEAR, RESULTS_LISTEN, Subpage, lobby, pause_button, players,
    quick_chat, scoreboard, server_banner,
};
use crate::page::{page, waiting_page};
use crate::{Connector, Destination, User};

impl Play {
    pub(super) fn draw(
        &mut self,
        ui: &mut Ui,
        user: &mut User,
        connector: &mut Connector,
    ) -> Result<()> {
        let copied = self.copied.filter(|(_, until)| ui.now < *until).map(|(done, _)| done);
        let labels = Captions {
            online: self.is_online(),
            glyphs: ui.devices.glyphs(),
            copied,
            leaver: self.leaver(&user.couch).unwrap_or_default().local_index,
        };
        let link = &self.game_session.link;
        let Some(session) = link.latest().filter(|_| !self.is_joining()) else {
            let Destination::Join(address, _) = &self.destination else {
                return page(ui, &tr!("play-starting"), 300.0).map(drop);
            };
            return waiting_page(ui, &tr!("play-joining"), &address.authority(), &mut self.cancel);
        };
        let in_lobby = matches!(self.overlay, Overlay::Lobby(_));
        let playing = matches!(self.overlay, Overlay::None | Overlay::CountIn(_));
        let disconnected =
            matches!(link.state(), LinkState::Reconnecting) || !in_lobby && session.is_stalled();
        ui.window.shows_cursor = self.shows_cursor(ui, user);
        match (&mut self.subpage, &mut self.overlay) {
            (Some(Subpage::Players), _) => self.players.draw(ui, session, &link.chat)?,
            (Some(Subpage::Screen(screen)), _) => screen.frame(ui, user, connector)?,
            (None, Overlay::Lobby(lobby)) => lobby.draw(ui, user, link, labels)?,
            (None | Some(Subpage::Scoreboard(_)), _) => self.draw_game(ui, user, labels)?,
        }
        let chat = &self.game_session.link.chat;
        if in_lobby && self.subpage.is_none() {
            let corner = lobby::CHAT_CORNER + Vec2::X * ui.painter.width() / 2.0;
            self.chat_box.draw_panel(ui, chat, corner, lobby::CHAT_SIZE);
        } else if self.subpage.is_none() {
            self.chat_box.draw_over_game(ui, chat, !playing || self.shows_cards());
        }
        let is_mashing = self.mashed_at.is_some_and(|at| ui.now < at + MASHING_GAP);
        if is_mashing && playing && self.shows_cards() {
            draw_note(&mut ui.painter, &tr!("play-wait-to-choose"), 640.0);
        }
        server_banner::draw(ui, chat, playing);
        if disconnected {
            draw_reconnecting(&mut ui.painter, labels.glyphs);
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
    fn crosshair(&self, ui: &Ui, user: &User) -> Option<Vec2> {
        let input =
            &self.game_session.inputs[usize::from(user.couch.owner(Device::Keyboard)?.local_index)];
        let aims = self.game_session.seat_of(Device::Keyboard, &user.couch).is_some()
            && !self.needs_cursor(user);
        input.pointer().filter(|_| aims && !pause_button::is_under_mouse(ui))
    }

    fn needs_cursor(&self, user: &User) -> bool {
        self.game_session.is_asking(Device::Keyboard, &user.couch)
            || self.chat_box.is_open()
            || !matches!(self.overlay, Overlay::None)
    }

    fn shows_cursor(&self, ui: &Ui, user: &User) -> bool {
        self.needs_cursor(user)
            || self.pause_button.is_shown(ui.now) && self.crosshair(ui, user).is_none()
    }

    fn subtitle(&self, scene: &dyn Scene, session: &Session) -> String {
        let welcome = session.welcome();
        let mut items = vec![mode_name(welcome.room_settings.mode), scene.summary()];
        match welcome.seats.len() {
            0 => items.push(tr!("play-title-watching")),
            1 => {}
            count => items.push(tr!("play-title-couch", count = count)),
        }
        if self.shows_scoreboard() {
            items.push(tr!("play-title-scoreboard"));
        } else if matches!(self.overlay, Overlay::Pause(_)) {
            items.push(tr!("play-title-paused"));
        } else if scene.status().over {
            items.push(tr!("play-title-game-over"));
        }
        items.join(", ")
    }

    fn draw_game(&mut self, ui: &mut Ui, user: &mut User, labels: Captions) -> Result<()> {
        let pointer = self.crosshair(ui, user);
        let board = self.shows_scoreboard();
        let couch_paused = user.couch.is_shared() && matches!(self.overlay, Overlay::Pause(_));
        let playing = matches!(self.overlay, Overlay::None | Overlay::CountIn(_));
        // The hint shares its place with the server's banner and the heading of a lone player's cards.
        let crowded = server_banner::latest(&self.game_session.link.chat, playing, ui.now)
            .is_some()
            || board
            || self.chat_box.is_open()
            || playing
                && !user.couch.is_shared()
                && self.game_session.is_asking(Device::Keyboard, &user.couch);
        let note = self
            .seat_hint
            .line(&self.game_session.link, couch_paused, ui, &user.couch)
            .filter(|_| !crowded);
        let Some((scene, session)) = self.game_session.showing() else { return Ok(()) };
        let painter = &mut ui.painter;
        ui.speaker.music(scene.status().music, !matches!(self.overlay, Overlay::None));
        let mode = session.welcome().room_settings.mode;
        ui.window.set_subtitle(self.subtitle(scene, session));
        scene.draw(Layer::World, session, painter);
        let middle = painter.width() / 2.0;
        match &mut self.overlay {
            Overlay::None | Overlay::Lobby(_) => {
                scene.draw(Layer::Hud, session, painter);
                scene.draw(Layer::Banner, session, painter);
                // A lone player's cards cover the heroes.
                if !matches!(session.welcome().seats[..], [alone] if scene.is_asking(alone)) {
                    quick_chat::draw_bubbles(painter, &self.game_session.link.chat, scene, ui.now);
                }
                self.pause_button.draw(ui);
                let painter = &mut ui.painter;
                if let Some(at) = pointer {
                    painter.draw(Art::picture("crosshair"), at);
                }
            }
            Overlay::CountIn(left) => {
                scene.draw(Layer::Hud, session, painter);
                let count = (*left / COUNT).ceil().to_string();
                painter.text(&count, Vec2::new(middle, 300.0), Style::centre(96, GOLD));
            }
            Overlay::Pause(_) if board || self.chat_box.is_open() => painter.wash(INK, 0.62),
            Overlay::Pause(menu) => {
                let top = Vec2::new(middle, 240.0);
                draw_pause(painter, top, session.is_paused() || !labels.online);
                menu.relabel(|choice| labels.of(*choice));
                menu.hang(painter, top);
                draw_keys(
                    painter,
                    mode,
                    labels.glyphs,
                    labels.online && !session.welcome().seats.is_empty(),
                );
            }
            Overlay::Results { menu, age } => {
                painter.wash(INK, 0.72 * (*age / RESULTS_APPEAR).min(1.0));
                if *age >= RESULTS_APPEAR {
                    scene.draw_results(
                        session,
                        &self.game_session.career_tracker,
                        *age - RESULTS_APPEAR,
                        painter,
                    )?;
                }
                if *age >= RESULTS_LISTEN {
                    menu.relabel(|choice| labels.of(*choice));
                    menu.draw(painter, Vec2::new(middle, 658.0));
                    draw_save_result(painter, session, labels.online);
                }
            }
        }
        let painter = &mut ui.painter;
        if let Some(note) = note.filter(|_| !scene.status().over) {
            if playing { draw_notice(painter, &note) } else { draw_note(painter, &note, 90.0) }
        }
        players::draw_polls(painter, session);
        if board {
            let bottom = scoreboard::draw(painter, scene, session);
            if let Some(Subpage::Scoreboard(back)) = &mut self.subpage {
                back.hang(painter, bottom + Vec2::Y * 16.0);
            }
        }
        // It would lie under the results, or the chat.
        if !scene.status().over && !self.chat_box.is_open() {
            self.roster_feed.draw(painter, is_shared(session));
        }
        if self.net_graph.shown {
            scene.draw(Layer::Hitboxes, session, painter);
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
                Some(rank) => {
                    (tr!("save-result-ranked", rank = grouped(rank), board = board), PLASMA)
                }
                None => (tr!("save-result-unranked"), CREAM),
            }
        }
        Some(SaveResult::Unsaved) if online => (tr!("save-result-failed-online"), ROSE),
        Some(SaveResult::Unsaved) => (tr!("save-result-failed"), ROSE),
    };
    painter.text(&line, Vec2::new(painter.width() / 2.0, 702.0), Style::centre(18, colour));
}

/// Dims the game, and draws the heading above `top`, where the menu starts.
fn draw_pause(painter: &mut Painter, top: Vec2, stopped: bool) {
    painter.wash(INK, if stopped { 0.62 } else { 0.4 });
    painter.text(&tr!("pause-heading"), top - Vec2::Y * 84.0, Style::centre(52, CREAM));
    if !stopped {
        let line = tr!("pause-game-goes-on");
        painter.text(&line, top - Vec2::Y * 30.0, Style::centre(18, GOLD));
    }
}

/// Names the keys that are not a hero's, under the pause menu.
fn draw_keys(painter: &mut Painter, mode: Mode, glyphs: Glyphs, may_talk: bool) {
    let talk = quick_chat::calls(mode).map(for_call).chain([CHAT]).filter(|_| may_talk);
    let named = |command: Command| {
        Some(tr!("pause-key", button = command.label(glyphs)?, command = command.name()))
    };
    let keys: Vec<_> = [SCOREBOARD].into_iter().chain(talk).filter_map(named).collect();
    draw_note(painter, &keys.join("   ·   "), 718.0 - f32::from(painter.reading(14)));
}

fn draw_reconnecting(painter: &mut Painter, glyphs: Glyphs) {
    let middle = painter.width() / 2.0;
    painter.plate(Vec2::new(middle - 220.0, 14.0), Vec2::new(440.0, 90.0), INK, Some(GOLD));
    painter.text(&tr!("play-reconnecting"), Vec2::new(middle, 42.0), Style::centre(20, GOLD));
    let advice = tr!("play-reconnecting.note", button = PAUSE.label(glyphs).unwrap_or_default());
    painter.text(&advice, Vec2::new(middle, 76.0), Style::centre(14, CREAM));
}
