//! A server's public rooms, and the other ways to play there.

use std::time::Duration;

use anyhow::Result;
use glam::Vec2;
use gobsmack_game::modes::mode_info;
use gobsmack_game::wording::{mode_name, progress_title, room_settings_title};
use gobsmack_gameplay::SEATS;
use gobsmack_input::{Event, is_back};
use gobsmack_locale::tr;
use gobsmack_net::{ConnectParams, JoinError};
use gobsmack_protocol::{Directory, Listing, Mode, RoomName, RoomRequest};
use gobsmack_render::palette::{CREAM, GOBLIN, GOLD, LILAC, ROSE};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_ui::{Menu, Split, Ui, next_or_none};

use crate::background_task::BackgroundTask;
use crate::page::{page, waiting_page};
use crate::{Connector, Destination, Route, Screen, User};

const REFRESH_EVERY: Duration = Duration::from_secs(3);
const ROW: Vec2 = Vec2::new(636.0, 52.0);
const ROWS: usize = 9;
const TOP: f32 = 130.0;

#[derive(Clone, PartialEq)]
enum Choice {
    Quick,
    Mode,
    Make,
    Scores,
    Back,
    Room(RoomName),
}

pub struct Rooms {
    params: ConnectParams,
    request: BackgroundTask<Result<Directory, JoinError>>,
    directory: Option<Directory>,
    /// The last refresh failed with an error that may be temporary.
    stale: bool,
    menu: Split<Choice>,
    cancel: Menu<Route>,
}

impl Rooms {
    pub fn new(params: ConnectParams) -> Rooms {
        let side = [Choice::Quick, Choice::Mode, Choice::Make, Choice::Scores, Choice::Back];
        let side = Menu::of(side).with_dials(|choice| *choice == Choice::Mode);
        Rooms {
            request: request_rooms(params.clone(), Duration::ZERO),
            params,
            directory: None,
            stale: false,
            menu: Split::new(side, Menu::list(ROWS, ROW)),
            cancel: Menu::row([(tr!("common-cancel"), Route::Join)]),
        }
    }

    fn refresh(&mut self, mode: Option<Mode>) -> Result<()> {
        let Some(answer) = self.request.take() else { return Ok(()) };
        self.stale = answer.is_err();
        match answer {
            Ok(directory) => self.directory = Some(directory),
            Err(JoinError::Link(error)) if error.is_transient() && self.directory.is_some() => {}
            Err(error) => return Err(error.into()),
        }
        self.request = request_rooms(self.params.clone(), REFRESH_EVERY);
        self.refill(mode);
        Ok(())
    }

    fn refill(&mut self, mode: Option<Mode>) {
        let rooms = listed(&self.directory, mode);
        self.menu.refill(rooms.iter().map(|room| Choice::Room(room.name.clone())));
    }
}

fn request_rooms(
    params: ConnectParams,
    wait: Duration,
) -> BackgroundTask<Result<Directory, JoinError>> {
    BackgroundTask::start(async move {
        tokio::time::sleep(wait).await;
        params.rooms().await
    })
}

fn listed(directory: &Option<Directory>, mode: Option<Mode>) -> Vec<&Listing> {
    let rooms = directory.iter().flat_map(|directory| &directory.rooms);
    rooms.filter(|room| mode.is_none_or(|mode| mode == room.room_settings.mode)).collect()
}

