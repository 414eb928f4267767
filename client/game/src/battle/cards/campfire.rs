//! The party at camp: who is ready, the time that is left, and their heroes round the fire.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::{Colour, Surface};
use gobsmack_gameplay::{Facing, SEATS};
use gobsmack_locale::tr;
use gobsmack_protocol::battle::Standing;
use gobsmack_render::palette::livery;
use gobsmack_render::{Align, Art, Painter, Zoom};
use gobsmack_ui::widgets::{column, heading, row, spacer, text, wood};
use gobsmack_ui::{Area, Node, Tone};

use super::Choice;
use super::visit::Visit;
use crate::content::hat_of;
use crate::hud::short_name;
use crate::menu_figure::MenuFigure;
use crate::portrait::portrait;

const NIGHT: Colour = Colour::hex(0x0f1238);
const SCENE_WIDTH: f32 = 420.0;
/// How far the scene goes on below the fire.
const FOREGROUND: f32 = 55.0;
const HERO_ZOOM: Zoom = Zoom::percent(150);
/// Where heroes stand, from the fire, in the order that they are filled.
const SPOTS: [Vec2; SEATS] = [
    Vec2::new(-132.0, 34.0),
    Vec2::new(132.0, 34.0),
    Vec2::new(-128.0, -104.0),
    Vec2::new(128.0, -104.0),
    Vec2::new(-56.0, -70.0),
    Vec2::new(56.0, -70.0),
    Vec2::new(-176.0, -38.0),
    Vec2::new(176.0, -38.0),
];
/// A larger party's pennants have no room for names.
const MOST_NAMED: usize = 4;

pub fn party(visit: &Visit) -> Node<'static, Choice> {
    let present = visit.shopper.status.players.iter().filter(|player| !player.away);
    let mut players: Vec<_> = present.collect();
    players.sort_by_key(|player| player.seat != visit.own.seat);
    let is_named = players.len() <= MOST_NAMED;
    let pennants = players.iter().map(|player| pennant(player, is_named, visit));
    let pennants = row(pennants).gap(9.0).wrapping().justify(Align::Centre).align(Align::Left);
    let figures = figures(&players, visit);
    let top = column([sign(&players, visit)]).with((players.len() > 1).then_some(pennants));
    column([top.gap(2.0).pad(12.0, 12.0)])
        .drawing(move |painter, place| draw_scene(painter, place.area, &figures, place.time))
}

fn is_ready(player: &Standing) -> bool {
    player.choosing.is_none()
}

fn sign(players: &[&Standing], visit: &Visit) -> Node<'static, Choice> {
    let ready = players.iter().filter(|player| is_ready(player)).count();
    let count = tr!("camp-ready", ready = ready, count = players.len());
    let count = (players.len() > 1).then(|| heading(count, 18).tone(Tone::Good).to_right());
    let state = column(count).with(visit.countdown(24)).gap(0.0).align(Align::Right);
    let name = heading(visit.name(), 46).tone(Tone::Accent).one_line();
    wood([row([name, spacer(), state]).gap(0.0).wrapping()]).pad(26.0, 14.0)
}

fn pennant(player: &Standing, is_named: bool, visit: &Visit) -> Node<'static, Choice> {
    let is_ready = is_ready(player);
    let face = portrait(player.seat, player.build.kit, if is_named { 50.0 } else { 34.0 });
    let face = face.decorated(move |painter, place| {
        if is_ready {
            painter.draw(Art::Small("tick", 70), place.area.at(0.9, 0.8));
        }
        Ok(())
    });
    let name = text(short_name(visit.shopper.session, player.seat)).size(14).elided();
    column([row([face]).centred()])
        .with(is_named.then(|| row([name]).centred().min_width(62.0)))
        .on(Surface::Pennant(livery(player.seat).shade))
        .gap(0.0)
        .pad_each([if is_named { 10.0 } else { 3.0 }, 6.0, if is_named { 10.0 } else { 3.0 }, 0.0])
        .margin([0.0, 0.0, 0.0, 10.0])
        .max_width(110.0)
}

/// Each with its spot, from the back to the front.
fn figures(players: &[&Standing], visit: &Visit) -> Vec<(MenuFigure<'static>, Vec2)> {
    let figure = |(player, spot): (&&Standing, Vec2)| {
        let clip = if is_ready(player) { "cheer" } else { "idle" };
        let figure = MenuFigure {
            facing: if spot.x < 0.0 { Facing::Right } else { Facing::Left },
            hat: hat_of(player.seat, visit.shopper.session),
            ..MenuFigure::hero(player.build.kit, clip, player.seat.index())
        };
        (figure, spot)
    };
    let mut figures: Vec<_> = players.iter().zip(SPOTS).map(figure).collect();
    figures.sort_by(|(_, one), (_, other)| one.y.total_cmp(&other.y));
    figures
}

fn draw_scene(
    painter: &mut Painter,
    area: Area,
    figures: &[(MenuFigure, Vec2)],
    time: f32,
) -> Result<()> {
    let fire = area.at(0.5, 1.0) - Vec2::Y * FOREGROUND;
    painter.block(area.min, area.max, NIGHT);
    painter.draw(Art::picture("camp_scene"), fire);
    // On a narrow screen the party sits closer.
    let huddle = Vec2::new((area.size().x / SCENE_WIDTH).min(1.0), 1.0);
    for (figure, spot) in figures {
        let feet = (fire + *spot * huddle) / HERO_ZOOM.factor;
        painter.zoomed(HERO_ZOOM, |painter| {
            painter.draw(Art::picture("floor_shadow"), feet);
            figure.draw(painter, feet, time + spot.x)
        })?;
    }
    MenuFigure::new("campfire", "idle").draw(painter, fire, time)
}
