//! Says why a game could not be joined, or has ended.

use anyhow::{Error, Result};
use glam::Vec2;
use gobsmack_link::LinkError;
use gobsmack_protocol::Farewell;

use super::main_menu::page;
use super::{Go, Kit, Screen};
use crate::input::Event;
use crate::menu::Menu;
use crate::painter::Style;
use crate::palette::CREAM;

const PANEL_WIDTH: f32 = 840.0;
const TEXT_SIZE: u8 = 20;

pub struct Notice {
    heading: &'static str,
    message: String,
    back: Go,
    menu: Menu<Go>,
}

impl Notice {
    pub fn new(error: &Error, cause: Option<&LinkError>, mut again: Go) -> Notice {
        let message = format!("{error:#}");
        eprintln!("gobsmack: {message}");
        let (heading, rooms) = match (cause.and_then(room_heading), again.server()) {
            (Some(heading), Some(server)) => (heading, Some(Go::rooms(server))),
            _ => ("Not connected", None),
        };
        let edit = again.server().filter(|_| rooms.is_none()).map(|_| Go::Join);
        let back = rooms.clone().unwrap_or(Go::Menu);
        let ways = [
            ("Rooms", rooms),
            ("Try again", Some(again)),
            ("Edit address", edit),
            ("Main menu", Some(Go::Menu)),
        ];
        let menu = Menu::row(ways.into_iter().filter_map(|(label, go)| Some((label, go?))));
        Notice { heading, message, back, menu }
    }
}

/// There is one only if the server is still there, with other rooms to try.
fn room_heading(cause: &LinkError) -> Option<&'static str> {
    use Farewell::*;
    match cause {
        LinkError::Closed(RoomFull | NoSuchRoom | TooManyRooms | NoSuchMap) => {
            Some("No seat there")
        }
        LinkError::Closed(VotedOut | Kicked | Idle | RoomFailed) => Some("Out of the room"),
        _ => None,
    }
}

impl Screen for Notice {
    fn event(&mut self, event: &Event, kit: &mut Kit) -> Option<Go> {
        self.menu.event_or(self.back.clone(), event, kit)
    }

    fn frame(&mut self, kit: &mut Kit) -> Result<()> {
        let middle = page(kit, self.heading, 190.0)?;
        let painter = &mut kit.painter;
        let (style, width) = (Style::centre(TEXT_SIZE, CREAM), PANEL_WIDTH - 60.0);
        let height =
            style.line_height() * (painter.wrap(&self.message, TEXT_SIZE, width).len() + 2) as f32;
        painter.panel(Vec2::new(middle - PANEL_WIDTH / 2.0, 250.0), Vec2::new(PANEL_WIDTH, height));
        painter.paragraph(
            &self.message,
            Vec2::new(middle, 250.0 + 1.5 * style.line_height()),
            style,
            width,
        );
        self.menu.draw(painter, Vec2::new(middle, 310.0 + height));
        Ok(())
    }
}
