//! A panel that is written on from the top down.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_render::palette::{GOLD, LILAC, TROUGH};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_transport::Address;

pub const PANEL: Vec2 = Vec2::new(462.0, 424.0);
const MARGIN: f32 = 22.0;
const TEXT_WIDTH: f32 = PANEL.x - 2.0 * MARGIN;

pub struct Column<'a> {
    painter: &'a mut Painter,
    cursor: Vec2,
}

impl<'a> Column<'a> {
    pub fn open(painter: &'a mut Painter, corner: Vec2, icon: &'static str, heading: &str) -> Self {
        painter.panel(corner, PANEL);
        painter.draw(Art::Small(icon, 70), corner + Vec2::new(MARGIN + 21.0, 40.0));
        painter.text(heading, corner + Vec2::new(MARGIN + 56.0, 40.0), Style::left(24, GOLD));
        Column { painter, cursor: corner + Vec2::new(MARGIN, 92.0) }
    }

    pub fn say(&mut self, text: &str, colour: Colour) {
        let style = Style::left(17, colour);
        self.painter.paragraph(text, self.cursor, style, TEXT_WIDTH);
        let lines = self.painter.wrap(text, style.size, TEXT_WIDTH).len();
        self.cursor.y += style.line_height() * lines as f32 + 14.0;
    }

    /// A line for each part: where, the room's secret, what it plays, and the key.
    pub fn invite(&mut self, invite: &Address) {
        let text = invite.to_string();
        let (rest, key) = text.split_at(text.rfind('#').unwrap_or(text.len()));
        let (place, room) = rest.split_at(rest.rfind('/').map_or(0, |slash| slash + 1));
        let (secret, room_settings) = room.split_at(room.find('-').unwrap_or(room.len()));
        self.painter.plate(
            self.cursor - Vec2::Y * 12.0,
            Vec2::new(TEXT_WIDTH, 108.0),
            TROUGH,
            None,
        );
        let large = Style::left(18, GOLD);
        let small = Style::left(14, LILAC);
        for (part, y, style) in [
            (place, 10.0, large),
            (secret, 38.0, small),
            (room_settings, 57.0, small),
            (key, 76.0, small),
        ] {
            self.painter.text_within(
                part,
                self.cursor + Vec2::new(12.0, y),
                style,
                TEXT_WIDTH - 24.0,
            );
        }
        self.cursor.y += 124.0;
    }
}
