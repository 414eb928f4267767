//! Choosing what a new room plays, and who can find it.

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::lessons::{self, CARD};
use gobsmack_game::modes::mode_info;
use gobsmack_game::wording::{difficulty_name, map_title, mode_name, mode_pitch};
use gobsmack_host::HostOptions;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::{Difficulty, MapName, Mode, RoomName, RoomRequest, RoomSettings};
use gobsmack_render::palette::{CREAM, GOLD, LILAC, PLASMA};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_server_core::MapCatalog;
use gobsmack_transport::Address;
use gobsmack_ui::{Menu, Ui, next, next_or_none};

use crate::page::page;
use crate::{Connector, Destination, Route, Screen, User};

const TOP: f32 = 130.0;
const PANEL: Vec2 = Vec2::new(636.0, 180.0);

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Make,
    Mode,
    Map,
    Difficulty,
    Privacy,
    Back,
}

pub struct MakeRoom {
    /// `None` if the player is to host the game.
    server: Option<Address>,
    maps: Vec<(Mode, MapName)>,
    room_settings: RoomSettings,
    private: bool,
    menu: Menu<Row>,
}

impl MakeRoom {
    pub fn new(
        server: Option<Address>,
        maps: Vec<(Mode, MapName)>,
        mode: Option<Mode>,
    ) -> MakeRoom {
        let room_settings =
            RoomSettings { mode: mode.unwrap_or_default(), ..RoomSettings::default() };
        let menu = Menu::of([]).with_dials(|row| !matches!(row, Row::Make | Row::Back));
        let mut screen = MakeRoom { server, maps, room_settings, private: true, menu };
        screen.lay_out();
        screen
    }

    pub fn own(mode: Mode) -> MakeRoom {
        MakeRoom::new(None, MapCatalog::default().names().collect(), Some(mode))
    }

    fn lay_out(&mut self) {
        let rows = [Row::Make, Row::Mode, Row::Map, Row::Difficulty, Row::Privacy, Row::Back];
        let has_maps = self.maps().next().is_some();
        self.menu.refill(rows.into_iter().filter(|row| match row {
            Row::Map => has_maps,
            Row::Privacy => self.server.is_some(),
            _ => true,
        }));
    }

    fn maps(&self) -> impl Iterator<Item = MapName> {
        self.maps
            .iter()
            .filter(|(mode, _)| *mode == self.room_settings.mode)
            .map(|(_, map)| map.clone())
    }

    fn make(&self) -> Route {
        let room_settings = self.room_settings.clone();
        let Some(server) = self.server.clone() else {
            return Route::Host(Box::new(HostOptions::from_menu(room_settings)));
        };
        let room = self.private.then(|| RoomName::Private(rand::random(), room_settings.clone()));
        Route::Play(Destination::Join(Address { room, ..server }, RoomRequest::New(room_settings)))
    }

    fn draw_summary(&self, painter: &mut Painter, corner: Vec2) {
        let info = mode_info(self.room_settings.mode);
        let at = |y: f32| corner + Vec2::new(132.0, y);
        painter.panel(corner, PANEL);
        painter.draw(Art::picture(info.icon), corner + Vec2::new(68.0, PANEL.y / 2.0));
        painter.text(&mode_name(self.room_settings.mode), at(36.0), Style::left(26, GOLD));
        painter.text(&mode_pitch(self.room_settings.mode), at(68.0), Style::left(17, CREAM));
        let (who, how) = match self.private {
            _ if self.server.is_none() => {
                (tr!("make-room-hosted.who"), tr!("make-room-hosted.note"))
            }
            true => (tr!("make-room-private.who"), tr!("make-room-private.note")),
            false => (tr!("make-room-public.who"), tr!("make-room-public.note")),
        };
        painter.text(&who, at(118.0), Style::left(20, PLASMA));
        painter.text(&how, at(146.0), Style::left(17, LILAC));
    }
}

impl Screen for MakeRoom {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        _: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        let (row, step) = self.menu.turn_or(Row::Back, event, ui)?;
        let RoomSettings { mode, difficulty, map } = &self.room_settings;
        match row {
            Row::Make => return Some(self.make()),
            Row::Back => return Some(self.server.clone().map_or(Route::Menu, Route::Rooms)),
            Row::Mode => {
                self.room_settings.mode = next(Mode::ALL.iter().copied(), mode, step);
                self.room_settings.map = None;
                self.lay_out();
            }
            Row::Map => self.room_settings.map = next_or_none(self.maps(), map, step),
            Row::Difficulty => {
                self.room_settings.difficulty = next(Difficulty::ALL, difficulty, step)
            }
            Row::Privacy => self.private = !self.private,
        }
        None
    }

    fn frame(&mut self, ui: &mut Ui, user: &mut User, _: &mut Connector) -> Result<()> {
        let button_labels = user.button_labels(self.room_settings.mode, ui.devices.glyphs());
        let (heading, title, submit) = match self.server {
            Some(_) => {
                (tr!("make-room-heading"), tr!("make-room-heading.title"), tr!("make-room-submit"))
            }
            None => (
                tr!("make-room-host-heading"),
                tr!("make-room-host-heading.title"),
                tr!("make-room-host-submit"),
            ),
        };
        let middle = page(ui, &heading, 64.0)?;
        let painter = &mut ui.painter;
        let RoomSettings { mode, difficulty, map } = &self.room_settings;
        ui.window.set_subtitle(title);
        self.menu.relabel(|row| match row {
            Row::Make => submit.clone(),
            Row::Mode => mode_name(*mode),
            Row::Map => map.as_ref().map_or(tr!("any-map"), map_title),
            Row::Difficulty => difficulty_name(*difficulty),
            Row::Privacy if self.private => tr!("make-room-private"),
            Row::Privacy => tr!("make-room-public"),
            Row::Back => tr!("common-back"),
        });
        self.menu.hang(painter, Vec2::new(middle - 335.0, TOP));
        let corner = Vec2::new(middle - 182.0, TOP);
        let info = mode_info(*mode);
        self.draw_summary(painter, corner);
        for (place, lesson) in info.lessons.iter().take(2).enumerate() {
            let below = corner + Vec2::new((PANEL.x - CARD.x) * place as f32, PANEL.y + 12.0);
            lessons::draw_card(painter, below, lesson, &button_labels, ui.now.as_secs_f32())?;
        }
        Ok(())
    }
}
