//! Skyway's page of How to Play.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::Buttons;
use gobsmack_locale::tr;
use gobsmack_render::palette::{CREAM, DEEP_PLASMA};
use gobsmack_render::{Art, DrawParams, Painter, Style};

use super::course::SLUICE;
use super::skies::{Pillar, SKIES};
use crate::lessons::Lesson;
use crate::menu_figure::MenuFigure;

/// Seconds from one flap to the next.
const FLAP_INTERVAL: f32 = 0.7;

pub const LESSONS: [Lesson; 6] = [
    Lesson { key: "skyway-flap", buttons: &[Buttons::UP], picture: flap },
    Lesson { key: "skyway-gaps", buttons: &[], picture: gaps },
    Lesson { key: "skyway-coins", buttons: &[], picture: coins },
    Lesson { key: "skyway-levels", buttons: &[], picture: levels },
    Lesson { key: "skyway-balloons", buttons: &[], picture: balloons },
    Lesson { key: "skyway-together", buttons: &[], picture: together },
];

/// A plane that flaps steadily, and rises by `lift` each time.
fn hop(painter: &mut Painter, lowest: Vec2, lift: f32, seat: usize, time: f32) -> Result<()> {
    let since = time % FLAP_INTERVAL;
    let done = (time / FLAP_INTERVAL).fract();
    let at = lowest - Vec2::Y * 4.0 * lift * done * (1.0 - done);
    let puff = DrawParams { tint: CREAM, alpha: 1.0 - done, size: 0.3 + 0.5 * done };
    painter.draw_with(Art::picture("smoke"), lowest + Vec2::new(-26.0 - 40.0 * done, 12.0), puff);
    let clip = if since < 0.25 { "flap" } else { "idle" };
    MenuFigure::plane(clip, seat).draw(painter, at, since)
}

fn flap(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    hop(painter, ground - Vec2::Y * 26.0, 46.0, 0, time)
}

/// A piece of the course, at a third of its size.
fn gaps(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let middle = ground - Vec2::Y * 51.0;
    let mut pair = |[shaft, hanging, rising]: Pillar, x: f32, y: f32| {
        for (picture, y) in [(shaft, -58.0), (shaft, 26.0), (hanging, y - 21.0), (rising, y + 21.0)]
        {
            painter.draw(Art::Small(picture, 33), middle + Vec2::new(x, y));
        }
    };
    pair(SKIES[0].pillar, -66.0, 0.0);
    pair(SLUICE, 44.0, 5.0 * (time * 2.5).sin());
    let across = (time / 3.0).fract() * 230.0 - 115.0;
    let done = (time / FLAP_INTERVAL).fract();
    let at = middle + Vec2::new(across, 7.0 - 48.0 * done * (1.0 - done));
    painter.draw(Art::picture("plane_icon"), at);
    Ok(())
}

fn coins(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    for place in [-2.0_f32, -1.0, 0.0, 1.0, 2.0] {
        let at = ground + Vec2::new(46.0 + 36.0 * place, 9.0 * place * place - 72.0);
        MenuFigure::new("coin", "idle").draw(painter, at, time - 0.07 * place + 1.0)?;
    }
    hop(painter, ground - Vec2::new(88.0, 28.0), 16.0, 0, time)
}

fn levels(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let level = (time / 2.0) as u32 % 9 + 1;
    let share = (time / 2.0).fract();
    painter.text(
        &tr!("skyway-level", level = level),
        ground - Vec2::Y * 70.0,
        Style::display(24, CREAM),
    );
    let corner = ground - Vec2::new(110.0, 38.0);
    let size = Vec2::new(220.0, 10.0);
    painter.bar(corner, size, share, DEEP_PLASMA);
    painter.draw(Art::picture("plane_icon"), corner + size * Vec2::new(share, 0.5));
    Ok(())
}

fn balloons(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let rig = painter.rig("balloon")?;
    let at = ground + Vec2::new(70.0, 4.0 * (time * 3.0).sin() - 51.0);
    let pose = super::course::idling(painter, rig, time.into());
    painter.draw_with(pose, at, DrawParams { size: 0.85, ..DrawParams::PLAIN });
    hop(painter, ground - Vec2::new(66.0, 34.0), 28.0, 0, time)
}

fn together(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let at = ground - Vec2::new(56.0, 50.0);
    MenuFigure::plane("idle", 1).draw(painter, at, time)?;
    painter.draw(Art::picture("bubble"), at);
    hop(painter, ground + Vec2::new(62.0, -34.0), 28.0, 0, time)
}
