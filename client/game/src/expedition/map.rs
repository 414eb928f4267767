//! The map of the route, over the cards of the ways that the party may take.

use glam::Vec2;
use gobsmack_art::{Colour, Surface};
use gobsmack_locale::{Message, tr};
use gobsmack_protocol::expedition::{Journey, Prize, STAGES};
use gobsmack_render::palette::{CREAM, CRIMSON, GOLD, INK, MOSS, SAND};
use gobsmack_render::{Align, Art, DrawParams, Painter, Style, Zoom};
use gobsmack_ui::widgets::{FROM_BELOW, column, row, strip, text, title};
use gobsmack_ui::{Area, Node, Tone};

use super::interlude::Vote;
use super::way_card::{card, mark, status, stop_on, way_icon, way_title};

/// The picture's area, in its own coordinates, as are all places here.
const PICTURE: Area = Area { min: Vec2::new(0.0, 20.0), max: Vec2::new(1280.0, 510.0) };
/// For each stage: how far across it is, and the middle of its ways and their spacing down the map.
const STOPS: [(f32, f32, f32); STAGES] = [
    (64.0, 345.0, 0.0),
    (150.0, 358.0, 68.0),
    (236.0, 330.0, 0.0),
    (358.0, 215.0, 0.0),
    (515.0, 296.0, 86.0),
    (660.0, 290.0, 80.0),
    (792.0, 290.0, 0.0),
    (945.0, 334.0, 76.0),
    (1024.0, 334.0, 76.0),
    (1150.0, 385.0, 0.0),
];
const ACTS: [(Message, Vec2); 4] = [
    (Message("map-act-castle"), Vec2::new(146.0, 122.0)),
    (Message("map-act-flight"), Vec2::new(358.0, 112.0)),
    (Message("map-act-mountain"), Vec2::new(650.0, 466.0)),
    (Message("map-act-warren"), Vec2::new(985.0, 466.0)),
];
const CASTLE_BOSS: usize = 2;
const DOT_SPACING: f32 = 13.0;
const TRACK: Colour = Colour::hex(0x7a5236);
const TABLE: Colour = Colour::hex(0x3f2420);
const PLANK: f32 = 72.0;

pub fn draw_table(painter: &mut Painter) {
    painter.wash(TABLE, 1.0);
    for seam in (1..10_u8).map(|plank| PLANK * f32::from(plank)) {
        painter.block(Vec2::Y * seam, Vec2::new(painter.width(), seam + 3.0), TABLE.lerp(INK, 0.6));
    }
}

pub fn page<'a>(vote: &Vote<'a>, is_retry: bool) -> Node<'a, u8> {
    let journey = vote.journey;
    let stage = usize::from(journey.number() - 1);
    // After a defeat there is only the way that was taken.
    let taken = journey.taken.get(stage).map(|way| usize::from(*way)).filter(|_| is_retry);
    let ways = journey
        .ways()
        .iter()
        .enumerate()
        .filter(|(index, _)| taken.is_none_or(|taken| taken == *index));
    let is_only = ways.clone().count() == 1;
    let words = match (is_retry, is_only) {
        (true, _) => tr!("map-heading.retry"),
        (false, true) => tr!("map-heading.one-way"),
        (false, false) => tr!("map-heading"),
    };
    let cards = (0..).zip(ways).map(|(option, (_, way))| {
        card(way, option, vote, is_only)
            .share(1.0)
            .max_width(440.0)
            .enters(FROM_BELOW, 0.1 * f32::from(option))
    });
    let focus = taken.unwrap_or(vote.focus.into());
    let chart = Node::default().grow().min_height(240.0).margin([0.0, -46.0, 0.0, 0.0]).drawing(
        move |painter, place| {
            draw_in(painter, place.area, |painter, origin| {
                draw_route(painter, origin, journey, focus, place.time)
            });
            Ok(())
        },
    );
    let warning =
        is_retry.then(|| row([strip([text(tr!("map-retry-note")).tone(Tone::Accent)])]).centred());
    let parts = column([title(words).raised(), chart])
        .with(warning)
        .with([row(cards).gap(20.0).centred().stretch(), status(vote)]);
    parts.gap(8.0).pad_each([16.0, 10.0, 16.0, 6.0])
}

/// The map with no route on it, for the menus.
pub fn preview<'a, A>() -> Node<'a, A> {
    Node::default().drawing(|painter, place| {
        draw_in(painter, place.area, |_, _| {});
        Ok(())
    })
}