impl Screen for Rooms {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        _: &mut User,
        connector: &mut Connector,
    ) -> Option<Route> {
        let Some(directory) = &self.directory else {
            return self.cancel.event_or(Route::Join, event, ui);
        };
        let back = is_back(event).then_some((Choice::Back, 0));
        let (choice, step) = self.menu.turn(event, ui).or(back)?;
        let server = self.params.address.clone();
        Some(match choice {
            Choice::Quick => {
                Route::Play(Destination::Join(server, RoomRequest::Quick(connector.last_mode)))
            }
            Choice::Room(room) => Route::Play(Destination::Join(server, RoomRequest::Room(room))),
            Choice::Make => Route::MakeRoom(server, directory.maps.clone()),
            Choice::Scores => Route::Scores(Some(server)),
            Choice::Back => Route::Join,
            Choice::Mode => {
                connector.last_mode =
                    next_or_none(Mode::ALL.iter().copied(), &connector.last_mode, step);
                self.refill(connector.last_mode);
                return None;
            }
        })
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, connector: &mut Connector) -> Result<()> {
        let mode = connector.last_mode;
        let place = self.params.address.authority();
        self.refresh(mode)?;
        let Some(directory) = &self.directory else {
            return waiting_page(ui, &tr!("rooms-connecting"), &place, &mut self.cancel);
        };
        let middle = page(ui, directory.name.label().as_str(), 52.0)?;
        let painter = &mut ui.painter;
        let rooms = listed(&self.directory, mode);
        let count = tr!("rooms-count", count = rooms.len());
        ui.window.set_subtitle(&count);
        let (line, colour) = match self.stale {
            true => (tr!("rooms-not-answering", address = place), ROSE),
            false => (format!("{place}  ·  {count}"), LILAC),
        };
        painter.text_within(&line, Vec2::new(middle, 98.0), Style::centre(18, colour), 900.0);
        self.menu.side.relabel(|choice| match choice {
            Choice::Quick => tr!("rooms-quick-play"),
            Choice::Mode => mode.map_or(tr!("rooms-any-mode"), mode_name),
            Choice::Make => tr!("rooms-make"),
            Choice::Scores => tr!("common-scores"),
            Choice::Back | Choice::Room(_) => tr!("common-back"),
        });
        self.menu.side.hang(painter, Vec2::new(middle - 335.0, TOP));
        let list = &mut self.menu.list;
        let top = Vec2::new(middle + 136.0, TOP);
        list.hang(painter, top);
        for row in list.shown() {
            draw_room(painter, list.middle(row), rooms[row]);
        }
        if rooms.is_empty() {
            draw_empty_list(painter, top, mode);
        }
        Ok(())
    }
}

fn draw_room(painter: &mut Painter, middle: Vec2, room: &Listing) {
    let at = |x: f32, y: f32| middle + Vec2::new(x - ROW.x / 2.0, y);
    painter.draw(Art::Small(mode_info(room.room_settings.mode).icon, 54), at(62.0, 0.0));
    let title = painter.shorten(&room_settings_title(&room.room_settings), 17, 350.0);
    painter.text(&title, at(94.0, -10.0), Style::left(17, CREAM));
    let about = match &room.oldest_player {
        Some(player) => {
            tr!("rooms-room-with", number = room.number, name = player.label().to_string())
        }
        None => tr!("rooms-room", number = room.number),
    };
    let about = painter.shorten(&about, 13, 360.0);
    painter.text(&about, at(94.0, 12.0), Style::left(13, LILAC));
    let (stage, colour) = match room.wave {
        Some(wave) => (progress_title(room.room_settings.mode, wave.into()), CREAM),
        None => (tr!("rooms-in-lobby"), GOBLIN),
    };
    painter.text(&stage, at(510.0, 0.0), Style::centre(15, colour));
    let colour = if usize::from(room.players) < SEATS { GOLD } else { ROSE };
    painter.text(&format!("{}/{SEATS}", room.players), at(620.0, 0.0), Style::right(20, colour));
}

fn draw_empty_list(painter: &mut Painter, top: Vec2, mode: Option<Mode>) {
    let down = |y: f32| top + Vec2::Y * y;
    painter.panel(top - Vec2::X * ROW.x / 2.0, Vec2::new(ROW.x, 308.0));
    painter.draw(Art::picture(mode_info(mode.unwrap_or_default()).icon), down(96.0));
    painter.text(&tr!("rooms-empty"), down(176.0), Style::centre(26, GOLD));
    let advice = tr!("rooms-empty.note");
    painter.text(&advice, down(216.0), Style::centre(17, CREAM));
}
