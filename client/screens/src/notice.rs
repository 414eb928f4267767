//! Says why a game could not be joined, or has ended.

use anyhow::{Error, Result};
use glam::Vec2;
use gobsmack_input::Event;
use gobsmack_protocol::CloseReason;
use gobsmack_render::Style;
use gobsmack_render::palette::CREAM;
use gobsmack_transport::LinkError;
use gobsmack_ui::{Menu, Ui};

use crate::page::page;
use crate::{Connector, Route, Screen, User};

const PANEL_WIDTH: f32 = 840.0;
const TEXT_SIZE: u8 = 20;

pub struct Notice {
    heading: &'static str,
    message: String,
    back: Route,
    menu: Menu<Route>,
}

impl Notice {
    pub fn new(error: &Error, cause: Option<&LinkError>, mut again: Route) -> Notice {
        let message = format!("{error:#}");
        tracing::warn!("{message}");
        if let Some((heading, ways)) = cause.and_then(at_a_party) {
            return Notice { heading, message, back: Route::Menu, menu: Menu::row(ways) };
        }
        let hosting = matches!(again, Route::Host(_));
        let (heading, rooms) = match (cause.and_then(room_heading), again.server()) {
            (Some(heading), Some(server)) => (heading, Some(Route::rooms(server))),
            _ if hosting => ("Not hosting", None),
            _ => ("Not connected", None),
        };
        let edit = again.server().filter(|_| rooms.is_none()).map(|_| Route::Join);
        let back = rooms.clone().unwrap_or(Route::Menu);
        let ways = [
            ("Rooms", rooms),
            (
                "Try again",
                Some(again).filter(|_| {
                    !matches!(
                        cause,
                        Some(LinkError::Closed(CloseReason::VotedOut | CloseReason::NoSuchRoom))
                    )
                }),
            ),
            ("Edit address", edit),
            ("Main menu", Some(Route::Menu)),
        ];
        let menu = Menu::row(ways.into_iter().filter_map(|(label, route)| Some((label, route?))));
        Notice { heading, message, back, menu }
    }
}

/// A game that a player hosts has no other rooms, and trying the same again would not help.
fn at_a_party(cause: &LinkError) -> Option<(&'static str, [(&'static str, Route); 2])> {
    let join = |label| (label, Route::Join);
    let menu = ("Main menu", Route::Menu);
    match cause {
        LinkError::Closed(CloseReason::InviteOnly) => {
            Some(("By invite only", [join("Enter an invite"), menu]))
        }
        LinkError::Closed(CloseReason::HostLeft) => {
            Some(("The host has left", [menu, join("Join another")]))
        }
        _ => None,
    }
}

/// There is one only if the server is still there, with other rooms to try.
fn room_heading(cause: &LinkError) -> Option<&'static str> {
    use CloseReason::*;
    match cause {
        LinkError::Closed(RoomFull | NoSuchRoom | TooManyRooms | NoSuchMap) => {
            Some("No seat there")
        }
        LinkError::Closed(VotedOut | Kicked | Idle | RoomFailed) => Some("Out of the room"),
        _ => None,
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
        self.menu.event_or(self.back.clone(), event, ui)
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut User, _: &mut Connector) -> Result<()> {
        ui.window.set_subtitle(self.heading.to_lowercase());
        let below = draw_message(ui, self.heading, &self.message)?;
        self.menu.draw(&mut ui.painter, below);
        Ok(())
    }
}

/// Gives the place for a row of buttons under it.
pub fn draw_message(ui: &mut Ui, heading: &str, message: &str) -> Result<Vec2> {
    let middle = page(ui, heading, 190.0)?;
    let painter = &mut ui.painter;
    let style = Style::centre(TEXT_SIZE, CREAM);
    let width = PANEL_WIDTH - 60.0;
    let height = style.line_height() * (painter.wrap(message, TEXT_SIZE, width).len() + 2) as f32;
    painter.panel(Vec2::new(middle - PANEL_WIDTH / 2.0, 250.0), Vec2::new(PANEL_WIDTH, height));
    painter.paragraph(message, Vec2::new(middle, 250.0 + 1.5 * style.line_height()), style, width);
    Ok(Vec2::new(middle, 310.0 + height))
}
