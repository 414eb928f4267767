//! Says why a game could not be joined, or has ended.

use anyhow::{Error, Result};
use gobsmack_input::Event;
use gobsmack_locale::tr;
use gobsmack_protocol::CloseReason;
use gobsmack_transport::LinkError;
use gobsmack_ui::Ui;

use crate::dialog::Dialog;
use crate::{Connector, Route, Screen, User};

pub struct Notice {
    kind: Kind,
    message: String,
    dialog: Dialog<Route>,
}

#[derive(Clone, Copy)]
enum Kind {
    NotConnected,
    NotHosting,
    Stopped,
    NoSeat,
    Removed,
    InviteOnly,
    HostLeft,
}

impl Kind {
    fn of(reason: Option<CloseReason>, retry: &mut Route) -> Kind {
        use CloseReason::*;
        let has_rooms = retry.server().is_some();
        match reason {
            Some(InviteOnly) => Kind::InviteOnly,
            Some(HostLeft) => Kind::HostLeft,
            Some(RoomFull | NoSuchRoom | TooManyRooms | NoSuchMap) if has_rooms => Kind::NoSeat,
            Some(VotedOut | Kicked | Idle | RoomFailed) if has_rooms => Kind::Removed,
            _ if matches!(retry, Route::Host(_)) => Kind::NotHosting,
            _ if matches!(retry, Route::Menu) => Kind::Stopped,
            _ => Kind::NotConnected,
        }
    }

    fn heading_and_title(self) -> (String, String) {
        match self {
            Kind::NotConnected => (tr!("notice-not-connected"), tr!("notice-not-connected.title")),
            Kind::NotHosting => (tr!("notice-not-hosting"), tr!("notice-not-hosting.title")),
            Kind::Stopped => (tr!("notice-stopped"), tr!("notice-stopped.title")),
            Kind::NoSeat => (tr!("notice-no-seat"), tr!("notice-no-seat.title")),
            Kind::Removed => (tr!("notice-removed"), tr!("notice-removed.title")),
            Kind::InviteOnly => (tr!("notice-invite-only"), tr!("notice-invite-only.title")),
            Kind::HostLeft => (tr!("notice-host-left"), tr!("notice-host-left.title")),
        }
    }
}

impl Notice {
    pub fn new(error: &Error, cause: Option<&LinkError>, mut retry: Route) -> Notice {
        let message = format!("{error:#}");
        tracing::warn!("{message}");
        let reason = match cause {
            Some(LinkError::Closed(reason)) => Some(*reason),
            _ => None,
        };
        let kind = Kind::of(reason, &mut retry);
        let rooms = retry.server().map(|server| Route::rooms(server));
        let may_retry = !matches!(reason, Some(CloseReason::VotedOut | CloseReason::NoSuchRoom));
        let retry = may_retry.then(|| (tr!("notice-try-again"), retry));
        let main_menu = Some((tr!("common-main-menu"), Route::Menu));
        let to_join = |label| Some((label, Route::Join));
        let (back, buttons) = match (kind, rooms) {
            // A game that a player hosts has no other rooms, and a retry would not help.
            (Kind::InviteOnly, _) => {
                (Route::Menu, vec![to_join(tr!("notice-enter-invite")), main_menu])
            }
            (Kind::HostLeft, _) => {
                (Route::Menu, vec![main_menu, to_join(tr!("notice-join-another"))])
            }
            (Kind::Stopped, _) => (Route::Menu, vec![main_menu]),
            (Kind::NoSeat | Kind::Removed, Some(rooms)) => {
                (rooms.clone(), vec![Some((tr!("notice-rooms"), rooms)), retry, main_menu])
            }
            (_, Some(_)) => {
                (Route::Menu, vec![retry, to_join(tr!("notice-edit-address")), main_menu])
            }
            (_, None) => (Route::Menu, vec![retry, main_menu]),
        };
        Notice { kind, message, dialog: Dialog::new(buttons.into_iter().flatten(), back) }
    }
}

impl Screen for Notice {
    fn event(
        &mut self,
        event: &Event,
        ui: &mut Ui,
        _: &mut User,
        _: &mut Connector,
    ) -> Option<Route> {
        self.dialog.event(event, ui)
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, _: &mut Connector) -> Result<()> {
        let (heading, title) = self.kind.heading_and_title();
        ui.window.set_subtitle(title);
        self.dialog.draw(ui, &heading, &self.message)
    }
}
