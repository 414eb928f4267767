//! The HUD's small panels: one for each teammate, and one for each player on a couch.

use gobsmack_art::Surface;
use gobsmack_gameplay::Seat;
use gobsmack_gameplay::battle::Kit;
use gobsmack_locale::tr;
use gobsmack_render::Align;
use gobsmack_render::palette::livery;
use gobsmack_session::Session;
use gobsmack_ui::widgets::{column, heading, row, text};
use gobsmack_ui::{Node, Tone};

use super::{notice, short_name};
use crate::couch::panel::tag_of;
use crate::portrait::portrait;

/// The mode's `state` gives way to the news that they are away or have paused.
pub fn teammate<'a>(
    seat: Seat,
    kit: Kit,
    away: bool,
    state: Node<'a>,
    session: &Session,
) -> Node<'a> {
    let state = match (away, session.has_paused(seat)) {
        (true, _) => heading(tr!("hud-away"), 12).tone(Tone::Quiet),
        (_, true) => heading(tr!("hud-paused"), 12).tone(Tone::Accent),
        _ => state,
    };
    let words =
        column([text(short_name(session, seat)).size(11).elided(), state]).gap(0.0).max_width(84.0);
    let face = portrait(seat, kit, 38.0);
    let plate = row([words]).on(Surface::Iron(Surface::IRON)).pad_each([19.0, 3.0, 6.0, 4.0]);
    // The face comes last, to lie over the plate.
    row([plate.margin([-16.0, 0.0, 0.0, 0.0]), face]).gap(0.0).reversed()
}

/// With any advice above it.
pub fn couch_panel<'a>(
    seat: Seat,
    kit: Kit,
    lines: [Node<'a>; 2],
    advice: Option<String>,
    session: &Session,
) -> Node<'a> {
    let [first, second] = lines;
    let colour = Tone::Colour(livery(seat).light);
    let tag = heading(tag_of(seat, session), 18).tone(colour).one_line();
    let lines = column([row([tag, first]).gap(8.0).wrapping(), second]).gap(3.0);
    let plate = row([portrait(seat, kit, 44.0), lines])
        .on(Surface::Iron(livery(seat).main))
        .pad(10.0, 6.0)
        .gap(7.0);
    let advice = advice.map(|advice| notice(&advice, 13));
    column(advice.into_iter().chain([plate]).map(Node::yielding))
        .gap(5.0)
        .align(Align::Centre)
        .share(1.0)
}
