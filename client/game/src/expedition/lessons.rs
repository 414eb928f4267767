//! Expedition's page of How to Play.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::battle::Kit;
use gobsmack_render::{Art, Painter};

use crate::battle::lessons::{CAMP, MOVE};
use crate::lessons::Lesson;
use crate::menu_figure::MenuFigure;

pub const LESSONS: [Lesson; 8] = [
    Lesson {
        key: "expedition-route",
        buttons: &[],
        picture: |painter, ground, time| {
            beside("run", "icon_expedition", 130, painter, ground, time)
        },
    },
    Lesson {
        key: "expedition-hero",
        buttons: &[],
        picture: |painter, ground, time| beside("idle", "heart", 220, painter, ground, time),
    },
    // Its keys differ from stage to stage.
    Lesson { buttons: &[], ..MOVE },
    CAMP,
    Lesson {
        key: "expedition-banner",
        buttons: &[],
        picture: |painter, ground, time| beside("cheer", "banner_icon", 230, painter, ground, time),
    },
    Lesson { key: "expedition-flight", buttons: &[], picture: fly },
    Lesson {
        key: "expedition-warren",
        buttons: &[],
        picture: |painter, ground, time| beside("run", "icon_warren", 130, painter, ground, time),
    },
    Lesson {
        key: "expedition-king",
        buttons: &[],
        picture: |painter, ground, time| beside("cheer", "crown", 160, painter, ground, time),
    },
];

/// A hero, and a picture at a percentage of its size.
fn beside(
    clip: &'static str,
    picture: &'static str,
    percent: u8,
    painter: &mut Painter,
    ground: Vec2,
    time: f32,
) -> Result<()> {
    painter.draw(
        Art::Small(picture, percent),
        ground + Vec2::new(55.0, 3.0 * (time * 2.0).sin() - 60.0),
    );
    MenuFigure::hero(Kit::Gunner, clip, 0).draw(painter, ground - Vec2::X * 55.0, time)
}

fn fly(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    MenuFigure::new("balloon", "idle").draw(painter, ground + Vec2::new(80.0, -72.0), time)?;
    let plane = MenuFigure::plane("idle", 0);
    plane.draw(painter, ground + Vec2::new(-60.0, 6.0 * (time * 3.0).sin() - 70.0), time)
}
