//! Choosing what a new room plays, and who can find it.

use anyhow::Result;
use gobsmack_host::HostOptions;
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::{MapName, Mode, RoomName, RoomRequest, RoomSettings};
use gobsmack_storage::Career;
use gobsmack_transport::Address;
use gobsmack_ui::widgets::{inset, main_button, note, segments, setting_row, spacer, text, title};
use gobsmack_ui::{Node, Tone, Ui, View};

use crate::page::{back_button, backdrop, page};
use crate::run_picker::{RunDial, RunPicker};
use crate::{Connector, Destination, Route, Screen, User};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Make,
    Run(RunDial),
    Privacy,
    Back,
}

pub struct MakeRoom {
    /// `None` if the player is to host the game.
    server: Option<Address>,
    run: RunPicker,
    private: bool,
    view: View<Choice>,
}

impl MakeRoom {
    pub fn new(
        server: Option<Address>,
        maps: Vec<(Mode, MapName)>,
        mode: Option<Mode>,
        career: &Career,
    ) -> MakeRoom {
        let settings =
            RoomSettings { mode: mode.unwrap_or(Mode::FIRST_CHOICE), ..RoomSettings::default() };
        MakeRoom {
            server,
            run: RunPicker::new(settings, maps, career),
            private: true,
            view: View::default(),
        }
    }

    pub fn own(user: &User) -> MakeRoom {
        let page =
            MakeRoom::new(None, RunPicker::built_in_maps(), Some(user.career.mode), &user.career);
        MakeRoom { run: page.run.replacing(user.saved_runs()), ..page }
    }

    fn make(&self) -> Route {
        let room_settings = self.run.settings();
        let Some(server) = self.server.clone() else {
            return Route::Host(Box::new(HostOptions::from_menu(room_settings)));
        };
        let room = self.private.then(|| RoomName::Private(rand::random(), room_settings.clone()));
        Route::Play(Destination::Join(Address { room, ..server }, RoomRequest::New(room_settings)))
    }

    fn privacy_rows<'a>(&self) -> impl Iterator<Item = Node<'a, Choice>> {
        let (who, how) = match self.private {
            _ if self.server.is_none() => {
                (tr!("make-room-hosted.who"), tr!("make-room-hosted.note"))
            }
            true => (tr!("make-room-private.who"), tr!("make-room-private.note")),
            false => (tr!("make-room-public.who"), tr!("make-room-public.note")),
        };
        let options = [(tr!("make-room-private"), false), (tr!("make-room-public"), false)];
        let dial = setting_row(
            tr!("make-room-privacy"),
            segments(options, usize::from(!self.private)),
            Choice::Privacy,
        );
        let advice = inset([text(who).tone(Tone::Info).centred(), note(how).centred()]);
        self.server.is_some().then_some(dial).into_iter().chain([advice])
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
        let (choice, change) = self.view.change_or(Choice::Back, event, ui)?;
        match choice {
            Choice::Make => return Some(self.make()),
            Choice::Back => return Some(self.server.clone().map_or(Route::Menu, Route::Rooms)),
            Choice::Run(dial) => self.run.turn(dial, change),
            Choice::Privacy => self.private = change.pick([true, false], &self.private),
        }
        None
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, _: &mut Connector) -> Result<()> {
        let (heading, subtitle, submit) = match self.server {
            Some(_) => {
                (tr!("make-room-heading"), tr!("make-room-heading.title"), tr!("make-room-submit"))
            }
            None => (
                tr!("make-room-host-heading"),
                tr!("make-room-host-heading.title"),
                tr!("make-room-host-submit"),
            ),
        };
        backdrop(ui)?;
        ui.window.set_subtitle(subtitle);
        let body = self.run.node(Choice::Run, self.privacy_rows());
        let footer = [
            back_button(Choice::Back, ui.devices.glyphs()),
            spacer(),
            main_button(submit, Choice::Make),
        ];
        self.view.draw(ui, page(title(heading), 1000.0, body, footer));
        Ok(())
    }
}
