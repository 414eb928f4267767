//! A career, for the menus: the mode and knight as chosen, and the feats.

use anyhow::Result;
use glam::Vec2;
use gobsmack_core::Career;
use gobsmack_core::battle::{FEATS, Feat, Feats};
use gobsmack_motion::Buttons;
use gobsmack_motion::battle::Kit;

use super::lore;
use crate::hud::grouped;
use crate::painter::{Art, Painter, Style};
use crate::palette::{CREAM, GOBLIN, GOLD, LILAC, ROSE, TROUGH};
use crate::poster::Actor;
use crate::scene::guide;

const HEIGHT: f32 = 548.0;
const KNIGHT_WIDTH: f32 = 248.0;
pub const FEAT_WIDTH: f32 = 394.0;
const ROW: f32 = 43.0;

/// The kit that the player gets in their chosen mode.
pub fn kit(career: &Career) -> Kit {
    let kits = guide(career.mode).kits;
    kits.first().copied().filter(|_| !kits.contains(&career.kit)).unwrap_or(career.kit)
}

pub fn draw_choice(painter: &mut Painter, corner: Vec2, career: &Career, time: f32) -> Result<()> {
    let (guide, down) = (guide(career.mode), |y: f32| corner + Vec2::new(KNIGHT_WIDTH / 2.0, y));
    painter.panel(corner, Vec2::new(KNIGHT_WIDTH, HEIGHT));
    painter.draw(Art::picture(guide.icon), down(48.0));
    painter.text(&format!("{:?}", career.mode), down(104.0), Style::centre(26, GOLD));
    painter.text(guide.pitch, down(134.0), Style::centre(15, CREAM));
    painter.plate(
        corner + Vec2::new(10.0, 166.0),
        Vec2::new(KNIGHT_WIDTH - 20.0, 150.0),
        TROUGH,
        None,
    );
    if !guide.kits.is_empty() {
        let gunless = guide.keys.sources(Buttons::GUN).is_empty();
        let (icon, strength, handicap) = lore::kit(kit(career), gunless);
        let since_swing = gunless.then_some(f32::MAX);
        Actor { hat: lore::hat(career.look), since_swing, ..Actor::knight("idle", 0) }.draw(
            painter,
            down(300.0) + Vec2::X * 36.0,
            time,
        )?;
        painter.draw(Art::picture(icon), down(254.0) - Vec2::X * 62.0);
        painter.text(&format!("{:?}", kit(career)), down(346.0), Style::centre(22, GOLD));
        painter.text(&format!("+ {strength}"), down(378.0), Style::centre(17, GOBLIN));
        painter.text(&format!("− {handicap}"), down(404.0), Style::centre(17, ROSE));
    } else if let Some(lesson) = guide.lessons.last() {
        (lesson.picture)(painter, down(296.0), time)?;
        painter.text(lesson.title, down(346.0), Style::centre(22, GOLD));
        for (row, line) in painter.wrap(lesson.text, 14, KNIGHT_WIDTH - 24.0).iter().enumerate() {
            painter.text(line, down(374.0 + 19.0 * row as f32), Style::centre(14, LILAC));
        }
    }
    painter.text("Best score", down(468.0), Style::centre(15, LILAC));
    painter.text(&grouped(career.best_score(career.mode)), down(500.0), Style::centre(26, CREAM));
    Ok(())
}

pub fn draw_feats(painter: &mut Painter, corner: Vec2, feats: &Feats) {
    painter.panel(corner, Vec2::new(FEAT_WIDTH, HEIGHT));
    for (row, feat) in FEATS.iter().enumerate() {
        draw_feat(painter, corner + Vec2::Y * (37.0 + ROW * row as f32), feat, feats);
    }
}

/// One row, from the middle of its left edge.
pub fn draw_feat(painter: &mut Painter, left: Vec2, feat: &Feat, feats: &Feats) {
    let (done, at) = (feats.is_done(feat), |x: f32, y: f32| left + Vec2::new(x, y));
    painter.draw(Art::Small(if done { "icon_feat" } else { "icon_lock" }, 52), at(30.0, 0.0));
    painter.text(feat.title, at(56.0, -9.0), Style::left(15, if done { GOLD } else { CREAM }));
    let task = match feats.progress(feat) {
        progress @ 1.. if !done => format!("{} ({})", feat.task, grouped(progress)),
        _ => feat.task.into(),
    };
    painter.text(&task, at(56.0, 9.0), Style::left(12, LILAC));
    painter.text(
        &lore::reward(feat.reward),
        at(FEAT_WIDTH - 16.0, -9.0),
        Style::right(12, if done { GOLD } else { LILAC }),
    );
    painter.bar(
        at(FEAT_WIDTH - 102.0, 6.0),
        Vec2::new(84.0, 6.0),
        feats.progress(feat) as f32 / feat.goal as f32,
        GOLD,
    );
}
