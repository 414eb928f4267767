//! Siege's page of How to Play.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::Buttons;
use gobsmack_gameplay::battle::Kit;
use gobsmack_protocol::battle::Loot;
use gobsmack_render::palette::{GOLD, PLASMA};
use gobsmack_render::{Art, DrawParams, Painter};

use crate::battle::lessons::{CAMP, MOVE, OBJECTIVES, STATUSES, SWORD, loose};
use crate::battle::projectiles::draw_loot;
use crate::lessons::Lesson;
use crate::menu_figure::MenuFigure;

pub const LESSONS: [Lesson; 10] = [
    Lesson {
        key: "siege-run",
        buttons: &[Buttons::LEFT, Buttons::RIGHT, Buttons::UP, Buttons::DOWN],
        picture: run,
    },
    Lesson { key: "siege-gun", buttons: &[Buttons::GUN], picture: shoot },
    MOVE,
    SWORD,
    Lesson {
        key: "siege-bow",
        buttons: &[Buttons::BOW],
        picture: |painter, ground, time| loose("shield_bearer", painter, ground, time),
    },
    Lesson { key: "siege-bomb", buttons: &[Buttons::BOMB], picture: bomb },
    Lesson { key: "siege-survive", buttons: &[], picture: survive },
    STATUSES,
    CAMP,
    OBJECTIVES,
];

fn run(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    for x in [-100.0, -50.0] {
        MenuFigure::new("grunt", "walk").draw(painter, ground + Vec2::X * x, time + x * 0.003)?;
    }
    MenuFigure::hero(Kit::Gunner, "run", 0).draw(painter, ground + Vec2::X * 60.0, time)
}

fn shoot(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let since_shot = time % 0.3;
    let target = if since_shot > 0.16 { "hurt" } else { "idle" };
    MenuFigure::goblin("grunt", target).draw(
        painter,
        ground + Vec2::X * 96.0,
        since_shot - 0.16,
    )?;
    if since_shot < 0.16 {
        painter.draw(Art::picture("bolt"), ground + Vec2::new(-30.0 + since_shot * 700.0, -35.0));
    }
    MenuFigure { since_shot, ..MenuFigure::hero(Kit::Gunner, "idle", 0) }.draw(
        painter,
        ground - Vec2::X * 90.0,
        time,
    )
}

fn bomb(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    let since = time % 1.8 - 1.0;
    let (clip, moment) = if since < 0.0 { ("idle", time) } else { ("death", since) };
    for x in [-92.0, -58.0] {
        MenuFigure::new("grunt", clip).draw(painter, ground + Vec2::X * x, moment)?;
        MenuFigure::goblin("grunt", clip).draw(painter, ground - Vec2::X * x, moment)?;
    }
    if (0.0..0.3).contains(&since) {
        let draw_params =
            DrawParams { tint: PLASMA, alpha: 1.0 - since / 0.3, size: 0.2 + since * 2.0 };
        painter.draw_with(Art::picture("ring"), ground - Vec2::Y * 40.0, draw_params);
    }
    MenuFigure::hero(Kit::Bombardier, "cheer", 2).draw(painter, ground, time)
}

fn survive(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    draw_loot(painter, Loot::HealthBox, ground + Vec2::X * 100.0, false, time);
    painter.bar(ground + Vec2::new(-30.0, -72.0), Vec2::new(56.0, 7.0), (time / 2.0).fract(), GOLD);
    MenuFigure::hero(Kit::Duelist, "down", 1).draw(painter, ground, time)?;
    MenuFigure::hero(Kit::Gunner, "idle", 0).draw(painter, ground - Vec2::X * 90.0, time)
}