/// Draws the picture as large as fits, and then `over`, which is given where its coordinates start.
fn draw_in(painter: &mut Painter, area: Area, over: impl FnOnce(&mut Painter, Vec2)) {
    let zoom = Zoom::percent((100.0 * (area.size() / PICTURE.size()).min_element()) as u8);
    let origin = area.centre() / zoom.factor - PICTURE.centre();
    painter.zoomed(zoom, |painter| {
        // Bare parchment stands in while the picture is baked.
        painter.block(origin + PICTURE.at(0.03, 0.08), origin + PICTURE.at(0.97, 0.92), SAND);
        painter.draw_when_ready(Art::picture("expedition_map"), origin);
        for (name, at) in ACTS {
            painter.text(
                &name.text(),
                origin + at,
                Style::display((24.0 * zoom.factor) as u8, CREAM),
            );
        }
        over(painter, origin);
    });
}

fn draw_route(painter: &mut Painter, origin: Vec2, journey: &Journey, focus: usize, time: f32) {
    let next = usize::from(journey.number() - 1);
    let place = |stage: usize, way: usize| origin + place(journey, stage, way);
    let ways = |stage: usize| 0..journey.route[stage].len();
    // The way that has been taken in a stage, or is about to be.
    let chosen = |stage: usize| {
        if stage == next {
            Some(focus)
        } else {
            journey.taken.get(stage).map(|way| usize::from(*way))
        }
    };
    for stage in 1..STAGES {
        for (from, to) in ways(stage - 1).flat_map(|from| ways(stage).map(move |to| (from, to))) {
            let is_travelled = chosen(stage - 1) == Some(from) && chosen(stage) == Some(to);
            let is_open = stage > next || stage == next && chosen(stage - 1) == Some(from);
            if is_travelled || is_open {
                draw_track(painter, place(stage - 1, from), place(stage, to), is_travelled);
            }
        }
    }
    for (stage, index) in (0..STAGES).flat_map(|stage| ways(stage).map(move |way| (stage, way))) {
        let way = &journey.route[stage][index];
        let at = place(stage, index);
        let is_chosen = chosen(stage) == Some(index);
        let (side, rim, floor) = match stage.cmp(&next) {
            std::cmp::Ordering::Equal => {
                (60.0, if is_chosen { Surface::BRASS } else { Surface::IRON }, Surface::HOLLOW)
            }
            std::cmp::Ordering::Less => (44.0, if is_chosen { MOSS } else { TRACK }, SAND),
            _ if way.boss.is_some() => (54.0, CRIMSON, Surface::HOLLOW),
            _ => (42.0, TRACK, SAND),
        };
        let at =
            at + Vec2::Y * if stage == next && is_chosen { 3.0 * (time * 5.0).sin() } else { 0.0 };
        painter.faded(if stage < next && !is_chosen { 0.45 } else { 1.0 }, |painter| {
            painter.surface(Surface::Medallion(rim, floor), at - side / 2.0, Vec2::splat(side));
            painter.draw(Art::Small(way_icon(way), (side * 1.9) as u8), at);
            if let Some(stall) = stop_on(way) {
                painter.draw(Art::Small(mark(stall), 80), at + side * Vec2::new(-0.52, 0.3));
            }
            if way.prize == Some(Prize::Relic) {
                painter.draw(Art::Small("mark_relic", 64), at + side * Vec2::new(0.46, -0.36));
            }
        });
        if stage == next && journey.ways().len() > 1 && journey.way_taken(stage).is_none() {
            painter.text(&(index + 1).to_string(), at - side * 0.45, Style::display(20, GOLD));
        } else if stage < next && is_chosen {
            painter.draw(Art::Small("tick", 70), at + side * 0.36);
        }
        if way.boss.is_some() && stage >= next {
            // The castle's stops are close together, so its boss is named out over the water.
            let aside = if stage == CASTLE_BOSS { 40.0 } else { 0.0 };
            painter.text(
                &way_title(way),
                at + Vec2::new(aside, side / 2.0 + 14.0),
                Style::new(gobsmack_art::Lettering::text(14, CREAM), Align::Centre),
            );
        }
    }
    if let Some(last) = next.checked_sub(1).filter(|_| journey.has_banner) {
        let at = place(last, chosen(last).unwrap_or(0)) + Vec2::new(14.0, -44.0);
        painter.draw_with(Art::Small("banner_icon", 140), at, DrawParams::PLAIN);
    }
}

/// A stage's ways run down the picture in the order of their cards.
fn place(journey: &Journey, stage: usize, way: usize) -> Vec2 {
    let ways = &journey.route[stage];
    let (across, middle, spacing) = STOPS[stage];
    Vec2::new(across, middle + spacing * (way as f32 - (ways.len() - 1) as f32 / 2.0))
}

fn draw_track(painter: &mut Painter, from: Vec2, to: Vec2, is_travelled: bool) {
    let (side, colour) = if is_travelled { (9.0, CRIMSON) } else { (4.0, TRACK) };
    let dots = (from.distance(to) / DOT_SPACING) as u16;
    for dot in 1..dots {
        let at = from.lerp(to, f32::from(dot) / f32::from(dots));
        painter.plate(at - side / 2.0, Vec2::splat(side), colour, None);
    }
}
