//! What a player has, along the foot of a stall: their hearts, their twelve places and their purse.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_render::palette::{INK, SAND};
use gobsmack_ui::widgets::{column, heading, icon, row, spacer, text};
use gobsmack_ui::{Node, Tone};

use super::Choice;
use super::visit::Visit;
use crate::builds::{Shelf, hearts};
use crate::hud::short_name;
use crate::portrait::portrait;

pub const HEIGHT: f32 = 100.0;
const LEATHER: Colour = Colour::hex(0x6b3a28);
/// What all but the places take of its width.
const OTHER_PARTS: f32 = 700.0;
const STITCH: f32 = 16.0;

/// `button` goes at its right end.
pub fn belt(visit: &Visit, button: Option<Node<'static, Choice>>) -> Node<'static, Choice> {
    let own = &visit.own;
    let spare = visit.screen_width - OTHER_PARTS + if button.is_some() { 0.0 } else { 160.0 };
    let side = (spare / 12.0).clamp(26.0, 58.0).floor();
    let name = text(short_name(visit.shopper.session, own.seat)).size(17).elided();
    let hero = column([name, hearts(own.life, own.build.hearts(), 19.0)]).gap(1.0).max_width(140.0);
    let shelves = Shelf::ALL.map(|shelf| {
        let label = heading(shelf.count(own.build), 13).tone(Tone::Colour(SAND)).one_line();
        column([label, places(shelf, visit, side)]).gap(2.0)
    });
    let purse = heading(own.gold.to_string(), 34).tone(Tone::Accent).one_line();
    row([portrait(own.seat, own.build.kit, 72.0), hero, spacer()])
        .with(shelves)
        .with([spacer(), row([icon("purse", 80, 52.0), purse]).gap(4.0)])
        .with(button)
        .min_height(HEIGHT)
        .pad(14.0, 9.0)
        .drawing(|painter, place| {
            let area = place.area;
            painter.block(area.min, area.max, LEATHER);
            painter.block(area.min, area.at(1.0, 0.0) + Vec2::Y * 4.0, INK);
            for stitch in 0..=(area.size().x / STITCH) as u16 {
                for y in [area.min.y + 8.0, area.max.y - 6.0] {
                    let start = Vec2::new(area.min.x + STITCH * f32::from(stitch), y);
                    painter.block(start, start + Vec2::new(9.0, 2.0), LEATHER.lit());
                }
            }
            Ok(())
        })
}

/// Each card that is held can take the focus, to be read or sold.
pub fn places(shelf: Shelf, visit: &Visit, side: f32) -> Node<'static, Choice> {
    shelf.places(visit.own.build, side, |place, card| place.action(Choice::Held(card)))
}
