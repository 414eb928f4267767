//! Expedition's page of How to Play.

use anyhow::Result;
use glam::Vec2;
use gobsmack_render::Painter;

use crate::battle::lessons::{CAMP, MOVE, OBJECTIVES, beside};
use crate::lessons::Lesson;
use crate::menu_figure::MenuFigure;

pub const LESSONS: [Lesson; 10] = [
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
    OBJECTIVES,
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
    Lesson {
        key: "expedition-threat",
        buttons: &[],
        picture: |painter, ground, time| beside("idle", "icon_threat", 130, painter, ground, time),
    },
];

fn fly(painter: &mut Painter, ground: Vec2, time: f32) -> Result<()> {
    MenuFigure::new("balloon", "idle").draw(painter, ground + Vec2::new(80.0, -72.0), time)?;
    let plane = MenuFigure::plane("idle", 0);
    plane.draw(painter, ground + Vec2::new(-60.0, 6.0 * (time * 3.0).sin() - 70.0), time)
}
