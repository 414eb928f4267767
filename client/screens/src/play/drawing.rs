//! Draws a game, and whatever lies over it.

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::couch::panel::is_shared;
use gobsmack_game::hud::{MARGIN, notice, short_name};
use gobsmack_game::scene::{Layer, Scene};
use gobsmack_game::unlocks::kit_of;
use gobsmack_game::wording::mode_name;
use gobsmack_input::{Device, MASHING_GAP};
use gobsmack_locale::tr;
use gobsmack_render::palette::{GOLD, INK};
use gobsmack_render::{Align, Art, Style};
use gobsmack_session::Session;
use gobsmack_ui::widgets::{column, row, spacer, title};
use gobsmack_ui::{Node, Ui};

use super::choice::Captions;
use super::pause_menu::PauseContent;
use super::{COUNT, Overlay, Play, Subpage, notices, quick_chat};
use crate::{Connector, Destination, User};

/// Rows of chat, over the game and in a menu.
const CHAT_ROWS: usize = 6;
const MENU_CHAT_ROWS: usize = 3;

impl Play {
    pub(super) fn draw(
        &mut self,
        ui: &mut Ui,
        user: &mut User,
        connector: &mut Connector,
    ) -> Result<()> {
        let captions = Captions {
            online: self.is_online(),
            copied: self.copied.filter(|(_, until)| ui.now < *until).map(|(done, _)| done),
            leaver: self.leaver(&user.couch).unwrap_or_default().local_index,
        };
        let code = matches!(self.overlay, Overlay::Lobby(_)).then(|| self.room_code()).flatten();
        let link = &self.game_session.link;
        let Some(session) = link.latest().filter(|_| !self.is_joining()) else {
            return self.draw_joining(ui);
        };
        ui.window.shows_cursor = self.shows_cursor(ui, user);
        match (&mut self.subpage, &mut self.overlay) {
            (Some(Subpage::Players), _) => self.players.draw(ui, session, &link.chat)?,
            (Some(Subpage::NextRun(page)), _) => page.draw(ui)?,
            (Some(Subpage::Heroes(page)), _) => {
                let seats = session.roster().iter().map(|player| player.seat);
                let party: Vec<_> = seats
                    .map(|seat| (kit_of(seat, session), short_name(session, seat).to_owned()))
                    .collect();
                page.draw(ui, user, &party)?
            }
            (Some(Subpage::Hosting(page)), _) => page.frame(ui, connector)?,
            (Some(Subpage::Screen(screen)), _) => screen.frame(ui, user, connector)?,
            (None, Overlay::Lobby(lobby)) => {
                let chat = self.chat_box.panel(&link.chat, MENU_CHAT_ROWS + 1, ui);
                lobby.draw(ui, user, link, captions, code, chat)?
            }
            (None | Some(Subpage::Scoreboard), _) => self.draw_game(ui, user, captions),
        }
        self.draw_notices_over_menu(ui);
        Ok(())
    }

    fn room_code(&self) -> Option<String> {
        self.invite()?.with_code()
    }

    fn draw_joining(&mut self, ui: &mut Ui) -> Result<()> {
        if let Destination::Join(address, _) = &self.destination {
            return self.cancel.draw(ui, &tr!("play-joining"), &address.authority());
        }
        ui.painter.wash(INK, 1.0);
        self.notices.draw(ui, column([title(tr!("play-starting"))]).centred());
        Ok(())
    }

    fn draw_game(&mut self, ui: &mut Ui, user: &User, captions: Captions) {
        let Some((scene, session)) = self.game_session.showing() else { return };
        let status = scene.status();
        ui.speaker.music(status.music, !matches!(self.overlay, Overlay::None));
        ui.speaker.set_danger(status.danger);
        ui.window.set_subtitle(self.subtitle(scene, session));
        scene.draw(Layer::World, session, &mut ui.painter);
        if self.net_graph.shown {
            scene.draw(Layer::Hitboxes, session, &mut ui.painter);
        }
        match self.overlay {
            _ if self.subpage.is_some() => ui.painter.wash(INK, 0.62),
            Overlay::None | Overlay::CountIn(_) | Overlay::Lobby(_) => self.draw_play(ui, user),
            Overlay::Pause(_) | Overlay::Results(_) => self.draw_menu(ui, user, captions),
        }
        if self.shows_scoreboard()
            && let Some((scene, session)) = self.game_session.showing()
        {
            self.scoreboard.draw(ui, scene, session, self.subpage.is_some());
        }
    }

    fn draw_menu(&mut self, ui: &mut Ui, user: &User, captions: Captions) {
        let seat = self.pauser(&user.couch).map_or(0, |pauser| pauser.local_index);
        let code = self.room_code();
        let link = &self.game_session.link;
        let Some((scene, session)) = self.game_session.showing() else { return };
        let chat = self.chat_box.over_game(&link.chat, MENU_CHAT_ROWS, ui.now);
        match &mut self.overlay {
            Overlay::Pause(menu) => {
                let mode = session.welcome().room_settings.mode;
                let entry = scene
                    .entries()
                    .into_iter()
                    .find(|entry| Some(entry.seat) == session.welcome().seat(seat));
                let content = PauseContent {
                    mode,
                    is_stopped: session.is_paused() || !captions.online,
                    holdings: entry.and_then(|entry| entry.holdings),
                    threat: session.welcome().room_settings.challenge.threat(),
                    omen: scene.status().omen,
                    button_labels: user.button_labels(mode, ui.devices.glyphs()),
                    captions,
                    seat_hint: self.seat_hint.line(link, user.couch.is_shared(), ui, &user.couch),
                    code,
                    chat,
                };
                menu.draw(ui, content);
            }
            Overlay::Results(results) => results.draw(
                ui,
                &scene.story(),
                session,
                &self.game_session.career_tracker,
                captions,
                chat,
            ),
            _ => {}
        }
    }

