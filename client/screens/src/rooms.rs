//! A server's public rooms, and the other ways to play there.

use std::time::Duration;

use anyhow::Result;
use gobsmack_game::modes::mode_info;
use gobsmack_game::wording::{mode_name, progress_title, room_settings_title};
use gobsmack_gameplay::SEATS;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_net::{ConnectParams, JoinError};
use gobsmack_protocol::{Directory, Listing, Mode, RoomName, RoomRequest};
use gobsmack_ui::widgets::{
    button, column, heading, list_row, main_button, name_title, note, row, spacer, strip, tabs,
    text,
};
use gobsmack_ui::{Node, Tone, Ui, View};

use crate::background_task::BackgroundTask;
use crate::dialog::Dialog;
use crate::page::{back_button, backdrop, empty_list, page, tabbed};
use crate::thumbnail::thumbnail;
use crate::{Connector, Destination, Route, Screen, User};

const REFRESH_EVERY: Duration = Duration::from_secs(3);

#[derive(Clone, PartialEq)]
enum Choice {
    Quick,
    Rejoin,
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
    view: View<Choice>,
    cancel: Dialog<Route>,
}

impl Rooms {
    pub fn new(params: ConnectParams) -> Rooms {
        Rooms {
            request: request_rooms(params.clone(), Duration::ZERO),
            params,
            directory: None,
            stale: false,
            view: View::default(),
            cancel: Dialog::cancel(Route::Join),
        }
    }

    fn refresh(&mut self) -> Result<()> {
        let Some(answer) = self.request.take() else { return Ok(()) };
        self.stale = answer.is_err();
        match answer {
            Ok(directory) => self.directory = Some(directory),
            Err(JoinError::Link(error)) if error.is_transient() && self.directory.is_some() => {}
            Err(error) => return Err(error.into()),
        }
        self.request = request_rooms(self.params.clone(), REFRESH_EVERY);
        Ok(())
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

/// What the list can be narrowed to.
fn filters() -> impl Iterator<Item = Option<Mode>> {
    [None].into_iter().chain(Mode::ALL.iter().copied().map(Some))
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
            return self.cancel.event(event, ui);
        };
        let (choice, change) = self.view.change_or(Choice::Back, event, ui)?;
        let server = self.params.address.clone();
        Some(match choice {
            Choice::Quick => {
                Route::Play(Destination::Join(server, RoomRequest::Quick(connector.last_mode)))
            }
            // Quick play in any mode leads to the room that is keeping a place.
            Choice::Rejoin => Route::Play(Destination::Join(server, RoomRequest::Quick(None))),
            Choice::Room(room) => Route::Play(Destination::Join(server, RoomRequest::Room(room))),
            Choice::Make => Route::MakeRoom(server, directory.maps.clone()),
            Choice::Scores => Route::Scores(Some(server)),
            Choice::Back => Route::Join,
            Choice::Mode => {
                connector.last_mode = change.pick(filters(), &connector.last_mode);
                self.view.scroll_to_top();
                return None;
            }
        })
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, connector: &mut Connector) -> Result<()> {
        let mode = connector.last_mode;
        let place = self.params.address.authority();
        self.refresh()?;
        let Some(directory) = &self.directory else {
            return self.cancel.draw(ui, &tr!("rooms-connecting"), &place);
        };
        backdrop(ui)?;
        let is_listed = |room: &&Listing| mode.is_none_or(|mode| mode == room.room_settings.mode);
        let own = directory.own.as_ref();
        let is_own = |room: &Listing| own.is_some_and(|own| own.number == room.number);
        let others = directory.rooms.iter().filter(is_listed).filter(|room| !is_own(room));
        let rooms: Vec<_> = own.into_iter().chain(others).collect();
        let count =
            tr!("rooms-count", count = rooms.iter().filter(|room| !room.name.is_private()).count());
        ui.window.set_subtitle(&count);
        let status = match self.stale {
            true => text(tr!("rooms-not-answering", address = place)).size(15).tone(Tone::Bad),
            false => text(format!("{place}  ·  {count}")).size(15),
        };
        let list = match rooms.len() {
            0 => empty_list(
                mode_info(mode.unwrap_or_default()).icon,
                tr!("rooms-empty"),
                tr!("rooms-empty.note"),
            ),
            count => self.view.list(count, |index| room_row(rooms[index], is_own(rooms[index]))),
        };
        let labels = filters().map(|mode| mode.map_or(tr!("rooms-any-mode"), mode_name));
        let chosen = filters().position(|filter| filter == mode).unwrap_or(0);
        let body = column([
            tabbed(tabs(labels, chosen, Choice::Mode), [list]).grow(),
            row([strip([status])]).centred(),
        ]);
        let footer = [
            back_button(Choice::Back, ui.devices.glyphs()),
            spacer(),
            button(tr!("common-scores"), Choice::Scores),
            button(tr!("rooms-make"), Choice::Make),
            match own {
                Some(_) => main_button(tr!("rooms-return"), Choice::Rejoin),
                None => main_button(tr!("rooms-quick-play"), Choice::Quick),
            },
        ];
        self.view.draw(ui, page(name_title(directory.name.label().as_str()), 1000.0, body, footer));
        Ok(())
    }
}

fn room_row<'a>(room: &Listing, is_own: bool) -> Node<'a, Choice> {
    let settings = &room.room_settings;
    let about = match &room.oldest_player {
        _ if is_own => tr!("rooms-own"),
        Some(player) => {
            tr!("rooms-room-with", number = room.number, name = player.label().to_string())
        }
        None => tr!("rooms-room", number = room.number),
    };
    let stage = match room.wave {
        Some(wave) => text(progress_title(settings.mode, wave.into())),
        None if is_own => text(tr!("rooms-own.waiting")).tone(Tone::Good),
        None => text(tr!("rooms-in-lobby")).tone(Tone::Good),
    };
    let tone = if usize::from(room.players) < SEATS { Tone::Plain } else { Tone::Bad };
    let parts = [
        thumbnail(settings.mode, settings.map.as_ref(), 56.0).fixed(104.0, 56.0),
        column([heading(room_settings_title(settings), 19), note(about).elided()])
            .gap(1.0)
            .share(1.0),
        stage.one_line(),
        heading(format!("{}/{SEATS}", room.players), 24)
            .tone(tone)
            .one_line()
            .to_right()
            .min_width(64.0),
    ];
    list_row(parts).gap(14.0).action(Choice::Room(room.name.clone()))
}
