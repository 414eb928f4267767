//! The page of a camp: the party round its fire, and the stall.

use glam::Vec2;
use gobsmack_art::{Colour, Surface};
use gobsmack_locale::tr;
use gobsmack_protocol::battle::{Goods, Ware};
use gobsmack_render::palette::{INK, VIOLET};
use gobsmack_render::{Art, Painter};
use gobsmack_ui::widgets::{column, heading, icon, plank, row};
use gobsmack_ui::{Area, Node};

use super::visit::Visit;
use super::{Choice, belt, buttons, campfire, face, ware};

const WALL: Colour = Colour::hex(0x4b2a36);
const BOARD_WIDTH: f32 = 72.0;
const NARROW_BELOW: f32 = 1100.0;
const POST_WIDTH: f32 = 16.0;
/// Each picture, and the distance at which it repeats.
const AWNING: (&str, f32) = ("camp_awning", 144.0);
const COUNTER: (&str, f32) = ("camp_counter", 240.0);

pub fn page(visit: &Visit) -> Node<'static, Choice> {
    // Narrow cards need more lines, so they reach over the posts and up to the awning.
    let (gap, side, top) =
        if visit.screen_width < NARROW_BELOW { (8.0, 8.0, 60.0) } else { (14.0, 26.0, 88.0) };
    let cards = face::cards(visit, 230.0).gap(gap).pad_each([side, top, side, 2.0]);
    let stall = column([cards.grow(), counter(visit)]).gap(0.0).drawing(|painter, place| {
        draw_booth(painter, place.area);
        Ok(())
    });
    let body = row([
        campfire::party(visit).share(visit.picture_width()),
        stall.share(visit.screen_width - visit.picture_width()),
    ])
    .gap(0.0)
    .stretch();
    column([body.grow(), belt::belt(visit, Some(buttons::leave(visit, 28)))]).gap(0.0)
}

fn counter(visit: &Visit) -> Node<'static, Choice> {
    let stall = visit.offer.stall;
    let services = visit.offer.wares().filter(|(_, ware)| ware::is_on_counter(stall, *ware));
    row(buttons::reroll(visit, 19))
        .with(services.map(|(place, ware)| service(place, ware, visit)))
        .wrapping()
        .centred()
        .min_height(104.0)
        .pad_each([12.0, 32.0, 12.0, 10.0])
        .drawing(|painter, place| {
            painter.block(place.area.min + Vec2::Y * 20.0, place.area.max, INK);
            draw_strip(painter, COUNTER, place.area);
            Ok(())
        })
}

/// Healing, or a fusion that is ready.
fn service(place: u8, ware: Ware, visit: &Visit) -> Node<'static, Choice> {
    let choice = Choice::Ware(place);
    let (label, colour) = match ware.goods {
        Goods::Hearts(_) => (tr!("stall-heal"), Surface::OAK),
        _ => (tr!("stall-fuse"), VIOLET),
    };
    let parts = [
        icon(ware::picture(ware), 52, 32.0),
        heading(label, 19).one_line(),
        buttons::price(ware.price, &visit.own, 19),
    ];
    buttons::padded(plank(parts, colour, choice))
        .shifted(visit.shake(choice))
        .faded(if ware.refusal.is_some() { 0.6 } else { 1.0 })
}

fn draw_booth(painter: &mut Painter, area: Area) {
    let mut upright = |x: f32, width: f32, colour| {
        painter.block(area.min.with_x(x), area.max.with_x(x + width), colour)
    };
    upright(area.min.x, area.size().x, WALL);
    for board in 1..=(area.size().x / BOARD_WIDTH) as u16 {
        let x = area.min.x + BOARD_WIDTH * f32::from(board);
        upright(x, 3.0, WALL.lerp(INK, 0.6));
        upright(x + 3.0, 2.0, WALL.lerp(Surface::OAK, 0.25));
    }
    for x in [area.min.x, area.max.x - POST_WIDTH] {
        upright(x - 3.0, POST_WIDTH + 6.0, INK);
        upright(x, POST_WIDTH, Surface::OAK.shaded());
        upright(x + 5.0, POST_WIDTH - 5.0, Surface::OAK);
    }
    draw_strip(painter, AWNING, area);
}

/// Along the top of an area.
fn draw_strip(painter: &mut Painter, (picture, width): (&'static str, f32), area: Area) {
    for tile in 0..=(area.size().x / width) as u16 {
        painter.draw(Art::picture(picture), area.min + Vec2::X * width * f32::from(tile));
    }
}