    fn draw_play(&mut self, ui: &mut Ui, user: &User) {
        if !self.cards_cover_hud() {
            self.draw_hud(ui, user);
        }
        if let Some((scene, session)) =
            self.game_session.scene.as_mut().zip(self.game_session.link.latest())
        {
            scene.draw_choices(session, ui);
        }
        if self.game_session.fade > 0.0 {
            ui.painter.wash(INK, self.game_session.fade);
        }
        if let Overlay::CountIn(left) = self.overlay {
            let count = (left / COUNT).ceil().to_string();
            ui.painter.text(
                &count,
                Vec2::new(ui.painter.width() / 2.0, 300.0),
                Style::display(96, GOLD),
            );
        }
        if let Some(at) = self.crosshair(ui, user) {
            ui.painter.draw(Art::picture("crosshair"), at);
        }
    }

    fn draw_hud(&mut self, ui: &mut Ui, user: &User) {
        let link = &self.game_session.link;
        let Some((scene, session)) = self.game_session.showing() else { return };
        scene.draw(Layer::Markers(self.hud.panels()), session, &mut ui.painter);
        quick_chat::draw_bubbles(&mut ui.painter, &link.chat, scene, ui.now);
        let mut hud = scene.hud(session);
        hud.left.extend(
            self.chat_box.over_game(&link.chat, CHAT_ROWS, ui.now).map(|chat| chat.width(380.0)),
        );
        hud.middle.extend(notices::nodes(link, true, ui));
        hud.middle
            .extend(self.seat_hint.line(link, false, ui, &user.couch).map(|line| notice(line, 15)));
        hud.right.push(self.pause_button.node(ui));
        hud.right.extend(session.roster().iter().filter_map(notices::poll));
        hud.right.extend(self.net_graph.shown.then(|| self.net_graph.node()));
        hud.right.extend(self.roster_feed.node());
        hud.advice.extend(self.is_mashing(ui).then(|| tr!("play-wait-to-choose")));
        self.hud.regrow(ui);
        let keep_clear = std::mem::take(&mut hud.keep_clear);
        self.hud.draw_over_field(ui, hud.lay_out(), &keep_clear);
    }

    /// What the HUD would have shown, while something covers it.
    fn draw_notices_over_menu(&mut self, ui: &mut Ui) {
        let playing = matches!(self.overlay, Overlay::None | Overlay::CountIn(_));
        if playing && !self.cards_cover_hud() {
            return;
        }
        let link = &self.game_session.link;
        let Some(session) = link.latest() else { return };
        let mut top = notices::nodes(link, playing, ui);
        // The lobby and the list of players show the votes by themselves.
        if self.subpage.is_none() && !matches!(self.overlay, Overlay::Lobby(_)) {
            top.extend(session.roster().iter().filter_map(notices::poll));
        }
        let mut corner = Vec::new();
        let mut foot = Vec::new();
        if playing {
            // The cards must hold still, so nothing takes room from them.
            corner.extend([self.pause_button.node(ui)].into_iter().chain(self.roster_feed.node()));
            foot.append(&mut top);
            foot.extend(
                self.chat_box
                    .over_game(&link.chat, MENU_CHAT_ROWS, ui.now)
                    .map(|chat| chat.width(520.0)),
            );
            foot.extend(self.is_mashing(ui).then(|| notice(tr!("play-wait-to-choose"), 17)));
        }
        corner.extend(self.net_graph.shown.then(|| self.net_graph.node()));
        let [corner, foot] = [corner, foot].map(|parts| column(parts.into_iter().map(Node::modal)));
        self.hud.regrow(ui);
        self.hud.draw(
            ui,
            column([corner.align(Align::Right), spacer(), foot.align(Align::Centre)])
                .pad(MARGIN, 10.0),
        );
        if !top.is_empty() {
            self.notices.regrow(ui);
            self.notices.draw_banner(ui, row(top).centred().pad_each([20.0, 6.0, 20.0, 0.0]));
        }
    }

    /// A player who has the screen to themselves has their cards over all of it.
    fn cards_cover_hud(&self) -> bool {
        self.shows_cards() && !self.game_session.link.latest().is_some_and(is_shared)
    }

    fn is_mashing(&self, ui: &Ui) -> bool {
        self.mashed_at.is_some_and(|at| ui.now < at + MASHING_GAP) && self.shows_cards()
    }

    fn shows_cards(&self) -> bool {
        let showing = self.game_session.showing();
        showing.is_some_and(|(scene, session)| {
            session.welcome().seats.iter().any(|seat| scene.is_asking(*seat))
        })
    }

    /// Where the mouse aims, if it does.
    fn crosshair(&self, ui: &Ui, user: &User) -> Option<Vec2> {
        let input =
            &self.game_session.inputs[usize::from(user.couch.owner(Device::Keyboard)?.local_index)];
        let aims = self.game_session.seat_of(Device::Keyboard, &user.couch).is_some()
            && !self.needs_cursor(user);
        input.pointer().filter(|_| aims && !self.pause_button.is_under_mouse(ui))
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
}
