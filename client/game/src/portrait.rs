//! A player's face in their own colour, and other figures on the menus.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::Surface;
use gobsmack_gameplay::Seat;
use gobsmack_gameplay::battle::Kit;
use gobsmack_render::palette::{INK, livery};
use gobsmack_render::{Art, Painter, Zoom};
use gobsmack_ui::Node;

use crate::hero_art::body_name;

/// The side of a medallion that the head fills at its own size, and how far its neck is below the middle.
const FULL_SIDE: f32 = 58.0;
const NECK: f32 = 19.0;

pub fn portrait<'a, A>(seat: Seat, kit: Kit, side: f32) -> Node<'a, A> {
    let livery = livery(seat);
    let medallion = Surface::Medallion(livery.main, livery.shade.lerp(INK, 0.45));
    Node::default().fixed(side, side).on(medallion).drawing(move |painter, place| {
        let zoom = Zoom::percent((100.0 * side / FULL_SIDE) as u8);
        let head = Art::Head(painter.rig(&body_name(kit))?, livery);
        let neck = place.area.centre() / zoom.factor + Vec2::Y * NECK;
        painter.zoomed(zoom, |painter| painter.draw(head, neck));
        Ok(())
    })
}

/// Room for figures at a percentage of their size. `draw` is given the middle of the ground, and the time.
pub fn stage<'a, A>(
    size: Vec2,
    percent: u8,
    draw: impl Fn(&mut Painter, Vec2, f32) -> Result<()> + 'a,
) -> Node<'a, A> {
    let zoom = Zoom::percent(percent);
    Node::default().fixed(size.x, size.y).drawing(move |painter, place| {
        let ground = (place.area.at(0.5, 1.0) - Vec2::Y * 6.0) / zoom.factor;
        painter.zoomed(zoom, |painter| draw(painter, ground, place.time))
    })
}
