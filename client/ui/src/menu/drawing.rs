//! How a menu looks.

use glam::Vec2;
use gobsmack_render::palette::{CREAM, GOLD, LILAC, TROUGH};
use gobsmack_render::{Art, DrawParams, Painter, Style};

use super::{Menu, SCROLL_BAR};

const ROOM_FOR_POINTER: f32 = 150.0;
/// From the middle of a button to the middle of its face.
const RAISED: f32 = 2.0;

impl<Choice: Clone> Menu<Choice> {
    pub fn draw(&mut self, painter: &mut Painter, centre: Vec2) {
        self.centre = centre;
        let button = self.button;
        let reach = Vec2::X * (self.button.x / 2.0 - 22.0);
        let roomy = button.x >= ROOM_FOR_POINTER;
        for index in self.shown() {
            let (label, choice) = &self.items[index];
            let middle = self.middle(index);
            let lit = self.focused && index == self.selected;
            painter.button(middle - button / 2.0, button, lit);
            let middle = middle - Vec2::Y * RAISED;
            if (self.is_dial)(choice) {
                let style = Style::centre(30, if lit { GOLD } else { LILAC });
                painter.text("‹", middle - reach - Vec2::Y * 2.0, style);
                painter.text("›", middle + reach - Vec2::Y * 2.0, style);
            } else if lit && roomy {
                painter.draw_with(
                    Art::picture("pointer"),
                    middle - reach,
                    DrawParams::tinted(GOLD),
                );
            }
            painter.text_within(
                label,
                middle,
                Style::centre(if roomy { 22 } else { 18 }, CREAM),
                button.x - if roomy { 76.0 } else { 10.0 },
            );
        }
        if self.scrolls() {
            self.draw_scroll_bar(painter);
        }
    }

    /// Draws a column from the middle of its top edge, so that its rows stay put when it grows.
    pub fn hang(&mut self, painter: &mut Painter, top: Vec2) {
        self.draw(painter, top + Vec2::Y * self.size().y / 2.0);
    }

    fn draw_scroll_bar(&self, painter: &mut Painter) {
        let size = self.size();
        let corner = self.centre + Vec2::new(size.x / 2.0 + 4.0, -size.y / 2.0);
        let width = SCROLL_BAR - 4.0;
        let shown = self.shown().len();
        let all = self.items.len();
        let thumb = (size.y * shown as f32 / all as f32).max(32.0).round();
        let down = (size.y - thumb) * self.first as f32 / (all - shown) as f32;
        painter.plate(corner, Vec2::new(width, size.y), TROUGH, None);
        painter.plate(corner + Vec2::Y * down, Vec2::new(width, thumb), GOLD, None);
    }
}
