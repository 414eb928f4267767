//! One player's cards on a couch: a small list in their own column, so that the others play on.

use glam::Vec2;
use gobsmack_gameplay::battle::{Build, Upgrade};
use gobsmack_input::Glyphs;
use gobsmack_input::commands::SELECT;
use gobsmack_locale::tr;
use gobsmack_render::palette::{CREAM, EDGE, GOLD, INK, PLASMA, TROUGH, livery};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_session::Session;
use gobsmack_ui::Menu;

use super::{Cards, PICK_DELAY, draw_ranks, fusion_hint};
use crate::battle::panels::Panel;
use crate::content::{Content, next_rank};
use crate::couch::panel::{Column, draw_tag};

const TOP: f32 = 146.0;
const HEIGHT: f32 = 308.0;
const ROW: f32 = 46.0;

pub fn area(column: Column) -> Panel {
    let min = Vec2::new(column.middle - column.width / 2.0, TOP);
    Panel { min, max: min + Vec2::new(column.width, HEIGHT) }
}

impl Cards {
    pub(super) fn place_in(&mut self, column: Column) {
        let menu = std::mem::replace(&mut self.menu, Menu::of([]));
        self.menu = menu.sized(Vec2::new(column.width - 16.0, ROW)).close_set();
        self.menu.place(Vec2::new(column.middle, TOP + 113.0));
    }

    pub fn draw_hand(
        &self,
        painter: &mut Painter,
        column: Column,
        build: Build,
        deck: &[Upgrade],
        glyphs: Glyphs,
        session: &Session,
    ) {
        let corner = area(column).min;
        let width = column.width;
        let at = |x: f32, y: f32| corner + Vec2::new(x, y);
        painter.draw(
            Art::plate(Vec2::new(width, HEIGHT), INK, 0.92, Some(livery(column.seat).light)),
            corner,
        );
        draw_tag(painter, at(23.0, 20.0), column.seat, session);
        let key = SELECT.label(glyphs).unwrap_or_default();
        let heading = match self.offer.owed {
            count @ 2.. => tr!("cards-pick-several", key = key, count = count),
            _ => tr!("cards-pick", key = key),
        };
        painter.text_within(&heading, at(46.0, 20.0), Style::left(15, CREAM), width - 96.0);
        if let Some(seconds) = self.offer.seconds {
            painter.text(
                &tr!("cards-seconds-left", seconds = seconds),
                at(width - 10.0, 20.0),
                Style::right(15, GOLD),
            );
        }
        for (index, card) in self.offer.cards.into_iter().enumerate() {
            let lit = index == self.menu.selected && self.age >= PICK_DELAY;
            let left = self.menu.middle(index).with_x(corner.x + 8.0);
            let (fill, edge, ink) = if lit { (TROUGH, GOLD, GOLD) } else { (INK, EDGE, CREAM) };
            painter.plate(
                left - Vec2::Y * ROW / 2.0,
                Vec2::new(width - 16.0, ROW),
                fill,
                Some(edge),
            );
            painter.draw(Art::Small(card.icon(), 58), left + Vec2::X * 25.0);
            painter.text_within(
                &card.name(),
                left + Vec2::new(52.0, -7.0),
                Style::left(16, ink),
                width - 74.0,
            );
            draw_ranks(
                painter,
                left + Vec2::new(52.0, 8.0),
                Vec2::new(18.0, 7.0),
                build.rank(card),
            );
        }
        let card = self.menu.choice();
        let middle = width / 2.0;
        painter.paragraph(
            &card.description(),
            at(middle, 205.0),
            Style::centre(13, CREAM),
            width - 16.0,
        );
        if build.rank(card) > 0 {
            painter.text_within(
                &next_rank(card),
                at(middle, 268.0),
                Style::centre(13, PLASMA),
                width - 16.0,
            );
        }
        if let Some((_, hint, colour)) = fusion_hint(card, build, deck) {
            painter.text_within(&hint, at(middle, 292.0), Style::centre(13, colour), width - 16.0);
        }
    }
}
