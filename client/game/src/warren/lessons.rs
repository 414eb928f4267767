//! Warren's page of How to Play.

use std::f32::consts::TAU;

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::battle::Kit;
use gobsmack_gameplay::battle::Spikes;
use gobsmack_gameplay::{Buttons, Facing, TICK, TICKS_PER_SECOND, Tick};
use gobsmack_protocol::battle::Loot;
use gobsmack_render::Painter;

use super::cave::spikes_clip;
use crate::battle::lessons::{CAMP, MOVE, OBJECTIVES, STATUSES, SWORD, loose};
use crate::battle::projectiles::draw_loot;
use crate::lessons::Lesson;
use crate::menu_figure::MenuFigure;

pub const LESSONS: [Lesson; 9] = [
    Lesson {
        key: "warren-move",
        buttons: &[Buttons::UP, Buttons::LEFT, Buttons::DOWN, Buttons::RIGHT],
        picture: roam,
    },
    SWORD,
    Lesson {
        key: "warren-bow",
        buttons: &[Buttons::BOW],
        picture: |painter, ground, time| loose("archer", painter, ground, time),
    },
    MOVE,
    Lesson { key: "warren-traps", buttons: &[], picture: trap },
    Lesson { key: "warren-pots", buttons: &[], picture: smash },
    STATUSES,
    CAMP,
    OBJECTIVES,
];

/// A hero with the sword at rest.
fn hero(clip: &'static str, colour: usize) -> MenuFigure<'static> {
    MenuFigure { since_swing: Some(f32::MAX), ..MenuFigure::hero(Kit::Duelist, clip, colour) }
}

fn roam(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let centre = ground - Vec2::Y * 10.0;
    let mut runners =
        [(hero("run", 0), 0.0), (MenuFigure::new("grunt", "walk"), 1.1)].map(|(figure, lag)| {
            let place = Vec2::from_angle(time * TAU / 3.0 - lag);
            let facing = if place.y > 0.0 { Facing::Left } else { Facing::Right };
            (MenuFigure { facing, ..figure }, centre + place * Vec2::new(90.0, 10.0))
        });
    runners.sort_by(|(_, one), (_, other)| one.y.total_cmp(&other.y));
    runners.into_iter().try_for_each(|(figure, feet)| figure.draw(painter, feet, time))
}

fn trap(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let (state, ticks) = Spikes::at(0, Tick((time * TICKS_PER_SECOND as f32) as u32));
    let since = (TICK * ticks).as_secs_f32();
    let (clip, moment) = spikes_clip(state, since);
    for x in [-24.0, 24.0] {
        MenuFigure::new("spikes", clip).draw(painter, ground + Vec2::new(x, -22.0), moment)?;
    }
    let at = |x: f32| ground + Vec2::new(x, -14.0);
    match state {
        Spikes::Warning => {
            MenuFigure::goblin("grunt", "walk").draw(painter, at(70.0 - since * 90.0), time)?
        }
        Spikes::Up => MenuFigure::goblin("grunt", "death").draw(painter, at(7.0), since)?,
        Spikes::Down if since > 1.6 => MenuFigure::goblin("grunt", "walk").draw(
            painter,
            at(115.0 - (since - 1.6) * 90.0),
            time,
        )?,
        Spikes::Down => {}
    }
    hero("idle", 0).draw(painter, at(-104.0), time)
}

fn smash(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let since = time % 2.4 - 0.8;
    for (x, loot) in [(20.0, Loot::Heart), (62.0, Loot::Arrows)] {
        let at = ground + Vec2::new(x, -10.0);
        MenuFigure::new("pot", if since < 0.0 { "idle" } else { "break" }).draw(
            painter,
            at,
            since.max(0.0),
        )?;
        if since > 0.15 {
            draw_loot(painter, loot, at, false, time);
        }
    }
    let swung = if since < -0.05 { f32::MAX } else { since + 0.05 };
    MenuFigure { since_swing: Some(swung), ..MenuFigure::hero(Kit::Duelist, "idle", 3) }.draw(
        painter,
        ground - Vec2::new(44.0, 4.0),
        time,
    )
}
